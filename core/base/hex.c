#include "core/base/hex.h"

#include "core/base/vector.h"

typedef uint16_t pair_vector __attribute__((vector_size(VECTOR_SIZE)));
typedef uint8_t half_vector __attribute__((vector_size(VECTOR_SIZE / 2)));

typedef uint16_t wide_pair_vector __attribute__((vector_size(2 * VECTOR_SIZE)));

/* The bytes that sixteen digits spell, each in the low half of a pair; and which were digits. */
static inline pair_vector decode_pairs(byte_vector digits, mask_vector *is_digit)
{
    mask_vector letter = vector_between(digits | 0x20, 'a', 'f');
    *is_digit = letter | vector_between(digits, '0', '9');
    pair_vector pairs = (pair_vector)((digits & 0x0F) + ((byte_vector)letter & 9));
    return HOST_IS_BIG_ENDIAN ? pairs >> 4 | pairs : (pairs * 0x1001) >> 8;
}

/* Writes eight bytes, of which only those from real digits count. Returns how many digits lead. */
static inline size_t decode_vector(uint8_t *to, byte_vector digits)
{
    mask_vector is_digit;
    half_vector bytes = __builtin_convertvector(decode_pairs(digits, &is_digit), half_vector);
    memcpy(to, &bytes, sizeof bytes);
    return vector_any(~is_digit) ? vector_first(~is_digit) : VECTOR_SIZE;
}

/* Writes sixteen bytes from two vectors of digits, and gives where both had digits. */
static inline mask_vector decode_two_vectors(uint8_t *to, const uint8_t *digits)
{
    mask_vector first;
    mask_vector second;
    pair_vector halves[] = {decode_pairs(vector_load(digits), &first),
                            decode_pairs(vector_load(digits + VECTOR_SIZE), &second)};
    wide_pair_vector pairs;
    memcpy(&pairs, halves, sizeof pairs);
    byte_vector bytes = __builtin_convertvector(pairs, byte_vector);
    memcpy(to, &bytes, sizeof bytes);
    return first & second;
}

static bool decode_few(uint8_t *to, struct bytes digits)
{
    int any = 0;
    for (size_t at = 0; at < digits.length; at += 2) {
        int high = hex_digit(digits.at[at]);
        int low = hex_digit(digits.at[at + 1]);
        any |= high | low;
        *to++ = (uint8_t)(high * 16 + low);
    }
    return any >= 0;
}

/* The last step goes back over some digits, so that it ends just where they do. */
__attribute__((always_inline)) static inline bool decode_all(uint8_t *to, struct bytes digits)
{
    enum { STEP = 2 * VECTOR_SIZE };
    if (digits.length % 2 != 0)
        return false;
    if (digits.length < STEP)
        return decode_few(to, digits);
    size_t last = digits.length - STEP;
    mask_vector is_digit = decode_two_vectors(to + last / 2, digits.at + last);
    for (size_t at = 0; at < last; at += STEP)
        is_digit &= decode_two_vectors(to + at / 2, digits.at + at);
    return !vector_any(~is_digit);
}

bool hex_decode_all(uint8_t *to, struct bytes digits)
{
    return decode_all(to, digits);
}

size_t hex_decode_rows(struct buffer *out, struct bytes rows, size_t digits, size_t row_length)
{
    uint8_t *to = buffer_reserve(out, rows.length / 2);
    size_t end = HEX_ROW_MARGIN + digits;
    size_t at = 0;
    const uint8_t frame[] = {bytes_u8(rows, 0), bytes_u8(rows, 1), bytes_u8(rows, end),
                             bytes_u8(rows, row_length - 1)};
    for (; bytes_has(rows, at, row_length); at += row_length, to += digits / 2) {
        const uint8_t *row = rows.at + at;
        if (row[0] != frame[0] || row[1] != frame[1] || row[end] != frame[2] ||
            row[row_length - 1] != frame[3] ||
            !decode_all(to, (struct bytes){row + HEX_ROW_MARGIN, digits}))
            break;
    }
    out->length = (size_t)(to - out->at);
    return at;
}

/* The bytes at `offset`, with NULs for those past the end. */
static inline byte_vector load_padded(struct bytes bytes, size_t offset)
{
    if (bytes_has(bytes, offset, VECTOR_SIZE))
        return vector_load(bytes.at + offset);
    uint8_t padded[VECTOR_SIZE] = {0};
    if (offset < bytes.length)
        memcpy(padded, bytes.at + offset, bytes.length - offset);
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
    bool is_hex = hex_decode_all(buffer_reserve(out, digits.length / 2), text_bytes(digits));
    out->length += is_hex ? digits.length / 2 : 0;
    return is_hex;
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

/* The last step goes back over some bytes, so that it ends just where they do. */
void hex_spell(uint8_t *to, struct bytes bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    const size_t step = sizeof(half_vector);
    for (size_t at = 0; bytes.length < step && at < bytes.length; at++) {
        to[2 * at] = (uint8_t)digits[bytes.at[at] >> 4];
        to[2 * at + 1] = (uint8_t)digits[bytes.at[at] & 0x0F];
    }
    for (size_t next = 0; bytes.length >= step && next < bytes.length; next += step) {
        size_t at = size_min(next, bytes.length - step);
        byte_vector encoded = encode_half(bytes.at + at);
        memcpy(to + 2 * at, &encoded, sizeof encoded);
    }
}

void hex_encode(struct buffer *out, struct bytes bytes)
{
    hex_spell(buffer_reserve(out, 2 * bytes.length), bytes);
    out->length += 2 * bytes.length;
}
