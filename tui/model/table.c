#include "tui/model/table.h"

#include "core/field/admin_names.h"
#include "core/report/column_set.h"
#include "core/report/occurrence_columns.h"

enum { SAMPLE_COUNT = 100, SAMPLE_BYTES = 1024 * 1024 };

/* The first few messages. It stops before a large one, which would delay the first screen. */
static ref_array first_of(const ref_array *refs)
{
    ref_array sample = *refs;
    size_t limit = size_min(sample.count, SAMPLE_COUNT);
    size_t bytes = 0;
    for (sample.count = 0; sample.count < limit; sample.count++)
        if ((bytes += sample.items[sample.count].length) > SAMPLE_BYTES)
            break;
    return sample;
}

static ref_array sample_of(const struct message_list *list)
{
    const ref_array *listed = message_list_refs(list);
    bool follows =
        listed->count > 0 && column_set_follows_selection(message_list_row_selection(list));
    return first_of(follows ? listed : message_list_all(list));
}

static size_t digits_of(size_t number)
{
    return number < 10 ? 1 : 1 + digits_of(number / 10);
}

bool table_suits_items(const struct message_list *list)
{
    ref_array sample = first_of(message_list_all(list));
    return column_set_lists_items(column_set_choose(message_list_query(list), &sample));
}

void table_forget(struct table *table)
{
    table->basis = (struct table_basis){0};
}

static bool shows_names_alone(const struct table *table)
{
    return table->names_stand_alone && !table->set;
}

void table_turn(struct table *table, const struct message_list *list)
{
    ref_array sample = sample_of(list);
    const struct column_set *next = table->set ? table->set : table->shown_set;
    next = next && !shows_names_alone(table) ? next + 1 : column_sets;
    while (next->name && !column_set_applies(next, message_list_query(list), &sample))
        next++;
    table->set = next->name ? next : table->names_stand_alone ? NULL : column_sets;
    table_forget(table);
}

/* Names were checked when they were given, but a layout that defined one may be gone. */
static void choose_columns(struct table *table, const struct query *query, const ref_array *sample)
{
    struct error error;
    table->shown_set = table->set ? table->set : column_set_choose(query, sample);
    if (!shows_names_alone(table) && !table->set && admin_rows_are_other(query->options))
        occurrence_columns_add_numbered(&table->columns, query, sample);
    else if (!shows_names_alone(table))
        columns_add_set(&table->columns, table->shown_set, query->capture);
    size_t from_set = table->columns.list.count;
    if (table->names.length > 0 && (!table->names_stand_alone || !table->set))
        columns_add_list(&table->columns, buffer_text(&table->names), query->options, &error);
    if (table->columns.list.count == 0)
        columns_add_set(&table->columns, table->shown_set, query->capture);
    /* The user's own columns go after the first, so that they are always visible. */
    struct column *items = table->columns.list.items;
    for (size_t at = from_set, place = 1; from_set > 0 && at < table->columns.list.count;
         at++, place++) {
        struct column added = items[at];
        memmove(&items[place + 1], &items[place], (at - place) * sizeof *items);
        items[place] = added;
    }
}

/* How much narrower a column can be. Optional columns shrink first. */
static size_t slack_of(const struct column *column)
{
    enum { NARROWEST = 14, NARROWEST_SPARE = 8, FIRST = 100 };
    if (column->need == NEED_USUALLY && column->width > NARROWEST_SPARE)
        return FIRST;
    if (column->name.kind == NAME_BYTES || column->style == COLUMN_SHORT_TIME)
        return 0;
    return size_less(column->width, size_max(NARROWEST, strlen(column->title)));
}

/* Narrows the columns to fit, because a cut cell is better than a missing column. */
static void squeeze(struct columns *columns, size_t width)
{
    for (;;) {
        struct column *loosest = NULL;
        size_t total = 0;
        ARRAY_EACH (column, &columns->list) {
            if (column->need > NEED_USUALLY)
                continue;
            total += column->width + COLUMN_GAP;
            if (slack_of(column) > (loosest ? slack_of(loosest) : 0))
                loosest = column;
        }
        if (!loosest || total <= width + COLUMN_GAP)
            return;
        loosest->width--;
    }
}

/* The sample has no large message, so the visible records set the length column's width. */
static size_t length_digits(const struct table *table, const struct message_list *list,
                            struct extent rows, unsigned generation)
{
    enum { USUAL_DIGITS = 5 };
    size_t digits = generation == table->basis.generation ? table->basis.length_digits : 0;
    for (size_t row = rows.first; row < rows.first + rows.shown; row++)
        digits = size_max(digits, digits_of(message_list_ref(list, row)->length));
    return size_max(digits, USUAL_DIGITS);
}

void table_prepare(struct table *table, const struct message_list *list, struct extent rows,
                   struct table_basis basis)
{
    ref_array sample = sample_of(list);
    const ref_array *all = message_list_all(list);
    struct query query = *message_list_query(list);
    basis.sampled = sample.count;
    basis.first_sampled = sample.count > 0 ? sample.items[0].number : 0;
    basis.digits = digits_of(all->count > 0 ? ARRAY_LAST(all)->number + 1 : 0);
    basis.length_digits = length_digits(table, list, rows, basis.generation);
    if (basis.width == table->basis.width && basis.length_digits == table->basis.length_digits &&
        basis.sampled == table->basis.sampled && basis.digits == table->basis.digits &&
        basis.first_sampled == table->basis.first_sampled &&
        basis.generation == table->basis.generation)
        return;
    table->basis = basis;
    query.threads = 1;
    row_cache_clear(&table->rows);
    columns_free(&table->columns);
    table->columns = (struct columns){.local_time = basis.is_local};
    choose_columns(table, &query, &sample);
    if (sample.count > 0)
        columns_measure(&table->columns, &query, &sample);
    ARRAY_EACH (column, &table->columns.list)
        if (text_is_any_case(column->name.spelling, "Message.Index"))
            column->width = size_max(basis.digits, strlen(column->title));
        else if (text_is_any_case(column->name.spelling, "Message.Length"))
            column->width = size_max(basis.length_digits, column->width);
    if (!shows_names_alone(table))
        squeeze(&table->columns, basis.width);
    columns_fit(&table->columns, basis.width);
}

void table_free(struct table *table)
{
    row_cache_free(&table->rows);
    buffer_free(&table->names);
    columns_free(&table->columns);
}
