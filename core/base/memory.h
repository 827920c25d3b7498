/* Heap allocation that cannot return NULL, and growable arrays. */
#ifndef CORE_BASE_MEMORY_H
#define CORE_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(table) (sizeof(table) / sizeof((table)[0]))

/* Supplied by the program that links the library: only it knows how to leave cleanly. */
_Noreturn void memory_exhausted(void);

/* For what a library has allocated: returns `block`, unless it is NULL. */
void *memory_checked(void *block) __attribute__((returns_nonnull));

/* Zero-filled room for `count` items. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_string(const char *string) __attribute__((returns_nonnull));

/* Grows `block` geometrically until it holds `needed` items, and updates `*capacity`. */
void *memory_grow(void *block, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

static inline size_t size_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* a - b, or 0 where that would be negative. */
static inline size_t size_less(size_t a, size_t b)
{
    return a > b ? a - b : 0;
}

enum { CACHE_LINE_SIZE = 128 }; /* POWER's, which is a multiple of the others */

/* Keeps what one thread writes out of the cache line that another reads. */
struct cache_gap {
    char unused[CACHE_LINE_SIZE];
};

/* A growable array. All zeros is empty; setting `count` to 0 keeps the room for reuse. */
#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type name */                         \
        size_t count, capacity;                                                                    \
    }

#define ARRAY_RESERVE(array, needed)                                                               \
    ((void)((needed) > (array)->capacity || !(array)->items                                        \
                ? (array)->items = memory_grow((array)->items, &(array)->capacity, (needed),       \
                                               sizeof *(array)->items)                             \
                : NULL))

/* Room for one more item, to be filled where it stands. It joins when `count` is raised. */
#define ARRAY_NEXT(array)                                                                          \
    (ARRAY_RESERVE(array, (array)->count + 1), &(array)->items[(array)->count])

/* The item may be a compound literal. It must not refer to the array, which may move first. */
#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),     \
     (void)(array)->count++)

#define ARRAY_LAST(array) (&(array)->items[(array)->count - 1])

#define ARRAY_FREE(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

/* Declares `item` as a pointer to each item in turn. */
#define ARRAY_EACH(item, array)                                                                    \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                                \
    for (__typeof__(*(array)->items) *item = (array)->items;                                       \
         (item) && (item) < (array)->items + (array)->count; (item)++)

#endif
