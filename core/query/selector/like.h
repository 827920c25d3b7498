/* The patterns of LIKE: _ is one character, % any run of them. */
#ifndef CORE_QUERY_SELECTOR_LIKE_H
#define CORE_QUERY_SELECTOR_LIKE_H

#include "core/base/arena.h"

struct like_pattern {
    struct piece *pieces;
    size_t count;
};

/*
 * The text is no longer than a selector can be. `escape` is one character, or empty. False if the
 * pattern ends with it.
 */
bool like_compile(struct like_pattern *pattern, struct text text, struct text escape,
                  struct arena *arena);

/* Reads the text once; at worst, a character costs one step for each 64 of the pattern. */
bool like_matches(const struct like_pattern *pattern, struct text text);

#endif
