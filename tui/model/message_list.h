/* The rows of the message list, with its cursor and marks. A filter and an order choose the rows.
 */
#ifndef TUI_MODEL_MESSAGE_LIST_H
#define TUI_MODEL_MESSAGE_LIST_H

#include "core/base/number_set.h"
#include "tui/model/job.h"
#include "tui/screen/scroll.h"

/* The selection from the command line, which applies to every view. All zeros selects all. */
struct base_filter {
    struct selection *(*select)(const void *context); /* returns a new selection each time */
    const void *context;
    const char *text; /* as the user wrote it */
};

struct message_list;

/* The options must outlive the list. */
struct message_list *message_list_new(const struct decode_options *options);
void message_list_free(struct message_list *list);
void message_list_configure(struct message_list *list, unsigned threads, struct base_filter base);

/*
 * Narrows the base filter to the messages that the values name, in place of any earlier values.
 * Takes ownership of them; NULL is none. Stop all work first, and open the capture again after.
 */
void message_list_set_values(struct message_list *list, struct value_list *values,
                             struct text request);

/* The FIELD=FILE of those values, or empty. */
struct text message_list_values(const struct message_list *list);

/* Stops its scans, and drops its rows. */
void message_list_stop(struct message_list *list);

/* Takes ownership of the capture, and frees any other one. The filter and the order stay. */
void message_list_open(struct message_list *list, struct capture *capture);

/* Forgets every filter, once all work has stopped and before a different capture is opened. */
void message_list_drop_filters(struct message_list *list);

/* Sets the filter and the order; either may be empty. After an error, nothing has changed. */
bool message_list_choose(struct message_list *list, struct text filter, struct text order,
                         struct error *error);

/* Its capture is NULL while none is open. It gives each message once, even under `each`. */
const struct query *message_list_query(const struct message_list *list);

/* The same, but it gives the list's own rows: occurrences, if the options have an `each`. */
struct query message_list_row_query(const struct message_list *list);
bool message_list_has_occurrences(const struct message_list *list);

/* What chose the rows from message_list_all(); NULL if nothing did. */
const struct selection *message_list_row_selection(const struct message_list *list);

struct text message_list_base_filter(const struct message_list *list);
struct text message_list_filter(const struct message_list *list);
struct text message_list_order(const struct message_list *list);

/* The base filter and `filter` together, or NULL after an error. The caller frees it. */
struct selection *message_list_selection(const struct message_list *list, struct text filter,
                                         struct error *error);

/*
 * Collects new rows, and appends a line to `log` for each problem with a file. Fails once if a sort
 * or a jump cannot be completed.
 */
bool message_list_poll(struct message_list *list, struct buffer *log, struct error *error);

/* The job that filters or sorts, else the one that reads the capture, else NULL. */
const struct job *message_list_work(const struct message_list *list);
bool message_list_is_filtering(const struct message_list *list);

/* Until the sort ends, the rows are in file order; with a filter, there are none. */
bool message_list_is_sorting(const struct message_list *list);

/* Lines that say why the filter matches nothing, if the reason is known. */
struct text message_list_why_empty(const struct message_list *list, struct arena *arena);

/* Once after a filter has matched something: a line for each of its names that no message has. */
void message_list_take_warnings(struct message_list *list, struct buffer *out);

/* The whole messages that are listed; and all that have been read, in file order. */
const ref_array *message_list_refs(const struct message_list *list);
const ref_array *message_list_all(const struct message_list *list);

/* Without a filter or an order, the rows include a message that is still arriving from a pipe. */
size_t message_list_count(const struct message_list *list);

/* NULL past the last row. */
const struct message_ref *message_list_ref(const struct message_list *list, size_t row);

/* The row under the cursor, and its message. An empty list has no message, and gives NULL. */
size_t message_list_cursor(const struct message_list *list);
const struct message_ref *message_list_current(const struct message_list *list);

/* For the view that draws the list. */
struct scroll *message_list_scroll(struct message_list *list);

/* After a move to the end, the cursor follows the rows that still arrive. */
void message_list_move(struct message_list *list, struct motion motion);
void message_list_go_to_row(struct message_list *list, size_t row);

/* The cursor moves at the first poll that finds the message listed. 0 cancels the jump. */
void message_list_go_to(struct message_list *list, uint32_t number);

/* Whether the cursor is waiting for a message, or the end of a file, that is not yet listed. */
bool message_list_is_jumping(const struct message_list *list);

const struct number_set *message_list_marks(const struct message_list *list);
void message_list_mark(struct message_list *list, uint32_t number);
void message_list_unmark_all(struct message_list *list);

/* Leaves marks on exactly the listed messages that had none. */
void message_list_invert_marks(struct message_list *list);

/* These two need a message under the cursor. A range starts at the last mark toggled, if listed. */
void message_list_toggle_mark(struct message_list *list);
bool message_list_mark_range(struct message_list *list);

#endif
