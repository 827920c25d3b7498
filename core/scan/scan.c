#include "core/scan/scan.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "core/body/body.h"
#include "core/field/each.h"

#include "core/capture/segments/sets.h"

enum {
    DEFAULT_THREAD_LIMIT = 16, /* more only wait for the splitter, and cost memory */
    REF_BATCH_BYTES = 256 * 1024,
    ROW_BYTES =
        8, /* a row counts as so many: the more in a batch, the fewer times a body is read */
    PIPE_WAIT_MILLISECONDS = 50, /* the longest that a silent pipe delays a stop */
    KEPT_OUTPUT_LIMIT = 8 * 1024 * 1024,
    STACK_SIZE = 4 * 1024 * 1024, /* AIX and macOS give a thread very little */
};

/* A stage that chunks pass one at a time, in the order of their tickets. */
struct turnstile {
    pthread_mutex_t lock;
    pthread_cond_t moved;
    atomic_uint_fast64_t ticket;
    struct cache_gap from_the_stage; /* which would be slowed by those who spin on the ticket */
};

struct selected {
    struct message_ref ref;
    size_t place; /* of its reference in the chunk */
    size_t rendered_start, rendered_end;
    void *data;
};

struct worker {
    struct scan *scan;
    pthread_t thread;
    struct message message;
    struct matcher *matcher;
    /* Of the chunk in hand. */
    uint64_t ticket;
    struct window window;
    ref_array refs;
    const char *failure;
    struct scan_progress reached;
    ARRAY(struct selected) results;
    ARRAY(uint32_t) occurrences; /* that are selected, of the message in hand */
    struct buffer rendered;
    struct arena data;
    struct cache_gap from_the_next;
};

struct scan {
    struct query query;
    struct sink sink;
    struct worker *workers; /* the first is the caller's */
    size_t worker_count, thread_count;
    bool is_behind; /* its caller has keys to answer, so its threads give way after each chunk */
    atomic_bool stopped;   /* deliver no more */
    atomic_bool exhausted; /* claim no more */
    atomic_bool abandoned;
    atomic_size_t running; /* threads, and the caller while it works */
    atomic_bool done;

    pthread_mutex_t claim_lock;
    struct claim_cursor cursor;
    size_t next_ref;
    uint64_t next_ticket;

    struct turnstile cutting;
    struct indexer indexer;

    struct turnstile delivering;
    struct scan_progress progress;
};

static void turnstile_init(struct turnstile *turnstile)
{
    pthread_mutex_init(&turnstile->lock, NULL);
    pthread_cond_init(&turnstile->moved, NULL);
}

static void turnstile_destroy(struct turnstile *turnstile)
{
    pthread_mutex_destroy(&turnstile->lock);
    pthread_cond_destroy(&turnstile->moved);
}

/* Most waits are shorter than it takes to fall asleep and be woken, so spin a little first. */
static void turnstile_enter(struct turnstile *turnstile, uint64_t ticket)
{
    enum { SPINS = 100000 };
    for (int i = 0; i < SPINS; i++)
        if (atomic_load(&turnstile->ticket) == ticket)
            return;
    pthread_mutex_lock(&turnstile->lock);
    while (atomic_load(&turnstile->ticket) != ticket)
        pthread_cond_wait(&turnstile->moved, &turnstile->lock);
    pthread_mutex_unlock(&turnstile->lock);
}

static void turnstile_leave(struct turnstile *turnstile)
{
    pthread_mutex_lock(&turnstile->lock);
    atomic_fetch_add(&turnstile->ticket, 1);
    pthread_cond_broadcast(&turnstile->moved);
    pthread_mutex_unlock(&turnstile->lock);
}

static enum claim claim_refs(struct scan *scan, struct worker *worker)
{
    const ref_array *refs = scan->query.refs;
    for (uint64_t bytes = 0; scan->next_ref < refs->count && bytes < REF_BATCH_BYTES;) {
        const struct message_ref *ref = &refs->items[scan->next_ref++];
        bytes += ref->occurrence > 0 ? ROW_BYTES : ref->length;
        ARRAY_PUSH(&worker->refs, *ref);
    }
    worker->window.failed = false;
    worker->reached.fraction = (double)scan->next_ref / (double)size_max(refs->count, 1);
    return worker->refs.count > 0 ? CLAIM_CHUNK : CLAIM_END;
}

static enum claim claim(struct scan *scan, struct worker *worker)
{
    worker->refs.count = 0;
    if (atomic_load(&scan->exhausted))
        return CLAIM_END;
    pthread_mutex_lock(&scan->claim_lock);
    enum claim claim =
        scan->query.refs ? claim_refs(scan, worker)
                         : capture_claim(scan->query.capture, &scan->cursor, &worker->window.chunk);
    if (claim == CLAIM_CHUNK)
        worker->ticket = scan->next_ticket++;
    pthread_mutex_unlock(&scan->claim_lock);
    return claim;
}

static double fraction_reached(const struct capture *capture, const struct chunk *chunk)
{
    double inputs = (double)capture_input_count(capture);
    if (capture_follows(capture))
        return -1;
    if (chunk->is_last)
        return (chunk->input + 1.0) / inputs;
    if (chunk->input_size == 0)
        return inputs > 1 ? chunk->input / inputs : -1;
    return (chunk->input + (double)chunk->end / (double)chunk->input_size) / inputs;
}

static void cut(struct scan *scan, struct worker *worker)
{
    const struct query *query = &scan->query;
    window_read(&worker->window, query->capture);
    turnstile_enter(&scan->cutting, worker->ticket);
    worker->failure = indexer_add(&scan->indexer, query->capture, &worker->window, &worker->refs);
    worker->reached.has_open = scan->indexer.has_open && worker->window.chunk.input_size == 0;
    worker->reached.open = scan->indexer.open;
    turnstile_leave(&scan->cutting);
    worker->reached.fraction = fraction_reached(query->capture, &worker->window.chunk);
}

static void load(const struct query *query, struct worker *worker, const struct message_ref *ref)
{
    struct window *window = &worker->window;
    struct bytes record;
    if (query->refs && !window->failed && !window_message(window, ref, &record))
        window_read_run(window, query->capture, ref, (size_t)(ARRAY_LAST(&worker->refs) + 1 - ref));
    if (window_message(window, ref, &record))
        capture_decode(query->capture, ref, record, &worker->message);
    else
        capture_load(query->capture, ref, &worker->message);
}

static void render(struct scan *scan, struct worker *worker, const struct message_ref *ref,
                   uint32_t occurrence)
{
    const struct sink *sink = &scan->sink;
    struct selected row = {*ref, (size_t)(ref - worker->refs.items), worker->rendered.length,
                           .data = NULL};
    row.ref.occurrence = occurrence & OCCURRENCE_LIMIT;
    worker->message.occurrence = occurrence;
    if (sink->data_size > 0)
        row.data = arena_new(&worker->data, 1, sink->data_size);
    if (sink->tracker)
        tracker_observe(sink->tracker, &worker->message);
    if (sink->render)
        sink->render(sink->context, &worker->message,
                     &(struct result){&worker->rendered, row.data, &worker->data});
    row.rendered_end = worker->rendered.length;
    ARRAY_PUSH(&worker->results, row);
}

static void render_whole(struct scan *scan, struct worker *worker, const struct message_ref *ref)
{
    const struct capture *capture = scan->query.capture;
    const struct segment_set *set =
        scan->sink.takes_segments ? capture_joined_set(capture, ref->number) : NULL;
    if (!set) {
        render(scan, worker, ref, 0);
        return;
    }
    const struct message_ref *segments = set_refs_in_file_order(set, &worker->data);
    for (size_t i = 0; i < set->members.count; i++) {
        capture_load_alone(capture, &segments[i], &worker->message);
        render(scan, worker, ref, 0);
        ARRAY_LAST(&worker->results)->ref = segments[i];
    }
}

static bool is_selected(struct worker *worker)
{
    return !worker->matcher || matcher_accepts(worker->matcher, &worker->message);
}

/* All are tested before any is rendered, because a sink may change the message. */
static void visit_occurrences(struct scan *scan, struct worker *worker,
                              const struct message_ref *ref)
{
    struct message *message = &worker->message;
    uint32_t count = each_count(message);
    worker->occurrences.count = 0;
    for (message->occurrence = 1; message->occurrence <= count; message->occurrence++)
        if (is_selected(worker))
            ARRAY_PUSH(&worker->occurrences, message->occurrence);
    if (scan->query.rows == ROWS_EACH)
        ARRAY_EACH (occurrence, &worker->occurrences)
            render(scan, worker, ref, *occurrence);
    else if (worker->occurrences.count > 0)
        render_whole(scan, worker, ref);
}

static void count_damage(struct worker *worker)
{
    worker->reached.damaged += worker->message.problems.count > 0;
    worker->reached.failures += worker->message.is_unread;
}

/* A joined message is visited at its first segment, and the number of any segment selects it. */
static bool is_wanted(const struct query *query, const struct message_ref *ref)
{
    const struct segment_set *set = capture_joined_set(query->capture, ref->number);
    if (!set)
        return !query->selection || selection_has_number(query->selection, ref->number);
    if (ref->number != set->members.items->ref.number)
        return false;
    ARRAY_EACH (member, &set->members)
        if (!query->selection || selection_has_number(query->selection, member->ref.number))
            return true;
    return false;
}

static void visit(struct scan *scan, struct worker *worker, const struct message_ref *ref)
{
    const struct query *query = &scan->query;
    bool has_rows = query->rows != ROWS_IGNORED && query->options->each;
    if (!is_wanted(query, ref))
        return;
    if (worker->matcher || scan->sink.render || scan->sink.tracker || has_rows)
        load(query, worker, ref);
    if (has_rows)
        visit_occurrences(scan, worker, ref);
    else if (is_selected(worker))
        render_whole(scan, worker, ref);
    count_damage(worker);
    const struct message *message = &worker->message;
    worker->reached.examined +=
        body_is_examined(message) && !message->is_edited && !message->is_redacted;
}

static int compare_numbers(const void *first, const void *second)
{
    const struct message_ref *a = *(const struct message_ref *const *)first;
    const struct message_ref *b = *(const struct message_ref *const *)second;
    return (a->number > b->number) - (a->number < b->number);
}

static int compare_places(const void *first, const void *second)
{
    const struct selected *a = first;
    const struct selected *b = second;
    return (a->place > b->place) - (a->place < b->place);
}

/* A sort scatters the rows of a message. They are rendered together, so that it is decoded once. */
static void visit_rows(struct scan *scan, struct worker *worker)
{
    size_t count = worker->refs.count;
    const struct message_ref **rows = arena_new(&worker->data, count, sizeof(struct message_ref *));
    for (size_t i = 0; i < count; i++)
        rows[i] = &worker->refs.items[i];
    qsort(rows, count, sizeof(struct message_ref *), compare_numbers);
    for (size_t i = 0; i < count && !atomic_load(&scan->stopped);) {
        uint32_t number = rows[i]->number;
        capture_load(scan->query.capture, rows[i], &worker->message);
        for (; i < count && rows[i]->number == number; i++)
            render(scan, worker, rows[i], rows[i]->occurrence);
        count_damage(worker);
    }
    if (worker->results.count > 0)
        qsort(worker->results.items, worker->results.count, sizeof(struct selected),
              compare_places);
}

static void stop(struct scan *scan)
{
    atomic_store(&scan->exhausted, true);
    atomic_store(&scan->stopped, true);
}

static void deliver_results(struct scan *scan, const struct worker *worker)
{
    ARRAY_EACH (result, &worker->results) {
        struct bytes rendered = bytes_slice(buffer_bytes(&worker->rendered), result->rendered_start,
                                            result->rendered_end - result->rendered_start);
        scan->progress.selected++;
        if (scan->sink.deliver &&
            !scan->sink.deliver(scan->sink.context,
                                &(struct delivery){&result->ref, rendered, result->data})) {
            stop(scan);
            return;
        }
    }
}

static void deliver_notices(struct scan *scan, const struct worker *worker)
{
    const struct chunk *chunk = &worker->window.chunk;
    scan->progress.failures += worker->failure != NULL;
    if (!scan->sink.notice || scan->query.refs)
        return;
    const char *input = capture_input_name(scan->query.capture, chunk->input);
    for (struct text notes = text_of(chunk->notes); notes.length > 0;)
        scan->sink.notice(scan->sink.context, input, text_take(&notes, '\n'), false);
    if (worker->failure)
        scan->sink.notice(scan->sink.context, input, text_of(worker->failure), true);
}

static void deliver(struct scan *scan, const struct worker *worker)
{
    const struct query *query = &scan->query;
    struct scan_progress *progress = &scan->progress;
    deliver_results(scan, worker);
    deliver_notices(scan, worker);
    progress->seen += (uint32_t)worker->refs.count;
    progress->damaged += worker->reached.damaged;
    progress->examined += worker->reached.examined;
    progress->failures += worker->reached.failures;
    progress->fraction = worker->reached.fraction;
    progress->has_open = worker->reached.has_open;
    progress->open = worker->reached.open;
    if (scan->sink.progress)
        scan->sink.progress(scan->sink.context, progress);
    if (!query->refs && query->selection && !capture_joined_sets(query->capture) &&
        progress->seen >= selection_last_number(query->selection))
        stop(scan);
}

static enum scan_step step(struct worker *worker)
{
    struct scan *scan = worker->scan;
    enum claim claimed = claim(scan, worker);
    if (claimed != CLAIM_CHUNK)
        return claimed == CLAIM_WAIT ? SCAN_WAITS : SCAN_DONE;
    if (!scan->query.refs)
        cut(scan, worker);
    worker->results.count = worker->rendered.length = 0;
    arena_reset(&worker->data);
    worker->reached.damaged = worker->reached.examined = worker->reached.failures = 0;
    if (worker->refs.count > 0 && worker->refs.items[0].occurrence > 0)
        visit_rows(scan, worker);
    else
        for (size_t i = 0; i < worker->refs.count && !atomic_load(&scan->stopped); i++)
            visit(scan, worker, &worker->refs.items[i]);
    turnstile_enter(&scan->delivering, worker->ticket);
    if (!atomic_load(&scan->stopped))
        deliver(scan, worker);
    turnstile_leave(&scan->delivering);
    if (worker->rendered.capacity > KEPT_OUTPUT_LIMIT)
        buffer_free(&worker->rendered);
    return SCAN_WORKED;
}

static void work(struct worker *worker)
{
    for (enum scan_step result; (result = step(worker)) != SCAN_DONE;)
        if (result == SCAN_WAITS)
            capture_wait(worker->scan->query.capture, PIPE_WAIT_MILLISECONDS);
        else if (worker->scan->is_behind)
            sched_yield();
}

static void retire(struct scan *scan)
{
    if (atomic_fetch_sub(&scan->running, 1) > 1)
        return;
    if (scan->sink.finish && !atomic_load(&scan->abandoned))
        scan->sink.finish(scan->sink.context);
    atomic_store(&scan->done, true);
}

static void *thread_main(void *argument)
{
    struct worker *worker = argument;
    work(worker);
    retire(worker->scan);
    return NULL;
}

/* Signals from outside are the calling thread's business, so the new threads block them. */
static void start_threads(struct scan *scan)
{
    static const int outside[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        sigaddset(&blocked, outside[i]);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    for (; scan->thread_count + 1 < scan->worker_count; scan->thread_count++) {
        struct worker *worker = &scan->workers[scan->thread_count + 1];
        atomic_fetch_add(&scan->running, 1);
        if (pthread_create(&worker->thread, &attributes, thread_main, worker) != 0) {
            atomic_fetch_sub(&scan->running, 1);
            break;
        }
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

static size_t threads_allowed(const struct query *query)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (query->threads > 0)
        return size_min(query->threads, THREAD_LIMIT);
    return cores > 1 ? size_min((size_t)cores, DEFAULT_THREAD_LIMIT) : 1;
}

static struct scan *scan_new(const struct query *query, const struct sink *sink, size_t threads,
                             bool is_behind)
{
    struct scan *scan = memory_new(1, sizeof *scan);
    scan->query = *query;
    scan->sink = *sink;
    scan->is_behind = is_behind;
    pthread_mutex_init(&scan->claim_lock, NULL);
    turnstile_init(&scan->cutting);
    turnstile_init(&scan->delivering);
    scan->worker_count = threads + 1;
    scan->workers = memory_new(scan->worker_count, sizeof *scan->workers);
    for (struct worker *worker = scan->workers; worker <= scan->workers + threads; worker++) {
        worker->scan = scan;
        worker->matcher = query->selection ? matcher_new(query->selection) : NULL;
        message_init(&worker->message, query->options);
    }
    atomic_store(&scan->running, 1);
    start_threads(scan);
    return scan;
}

static void join_threads(struct scan *scan)
{
    for (; scan->thread_count > 0; scan->thread_count--)
        pthread_join(scan->workers[scan->thread_count].thread, NULL);
}

struct scan_progress scan_run(const struct query *query, const struct sink *sink)
{
    struct scan *scan = scan_new(query, sink, threads_allowed(query) - 1, false);
    thread_main(&scan->workers[0]);
    join_threads(scan);
    struct scan_progress progress = scan->progress;
    scan_free(scan);
    return progress;
}

struct scan *scan_start(const struct query *query, const struct sink *sink)
{
    struct scan *scan =
        scan_new(query, sink, query->threads == 1 ? 0 : threads_allowed(query), true);
    if (!scan_needs_steps(scan))
        retire(scan);
    return scan;
}

bool scan_needs_steps(const struct scan *scan)
{
    return scan->thread_count == 0;
}

enum scan_step scan_step(struct scan *scan)
{
    enum scan_step result = step(&scan->workers[0]);
    if (result == SCAN_DONE && !scan_is_done(scan))
        retire(scan);
    return result;
}

bool scan_is_done(struct scan *scan)
{
    return atomic_load(&scan->done);
}

static void worker_free(struct worker *worker)
{
    message_free(&worker->message);
    matcher_free(worker->matcher);
    buffer_free(&worker->window.room);
    arena_free(&worker->data);
    buffer_free(&worker->rendered);
    ARRAY_FREE(&worker->refs);
    ARRAY_FREE(&worker->results);
    ARRAY_FREE(&worker->occurrences);
}

void scan_free(struct scan *scan)
{
    if (!scan)
        return;
    atomic_store(&scan->abandoned, true);
    stop(scan);
    join_threads(scan);
    for (size_t i = 0; i < scan->worker_count; i++)
        worker_free(&scan->workers[i]);
    free(scan->workers);
    indexer_free(&scan->indexer);
    turnstile_destroy(&scan->cutting);
    turnstile_destroy(&scan->delivering);
    pthread_mutex_destroy(&scan->claim_lock);
    free(scan);
}
