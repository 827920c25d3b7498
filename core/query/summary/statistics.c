#include "core/query/summary/statistics.h"

#include "core/base/decimal.h"
#include "core/query/selector/arithmetic.h"
#include "core/text/prose.h"

enum { LENGTH_SIZE = 2, INDEX_SIZE = 4, ROOM = SORTER_ROOM / 2 };

const struct figure_name figure_names[FIGURE_KINDS] = {
    [FIGURE_COUNT] = {"count", "Values"}, [FIGURE_SUM] = {"sum", "Sum"},
    [FIGURE_MIN] = {"min", "Min"},        [FIGURE_MAX] = {"max", "Max"},
    [FIGURE_MEAN] = {"mean", "Mean"},     [FIGURE_MEDIAN] = {"median", "Median"},
    [FIGURE_P95] = {"p95", "P95"},        [FIGURE_NOT_NUMBERS] = {"not_numbers", "Not numbers"},
};

uint32_t statistics_new_row(struct statistics *statistics)
{
    size_t row = statistics->items.count / statistics->fields.count;
    for (size_t i = 0; i < statistics->fields.count; i++)
        ARRAY_PUSH(&statistics->items, (struct statistic){0});
    return (uint32_t)row;
}

bool statistics_open(struct statistics *statistics, struct text list,
                     const struct decode_options *options, struct error *error)
{
    if (!name_parse_list(&statistics->fields, list, options, &statistics->arena, error))
        return false;
    if (statistics->fields.count > STATISTICS_FIELD_LIMIT)
        return FAIL(error, "a summary has statistics of at most %d fields", STATISTICS_FIELD_LIMIT);
    ARRAY_EACH (name, &statistics->fields)
        if (name->kind == NAME_TIME || name->kind == NAME_BYTES || name->kind == NAME_HEADERS)
            return FAIL(error, "statistics need numbers, and %s is not one", name->spelling.at);
    statistics->sorter.room = ROOM;
    statistics_new_row(statistics);
    return true;
}

void statistics_free(struct statistics *statistics)
{
    ARRAY_EACH (statistic, &statistics->items)
        sum_free(&statistic->sum);
    ARRAY_FREE(&statistics->items);
    ARRAY_FREE(&statistics->fields);
    sorter_free(&statistics->sorter);
    arena_free(&statistics->arena);
}

struct renderer {
    struct message *message;
    struct buffer *out;
    uint8_t field;
};

/* A value is its field's place, the length of its number, and that number. Others have length 0. */
static bool render_value(void *context, const struct field *field)
{
    const struct renderer *renderer = context;
    struct text number = sum_number_of(field->value, &renderer->message->arena);
    buffer_add_byte(renderer->out, renderer->field);
    buffer_add_binary(renderer->out, number.length, LENGTH_SIZE, ORDER_BIG);
    buffer_add_text(renderer->out, number);
    return true;
}

void statistics_render(const struct statistics *statistics, struct message *message,
                       struct buffer *out)
{
    struct renderer renderer = {message, out, 0};
    ARRAY_EACH (name, &statistics->fields) {
        if (name->each) {
            name->each(name, message,
                       (struct field_visitor){.visit = render_value, .context = &renderer});
        } else {
            struct field only = {.value = name_value(name, message)};
            if (only.value.type != TYPE_NULL)
                render_value(&renderer, &only);
        }
        renderer.field++;
    }
}

static void count_value(struct statistic *statistic, struct text number)
{
    if (number.length == 0) {
        statistic->not_numbers++;
        return;
    }
    statistic->count++;
    sum_add(&statistic->sum, number);
}

/* All groups share one order, by value. An item is its statistic's index, and then its number. */
static void sort_value(struct statistics *statistics, size_t index, struct text number)
{
    struct buffer *draft = &statistics->arena.draft;
    decimal_add_key(draft, number);
    size_t key_length = draft->length;
    buffer_add_binary(draft, index, INDEX_SIZE, ORDER_BIG);
    buffer_add_text(draft, number);
    sorter_put(&statistics->sorter, bytes_slice(buffer_bytes(draft), 0, key_length),
               bytes_from(buffer_bytes(draft), key_length));
    draft->length = 0;
}

void statistics_add(struct statistics *statistics, uint32_t row, struct bytes values)
{
    while (values.length > 0) {
        size_t field = bytes_u8(values, 0);
        size_t length = (size_t)bytes_unsigned(values, 1, LENGTH_SIZE, ORDER_BIG);
        struct text number = text_from_bytes(bytes_slice(values, 1 + LENGTH_SIZE, length));
        size_t index = row * statistics->fields.count + field;
        count_value(&statistics->items.items[field], number);
        count_value(&statistics->items.items[index], number);
        if (length > 0)
            sort_value(statistics, index, number);
        values = bytes_from(values, 1 + LENGTH_SIZE + length);
    }
}

/* Two numbers that are too far apart to add have no mean. */
static const char *mean_of_two(const char *low, struct text high, struct arena *arena)
{
    if (text_is(high, low))
        return low;
    struct value both = arithmetic_exact(text_of(low), '+', high, arena);
    struct value half = arithmetic_exact(value_as_text(both, arena), '*', TEXT("0.5"), arena);
    return half.type == TYPE_STRING ? half.text.at : NULL;
}

/* The values come from the least to the greatest, and are kept if they have a wanted rank. */
static void pass_value(struct statistic *statistic, struct text number, struct arena *arena)
{
    uint64_t rank = ++statistic->passed;
    uint64_t count = statistic->count;
    bool is_middle = rank == (count + 1) / 2;
    bool is_p95 = rank == (95 * count + 99) / 100;
    if (count % 2 == 0 && rank == count / 2 + 1)
        statistic->median = mean_of_two(statistic->median, number, arena);
    if (rank != 1 && rank != count && !is_middle && !is_p95)
        return;
    const char *kept = arena_copy(arena, number).at;
    statistic->min = rank == 1 ? kept : statistic->min;
    statistic->median = is_middle ? kept : statistic->median;
    statistic->p95 = is_p95 ? kept : statistic->p95;
    statistic->max = kept;
}

static bool take_sorted(void *context, struct bytes item)
{
    struct statistics *statistics = context;
    struct statistic *items = statistics->items.items;
    size_t index = (size_t)bytes_unsigned(item, 0, INDEX_SIZE, ORDER_BIG);
    struct text number = text_from_bytes(bytes_from(item, INDEX_SIZE));
    pass_value(&items[index], number, &statistics->arena);
    pass_value(&items[index % statistics->fields.count], number, &statistics->arena);
    return true;
}

bool statistics_close(struct statistics *statistics, struct error *error)
{
    if (statistics->fields.count == 0 || sorter_give(&statistics->sorter, take_sorted, statistics))
        return true;
    return FAIL(error, "cannot sort the values for statistics: %s",
                statistics->sorter.error.message);
}

struct text statistic_figure(const struct statistic *statistic, enum figure figure,
                             enum mean_places places, struct arena *arena)
{
    const char *const ranked[FIGURE_KINDS] = {[FIGURE_MIN] = statistic->min,
                                              [FIGURE_MAX] = statistic->max,
                                              [FIGURE_MEDIAN] = statistic->median,
                                              [FIGURE_P95] = statistic->p95};
    switch (figure) {
    case FIGURE_COUNT:
        return value_as_text(value_integer(TYPE_INT64, (int64_t)statistic->count), arena);
    case FIGURE_NOT_NUMBERS:
        return value_as_text(value_integer(TYPE_INT64, (int64_t)statistic->not_numbers), arena);
    case FIGURE_SUM:
        return sum_text(&statistic->sum, arena);
    case FIGURE_MEAN:
        return sum_divided(&statistic->sum, statistic->count, places, arena);
    default:
        return text_of(ranked[figure] ? ranked[figure] : "");
    }
}

void statistics_report(const struct statistics *statistics, struct buffer *out)
{
    struct arena arena = {0};
    for (size_t field = 0; field < statistics->fields.count; field++) {
        const struct statistic *all = statistics_at(statistics, 0, field);
        const char *name = statistics->fields.items[field].spelling.at;
        if (all->not_numbers > 0) {
            prose_add_count(out, all->not_numbers, "value");
            buffer_format(out, " of %s %s left out of its statistics\n", name,
                          all->not_numbers == 1 ? "is not a number, and is"
                                                : "are not numbers, and are");
        }
        if (sum_text(&all->sum, &arena).length == 0)
            buffer_format(out, "the sum of %s has too many digits, and is left out\n", name);
    }
    arena_free(&arena);
}
