/* A compiled selector: a tree of expressions. Private to this folder. */
#ifndef CORE_QUERY_SELECTOR_EXPRESSION_H
#define CORE_QUERY_SELECTOR_EXPRESSION_H

#include <stdatomic.h>

#include "core/field/name.h"
#include "core/field/tracker.h"
#include "core/query/selector/like.h"

enum operation {
    OP_LITERAL,
    OP_NAME,
    OP_ARITHMETIC, /* of any number of operands, so that a long sum is no deep tree */
    /* The rest are conditions. */
    OP_COMPARE,
    OP_BETWEEN,
    OP_IN,
    OP_LIKE,
    OP_IS_NULL,
    OP_NOT,
    OP_AND, /* likewise */
    OP_OR,
};

/* How two values stand to each other. As bits: an operator is the set for which it holds. */
enum relation {
    IS_UNLIKE = 0,
    IS_LESS = 1,
    IS_EQUAL = 2,
    IS_GREATER = 4,
    IS_SAME = 8, /* equal, but of a type that has no order */
    IS_OTHER = 16,
};

/* Sets of value types, whose numbers are bits. */
enum {
    TYPES_NUMBER = TYPE_INT8 | TYPE_INT16 | TYPE_INT32 | TYPE_INT64 | TYPE_FLOAT32 | TYPE_FLOAT64,
};

struct expression {
    enum operation operation;
    enum name_kind kind; /* of its value; NAME_PROPERTY where no added name decides it */
    struct text written;
    struct expression *operands, *sibling;
    struct expression *later; /* in the list of all */

    /* As an operand after the first. */
    char sign;             /* that joins it to a sum or product */
    enum name_kind domain; /* in which the first is compared with it */

    bool is_negated;    /* NOT BETWEEN, NOT IN, NOT LIKE, IS NOT NULL */
    unsigned relations; /* for which OP_COMPARE holds */
    struct like_pattern pattern;

    struct value value; /* of a literal */
    struct text digits; /* of a decimal numeral, exactly */
    bool is_octal;      /* where that makes a difference */
    bool is_constant;   /* it was written as one of IBM's names */
    /* The property that a number is compared with, if a float32 cannot hold the number exactly. */
    const struct expression *rounded_by;
    bool is_local;     /* a time, or the pattern of a LIKE, that is written in the local zone */
    bool is_oversized; /* only a layout's decimal can be compared with it */

    struct name name;
    unsigned wanted_types; /* with which a property could make its condition true */
    /* The types that a property had in the messages observed, or that `rounded_by` had. */
    atomic_bool was_rounded; /* a message had the float32 that this literal rounds to */
};

struct selector {
    struct arena arena;
    struct expression *root; /* NULL for the empty selector */
    struct expression *all;  /* the first that was made */
    struct tracker tracker;
    struct buffer hints; /* lines, for when it matches nothing */
};

/*
 * A condition gives a boolean, or null for UNKNOWN. Without names, `message` may be NULL. `gave_up`
 * says that some comparison was left UNKNOWN because it was too much work.
 */
struct value expression_value(const struct expression *expression, struct message *message,
                              bool *gave_up);

#endif
