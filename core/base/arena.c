#include "core/base/arena.h"

enum { ALIGNMENT = 8, BLOCK_SIZE = 64 * 1024, KEPT_SIZE_LIMIT = 1024 * 1024 };

struct arena_block {
    struct arena_block *older;
    size_t size;
    _Alignas(ALIGNMENT) uint8_t room[];
};

__attribute__((noinline)) static void add_block(struct arena *arena, size_t size)
{
    if (size > SIZE_MAX - sizeof(struct arena_block))
        memory_exhausted();
    struct arena_block *block = memory_resize(NULL, 1, sizeof *block + size);
    block->older = arena->newest;
    block->size = size;
    arena->newest = block;
    arena->used = 0;
}

inline void *arena_take(struct arena *arena, size_t size)
{
    arena->used = (arena->used + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->newest || arena->used > arena->newest->size ||
        size > arena->newest->size - arena->used)
        add_block(arena, size_max(size, BLOCK_SIZE));
    void *taken = arena->newest->room + arena->used;
    arena->used += size;
    return taken;
}

void *arena_new(struct arena *arena, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        memory_exhausted();
    return memset(arena_take(arena, total), 0, total);
}

struct text arena_copy(struct arena *arena, struct text text)
{
    char *copy = arena_take(arena, text.length + 1);
    if (text.length > 0)
        memcpy(copy, text.at, text.length);
    copy[text.length] = '\0';
    return (struct text){copy, text.length};
}

struct text arena_finish(struct arena *arena, size_t draft_start)
{
    struct text text = arena_copy(arena, text_from(buffer_text(&arena->draft), draft_start));
    arena->draft.length = draft_start;
    if (draft_start == 0 && arena->draft.capacity > KEPT_SIZE_LIMIT)
        buffer_free(&arena->draft);
    return text;
}

struct text arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    size_t start = arena->draft.length;
    buffer_vformat(&arena->draft, format, arguments);
    return arena_finish(arena, start);
}

struct text arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct text text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

static void drop_newest(struct arena *arena)
{
    struct arena_block *block = arena->newest;
    arena->newest = block->older;
    free(block);
}

void arena_reset(struct arena *arena)
{
    while (arena->newest && (arena->newest->older || arena->newest->size > KEPT_SIZE_LIMIT))
        drop_newest(arena);
    arena->used = 0;
    arena->draft.length = 0;
}

void arena_free(struct arena *arena)
{
    while (arena->newest)
        drop_newest(arena);
    buffer_free(&arena->draft);
    arena->used = 0;
}
