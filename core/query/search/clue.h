/* What a regular expression shows of its matches, so that a sieve can serve it too. */
#ifndef CORE_QUERY_SEARCH_CLUE_H
#define CORE_QUERY_SEARCH_CLUE_H

#include "core/base/text.h"

struct clue {
    struct text text; /* every match holds it; it may be empty */
    bool ignores_case;
};

/* The longest run of plain characters outside any group, in an expression that PCRE2 accepts. */
struct clue clue_of(struct text expression);

#endif
