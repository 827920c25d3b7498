/* Puts texts together. It costs a fraction of a printf(), for what is done for each message. */
#ifndef CORE_BASE_JOIN_H
#define CORE_BASE_JOIN_H

#include "core/base/arena.h"

#define JOIN_ARGS(...)                                                                             \
    (const struct text[]){__VA_ARGS__}, COUNT_OF(((const struct text[]){__VA_ARGS__}))

/* Appends each of the texts. */
#define BUFFER_JOIN(out, ...) join_in_buffer(out, JOIN_ARGS(__VA_ARGS__))

/* The texts as one, with a NUL after it. */
#define ARENA_JOIN(arena, ...) join_in_arena(arena, JOIN_ARGS(__VA_ARGS__))

static inline void join_in_buffer(struct buffer *out, const struct text *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_add_text(out, texts[i]);
}

static inline struct text join_in_arena(struct arena *arena, const struct text *texts, size_t count)
{
    size_t start = arena->draft.length;
    join_in_buffer(&arena->draft, texts, count);
    return arena_finish(arena, start);
}

/* The number in decimal, to be joined with others. */
static inline struct text arena_integer(struct arena *arena, int64_t number)
{
    size_t start = arena->draft.length;
    buffer_add_integer(&arena->draft, number);
    return arena_finish(arena, start);
}

#endif
