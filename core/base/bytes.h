/*
 * The checked reader: the only way to message bytes. Nothing here reads outside its range, or
 * assumes a byte order or an alignment. A slice is cut to what exists; a number that does not
 * fit whole reads as 0, so ask bytes_has() where the difference matters.
 */
#ifndef CORE_BASE_BYTES_H
#define CORE_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "core/base/vector.h"

struct bytes {
    const uint8_t *at;
    size_t length;
};

enum byte_order { ORDER_BIG, ORDER_LITTLE };

#define NOT_FOUND SIZE_MAX
#define BYTES(literal) ((struct bytes){(const uint8_t *)"" literal, sizeof(literal) - 1})

static inline bool bytes_has(struct bytes bytes, size_t offset, size_t length)
{
    return offset <= bytes.length && length <= bytes.length - offset;
}

static inline struct bytes bytes_slice(struct bytes bytes, size_t offset, size_t length)
{
    if (offset >= bytes.length)
        return (struct bytes){bytes.at, 0};
    size_t rest = bytes.length - offset;
    return (struct bytes){bytes.at + offset, length < rest ? length : rest};
}

static inline struct bytes bytes_from(struct bytes bytes, size_t offset)
{
    return bytes_slice(bytes, offset, SIZE_MAX);
}

static inline uint8_t bytes_u8(struct bytes bytes, size_t offset)
{
    return offset < bytes.length ? bytes.at[offset] : 0;
}

/* An unsigned integer of 1 to 8 bytes. */
static inline uint64_t bytes_unsigned(struct bytes bytes, size_t offset, size_t width,
                                      enum byte_order order)
{
    if (width == 0 || !bytes_has(bytes, offset, width))
        return 0;
    uint64_t value = 0;
    memcpy(&value, bytes.at + offset, width);
    if ((order == ORDER_BIG) != HOST_IS_BIG_ENDIAN)
        value = __builtin_bswap64(value);
    return order == ORDER_BIG ? value >> ((64 - 8 * width) & 63) : value;
}

/* A two's complement integer of 1 to 8 bytes. */
static inline int64_t bytes_signed(struct bytes bytes, size_t offset, size_t width,
                                   enum byte_order order)
{
    uint64_t sign = UINT64_C(1) << ((8 * width - 1) & 63);
    return (int64_t)((bytes_unsigned(bytes, offset, width, order) ^ sign) - sign);
}

static inline int32_t bytes_i32(struct bytes bytes, size_t offset, enum byte_order order)
{
    return (int32_t)bytes_signed(bytes, offset, sizeof(int32_t), order);
}

/* The inverse of bytes_unsigned(), into `width` bytes that the caller owns. */
static inline void bytes_store(uint8_t *to, uint64_t value, size_t width, enum byte_order order)
{
    if (order == ORDER_BIG)
        value <<= (64 - 8 * width) & 63;
    if ((order == ORDER_BIG) != HOST_IS_BIG_ENDIAN)
        value = __builtin_bswap64(value);
    memcpy(to, &value, width);
}

static inline bool bytes_equal(struct bytes a, struct bytes b)
{
    return a.length == b.length && (b.length == 0 || memcmp(a.at, b.at, b.length) == 0);
}

static inline bool bytes_starts_with(struct bytes bytes, struct bytes prefix)
{
    return bytes.length >= prefix.length &&
           bytes_equal((struct bytes){bytes.at, prefix.length}, prefix);
}

/* The offset of the first `byte` at or after `from`, or NOT_FOUND. A near one costs no call. */
static inline size_t bytes_find_byte(struct bytes bytes, size_t from, uint8_t byte)
{
    if (bytes_has(bytes, from, VECTOR_SIZE)) {
        mask_vector near = vector_equal(vector_load(bytes.at + from), byte);
        if (vector_any(near))
            return from + vector_first(near);
    }
    const uint8_t *found =
        from < bytes.length ? memchr(bytes.at + from, byte, bytes.length - from) : NULL;
    return found ? (size_t)(found - bytes.at) : NOT_FOUND;
}

/* What comes before the first `byte`; everything if there is none. */
static inline struct bytes bytes_before(struct bytes bytes, uint8_t byte)
{
    return bytes_slice(bytes, 0, bytes_find_byte(bytes, 0, byte));
}

/* Without the run of `pad` at its end. */
static inline struct bytes bytes_unpadded(struct bytes bytes, uint8_t pad)
{
    uint64_t word = pad * (UINT64_MAX / UINT8_MAX);
    while (bytes.length >= sizeof word &&
           memcmp(bytes.at + bytes.length - sizeof word, &word, sizeof word) == 0)
        bytes.length -= sizeof word;
    while (bytes.length > 0 && bytes.at[bytes.length - 1] == pad)
        bytes.length--;
    return bytes;
}

/* The offset of the first `needle` at or after `from`, or NOT_FOUND. */
size_t bytes_find(struct bytes bytes, size_t from, struct bytes needle);

/* Likewise, where each byte may be that of either of two spellings of one length. */
size_t bytes_find_mixed(struct bytes bytes, size_t from, struct bytes one, struct bytes other);

/* Orders like memcmp(), a prefix first. */
int bytes_compare(struct bytes a, struct bytes b);

bool bytes_all_equal(struct bytes bytes, uint8_t byte);

/* Whether no byte is below `least`, which is at most 0x80. */
bool bytes_all_at_least(struct bytes bytes, uint8_t least);

/* How many bytes at the start are none of the four. */
size_t bytes_span_without(struct bytes bytes, const uint8_t stops[static 4]);

/* How many bytes at the start are below 0x80. */
size_t bytes_ascii_run(struct bytes bytes);

/* Takes that many bytes off the start of `*rest`, or all that it has. */
static inline struct bytes bytes_take(struct bytes *rest, size_t length)
{
    struct bytes taken = bytes_slice(*rest, 0, length);
    *rest = bytes_from(*rest, length);
    return taken;
}

/* Takes the first line off `*rest` and returns it without its LF or CRLF. */
static inline struct bytes bytes_take_line(struct bytes *rest)
{
    struct bytes line = bytes_before(*rest, '\n');
    *rest = bytes_from(*rest, line.length + 1);
    if (bytes_u8(line, line.length - 1) == '\r')
        line.length--;
    return line;
}

#endif
