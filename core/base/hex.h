/* Bytes to hex digits and back. */
#ifndef CORE_BASE_HEX_H
#define CORE_BASE_HEX_H

#include "core/base/buffer.h"

/* 0 to 15, or -1 if `c` is no hex digit. */
static inline int hex_digit(int c)
{
    if (ascii_is_digit(c))
        return c - '0';
    c = ascii_upper(c);
    return c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

/*
 * Appends the bytes spelt by the hex digits at the start of `digits`, and returns how many digits
 * there were. An odd last digit is counted, but makes no byte.
 */
size_t hex_decode_run(struct buffer *out, struct bytes digits);

/* Writes half as many bytes. False, and what it wrote is void, unless all are pairs of digits. */
bool hex_decode_all(uint8_t *to, struct bytes digits);

/* As hex_decode_all(), to the end of a buffer. */
bool hex_decode(struct buffer *out, struct text digits);

/* Removes the marks that JMS, C and MQSC put around hex digits: ID:41, 0x41 and X'41'. */
struct text hex_without_marks(struct text text);

enum { HEX_ROW_MARGIN = 2, HEX_USUAL_ROW = 25 /* dmpmqmsg's usual width */ };

/*
 * Decodes rows of two bytes of margin, that many digits, and one or two bytes that end the row, for
 * as long as they are all hex and have the first one's margin and end. Returns their length in all.
 */
size_t hex_decode_rows(struct buffer *out, struct bytes rows, size_t digits, size_t row_length);

enum { HEX_GROUP_STEP = 5, HEX_GROUPED_LENGTH = 8 * HEX_GROUP_STEP, HEX_GROUPED_BYTES = 16 };

/* As hex_decode_all(), of eight groups of four digits and a blank, at the start of `groups`. */
bool hex_decode_groups(uint8_t to[static HEX_GROUPED_BYTES], struct bytes groups);

/* The number's eight upper-case digits, as a big-endian word. */
static inline uint64_t hex_word(uint32_t number)
{
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t word = number;
    word = (word << 16 | word) & UINT64_C(0x0000FFFF0000FFFF);
    word = (word << 8 | word) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word << 4 | word) & 0x0F * ones;
    uint64_t is_letter = (word + 6 * ones) >> 4 & ones;
    return word + '0' * ones + ('A' - '9' - 1) * is_letter;
}

/* Writes the digits of each whole HEX_USUAL_ROW into a row, and leaves its margin and its end. */
void hex_spell_rows(uint8_t *to, struct bytes bytes, size_t row_length);

/* Appends two upper-case digits for each byte. */
void hex_encode(struct buffer *out, struct bytes bytes);

#endif
