#include "tui/model/job.h"

#include "core/base/clock.h"

enum {
    SLICE_MILLISECONDS = 4, /* how long a job without threads may delay a key */
    STALL_MILLISECONDS = 1000,
};

static unsigned last_serial;

static void render(void *context, struct message *message, const struct result *result)
{
    struct job *job = context;
    job->sink.render(job->sink.context, message, result);
}

static bool deliver(void *context, const struct delivery *delivery)
{
    struct job *job = context;
    if (!job->sink.deliver) {
        ARRAY_PUSH(&job->batch, *delivery->ref);
        return true;
    }
    if (!job->setup.is_watched)
        return job->sink.deliver(job->sink.context, delivery);
    pthread_mutex_lock(&job->lock);
    bool goes_on = job->sink.deliver(job->sink.context, delivery);
    pthread_mutex_unlock(&job->lock);
    return goes_on;
}

static void notice(void *context, const char *input, struct text text, bool is_failure)
{
    struct job *job = context;
    (void)is_failure;
    if (!job->setup.reports_inputs)
        return;
    pthread_mutex_lock(&job->lock);
    buffer_format(&job->arrived_notices, "%s: %.*s\n", input, TEXT_ARGS(text));
    pthread_mutex_unlock(&job->lock);
}

static void move_refs(ref_array *to, ref_array *from)
{
    ARRAY_EACH (ref, from)
        ARRAY_PUSH(to, *ref);
    from->count = 0;
}

static void publish(void *context, const struct scan_progress *progress)
{
    struct job *job = context;
    pthread_mutex_lock(&job->lock);
    move_refs(&job->arrived, &job->batch);
    job->arrived_progress = *progress;
    pthread_mutex_unlock(&job->lock);
}

static void finish(void *context)
{
    struct job *job = context;
    if (job->sink.finish)
        job->sink.finish(job->sink.context);
}

void job_start_borrowing(struct job *job, struct query query, const struct sink *sink)
{
    struct job_options setup = job->setup;
    job_stop(job);
    job->serial = ++last_serial;
    job->started_at = job->advanced_at = clock_milliseconds();

    job->setup = setup;
    job->options = *query.options;
    job->sink = sink ? *sink : (struct sink){0};
    pthread_mutex_init(&job->lock, NULL);

    query.options = &job->options;
    job->scan = scan_start(&query, &(struct sink){job, job->sink.render ? render : NULL, deliver,
                                                  notice, publish, finish, job->sink.tracker,
                                                  job->sink.data_size, job->sink.takes_segments});
}

void job_start(struct job *job, struct query query, struct selection *selection,
               const struct sink *sink)
{
    query.selection = selection;
    job_start_borrowing(job, query, sink);
    job->selection = selection;
}

static void end_scan(struct job *job)
{
    if (job->scan) {
        scan_free(job->scan);
        pthread_mutex_destroy(&job->lock);
    }
    job->scan = NULL;
    ARRAY_FREE(&job->batch);
    ARRAY_FREE(&job->arrived);
    buffer_free(&job->arrived_notices);
}

bool job_poll(struct job *job, ref_array *refs)
{
    if (!job->scan)
        return false;
    int64_t until = clock_milliseconds() + SLICE_MILLISECONDS;
    do
        job->needs_polling = scan_needs_steps(job->scan) && scan_step(job->scan) == SCAN_WORKED;
    while (job->needs_polling && clock_milliseconds() < until);
    bool is_done = scan_is_done(job->scan);
    pthread_mutex_lock(&job->lock);
    if (refs)
        move_refs(refs, &job->arrived);
    if (job->arrived_progress.seen != job->progress.seen ||
        job->arrived_progress.open.length != job->progress.open.length)
        job->advanced_at = clock_milliseconds();
    job->progress = job->arrived_progress;
    buffer_add_bytes(&job->notices, buffer_bytes(&job->arrived_notices));
    job->arrived_notices.length = 0;
    pthread_mutex_unlock(&job->lock);
    if (!is_done)
        return false;
    end_scan(job);
    if (job->selection && job->setup.reports_inputs && job->progress.failures == 0)
        selection_report_lists(job->selection, &job->notices);
    if (job->selection)
        selection_report_undecided(job->selection, &job->notices);
    return true;
}

void job_take_notices(struct job *job, struct buffer *log)
{
    buffer_add_bytes(log, buffer_bytes(&job->notices));
    job->notices.length = 0;
}

bool job_reads_stream(const struct job *job)
{
    return job->progress.has_open || job->progress.fraction < 0;
}

bool job_is_stalled(const struct job *job)
{
    return job_reads_stream(job) && clock_milliseconds() - job->advanced_at >= STALL_MILLISECONDS;
}

unsigned job_last_serial(void)
{
    return last_serial;
}

void job_lock(struct job *job)
{
    if (job->scan)
        pthread_mutex_lock(&job->lock);
}

void job_unlock(struct job *job)
{
    if (job->scan)
        pthread_mutex_unlock(&job->lock);
}

void job_stop(struct job *job)
{
    end_scan(job);
    selection_free(job->selection);
    buffer_free(&job->notices);
    *job = (struct job){0};
}
