#include "core/report/column_sample.h"

enum { SAMPLE_WAIT_MILLISECONDS = 200 };

static bool add_to_sample(void *context, const struct delivery *delivery)
{
    ref_array *sample = context;
    ARRAY_PUSH(sample, *delivery->ref);
    return sample->count < COLUMN_SAMPLE_LIMIT;
}

/* A selection may never match, so a pipe is not waited for until it does. */
void column_sample_take_selected(const struct query *query, ref_array *sample)
{
    struct query stepped = *query;
    stepped.threads = 1;
    struct scan *scan = scan_start(&stepped, &(struct sink){sample, .deliver = add_to_sample});
    bool has_waited = false;
    for (enum scan_step step; (step = scan_step(scan)) != SCAN_DONE;) {
        if (step == SCAN_WAITS && has_waited && (sample->count > 0 || query->selection))
            break;
        has_waited = step == SCAN_WAITS;
        if (has_waited)
            capture_wait(query->capture, SAMPLE_WAIT_MILLISECONDS);
    }
    scan_free(scan);
}

void column_sample_take(const struct query *query, ref_array *sample)
{
    column_sample_take_selected(&(struct query){query->capture, .options = query->options}, sample);
}

void column_sample_scan(const struct query *query, const struct sink *sink)
{
    const struct query all = {query->capture, query->options, .threads = 1};
    struct scan *scan = scan_start(&all, sink);
    while (scan_step(scan) == SCAN_WORKED)
        continue;
    scan_free(scan);
}

void column_sample_each(const struct query *query, const ref_array *refs,
                        void (*visit)(void *context, struct message *message), void *context)
{
    struct message message;
    uint64_t bytes = 0;
    message_init(&message, query->options);
    for (size_t i = 0;
         i < size_min(refs->count, COLUMN_SAMPLE_LIMIT) && bytes < COLUMN_SAMPLE_BYTE_LIMIT;
         bytes += refs->items[i++].length) {
        capture_load(query->capture, &refs->items[i], &message);
        visit(context, &message);
    }
    message_free(&message);
}
