/*
 * The few loops that pass over every byte of a file. They are written once, in loops.c, and built
 * twice on x86-64: for the vectors that every such processor has, and for the wider ones of AVX2.
 */
#ifndef CORE_BASE_LOOPS_H
#define CORE_BASE_LOOPS_H

#include "core/base/buffer.h"

struct column_test {
    uint8_t column, low, high;
    uint8_t ignored_bits; /* set in `low` and `high` too */
};

/* Lines that pass `when` and fail `unless` are skipped. All zeros is no exception. */
struct skip_rule {
    struct column_test when, unless;
};

/* Call these through hex_decode_rows(), hex_spell_rows(), bytes_find_mixed() and lines_skip(). */
struct loops {
    size_t (*decode_rows)(struct buffer *out, struct bytes rows, size_t digits, size_t row_length);
    void (*spell_rows)(uint8_t *to, struct bytes bytes, size_t row_length);
    size_t (*find)(struct bytes bytes, size_t from, struct bytes one, struct bytes other);
    size_t (*skip_lines)(struct bytes window, size_t at, const struct skip_rule *rule);
};

extern const struct loops loops_narrow, loops_wide;

/* The fastest for runs of that many bytes on this processor. All give the same results. */
static inline const struct loops *loops_for(size_t length)
{
#ifdef __x86_64__
    enum { WIDE_SIZE = 32 };
    if (length >= WIDE_SIZE && __builtin_cpu_supports("avx2"))
        return &loops_wide;
#endif
    (void)length;
    return &loops_narrow;
}

#endif
