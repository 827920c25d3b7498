#include "core/base/bytes.h"

#include "core/base/loops.h"
#include "core/base/memory.h"

size_t bytes_find(struct bytes bytes, size_t from, struct bytes needle)
{
    return bytes_find_mixed(bytes, from, needle, needle);
}

size_t bytes_find_mixed(struct bytes bytes, size_t from, struct bytes one, struct bytes other)
{
    return loops_for(size_less(bytes.length, one.length))->find(bytes, from, one, other);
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
