#include "core/base/hex.h"

#include "core/base/vector.h"

typedef uint16_t pair_vector __attribute__((vector_size(VECTOR_SIZE)));
typedef uint8_t half_vector __attribute__((vector_size(VECTOR_SIZE / 2)));

typedef uint16_t wide_pair_vector __attribute__((vector_size(2 * VECTOR_SIZE)));

/* Of the bytes that decode_pairs() gathers, a digit of either case sets none of these bits. */
enum { FAULT_BITS = 0xD0 };

/* The bytes that sixteen digits spell, each in the low half of a pair. */
static inline pair_vector decode_pairs(byte_vector digits, byte_vector *faults)
{
    byte_vector is_letter = (byte_vector)((mask_vector)digits > '9');
    byte_vector place = digits - '0' - (is_letter & ('A' - '0')); /* below 0 before '0' and 'A' */
    byte_vector value = place + (is_letter & 10);                 /* above 15 after 'F' */
    *faults |= place | value;
    pair_vector pairs = (pair_vector)(value & 0x0F);
    return HOST_IS_BIG_ENDIAN ? pairs >> 4 | pairs : pairs << 4 | pairs >> 8;
}

static inline bool has_fault(byte_vector faults)
{
    return vector_any((mask_vector)(faults & FAULT_BITS));
}

/* Writes eight bytes, of which only those from real digits count. */
static inline byte_vector decode_vector(uint8_t *to, byte_vector digits)
{
    byte_vector faults = {0};
    half_vector bytes = __builtin_convertvector(decode_pairs(digits, &faults), half_vector);
    memcpy(to, &bytes, sizeof bytes);
    return faults;
}

static inline byte_vector decode_two_vectors(uint8_t *to, const uint8_t *digits)
{
    byte_vector faults = {0};
    pair_vector halves[] = {decode_pairs(vector_load(digits), &faults),
                            decode_pairs(vector_load(digits + VECTOR_SIZE), &faults)};
    wide_pair_vector pairs;
    memcpy(&pairs, halves, sizeof pairs);
    byte_vector bytes = __builtin_convertvector(pairs, byte_vector);
    memcpy(to, &bytes, sizeof bytes);
    return faults;
}

/*
 * Each digit's value and one more; 0 for any other character. Not shared with hex_digit(): that
 * slows an export by about 3%.
 */
static const uint8_t ordinals[UINT8_MAX + 1] = {
    ['0'] = 1,  2,  3,  4,  5,  6,  7, 8, 9, 10, //
    ['A'] = 11, 12, 13, 14, 15, 16,              //
    ['a'] = 11, 12, 13, 14, 15, 16,
};

static inline bool decode_few(uint8_t *to, struct bytes digits)
{
    int any = 0;
    for (size_t at = 0; at < digits.length; at += 2) {
        int high = ordinals[digits.at[at]] - 1;
        int low = ordinals[digits.at[at + 1]] - 1;
        any |= high | low;
        *to++ = (uint8_t)(high * 16 + low);
    }
    return any >= 0;
}

/* Unless only a few are left, the last step goes back over some digits, to end where they do. */
ALWAYS_INLINE bool decode_all(uint8_t *to, struct bytes digits)
{
    enum { STEP = 2 * VECTOR_SIZE, FEW = 2 };
    const uint8_t *from = digits.at;
    size_t left = digits.length;
    byte_vector faults = {0};
    for (; left >= STEP; left -= STEP, from += STEP, to += STEP / 2)
        faults |= decode_two_vectors(to, from);
    if (left >= VECTOR_SIZE) {
        faults |= decode_vector(to, vector_load(from));
        left -= VECTOR_SIZE, from += VECTOR_SIZE, to += VECTOR_SIZE / 2;
    }
    if (left <= FEW || digits.length < VECTOR_SIZE)
        return !has_fault(faults) && decode_few(to, (struct bytes){from, left});
    size_t back = VECTOR_SIZE - left;
    return !has_fault(faults | decode_vector(to - back / 2, vector_load(from - back)));
}

bool hex_decode_all(uint8_t *to, struct bytes digits)
{
    return digits.length % 2 == 0 && decode_all(to, digits);
}

ALWAYS_INLINE size_t decode_rows(struct buffer *out, struct bytes rows, size_t digits,
                                 size_t row_length)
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

/* The usual width gets a copy of the loop, in which the compiler has settled every choice. */
size_t hex_decode_rows(struct buffer *out, struct bytes rows, size_t digits, size_t row_length)
{
    if (digits == (size_t)2 * HEX_USUAL_ROW)
        return decode_rows(out, rows, (size_t)2 * HEX_USUAL_ROW, row_length);
    return digits % 2 == 0 ? decode_rows(out, rows, digits, row_length) : 0;
}

/* Put together in a register: a vector that is loaded from four fresh stores has to wait. */
static inline byte_vector load_four_groups(const uint8_t *at)
{
    typedef uint32_t group_vector __attribute__((vector_size(VECTOR_SIZE)));
    uint32_t groups[4];
#pragma GCC unroll 4
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        memcpy(&groups[i], at + i * HEX_GROUP_STEP, sizeof *groups);
    return (byte_vector)(group_vector){groups[0], groups[1], groups[2], groups[3]};
}

bool hex_decode_groups(uint8_t to[static HEX_GROUPED_BYTES], struct bytes groups)
{
    if (!bytes_has(groups, 0, HEX_GROUPED_LENGTH))
        return false;
    int not_blank = 0;
#pragma GCC unroll 8
    for (size_t at = HEX_GROUP_STEP - 1; at < HEX_GROUPED_LENGTH; at += HEX_GROUP_STEP)
        not_blank |= groups.at[at] ^ ' ';
    return !not_blank &&
           !has_fault(decode_vector(to, load_four_groups(groups.at)) |
                      decode_vector(to + HEX_GROUPED_BYTES / 2,
                                    load_four_groups(groups.at + HEX_GROUPED_LENGTH / 2)));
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
        byte_vector faults = decode_vector(to + at / 2, load_padded(digits, at));
        if (has_fault(faults)) {
            size_t count = at + vector_first((mask_vector)(faults & FAULT_BITS));
            out->length += count / 2;
            return count;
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

static inline void spell_step(uint8_t *to, const uint8_t *from)
{
    byte_vector encoded = encode_half(from);
    memcpy(to, &encoded, sizeof encoded);
}

/* Unless only one is left, the last step goes back over some bytes, to end where they do. */
ALWAYS_INLINE void spell(uint8_t *to, struct bytes bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    const size_t step = sizeof(half_vector);
    size_t at = 0;
#pragma GCC unroll 3
    for (; at + step <= bytes.length; at += step)
        spell_step(to + 2 * at, bytes.at + at);
    if (at > 0 && at + 1 < bytes.length) {
        spell_step(to + 2 * (bytes.length - step), bytes.at + bytes.length - step);
        return;
    }
    for (; at < bytes.length; at++) {
        to[2 * at] = (uint8_t)digits[bytes.at[at] >> 4];
        to[2 * at + 1] = (uint8_t)digits[bytes.at[at] & 0x0F];
    }
}

void hex_spell_rows(uint8_t *to, struct bytes bytes, size_t row_length)
{
    for (size_t at = 0; bytes_has(bytes, at, HEX_USUAL_ROW); at += HEX_USUAL_ROW, to += row_length)
        spell(to + HEX_ROW_MARGIN, (struct bytes){bytes.at + at, HEX_USUAL_ROW});
}

struct text hex_without_marks(struct text text)
{
    text = text_without_prefix(text_without_prefix(text, "ID:"), "0x");
    struct text inside = text_without_prefix(text, "X'");
    bool is_quoted = inside.length < text.length && text_char(inside, inside.length - 1) == '\'';
    return is_quoted ? text_slice(inside, 0, inside.length - 1) : text;
}

void hex_encode(struct buffer *out, struct bytes bytes)
{
    spell(buffer_reserve(out, 2 * bytes.length), bytes);
    out->length += 2 * bytes.length;
}
