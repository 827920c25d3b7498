/*
 * One pass over a capture. Threads each take a chunk, and decode, select and render its messages
 * side by side; the results are then delivered one at a time, in file order.
 */
#ifndef CORE_SCAN_SCAN_H
#define CORE_SCAN_SCAN_H

#include "core/capture/indexer.h"
#include "core/field/tracker.h"
#include "core/query/selection.h"

enum { THREAD_LIMIT = 64 };

/* What the options' `each` does to a scan. Where they have none, every row is a message. */
enum query_rows {
    ROWS_IGNORED,
    ROWS_EACH,    /* each selected occurrence is rendered and delivered by itself */
    ROWS_GROUPED, /* a message is, once and whole, if any of its occurrences is selected */
};

/* What to scan. All that it points to must outlive the scan. */
struct query {
    struct capture *capture;
    const struct decode_options *options;
    const struct selection *selection; /* NULL selects all */
    const ref_array *refs;             /* only these, in this order; NULL for the whole capture */
    unsigned threads;                  /* 0 for one a core */
    enum query_rows rows;              /* not for `refs` to occurrences, which need no selection */
};

struct scan_progress {
    uint32_t seen;
    uint32_t selected; /* rows */
    uint32_t damaged;  /* selected or not, with problems in as much as was decoded */
    uint32_t examined; /* decoded whole and left as read, so that all their damage is counted */
    uint32_t failures; /* inputs that could not be read to their end, and unread messages */
    double fraction;   /* of the work; negative where a stream hides its size */
    /* An open pipe's newest message, so far. If its number is `seen`, it was whole and delivered.
     */
    bool has_open;
    struct message_ref open;
};

/* Where `render` puts what `deliver` needs of a message. */
struct result {
    struct buffer *out;  /* to append to */
    void *data;          /* the sink's `data_size` bytes, all zeros */
    struct arena *arena; /* for what `data` points to; the message's own arena ends too soon */
};

/* It lasts until `deliver` returns. */
struct delivery {
    const struct message_ref *ref;
    struct bytes output;
    const void *data;
};

/* Where the results go. Any member may be NULL. All but `render` are called one at a time. */
struct sink {
    void *context;
    /* Called for each selected message, in any thread. */
    void (*render)(void *context, struct message *message, const struct result *result);
    /* False stops the scan. */
    bool (*deliver)(void *context, const struct delivery *delivery);
    /* One line about an input: why it could not be read, or what in it was skipped. */
    void (*notice)(void *context, const char *input, struct text text, bool is_failure);
    /* After each chunk's deliveries. */
    void (*progress)(void *context, const struct scan_progress *progress);
    /* After the last delivery, for work such as sorting. Not if scan_free() cuts the scan short. */
    void (*finish)(void *context);
    /* Observes each selected message, before `render` does. */
    const struct tracker *tracker;
    size_t data_size;    /* of the structure that `render` fills for each message */
    bool takes_segments; /* it gets each segment of a selected message, and not the joined one */
};

/* Scans to the end, in this thread and as many others as the query allows. */
struct scan_progress scan_run(const struct query *query, const struct sink *sink);

/* A scan that goes on while the caller does other things. */
struct scan;

/* With one thread allowed, or none to be had, it advances only through scan_step(). */
struct scan *scan_start(const struct query *query, const struct sink *sink);
bool scan_needs_steps(const struct scan *scan);

enum scan_step { SCAN_WORKED, SCAN_WAITS, SCAN_DONE };

/* Does one chunk in the caller's thread, only if scan_needs_steps(). Never waits for a pipe. */
enum scan_step scan_step(struct scan *scan);

/* Whether everything has been delivered. */
bool scan_is_done(struct scan *scan);

/* Stops it if it is still going, and waits for its threads. */
void scan_free(struct scan *scan);

#endif
