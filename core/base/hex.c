#include "core/base/hex.h"

#include "core/base/vector.h"

typedef uint16_t pair_vector __attribute__((vector_size(VECTOR_SIZE)));
typedef uint8_t half_vector __attribute__((vector_size(VECTOR_SIZE / 2)));

/* Writes eight bytes, of which only those from real digits count. Returns how many digits lead. */
static inline size_t decode_vector(uint8_t *to, byte_vector digits)
{
    mask_vector letter = vector_between(digits | 0x20, 'a', 'f');
    mask_vector other = ~(letter | vector_between(digits, '0', '9'));
    pair_vector pairs = (pair_vector)((digits & 0x0F) + ((byte_vector)letter & 9));
    pairs = HOST_IS_BIG_ENDIAN ? pairs >> 4 | pairs : pairs << 4 | pairs >> 8;
    half_vector bytes = __builtin_convertvector(pairs, half_vector);
    memcpy(to, &bytes, sizeof bytes);
    return vector_any(other) ? vector_first(other) : VECTOR_SIZE;
}

/* The bytes at `offset`, with NULs for those past the end. */
static inline byte_vector load_padded(struct bytes bytes, size_t offset)
{
    if (bytes_has(bytes, offset, VECTOR_SIZE))
        return vector_load(bytes.at + offset);
    uint8_t padded[VECTOR_SIZE];
    for (size_t i = 0; i < VECTOR_SIZE; i++)
        padded[i] = bytes_u8(bytes, offset + i);
    return vector_load(padded);
}

size_t hex_decode_run(struct buffer *out, struct bytes digits)
{
    uint8_t *to = buffer_reserve(out, digits.length / 2 + VECTOR_SIZE);
    for (size_t at = 0;; at += VECTOR_SIZE) {
        size_t count = decode_vector(to + at / 2, load_padded(digits, at));
        if (count < VECTOR_SIZE) {
            out->length += (at + count) / 2;
            return at + count;
        }
    }
}

bool hex_decode(struct buffer *out, struct text digits)
{
    return hex_decode_run(out, text_bytes(digits)) == digits.length && digits.length % 2 == 0;
}

static inline byte_vector encode_half(const uint8_t *from)
{
    half_vector half;
    memcpy(&half, from, sizeof half);
    pair_vector pairs = __builtin_convertvector(half, pair_vector);
    pairs = HOST_IS_BIG_ENDIAN ? pairs << 4 | pairs : pairs >> 4 | pairs << 8;
    byte_vector nibbles = (byte_vector)pairs & 0x0F;
    return nibbles + '0' + ((byte_vector)vector_between(nibbles, 10, 15) & ('A' - '9' - 1));
}

void hex_encode(struct buffer *out, struct bytes bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    uint8_t *to = buffer_reserve(out, 2 * bytes.length);
    size_t at = 0;
    for (; bytes_has(bytes, at, sizeof(half_vector)); at += sizeof(half_vector)) {
        byte_vector encoded = encode_half(bytes.at + at);
        memcpy(to + 2 * at, &encoded, sizeof encoded);
    }
    for (; at < bytes.length; at++) {
        to[2 * at] = (uint8_t)digits[bytes.at[at] >> 4];
        to[2 * at + 1] = (uint8_t)digits[bytes.at[at] & 0x0F];
    }
    out->length += 2 * bytes.length;
}
