#include "core/text/hex_row.h"

#include "core/base/hex.h"

enum {
    GROUP_BYTES = 4,
    GROUP_DIGITS = 2 * GROUP_BYTES,
    DIGITS_WIDTH = 2 * HEX_ROW_BYTES + HEX_ROW_BYTES / GROUP_BYTES - 1,
};

static inline void add_word(struct buffer *out, uint32_t number)
{
    bytes_store(buffer_reserve(out, GROUP_DIGITS), hex_word(number), GROUP_DIGITS, ORDER_BIG);
    out->length += GROUP_DIGITS;
}

void hex_row_add_digits(struct buffer *out, struct bytes row)
{
    for (size_t at = 0; at < row.length; at += GROUP_BYTES) {
        if (at > 0)
            buffer_add_byte(out, ' ');
        if (bytes_has(row, at, GROUP_BYTES))
            add_word(out, (uint32_t)bytes_unsigned(row, at, GROUP_BYTES, ORDER_BIG));
        else
            hex_encode(out, bytes_from(row, at));
    }
}

void hex_row_add(struct buffer *out, size_t offset, struct bytes row, const struct codepage *page)
{
    add_word(out, (uint32_t)offset);
    buffer_add_string(out, "  ");
    size_t start = out->length;
    hex_row_add_digits(out, row);
    if (row.length < HEX_ROW_BYTES)
        buffer_add_repeated(out, ' ', DIGITS_WIDTH - (out->length - start));
    buffer_add_string(out, "  |");
    codepage_add_cells(page, row, out);
    buffer_add_byte(out, '|');
}
