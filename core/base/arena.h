/* Many small allocations that end together. All zeros is an empty arena. */
#ifndef CORE_BASE_ARENA_H
#define CORE_BASE_ARENA_H

#include "core/base/buffer.h"

struct arena {
    struct arena_block *newest;
    size_t used; /* of the newest block */
    struct buffer draft;
};

/* Uninitialised room, aligned for any scalar. */
void *arena_take(struct arena *arena, size_t size) __attribute__((returns_nonnull));
/* Zero-filled room for `count` items. */
void *arena_new(struct arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* The texts that an arena makes have a NUL after them, so `.at` is also a C string. */
struct text arena_copy(struct arena *arena, struct text text);
struct text arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
struct text arena_vformat(struct arena *arena, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/*
 * To build a text in pieces: append to `arena->draft` from its present length, then pass that
 * length here. Drafts nest, so a builder may call another.
 */
struct text arena_finish(struct arena *arena, size_t draft_start);

/* Ends every allocation, and keeps a block of ordinary size for reuse. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

#endif
