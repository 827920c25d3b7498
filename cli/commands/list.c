#include "cli/commands/list.h"

#include "cli/exporting.h"
#include "cli/following.h"
#include "cli/output.h"
#include "core/field/admin_names.h"
#include "core/query/sort.h"
#include "core/report/column_sample.h"
#include "core/report/column_set.h"
#include "core/report/occurrence_columns.h"
#include "core/text/safe.h"

enum { DEFAULT_WIDTH = 80 };

static const struct option_info option_columns = {
    "columns", 0, "FIELD,...", "show these fields, as Region,MQDLH.Reason", NULL};

struct listing {
    struct columns columns;
    bool has_marks;
    struct buffer titles;            /* until they are printed, above the first row */
    struct selected_sample selected; /* only if the columns follow the selection */
};

/* A line being written. A cell that is too wide is never cut: those after it catch up. */
struct line {
    struct buffer *out;
    size_t at;   /* terminal columns written */
    size_t next; /* where the next cell belongs */
};

static void add_cell(struct line *line, const struct column *column, struct text cell)
{
    size_t start = line->next;
    line->next += column->width + COLUMN_GAP;
    if (cell.length == 0)
        return;
    if (column->is_right_aligned)
        start += size_less(column->width, safe_width(cell));
    size_t blanks = size_max(size_less(start, line->at), line->at > 0);
    buffer_add_repeated(line->out, ' ', blanks);
    line->at += blanks + safe_add(line->out, cell);
}

static void render_row(void *context, struct message *message, const struct result *result)
{
    const struct listing *listing = context;
    struct line line = {.out = result->out};
    ARRAY_EACH (column, &listing->columns.list) {
        add_cell(&line, column, column_cell(&listing->columns, column, message));
        if (listing->has_marks && column == listing->columns.list.items) {
            buffer_add_byte(result->out, (uint8_t)column_mark(message));
            line.at++;
        }
    }
    buffer_add_byte(result->out, '\n');
}

static void render_titles(struct listing *listing, struct arena *arena)
{
    struct line line = {.out = &listing->titles};
    ARRAY_EACH (column, &listing->columns.list)
        add_cell(&line, column, column_title(&listing->columns, column, arena));
    buffer_add_byte(&listing->titles, '\n');
}

static bool print_row(void *context, struct bytes row)
{
    struct listing *listing = context;
    if (listing->titles.length > 0) {
        output_write(buffer_bytes(&listing->titles));
        listing->titles.length = 0;
    }
    return output_write(row);
}

static bool deliver_row(void *context, const struct delivery *delivery)
{
    return print_row(context, delivery->output);
}

static void lay_out(struct listing *listing, struct session *session, const ref_array *sample)
{
    listing->columns.local_time = session->options.local_time;
    listing->has_marks = listing->columns.list.count == 0;
    if (listing->has_marks)
        session_choose_rows(session, sample);
    if (listing->has_marks && column_set_follows_selection(session->selection))
        column_sample_take_selected(&session->query, &listing->selected);
    if (listing->selected.refs.count > 0) /* a pipe may have given none yet */
        sample = &listing->selected.refs;
    if (listing->has_marks && admin_rows_are_other(&session->options))
        occurrence_columns_add_numbered(&listing->columns, &session->query, sample);
    else if (listing->has_marks)
        columns_add_set(&listing->columns, column_set_choose(&session->query, sample),
                        session->query.capture);
    columns_measure(&listing->columns, &session->query, sample);
    columns_fit(&listing->columns, output_width(DEFAULT_WIDTH));
    render_titles(listing, &session->arena);
}

/* If the sample holds all that is selected, the rest of the capture is not read again. */
static void scan_rows(struct session *session, const struct listing *listing,
                      const struct sink *sink)
{
    struct query query = session->query;
    if (listing->selected.is_all) {
        session->totals = listing->selected.progress;
        query.refs = &listing->selected.refs;
    }
    session_scan(session, &query, sink);
}

/* Each row is made along with its key and stored, so that no message is decoded twice. */
struct sorted_listing {
    struct listing *listing;
    struct sort *sort;
};

/* The output is the key and then the row. The data is the length of the key. */
static void render_key_and_row(void *context, struct message *message, const struct result *result)
{
    const struct sorted_listing *sorted = context;
    size_t start = result->out->length;
    sort_add_key(sorted->sort, message, result->out);
    *(size_t *)result->data = result->out->length - start;
    render_row(sorted->listing, message, result);
}

static bool store_row(void *context, const struct delivery *delivery)
{
    const struct sorted_listing *sorted = context;
    size_t key_length = *(const size_t *)delivery->data;
    return sorter_put(sort_sorter(sorted->sort), bytes_slice(delivery->output, 0, key_length),
                      bytes_from(delivery->output, key_length));
}

static void print_sorted(struct session *session, struct listing *listing, struct sort *sort)
{
    struct sorted_listing sorted = {listing, sort};
    sort_track(sort, &session->tracker);
    scan_rows(session, listing,
              &(struct sink){&sorted, render_key_and_row, .deliver = store_row,
                             .data_size = sizeof(size_t)});
    session_report_missing(session);
    if (!sorter_give(sort_sorter(sort), print_row, listing)) {
        complain_of(&sort_sorter(sort)->error);
        session->totals.failures++;
    }
}

/* `sort` may be NULL. */
static enum status print_list(struct session *session, struct listing *listing, struct sort *sort)
{
    ref_array sample = {0};
    column_sample_take(&session->query, &sample);
    lay_out(listing, session, &sample);
    ARRAY_EACH (column, &listing->columns.list)
        if (!listing->has_marks || !column->name.structure) /* the default ones list the headers */
            tracker_add_column(&session->tracker, &column->name);
    if (sort)
        print_sorted(session, listing, sort);
    else
        scan_rows(session, listing, &(struct sink){listing, render_row, .deliver = deliver_row});
    if (output_write(BYTES("")))
        session_report_missing(session);
    ARRAY_FREE(&sample);
    ARRAY_FREE(&listing->selected.refs);
    buffer_free(&listing->titles);
    return session_outcome(session);
}

enum status list_session(struct session *session)
{
    struct listing listing = {0};
    enum status status = print_list(session, &listing, NULL);
    columns_free(&listing.columns);
    return status;
}

static enum status list(struct session *session, const struct arguments *arguments)
{
    struct text columns = text_of(arguments_list(arguments, &option_columns, &session->arena));
    struct text order = text_of(arguments_list(arguments, &option_sort, &session->arena));
    struct listing listing = {0};
    struct error error;
    struct sort *sort = order.at ? sort_new(order, &session->options, &error) : NULL;
    enum status status = STATUS_TROUBLE;
    if (order.at && !sort)
        complain("--sort: %s", error.message);
    else if (columns.at && !columns_add_list(&listing.columns, columns, &session->options, &error))
        complain("--columns: %s", error.message);
    else
        status = print_list(session, &listing, sort);
    sort_free(sort);
    columns_free(&listing.columns);
    return status;
}

const struct command command_list = {
    .name = "list",
    .operands = "FILE...",
    .summary = "print a line for each message",
    .details = "Without --columns, the columns suit the messages and the terminal's width, and\n"
               "a number is followed by ! if the message is damaged, or by ~ if the file does\n"
               "not hold it exactly. + marks a segment, & joined segments, and ^ a group.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_columns, &option_sort, &option_each,
                                                   &option_follow, NULL},
    .run_in_session = list,
};
