/* Helpers for qsort() and its comparison functions. */
#ifndef CORE_BASE_SORT_H
#define CORE_BASE_SORT_H

#include <stdlib.h>

/* -1, 0 or 1, for two numbers or two pointers into one array. It evaluates each twice. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* An empty array may have no items pointer, and qsort() must not be given NULL. */
#define ARRAY_SORT(array, compare)                                                                 \
    ((array)->count > 1 ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare)   \
                        : (void)0)

#endif
