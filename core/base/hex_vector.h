/* Hex digits to bytes and back, in vectors of either size. Only for hex.c and loops.c. */
#ifndef CORE_BASE_HEX_VECTOR_H
#define CORE_BASE_HEX_VECTOR_H

#include "core/base/bytes.h"

typedef uint16_t pair_vector __attribute__((vector_size(VECTOR_SIZE)));
typedef uint8_t half_vector __attribute__((vector_size(VECTOR_SIZE / 2)));

typedef uint16_t wide_pair_vector __attribute__((vector_size(2 * VECTOR_SIZE)));

/* Of the bytes that decode_pairs() gathers, a digit of either case sets none of these bits. */
enum { FAULT_BITS = 0xD0 };

/* The bytes that the digits spell, each in the low half of a pair. */
static inline pair_vector decode_pairs(byte_vector digits, byte_vector *faults)
{
    byte_vector is_letter = (byte_vector)((mask_vector)digits > '9');
    byte_vector place = digits - '0' - (is_letter & ('A' - '0')); /* below 0 before '0' and 'A' */
    byte_vector value = place + (is_letter & 10);                 /* above 15 after 'F' */
    *faults |= place | value;
    pair_vector pairs = (pair_vector)(value & 0x0F);
    return HOST_IS_BIG_ENDIAN ? pairs >> 4 | pairs : (pairs << 12 | pairs) >> 8;
}

static inline bool has_fault(byte_vector faults)
{
    return vector_any((mask_vector)(faults & FAULT_BITS));
}

/* Writes half a vector of bytes, of which only those from real digits count. */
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

#endif
