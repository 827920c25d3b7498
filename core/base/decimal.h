/* Exact numbers of any length, held as text: "-12.50", "+7", ".5", "1.2E3". */
#ifndef CORE_BASE_DECIMAL_H
#define CORE_BASE_DECIMAL_H

#include "core/base/buffer.h"

/* sign * 0.DIGITS * 10^exponent. The digits have no zero at either end, but may hold the point. */
struct decimal {
    int sign;
    int64_t exponent;
    struct text digits;
};

/* False if the text is no number. */
bool decimal_split(struct text text, struct decimal *number);

/* Whether the whole text is such a number. The other functions take only texts that are. */
bool decimal_is_valid(struct text text);

/* By value, so that "1.50" equals "1.5" and "-0" equals "0". Returns -1, 0 or 1. */
int decimal_compare(struct text a, struct text b);

/* Appends bytes that memcmp() orders as the numbers are ordered. No key is a prefix of another. */
void decimal_add_key(struct buffer *out, struct text text);

/* Appends `digits` times ten to the power of -`scale`, keeping all `scale` decimal places. */
void decimal_format(struct buffer *out, bool negative, struct text digits, int scale);

#endif
