#include "tui/model/catalog.h"

#include "core/query/sort.h"

static void rows_clear(struct rows *rows)
{
    job_stop(&rows->job);
    ARRAY_FREE(&rows->refs);
}

static void drop_chosen(struct catalog *catalog)
{
    rows_clear(&catalog->chosen);
    sort_free(catalog->sort);
    catalog->sort = NULL;
    ARRAY_FREE(&catalog->sorted);
}

static struct selection *confined(const struct catalog *catalog)
{
    const struct confines *confines = &catalog->confines;
    return confines->select ? confines->select(confines->context) : selection_new();
}

struct selection *catalog_selection(const struct catalog *catalog, struct text filter,
                                    struct error *error)
{
    struct selection *selection = confined(catalog);
    struct selector_error fault;
    if (filter.length == 0 ||
        selection_add_selector(selection, filter, catalog->query.options, &fault))
        return selection;
    *error = fault.error;
    selection_free(selection);
    return NULL;
}

static void render_key(void *context, struct message *message, struct buffer *out)
{
    sort_add_key(((struct catalog *)context)->sort, message, out);
}

static bool collect_key(void *context, const struct message_ref *ref, struct bytes key)
{
    return sort_collect(((struct catalog *)context)->sort, ref, key);
}

static void finish_sorting(void *context)
{
    struct catalog *catalog = context;
    sort_finish(catalog->sort, &catalog->sorted);
}

static void replace_text(struct buffer *buffer, struct text text)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, text);
    buffer_free(buffer);
    *buffer = copy;
}

static bool is_chosen(const struct catalog *catalog)
{
    return catalog->filter.length > 0 || (catalog->order.length > 0 && !catalog->sort);
}

bool catalog_choose(struct catalog *catalog, struct text filter, struct text order,
                    struct error *error)
{
    struct selection *selection = catalog_selection(catalog, filter, error);
    struct sort *sort =
        selection && order.length ? sort_new(order, catalog->query.options, error) : NULL;
    if (!selection || (order.length > 0 && !sort)) {
        selection_free(selection);
        return false;
    }
    const struct message_ref *current = catalog_ref(catalog, catalog->scroll.cursor);
    catalog->awaited = current && filter.length + order.length == 0 ? current->number : 0;
    catalog->scroll.cursor = 0;
    drop_chosen(catalog);
    catalog->sort = sort;
    replace_text(&catalog->filter, filter);
    replace_text(&catalog->order, order);
    const struct sink sorting = {catalog, render_key, collect_key, .finish = finish_sorting};
    if (catalog->query.capture && filter.length + order.length > 0)
        job_start(&catalog->chosen.job, catalog->query, selection, sort ? &sorting : NULL);
    else
        selection_free(selection);
    catalog_tick(catalog);
    return true;
}

void catalog_open(struct catalog *catalog, struct capture *capture)
{
    struct error error;
    drop_chosen(catalog);
    rows_clear(&catalog->all);
    number_set_clear(&catalog->marks);
    capture_free(catalog->query.capture);
    catalog->query.capture = capture;
    if (!capture)
        return;
    catalog->all.job.manner.reports_inputs = true;
    job_start(&catalog->all.job, catalog->query, confined(catalog), NULL);
    if (!catalog_choose(catalog, buffer_text(&catalog->filter), buffer_text(&catalog->order),
                        &error))
        catalog_choose(catalog, TEXT(""), TEXT(""), &error);
    catalog->awaited = 0;
}

void catalog_free(struct catalog *catalog)
{
    catalog_open(catalog, NULL);
    buffer_free(&catalog->filter);
    buffer_free(&catalog->order);
}

const struct job *catalog_work(const struct catalog *catalog)
{
    if (job_is_running(&catalog->chosen.job))
        return &catalog->chosen.job;
    return job_is_running(&catalog->all.job) ? &catalog->all.job : NULL;
}

static void go_to_awaited(struct catalog *catalog)
{
    size_t row = catalog->awaited == CATALOG_LAST ? size_less(catalog_count(catalog), 1)
                                                  : catalog_row_of(catalog, catalog->awaited);
    if (row != NOT_FOUND)
        catalog->scroll.cursor = row;
    if (!catalog_work(catalog) || (row != NOT_FOUND && catalog->awaited != CATALOG_LAST))
        catalog->awaited = 0;
}

/* Half an order would pass for the whole, so after a failure the rows go back to the file's. */
static void take_sorted(struct catalog *catalog)
{
    struct sorter *sorter = sort_sorter(catalog->sort);
    if (sorter->has_failed) {
        struct error error;
        buffer_format(&catalog->all.job.notices, "the list cannot be sorted: %s\n",
                      sorter->error.message);
        catalog_choose(catalog, buffer_text(&catalog->filter), TEXT(""), &error);
        return;
    }
    ARRAY_FREE(&catalog->chosen.refs);
    catalog->chosen.refs = catalog->sorted;
    catalog->sorted = (ref_array){0};
    sort_free(catalog->sort);
    catalog->sort = NULL;
    catalog->scroll.cursor = 0;
}

bool catalog_tick(struct catalog *catalog)
{
    job_poll(&catalog->all.job, &catalog->all.refs);
    if (job_poll(&catalog->chosen.job, &catalog->chosen.refs) && catalog->sort)
        take_sorted(catalog);
    if (catalog->awaited)
        go_to_awaited(catalog);
    /* The row of an open message goes again if its input then fails. */
    catalog->scroll.cursor = size_min(catalog->scroll.cursor, size_less(catalog_count(catalog), 1));
    return catalog_work(catalog) != NULL;
}

struct text catalog_why_empty(const struct catalog *catalog, struct arena *arena)
{
    size_t start = arena->draft.length;
    selection_explain(catalog->chosen.job.selection, &catalog->query, &arena->draft);
    return arena_finish(arena, start);
}

const ref_array *catalog_refs(const struct catalog *catalog)
{
    return is_chosen(catalog) ? &catalog->chosen.refs : &catalog->all.refs;
}

size_t catalog_count(const struct catalog *catalog)
{
    bool has_open = !is_chosen(catalog) && !catalog->confines.text &&
                    job_is_running(&catalog->all.job) && catalog->all.job.progress.has_open;
    return catalog_refs(catalog)->count + has_open;
}

const struct message_ref *catalog_ref(const struct catalog *catalog, size_t row)
{
    const ref_array *refs = catalog_refs(catalog);
    if (row < refs->count)
        return &refs->items[row];
    return row < catalog_count(catalog) ? &catalog->all.job.progress.open : NULL;
}

size_t catalog_row_of(const struct catalog *catalog, uint32_t number)
{
    const struct message_ref *likely = catalog_ref(catalog, number - 1);
    if (likely && likely->number == number)
        return number - 1;
    const ref_array *refs = catalog_refs(catalog);
    for (size_t row = 0; row < refs->count; row++)
        if (refs->items[row].number == number)
            return row;
    return NOT_FOUND;
}
