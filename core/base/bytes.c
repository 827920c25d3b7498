#include "core/base/bytes.h"

#include "core/base/memory.h"

/*
 * Skips ahead to where the needle's first and last bytes both stand, or to the last few bytes.
 * memmem() would do, but it is quadratic on AIX.
 */
static size_t next_candidate(struct bytes bytes, size_t at, struct bytes needle)
{
    size_t last = needle.length - 1;
    for (; bytes_has(bytes, at, last + VECTOR_SIZE); at += VECTOR_SIZE) {
        mask_vector both = vector_equal(vector_load(bytes.at + at), needle.at[0]) &
                           vector_equal(vector_load(bytes.at + at + last), needle.at[last]);
        if (vector_any(both))
            return at + vector_first(both);
    }
    return at;
}

size_t bytes_find(struct bytes bytes, size_t from, struct bytes needle)
{
    if (needle.length == 0)
        return from <= bytes.length ? from : NOT_FOUND;
    for (size_t at = from; bytes_has(bytes, at, needle.length); at++) {
        at = next_candidate(bytes, at, needle);
        if (bytes_u8(bytes, at) == needle.at[0] && bytes_starts_with(bytes_from(bytes, at), needle))
            return at;
    }
    return NOT_FOUND;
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

size_t bytes_ascii_run(struct bytes bytes)
{
    size_t at = 0;
    for (; bytes_has(bytes, at, VECTOR_SIZE); at += VECTOR_SIZE) {
        mask_vector high = vector_between(vector_load(bytes.at + at), 0x80, 0xFF);
        if (vector_any(high))
            return at + vector_first(high);
    }
    while (at < bytes.length && bytes.at[at] < 0x80)
        at++;
    return at;
}
