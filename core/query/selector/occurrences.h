/* Tries a comparison on the occurrences of its names. Private to this folder. */
#ifndef CORE_QUERY_SELECTOR_OCCURRENCES_H
#define CORE_QUERY_SELECTOR_OCCURRENCES_H

#include "core/query/selector/expression.h"

/* A name, its values in the message, and the one that is being tried. */
struct occurrences {
    const struct expression *name;
    ARRAY(struct value) values;
    size_t at;
};

/* What an expression is evaluated in. */
struct scope {
    struct message *message;
    bool *gave_up;
    /* The comparison's first name that may have several values, and the one being tried. */
    const struct expression *name;
    struct value value;
    ARRAY(struct occurrences) others; /* its other such names */
};

typedef struct value evaluator(const struct expression *expression, const struct scope *scope);

/* The value of an OP_NAME. */
struct value occurrences_value(const struct expression *name, const struct scope *scope);

/*
 * True if `test` holds for any combination of the names' values; null if a name has none. Past
 * SELECTOR_COMBINATION_LIMIT it sets `gave_up`.
 */
struct value occurrences_test_any(const struct expression *comparison, const struct scope *scope,
                                  evaluator *test);

#endif
