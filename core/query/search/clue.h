/* What a regular expression shows of its matches, so that a sieve can serve it too. */
#ifndef CORE_QUERY_SEARCH_CLUE_H
#define CORE_QUERY_SEARCH_CLUE_H

#include "core/base/text.h"

/* To look for more texts than this takes longer than to decode everything. */
enum { CLUE_LIMIT = 8 };

/* Every match holds one of the texts, none of which is empty. With no texts, nothing is known. */
struct clue {
    struct text texts[CLUE_LIMIT];
    size_t count;
    bool ignores_case;
};

/* The most telling runs of plain characters, in an expression that PCRE2 accepts. */
struct clue clue_of(struct text expression);

#endif
