/* The patterns of LIKE: _ is one character, % any run of them. */
#ifndef CORE_QUERY_SELECTOR_LIKE_H
#define CORE_QUERY_SELECTOR_LIKE_H

#include "core/base/arena.h"

struct like_pattern {
    struct piece *pieces;
    size_t count;
};

/* `escape` is one character, or empty. False if the pattern ends with it. */
bool like_compile(struct like_pattern *pattern, struct text text, struct text escape,
                  struct arena *arena);

/* At worst, takes the pattern's length times the text's. */
bool like_matches(const struct like_pattern *pattern, struct text text);

#endif
