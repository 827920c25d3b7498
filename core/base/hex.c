#include "core/base/hex.h"

#include "core/base/hex_vector.h"
#include "core/base/loops.h"
#include "core/base/padded.h"

bool hex_decode_all(uint8_t *to, struct bytes digits)
{
    return digits.length % 2 == 0 && decode_all(to, digits);
}

size_t hex_decode_rows(struct buffer *out, struct bytes rows, size_t digits, size_t row_length)
{
    return digits % 2 == 0 ? loops_for(digits)->decode_rows(out, rows, digits, row_length) : 0;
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

size_t hex_decode_run(struct buffer *out, struct bytes digits)
{
    uint8_t *to = buffer_reserve(out, digits.length / 2 + VECTOR_SIZE);
    for (size_t at = 0;; at += VECTOR_SIZE) {
        byte_vector faults = decode_vector(to + at / 2, bytes_load_padded(digits, at));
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

void hex_spell_rows(uint8_t *to, struct bytes bytes, size_t row_length)
{
    loops_for((size_t)2 * HEX_USUAL_ROW)->spell_rows(to, bytes, row_length);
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
