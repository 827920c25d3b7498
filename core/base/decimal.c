#include "core/base/decimal.h"

enum { EXPONENT_LIMIT = 999999 };

static size_t skip_digits(struct text text, size_t at)
{
    while (ascii_is_digit(text_char(text, at)))
        at++;
    return at;
}

static bool read_exponent(struct text text, int64_t *exponent)
{
    return text.length == 0 ||
           (ascii_upper(text.at[0]) == 'E' && text_to_integer(text_from(text, 1), exponent) &&
            *exponent >= -EXPONENT_LIMIT && *exponent <= EXPONENT_LIMIT);
}

static bool is_insignificant(char c)
{
    return c == '0' || c == '.';
}

bool decimal_split(struct text text, struct decimal *number)
{
    bool negative = text_char(text, 0) == '-';
    size_t start = negative || text_char(text, 0) == '+';
    size_t point = skip_digits(text, start);
    size_t end = text_char(text, point) == '.' ? skip_digits(text, point + 1) : point;
    *number = (struct decimal){0};
    if ((point == start && end <= point + 1) ||
        !read_exponent(text_from(text, end), &number->exponent))
        return false;
    while (start < end && is_insignificant(text.at[start]))
        start++;
    while (start < end && is_insignificant(text.at[end - 1]))
        end--;
    number->sign = start == end ? 0 : negative ? -1 : 1;
    number->exponent += (int64_t)point - (int64_t)start + (start > point);
    number->digits = text_slice(text, start, end - start);
    return true;
}

/* NUL, which is below every digit, once they are used up. */
static char take_digit(struct text *digits)
{
    size_t at = text_char(*digits, 0) == '.';
    char digit = text_char(*digits, at);
    *digits = text_from(*digits, at + 1);
    return digit;
}

static int compare_magnitudes(struct decimal a, struct decimal b)
{
    if (a.exponent != b.exponent)
        return a.exponent < b.exponent ? -1 : 1;
    while (a.digits.length > 0 || b.digits.length > 0) {
        int difference = take_digit(&a.digits) - take_digit(&b.digits);
        if (difference != 0)
            return difference < 0 ? -1 : 1;
    }
    return 0;
}

bool decimal_is_valid(struct text text)
{
    struct decimal number;
    return decimal_split(text, &number);
}

int decimal_compare(struct text a, struct text b)
{
    struct decimal left, right;
    decimal_split(a, &left);
    decimal_split(b, &right);
    if (left.sign != right.sign)
        return left.sign < right.sign ? -1 : 1;
    return left.sign * compare_magnitudes(left, right);
}

void decimal_add_key(struct buffer *out, struct text text)
{
    struct decimal number;
    decimal_split(text, &number);
    buffer_add_byte(out, (uint8_t)(number.sign + 1));
    if (number.sign == 0)
        return;
    size_t start = out->length;
    buffer_add_binary(out, (uint64_t)(number.exponent + INT32_MAX), sizeof(int32_t), ORDER_BIG);
    while (number.digits.length > 0)
        buffer_add_byte(out, (uint8_t)take_digit(&number.digits));
    buffer_add_byte(out, 0);
    for (size_t i = start; number.sign < 0 && i < out->length; i++)
        out->at[i] = (uint8_t)~out->at[i];
}

void decimal_format(struct buffer *out, bool negative, struct text digits, int scale)
{
    while (text_char(digits, 0) == '0')
        digits = text_from(digits, 1);
    size_t places = scale > 0 ? (size_t)scale : 0;
    size_t whole = size_less(digits.length, places);
    if (negative && digits.length > 0)
        buffer_add_byte(out, '-');
    buffer_add_text(out, whole > 0 ? text_slice(digits, 0, whole) : TEXT("0"));
    if (scale < 0 && whole > 0)
        buffer_add_repeated(out, '0', (size_t)-scale);
    if (places > 0) {
        buffer_add_byte(out, '.');
        buffer_add_repeated(out, '0', size_less(places, digits.length));
        buffer_add_text(out, text_from(digits, whole));
    }
}
