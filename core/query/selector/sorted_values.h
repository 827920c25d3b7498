/*
 * The values of a name that repeats, sorted so that a comparison with another such name need not
 * try every pair. Private to this folder.
 */
#ifndef CORE_QUERY_SELECTOR_SORTED_VALUES_H
#define CORE_QUERY_SELECTOR_SORTED_VALUES_H

#include "core/field/name.h"

/* Two numbers compare as numbers, and bytes or booleans in any case. The rest compare as text. */
enum value_order {
    NUMBERS_BY_VALUE,
    NUMBERS_BY_TEXT,
    OTHERS_BY_TEXT,
    BYTES_IN_ANY_CASE,
    REST_IN_ANY_CASE,
    VALUE_ORDER_COUNT,
};

enum { CANDIDATE_LIMIT = 3 * VALUE_ORDER_COUNT };

struct keyed_value {
    struct bytes key;
    struct value value;
};

struct sorted_values {
    ARRAY(struct keyed_value) orders[VALUE_ORDER_COUNT];
    struct arena *arena;
    bool has_float;
};

/* False if some value is a float, whose text does not give its order. Free it either way. */
bool sorted_values_read(struct sorted_values *values, const struct name *name,
                        struct message *message);

/* Gives a few of the values. If any of all is less than, equal to or above `value`, one is too. */
size_t sorted_values_candidates(const struct sorted_values *values, struct value value,
                                struct value candidates[static CANDIDATE_LIMIT]);

void sorted_values_free(struct sorted_values *values);

#endif
