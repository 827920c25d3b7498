#include "core/base/loops.h"

#include "core/base/hex.h"
#include "core/base/hex_vector.h"

/* Whether two rows have the same margin, and end in the same one or two bytes. */
static inline bool have_same_frame(const uint8_t *row, const uint8_t *other, size_t digits,
                                   size_t row_length)
{
    return memcmp(row, other, HEX_ROW_MARGIN) == 0 &&
           row[HEX_ROW_MARGIN + digits] == other[HEX_ROW_MARGIN + digits] &&
           row[row_length - 1] == other[row_length - 1];
}

ALWAYS_INLINE size_t decode_rows_of(struct buffer *out, struct bytes rows, size_t digits,
                                    size_t row_length)
{
    uint8_t *to = buffer_reserve(out, rows.length / 2);
    size_t at = 0;
    for (; bytes_has(rows, at, row_length); at += row_length, to += digits / 2) {
        const uint8_t *row = rows.at + at;
        /* With the digits first, the compiler keeps the decoder's constants in registers. */
        if (!decode_all(to, (struct bytes){row + HEX_ROW_MARGIN, digits}) ||
            !have_same_frame(row, rows.at, digits, row_length))
            break;
    }
    out->length = (size_t)(to - out->at);
    return at;
}

/* The usual width gets a copy of the loop, in which the compiler has settled every choice. */
static size_t decode_rows(struct buffer *out, struct bytes rows, size_t digits, size_t row_length)
{
    if (digits == (size_t)2 * HEX_USUAL_ROW)
        return decode_rows_of(out, rows, (size_t)2 * HEX_USUAL_ROW, row_length);
    return decode_rows_of(out, rows, digits, row_length);
}

static void spell_rows(uint8_t *to, struct bytes bytes, size_t row_length)
{
    for (size_t at = 0; bytes_has(bytes, at, HEX_USUAL_ROW); at += HEX_USUAL_ROW, to += row_length)
        spell(to + HEX_ROW_MARGIN, (struct bytes){bytes.at + at, HEX_USUAL_ROW});
}

static inline mask_vector equal_to_either(const uint8_t *at, uint8_t one, uint8_t other)
{
    return vector_equal(vector_load(at) | (uint8_t)(one ^ other), one | other);
}

/* Either spelling of it, and the place of the byte that best tells it from what is around. */
struct needle {
    struct bytes one, other;
    size_t telling;
};

static inline mask_vector candidates(const uint8_t *at, struct needle needle)
{
    return equal_to_either(at, needle.one.at[0], needle.other.at[0]) &
           equal_to_either(at + needle.telling, needle.one.at[needle.telling],
                           needle.other.at[needle.telling]);
}

/*
 * Skips ahead to where the needle's first and telling bytes may both stand, or to the last few
 * bytes. memmem() would do for one spelling, but it is quadratic on AIX.
 */
ALWAYS_INLINE size_t next_candidate(struct bytes bytes, size_t at, struct needle needle)
{
    enum { STRIDE = 4 * VECTOR_SIZE };
    size_t last = needle.one.length - 1;
    if (!bytes_has(bytes, 0, last + VECTOR_SIZE))
        return at;
    for (; bytes_has(bytes, at, last + STRIDE); at += STRIDE) {
        mask_vector any = {0};
#pragma GCC unroll 4
        for (size_t step = 0; step < STRIDE; step += VECTOR_SIZE)
            any |= candidates(bytes.at + at + step, needle);
        if (vector_any(any))
            break;
    }
    for (size_t final = bytes.length - last - VECTOR_SIZE; at <= final + VECTOR_SIZE - 1;) {
        size_t from = size_min(at, final); /* the last step goes back over some bytes */
        mask_vector both = candidates(bytes.at + from, needle);
        if (vector_any(both))
            return size_max(from + vector_first(both), at);
        at = from + VECTOR_SIZE;
    }
    return at;
}

/*
 * The telling byte is at first the last one. After a near miss it is the one that differed, so that
 * 0000010000 is not compared at every place in a run of zeros.
 */
ALWAYS_INLINE size_t find_either(struct bytes bytes, size_t from, struct bytes one,
                                 struct bytes other)
{
    if (one.length == 0)
        return from <= bytes.length ? from : NOT_FOUND;
    struct needle needle = {one, other, one.length - 1};
    for (size_t at = from; bytes_has(bytes, at = next_candidate(bytes, at, needle), one.length);
         at++) {
        size_t same = 0;
        while (same < one.length &&
               (bytes.at[at + same] == one.at[same] || bytes.at[at + same] == other.at[same]))
            same++;
        if (same == one.length)
            return at;
        needle.telling = same > 0 ? same : needle.telling;
    }
    return NOT_FOUND;
}

/* One spelling gets a simpler copy of the loop. */
static size_t find(struct bytes bytes, size_t from, struct bytes one, struct bytes other)
{
    return one.at == other.at ? find_either(bytes, from, one, one)
                              : find_either(bytes, from, one, other);
}

static inline mask_vector column_passes(const uint8_t *line, struct column_test test)
{
    byte_vector column = vector_load(line + test.column) | test.ignored_bits;
    return vector_between(column, test.low, test.high);
}

static inline mask_vector wanted_line_ends(const uint8_t *at, struct skip_rule rule)
{
    mask_vector wanted = ~column_passes(at + 1, rule.when);
    if (rule.unless.low)
        wanted |= column_passes(at + 1, rule.unless);
    return wanted & vector_equal(vector_load(at), '\n');
}

/* Skips long runs of lines that the rule excludes. */
ALWAYS_INLINE size_t skip_strides(struct bytes window, size_t at, struct skip_rule rule)
{
    enum { STRIDE = 8 * VECTOR_SIZE };
    for (; bytes_has(window, at, STRIDE + VECTOR_SIZE); at += STRIDE) {
        mask_vector any = {0};
#pragma GCC unroll 8
        for (size_t step = 0; step < STRIDE; step += VECTOR_SIZE)
            any |= wanted_line_ends(window.at + at + step, rule);
        if (vector_any(any))
            break;
    }
    return at;
}

ALWAYS_INLINE size_t skip_by(struct bytes window, size_t at, struct skip_rule rule)
{
    for (size_t start = at; bytes_has(window, at, (size_t)2 * VECTOR_SIZE);) {
        mask_vector found = wanted_line_ends(window.at + at, rule);
        if (vector_any(found))
            return at + vector_first(found);
        at = at == start ? skip_strides(window, at + VECTOR_SIZE, rule) : at + VECTOR_SIZE;
    }
    return bytes_find_byte(window, at, '\n');
}

/* A rule without an exception gets a simpler copy of the loop. */
static size_t skip_lines(struct bytes window, size_t at, const struct skip_rule *rule)
{
    return rule->unless.low ? skip_by(window, at, *rule)
                            : skip_by(window, at, (struct skip_rule){.when = rule->when});
}

#ifdef VECTORS_ARE_WIDE
const struct loops loops_wide = {decode_rows, spell_rows, find, skip_lines};
#else
const struct loops loops_narrow = {decode_rows, spell_rows, find, skip_lines};
#endif
