#include "core/query/selection.h"

struct number_range {
    uint32_t first, last;
};

struct selection {
    ARRAY(struct number_range) ranges;
};

struct selection *selection_new(void)
{
    return memory_new(1, sizeof(struct selection));
}

void selection_free(struct selection *selection)
{
    if (selection)
        ARRAY_FREE(&selection->ranges);
    free(selection);
}

static bool read_number(struct text text, uint32_t *number)
{
    int64_t value;
    if (!text_to_integer(text_trimmed(text), &value) || value < 1 || value > UINT32_MAX)
        return false;
    *number = (uint32_t)value;
    return true;
}

static bool read_range(struct text text, struct number_range *range)
{
    struct text last = text;
    struct text first = text_take(&last, '-');
    if (!read_number(first, &range->first))
        return false;
    range->last = first.length == text.length ? range->first : UINT32_MAX;
    return (last.length == 0 || read_number(last, &range->last)) && range->first <= range->last;
}

bool selection_add_numbers(struct selection *selection, struct text list, struct error *error)
{
    do {
        struct text item = text_take(&list, ',');
        struct number_range range;
        if (!read_range(item, &range))
            return FAIL(error, "'%.*s' is no message number or range; they count from 1, as 3,7-9",
                        TEXT_ARGS(item));
        ARRAY_PUSH(&selection->ranges, range);
    } while (list.length > 0);
    return true;
}

bool selection_has_number(const struct selection *selection, uint32_t number)
{
    ARRAY_EACH (range, &selection->ranges)
        if (number >= range->first && number <= range->last)
            return true;
    return selection->ranges.count == 0;
}

uint32_t selection_last_number(const struct selection *selection)
{
    uint32_t last = selection->ranges.count == 0 ? UINT32_MAX : 0;
    ARRAY_EACH (range, &selection->ranges)
        last = range->last > last ? range->last : last;
    return last;
}

bool selection_is_narrowed(const struct selection *selection)
{
    return selection->ranges.count > 0;
}

struct matcher *matcher_new(const struct selection *selection)
{
    (void)selection;
    return NULL;
}

void matcher_free(struct matcher *matcher)
{
    free(matcher);
}

bool matcher_accepts(struct matcher *matcher, struct message *message)
{
    return matcher && message;
}
