#include "core/query/selector/arithmetic.h"

#include "core/base/decimal.h"

enum {
    DIGIT_LIMIT = 128, /* room for the product of two of the longest fields, of 63 digits */
    QUOTIENT_DIGITS = DIGIT_LIMIT / 2,
    COLUMN_LIMIT = 2 * DIGIT_LIMIT + 1,
    EXPONENT_LIMIT = 999,
};

/* 0.digits times ten to the exponent. Neither end of the digits is 0; zero has none. */
struct figures {
    bool negative;
    int32_t exponent;
    size_t count;
    uint8_t digits[DIGIT_LIMIT];
};

/* Columns of a sum on paper, the highest first. A column may be out of 0-9 until it is carried. */
struct columns {
    int32_t exponent;
    size_t count;
    int32_t at[COLUMN_LIMIT];
};

/* Carries the columns, whose total must fit them and not be negative, into `number`. */
static bool settle(struct columns *columns, bool negative, struct figures *number)
{
    int32_t carry = 0;
    for (size_t i = columns->count; i-- > 0;) {
        int32_t total = columns->at[i] + carry;
        columns->at[i] = (total % 10 + 10) % 10;
        carry = (total - columns->at[i]) / 10;
    }
    size_t first = 0;
    size_t end = columns->count;
    while (end > 0 && columns->at[end - 1] == 0)
        end--;
    while (first < end && columns->at[first] == 0)
        first++;
    if (end - first > DIGIT_LIMIT)
        return false;
    number->count = end - first;
    number->negative = negative && end > 0;
    number->exponent = end > 0 ? columns->exponent - (int32_t)first : 0;
    for (size_t i = first; i < end; i++)
        number->digits[i - first] = (uint8_t)columns->at[i];
    return abs(number->exponent) <= EXPONENT_LIMIT;
}

static bool read_decimal(struct text text, struct figures *number)
{
    struct decimal written;
    if (!decimal_split(text, &written))
        return false;
    int64_t exponent = written.sign == 0 ? 0 : written.exponent;
    number->negative = written.sign < 0;
    number->exponent = (int32_t)exponent;
    number->count = 0;
    for (size_t i = 0; i < written.digits.length; i++) {
        char c = text_char(written.digits, i);
        if (number->count == DIGIT_LIMIT)
            return false;
        if (c != '.')
            number->digits[number->count++] = (uint8_t)(c - '0');
    }
    return exponent >= -EXPONENT_LIMIT && exponent <= EXPONENT_LIMIT;
}

static struct value value_of(struct figures number, struct arena *arena)
{
    size_t start = arena->draft.length;
    for (size_t i = 0; i < number.count; i++)
        number.digits[i] += '0';
    decimal_format(&arena->draft, number.negative,
                   text_from_bytes((struct bytes){number.digits, number.count}),
                   (int)number.count - number.exponent);
    return value_text(arena_finish(arena, start));
}

static int compare_sizes(const struct figures *a, const struct figures *b)
{
    if (a->count > 0 && b->count > 0 && a->exponent != b->exponent)
        return a->exponent < b->exponent ? -1 : 1;
    return bytes_compare((struct bytes){a->digits, a->count}, (struct bytes){b->digits, b->count});
}

static bool write_into(struct columns *columns, const struct figures *number, int32_t factor)
{
    if (number->count == 0)
        return true;
    size_t first = (size_t)(columns->exponent - number->exponent);
    if (first + number->count > COLUMN_LIMIT)
        return false;
    for (size_t i = 0; i < number->count; i++)
        columns->at[first + i] += factor * number->digits[i];
    columns->count = size_max(columns->count, first + number->count);
    return true;
}

static bool add(struct figures *a, const struct figures *b, bool b_is_negative)
{
    bool a_is_larger = compare_sizes(a, b) >= 0;
    const struct figures *larger = a_is_larger ? a : b;
    struct columns columns = {.exponent = larger->exponent + 1};
    return write_into(&columns, larger, 1) &&
           write_into(&columns, a_is_larger ? b : a, a->negative == b_is_negative ? 1 : -1) &&
           settle(&columns, a_is_larger ? a->negative : b_is_negative, a);
}

static bool multiply(struct figures *a, const struct figures *b)
{
    struct columns columns = {.exponent = a->exponent + b->exponent, .count = a->count + b->count};
    for (size_t i = 0; i < a->count; i++)
        for (size_t j = 0; j < b->count; j++)
            columns.at[i + j + 1] += a->digits[i] * b->digits[j];
    return settle(&columns, a->negative != b->negative, a);
}

/* Long division: takes the divisor off as often as it goes, then moves it a place to the right. */
static bool divide(struct figures *a, const struct figures *b)
{
    struct columns columns = {.exponent = a->exponent - b->exponent + 1};
    struct figures rest = *a;
    struct figures step = *b;
    rest.negative = false;
    for (step.exponent = a->exponent; rest.count > 0 && columns.count < QUOTIENT_DIGITS;
         step.exponent--, columns.count++)
        for (; compare_sizes(&rest, &step) >= 0; columns.at[columns.count]++)
            if (!add(&rest, &step, true))
                return false;
    return settle(&columns, a->negative != b->negative, a);
}

static bool apply(struct figures *a, char sign, const struct figures *b)
{
    if (sign == '*')
        return multiply(a, b);
    if (sign == '/')
        return b->count > 0 && divide(a, b);
    return add(a, b, b->negative != (sign == '-'));
}

struct value arithmetic_exact(struct text a, char sign, struct text b, struct arena *arena)
{
    struct figures left;
    struct figures right;
    if (!read_decimal(a, &left) || !read_decimal(b, &right) || !apply(&left, sign, &right))
        return value_null();
    return value_of(left, arena);
}

/* Unsigned, so that overflow wraps. Only the least integer over -1 overflows a division. */
static struct value apply_to_integers(int64_t a, char sign, int64_t b)
{
    uint64_t x = (uint64_t)a;
    uint64_t y = (uint64_t)b;
    if (sign == '/')
        return value_integer(TYPE_INT64, b == -1 ? (int64_t)-x : a / b);
    return value_integer(TYPE_INT64, (int64_t)(sign == '+' ? x + y : sign == '-' ? x - y : x * y));
}

struct value arithmetic_java(struct value a, char sign, struct value b)
{
    if (!is_number(a) || !is_number(b) || (sign == '/' && number_as_real(b) == 0))
        return value_null();
    if (type_is_integer(a.type) && type_is_integer(b.type))
        return apply_to_integers(a.integer, sign, b.integer);
    double x = number_as_real(a);
    double y = number_as_real(b);
    double real = sign == '+' ? x + y : sign == '-' ? x - y : sign == '*' ? x * y : x / y;
    return (struct value){.type = TYPE_FLOAT64, .real = real};
}
