#include "core/report/column_sample.h"

enum { SAMPLE_WAIT_MILLISECONDS = 200 };

static bool add_to_sample(void *context, const struct delivery *delivery)
{
    struct selected_sample *sample = context;
    ARRAY_PUSH(&sample->refs, *delivery->ref);
    return sample->refs.count < COLUMN_SAMPLE_LIMIT;
}

static void note_notice(void *context, const char *input, struct text text, bool is_failure)
{
    (void)input;
    (void)text;
    (void)is_failure;
    ((struct selected_sample *)context)->is_all = false;
}

static void note_progress(void *context, const struct scan_progress *progress)
{
    ((struct selected_sample *)context)->progress = *progress;
}

/* A selection may never match, so a pipe is not waited for until it does. */
void column_sample_take_selected(const struct query *query, struct selected_sample *sample)
{
    struct query stepped = *query;
    stepped.threads = 1;
    sample->is_all = true;
    struct scan *scan =
        scan_start(&stepped, &(struct sink){sample, NULL, add_to_sample, note_notice,
                                            .progress = note_progress});
    enum scan_step step;
    for (bool has_waited = false; (step = scan_step(scan)) != SCAN_DONE;) {
        if (step == SCAN_WAITS && has_waited && (sample->refs.count > 0 || query->selection))
            break;
        has_waited = step == SCAN_WAITS;
        if (has_waited)
            capture_wait(query->capture, SAMPLE_WAIT_MILLISECONDS);
    }
    scan_free(scan);
    sample->is_all &= step == SCAN_DONE && sample->refs.count < COLUMN_SAMPLE_LIMIT &&
                      sample->progress.failures == 0;
}

void column_sample_take(const struct query *query, ref_array *sample)
{
    struct selected_sample all = {.refs = *sample};
    column_sample_take_selected(&(struct query){query->capture, .options = query->options}, &all);
    *sample = all.refs;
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
