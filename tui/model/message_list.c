#include "tui/model/message_list.h"

#include "core/query/sort.h"
#include "core/report/missing_field.h"

#define LAST_ROW UINT32_MAX

struct rows {
    ref_array refs;
    struct job job;
};

struct message_list {
    struct query query;
    struct base_filter base_filter;
    struct value_list *values; /* or NULL; they narrow the base filter */
    struct buffer values_request;
    struct buffer base_text; /* of the base filter and the values together */
    struct buffer filter, order;
    struct rows all, chosen;
    bool has_occurrences; /* `chosen` was made under an `each` */
    bool has_warned;
    struct sort *sort; /* while it runs; it puts its result in `sorted` */
    ref_array sorted;
    struct scroll scroll;
    uint32_t target; /* the message to go to when it is listed; LAST_ROW; or 0 */
    struct number_set marks;
    uint32_t last_marked; /* or 0 */
};

struct message_list *message_list_new(const struct decode_options *options)
{
    struct message_list *list = memory_new(1, sizeof *list);
    list->query.options = options;
    list->query.rows = ROWS_GROUPED;
    return list;
}

void message_list_configure(struct message_list *list, unsigned threads, struct base_filter base)
{
    list->query.threads = threads;
    list->base_filter = base;
    message_list_set_values(list, NULL, TEXT(""));
}

void message_list_set_values(struct message_list *list, struct value_list *values,
                             struct text request)
{
    value_list_free(list->values);
    list->values = values;
    list->values_request.length = list->base_text.length = 0;
    buffer_add_text(&list->values_request, request);
    buffer_add_text(&list->base_text, text_of(list->base_filter.text));
    if (values)
        buffer_format(&list->base_text, "%sin %.*s", list->base_text.length > 0 ? ", " : "",
                      TEXT_ARGS(request));
}

struct text message_list_values(const struct message_list *list)
{
    return buffer_text(&list->values_request);
}

void message_list_drop_filters(struct message_list *list)
{
    message_list_configure(list, list->query.threads, (struct base_filter){0});
    list->filter.length = 0;
}

const struct query *message_list_query(const struct message_list *list)
{
    return &list->query;
}

struct query message_list_row_query(const struct message_list *list)
{
    struct query query = list->query;
    query.rows = ROWS_EACH;
    return query;
}

bool message_list_has_occurrences(const struct message_list *list)
{
    return list->has_occurrences;
}

struct text message_list_base_filter(const struct message_list *list)
{
    return buffer_text(&list->base_text);
}

struct text message_list_filter(const struct message_list *list)
{
    return buffer_text(&list->filter);
}

struct text message_list_order(const struct message_list *list)
{
    return buffer_text(&list->order);
}

static void rows_clear(struct rows *rows)
{
    job_stop(&rows->job);
    ARRAY_FREE(&rows->refs);
}

static void drop_chosen(struct message_list *list)
{
    rows_clear(&list->chosen);
    sort_free(list->sort);
    list->sort = NULL;
    ARRAY_FREE(&list->sorted);
}

static struct selection *base_selection(const struct message_list *list)
{
    const struct base_filter *base_filter = &list->base_filter;
    struct selection *selection =
        base_filter->select ? base_filter->select(base_filter->context) : selection_new();
    if (list->values)
        selection_add_list(selection, list->values);
    return selection;
}

struct selection *message_list_selection(const struct message_list *list, struct text filter,
                                         struct error *error)
{
    struct selection *selection = base_selection(list);
    struct selector_error fault;
    if (filter.length == 0 ||
        selection_add_selector(selection, filter, list->query.options, &fault))
        return selection;
    *error = fault.error;
    selection_free(selection);
    return NULL;
}

static void render_key(void *context, struct message *message, const struct result *result)
{
    sort_add_key(((struct message_list *)context)->sort, message, result->out);
}

static bool collect_key(void *context, const struct delivery *delivery)
{
    return sort_collect(((struct message_list *)context)->sort, delivery->ref, delivery->output);
}

static void finish_sorting(void *context)
{
    struct message_list *list = context;
    sort_finish(list->sort, &list->sorted);
}

static void replace_text(struct buffer *buffer, struct text text)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, text);
    buffer_free(buffer);
    *buffer = copy;
}

static bool is_chosen(const struct message_list *list)
{
    return list->filter.length > 0 || list->has_occurrences ||
           (list->order.length > 0 && !list->sort);
}

bool message_list_choose(struct message_list *list, struct text filter, struct text order,
                         struct error *error)
{
    struct selection *selection = message_list_selection(list, filter, error);
    struct sort *sort =
        selection && order.length ? sort_new(order, list->query.options, error) : NULL;
    if (!selection || (order.length > 0 && !sort)) {
        selection_free(selection);
        return false;
    }
    const struct message_ref *current = message_list_current(list);
    bool keeps_place = filter.length + order.length == 0 && !list->query.options->each;
    list->target = current && keeps_place ? current->number : 0;
    list->scroll.cursor = 0;
    drop_chosen(list);
    list->sort = sort;
    list->has_occurrences = list->query.options->each != NULL;
    list->has_warned = false;
    replace_text(&list->filter, filter);
    replace_text(&list->order, order);
    const struct sink sorting = {list, render_key, collect_key, .finish = finish_sorting};
    if (list->query.capture && (filter.length + order.length > 0 || list->has_occurrences))
        job_start(&list->chosen.job, message_list_row_query(list), selection,
                  sort ? &sorting : NULL);
    else
        selection_free(selection);
    return true;
}

void message_list_stop(struct message_list *list)
{
    drop_chosen(list);
    rows_clear(&list->all);
}

void message_list_open(struct message_list *list, struct capture *capture)
{
    struct error error;
    message_list_stop(list);
    number_set_clear(&list->marks);
    list->last_marked = 0;
    list->scroll.left = 0;
    if (capture != list->query.capture)
        capture_free(list->query.capture);
    list->query.capture = capture;
    if (!capture)
        return;
    list->all.job.setup.reports_inputs = true;
    struct query whole = list->query;
    whole.rows = ROWS_IGNORED;
    job_start(&list->all.job, whole, base_selection(list), NULL);
    if (!message_list_choose(list, buffer_text(&list->filter), buffer_text(&list->order), &error))
        message_list_choose(list, TEXT(""), TEXT(""), &error);
    list->target = 0;
}

void message_list_free(struct message_list *list)
{
    message_list_open(list, NULL);
    value_list_free(list->values);
    buffer_free(&list->values_request);
    buffer_free(&list->base_text);
    buffer_free(&list->filter);
    buffer_free(&list->order);
    free(list);
}

const struct job *message_list_work(const struct message_list *list)
{
    if (job_is_running(&list->chosen.job))
        return &list->chosen.job;
    return job_is_running(&list->all.job) ? &list->all.job : NULL;
}

bool message_list_is_filtering(const struct message_list *list)
{
    return job_is_running(&list->chosen.job) && !list->sort;
}

bool message_list_is_sorting(const struct message_list *list)
{
    return list->sort != NULL && job_is_running(&list->chosen.job);
}

/* NOT_FOUND if the message is not listed. Without a filter or an order, the first guess is right.
 */
static size_t row_of(const struct message_list *list, uint32_t number)
{
    const struct message_ref *ref = message_list_ref(list, number - 1);
    if (ref && ref->number == number && ref->occurrence == 0)
        return number - 1;
    const ref_array *refs = message_list_refs(list);
    ARRAY_EACH (listed, refs)
        if (listed->number == number)
            return (size_t)(listed - refs->items);
    return NOT_FOUND;
}

static bool go_to_target(struct message_list *list, struct error *error)
{
    uint32_t target = list->target;
    size_t row = target == LAST_ROW ? size_less(message_list_count(list), 1) : row_of(list, target);
    if (row != NOT_FOUND)
        list->scroll.cursor = row;
    if (message_list_work(list) && (row == NOT_FOUND || target == LAST_ROW))
        return true;
    list->target = 0;
    return row != NOT_FOUND || FAIL(error, "message %lu is not in the list", (unsigned long)target);
}

/* A partly sorted list would look sorted, so after a failure the rows return to file order. */
static bool take_sorted(struct message_list *list, struct error *error)
{
    const struct sorter *sorter = sort_sorter(list->sort);
    if (sorter->has_failed) {
        struct error cause = sorter->error;
        message_list_choose(list, buffer_text(&list->filter), TEXT(""), error);
        return FAIL(error, "the list cannot be sorted: %s", cause.message);
    }
    ARRAY_FREE(&list->chosen.refs);
    list->chosen.refs = list->sorted;
    list->sorted = (ref_array){0};
    sort_free(list->sort);
    list->sort = NULL;
    list->scroll.cursor = 0;
    return true;
}

bool message_list_poll(struct message_list *list, struct buffer *log, struct error *error)
{
    job_poll(&list->all.job, &list->all.refs);
    job_take_notices(&list->all.job, log);
    if (job_poll(&list->chosen.job, &list->chosen.refs) && list->sort && !take_sorted(list, error))
        return false;
    /* The row of a message that was still arriving disappears if its input fails. */
    list->scroll.cursor = size_min(list->scroll.cursor, size_less(message_list_count(list), 1));
    /* The end of a sort would move the cursor again, so a jump waits for it. */
    return !list->target || list->sort || go_to_target(list, error);
}

struct text message_list_why_empty(const struct message_list *list, struct arena *arena)
{
    size_t start = arena->draft.length;
    struct query query = list->query;
    query.selection = list->chosen.job.selection;
    missing_field_report_selection(&query, &arena->draft);
    return arena_finish(arena, start);
}

void message_list_take_warnings(struct message_list *list, struct buffer *out)
{
    struct query query = list->query;
    query.selection = list->chosen.job.selection;
    if (list->has_warned || !query.selection || job_is_running(&list->chosen.job))
        return;
    list->has_warned = true;
    selection_report_undecided(query.selection, out);
    if (message_list_count(list) > 0)
        missing_field_report_selection(&query, out);
}

const struct selection *message_list_row_selection(const struct message_list *list)
{
    return is_chosen(list) ? list->chosen.job.selection : NULL;
}

const ref_array *message_list_refs(const struct message_list *list)
{
    return is_chosen(list) ? &list->chosen.refs : &list->all.refs;
}

size_t message_list_count(const struct message_list *list)
{
    bool has_open = !is_chosen(list) && list->base_text.length == 0 &&
                    job_is_running(&list->all.job) && list->all.job.progress.has_open &&
                    list->all.job.progress.open.number > list->all.job.progress.seen;
    return message_list_refs(list)->count + has_open;
}

const struct message_ref *message_list_ref(const struct message_list *list, size_t row)
{
    const ref_array *refs = message_list_refs(list);
    if (row < refs->count)
        return &refs->items[row];
    return row < message_list_count(list) ? &list->all.job.progress.open : NULL;
}

const ref_array *message_list_all(const struct message_list *list)
{
    return &list->all.refs;
}

size_t message_list_cursor(const struct message_list *list)
{
    return list->scroll.cursor;
}

const struct message_ref *message_list_current(const struct message_list *list)
{
    return message_list_ref(list, list->scroll.cursor);
}

struct scroll *message_list_scroll(struct message_list *list)
{
    return &list->scroll;
}

void message_list_move(struct message_list *list, struct motion motion)
{
    list->target = motion.unit == TO_END && motion.count > 0 ? LAST_ROW : 0;
    scroll_move(&list->scroll, motion, message_list_count(list));
}

void message_list_go_to_row(struct message_list *list, size_t row)
{
    list->target = 0;
    list->scroll.cursor = row;
}

void message_list_go_to(struct message_list *list, uint32_t number)
{
    list->target = number;
}

/* A pipe may never end, so following its last row does not count. */
bool message_list_is_jumping(const struct message_list *list)
{
    const struct job *work = message_list_work(list);
    return work && list->target && !(list->target == LAST_ROW && job_reads_stream(work));
}

const struct number_set *message_list_marks(const struct message_list *list)
{
    return &list->marks;
}

void message_list_mark(struct message_list *list, uint32_t number)
{
    number_set_put(&list->marks, number, true);
}

void message_list_unmark_all(struct message_list *list)
{
    number_set_clear(&list->marks);
}

void message_list_invert_marks(struct message_list *list)
{
    struct number_set inverted = {0};
    ARRAY_EACH (ref, message_list_refs(list))
        number_set_put(&inverted, ref->number, !number_set_has(&list->marks, ref->number));
    number_set_clear(&list->marks);
    list->marks = inverted;
}

void message_list_toggle_mark(struct message_list *list)
{
    uint32_t number = list->last_marked = message_list_current(list)->number;
    number_set_put(&list->marks, number, !number_set_has(&list->marks, number));
}

bool message_list_mark_range(struct message_list *list)
{
    size_t from = list->last_marked ? row_of(list, list->last_marked) : NOT_FOUND;
    size_t to = list->scroll.cursor;
    if (from == NOT_FOUND)
        return false;
    for (size_t row = size_min(from, to); row <= size_max(from, to); row++)
        message_list_mark(list, message_list_ref(list, row)->number);
    return true;
}
