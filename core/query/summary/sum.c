#include "core/query/summary/sum.h"

#include "core/base/decimal.h"
#include "core/query/selector/arithmetic.h"

enum { SMALL_DIGITS = 18 }; /* so many always fit in 64 bits */

struct small {
    int64_t units;
    uint8_t places;
};

/* False unless the text is an optional minus, and a few digits with at most one point. */
static bool read_small(struct text text, struct small *number)
{
    bool is_negative = text_char(text, 0) == '-';
    bool has_point = false;
    size_t digits = 0;
    *number = (struct small){0};
    for (size_t i = is_negative; i < text.length; i++) {
        if (text.at[i] == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (!ascii_is_digit(text.at[i]) || ++digits > SMALL_DIGITS)
            return false;
        number->units = number->units * 10 + (text.at[i] - '0');
        number->places += has_point;
    }
    number->units = is_negative ? -number->units : number->units;
    return digits > 0;
}

static struct text small_text(struct small number, struct arena *arena)
{
    struct text digits = value_as_text(value_integer(TYPE_INT64, number.units), arena);
    size_t start = arena->draft.length;
    decimal_format(&arena->draft, number.units < 0, text_from(digits, number.units < 0),
                   number.places);
    return arena_finish(arena, start);
}

/* Empty where the result would be too long. */
static struct text calculate(struct text a, char sign, struct text b, struct arena *arena)
{
    return value_as_text(arithmetic_exact(a, sign, b, arena), arena);
}

struct text sum_number_of(struct value value, struct arena *arena)
{
    if (!is_number(value) && value.type != TYPE_STRING)
        return TEXT("");
    struct text text = text_trimmed(value_as_text(value, arena));
    struct small number;
    if (type_is_integer(value.type))
        return text;
    return read_small(text, &number) ? small_text(number, arena)
                                     : calculate(text, '+', TEXT("0"), arena);
}

static bool raise_places(struct small *number, uint8_t places)
{
    for (; number->places < places; number->places++)
        if (__builtin_mul_overflow(number->units, 10, &number->units))
            return false;
    return true;
}

static bool add_small(struct sum *sum, struct small number)
{
    struct small total = {sum->units, sum->places};
    if (!raise_places(&total, number.places) || !raise_places(&number, total.places) ||
        __builtin_add_overflow(total.units, number.units, &total.units))
        return false;
    sum->units = total.units;
    sum->places = total.places;
    return true;
}

void sum_add(struct sum *sum, struct text number)
{
    struct small small;
    if (sum->is_too_long || (read_small(number, &small) && add_small(sum, small)))
        return;
    struct arena arena = {0};
    if (sum->rest.length > 0)
        number = calculate(buffer_text(&sum->rest), '+', number, &arena);
    sum->is_too_long = number.length == 0;
    sum->rest.length = 0;
    buffer_add_text(&sum->rest, number);
    arena_free(&arena);
}

struct text sum_text(const struct sum *sum, struct arena *arena)
{
    if (sum->is_too_long)
        return TEXT("");
    struct text small = small_text((struct small){sum->units, sum->places}, arena);
    return sum->rest.length > 0 ? calculate(small, '+', buffer_text(&sum->rest), arena) : small;
}

static size_t places_of(struct text number)
{
    return size_less(number.length, text_before(number, '.').length + 1);
}

/* A half rounds away from zero. */
static struct text rounded(struct text number, size_t places, struct arena *arena)
{
    if (places_of(number) <= places)
        return number;
    struct text half = arena_format(arena, "5E-%zu", places + 1);
    number = calculate(number, number.at[0] == '-' ? '-' : '+', half, arena);
    number.length -= size_less(places_of(number), places);
    return calculate(number, '+', TEXT("0"), arena);
}

struct text sum_divided(const struct sum *sum, uint64_t count, size_t extra, struct arena *arena)
{
    struct text total = sum_text(sum, arena);
    struct text divisor = value_as_text(value_integer(TYPE_INT64, (int64_t)count), arena);
    return rounded(calculate(total, '/', divisor, arena), places_of(total) + extra, arena);
}

void sum_free(struct sum *sum)
{
    buffer_free(&sum->rest);
}
