#include "core/query/selector/sorted_values.h"

#include "core/base/decimal.h"

/* Empty for NUMBERS_BY_VALUE if the text is no number. */
static struct bytes key_of(struct text text, enum value_order order, struct arena *arena)
{
    struct text trimmed = text_trimmed(text);
    size_t start = arena->draft.length;
    if (order == NUMBERS_BY_TEXT || order == OTHERS_BY_TEXT)
        return text_bytes(text);
    if (order == NUMBERS_BY_VALUE && decimal_is_valid(trimmed))
        decimal_add_key(&arena->draft, trimmed);
    for (size_t i = 0; order != NUMBERS_BY_VALUE && i < trimmed.length; i++)
        buffer_add_byte(&arena->draft, (uint8_t)ascii_upper(trimmed.at[i]));
    return text_bytes(arena_finish(arena, start));
}

static void add_to_order(struct sorted_values *values, enum value_order order, struct text text,
                         struct value value)
{
    ARRAY_PUSH(&values->orders[order],
               (struct keyed_value){key_of(text, order, values->arena), value});
}

static bool add_value(void *context, const struct field *field)
{
    struct sorted_values *values = context;
    struct value value = field->value;
    struct text text = value_as_text(value, values->arena);
    bool is_number = decimal_is_valid(text_trimmed(text));
    values->has_float |= type_is_real(value.type);
    if (value.type & (TYPE_BYTES | TYPE_BOOLEAN)) {
        add_to_order(values, BYTES_IN_ANY_CASE, text, value);
    } else if (value.type != TYPE_NULL) {
        add_to_order(values, REST_IN_ANY_CASE, text, value);
        add_to_order(values, is_number ? NUMBERS_BY_TEXT : OTHERS_BY_TEXT, text, value);
        if (is_number)
            add_to_order(values, NUMBERS_BY_VALUE, text, value);
    }
    return !values->has_float;
}

static int compare_keys(const void *left, const void *right)
{
    return bytes_compare(((const struct keyed_value *)left)->key,
                         ((const struct keyed_value *)right)->key);
}

bool sorted_values_read(struct sorted_values *values, const struct name *name,
                        struct message *message)
{
    *values = (struct sorted_values){.arena = &message->arena};
    name->each(name, message, (struct field_visitor){add_value, values, false});
    for (size_t i = 0; i < VALUE_ORDER_COUNT; i++)
        if (values->orders[i].count > 1)
            qsort(values->orders[i].items, values->orders[i].count, sizeof(struct keyed_value),
                  compare_keys);
    return !values->has_float;
}

size_t sorted_values_candidates(const struct sorted_values *values, struct value value,
                                struct value candidates[static CANDIDATE_LIMIT])
{
    struct text text = value_as_text(value, values->arena);
    size_t count = 0;
    for (enum value_order order = 0; order < VALUE_ORDER_COUNT; order++) {
        const struct keyed_value *items = values->orders[order].items;
        size_t length = values->orders[order].count;
        if (length == 0)
            continue;
        struct keyed_value probe = {key_of(text, order, values->arena), value};
        const struct keyed_value *equal =
            bsearch(&probe, items, length, sizeof probe, compare_keys);
        candidates[count++] = items[0].value;
        candidates[count++] = items[length - 1].value;
        if (equal)
            candidates[count++] = equal->value;
    }
    return count;
}

void sorted_values_free(struct sorted_values *values)
{
    for (size_t i = 0; i < VALUE_ORDER_COUNT; i++)
        ARRAY_FREE(&values->orders[i]);
}
