#include "core/base/memory.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

void *memory_checked(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

/* AIX answers a request for no bytes with NULL, so always ask for some. */
void *memory_new(size_t count, size_t size)
{
    return memory_checked(calloc(size_max(count, 1), size_max(size, 1)));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        memory_exhausted();
    return memory_checked(realloc(block, size_max(total, 1)));
}

char *memory_copy_string(const char *string)
{
    return memory_checked(strdup(string));
}

void *memory_grow(void *block, size_t *capacity, size_t needed, size_t size)
{
    *capacity = size_max(size_max(needed, FIRST_CAPACITY), *capacity + *capacity / 2);
    return memory_resize(block, *capacity, size);
}
