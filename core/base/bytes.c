#include "core/base/bytes.h"

#include "core/base/memory.h"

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
ALWAYS_INLINE size_t find(struct bytes bytes, size_t from, struct bytes one, struct bytes other)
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

size_t bytes_find(struct bytes bytes, size_t from, struct bytes needle)
{
    return find(bytes, from, needle, needle);
}

size_t bytes_find_mixed(struct bytes bytes, size_t from, struct bytes one, struct bytes other)
{
    return one.at == other.at ? bytes_find(bytes, from, one) : find(bytes, from, one, other);
}

int bytes_compare(struct bytes a, struct bytes b)
{
    size_t shared = size_min(a.length, b.length);
    int order = shared ? memcmp(a.at, b.at, shared) : 0;
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

bool bytes_all_equal(struct bytes bytes, uint8_t byte)
{
    for (size_t i = 0; i < bytes.length; i++)
        if (bytes.at[i] != byte)
            return false;
    return true;
}

/* A word at a time: only a byte that is too small borrows. The last word goes back over some. */
bool bytes_all_at_least(struct bytes bytes, uint8_t least)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t borrows = 0;
    for (size_t i = 0; bytes.length < sizeof ones && i < bytes.length; i++)
        borrows |= bytes.at[i] < least ? 0x80 : 0;
    for (size_t at = 0; bytes.length >= sizeof ones && at < bytes.length; at += sizeof ones) {
        uint64_t word;
        memcpy(&word, bytes.at + size_min(at, bytes.length - sizeof word), sizeof word);
        borrows |= (word - least * ones) & ~word;
    }
    return (borrows & 0x80 * ones) == 0;
}

static inline mask_vector equal_to_any(byte_vector vector, const uint8_t stops[static 4])
{
    return vector_equal(vector, stops[0]) | vector_equal(vector, stops[1]) |
           vector_equal(vector, stops[2]) | vector_equal(vector, stops[3]);
}

size_t bytes_span_without(struct bytes bytes, const uint8_t stops[static 4])
{
    size_t at = 0;
    for (; bytes_has(bytes, at, VECTOR_SIZE); at += VECTOR_SIZE) {
        mask_vector found = equal_to_any(vector_load(bytes.at + at), stops);
        if (vector_any(found))
            return at + vector_first(found);
    }
    while (at < bytes.length && bytes.at[at] != stops[0] && bytes.at[at] != stops[1] &&
           bytes.at[at] != stops[2] && bytes.at[at] != stops[3])
        at++;
    return at;
}

size_t bytes_ascii_run(struct bytes bytes)
{
    size_t at = 0;
    for (; bytes_has(bytes, at, VECTOR_SIZE); at += VECTOR_SIZE) {
        mask_vector high = vector_between(vector_load(bytes.at + at), 0x80, 0xFF);
        if (vector_any(high))
            return at + vector_first(high);
    }
    for (; bytes_has(bytes, at, sizeof(uint64_t)); at += sizeof(uint64_t))
        if (bytes_unsigned(bytes, at, sizeof(uint64_t), ORDER_LITTLE) &
            UINT64_C(0x8080808080808080))
            break;
    while (at < bytes.length && bytes.at[at] < 0x80)
        at++;
    return at;
}
