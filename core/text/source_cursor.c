#include "core/text/source_cursor.h"

#include "core/base/byte_order_mark.h"
#include "core/text/utf8.h"

/* Each byte that is not valid became a replacement character. */
static size_t utf8_source_length(struct bytes bytes, struct text text)
{
    if (bytes_starts_with(bytes, text_bytes(text)))
        return text.length;
    size_t length = 0;
    for (size_t at = 0; at < text.length; at += utf8_at(text, at).length)
        length += utf8_at(text_from_bytes(bytes), length).length;
    return length;
}

static size_t utf16_source_length(struct text text)
{
    enum { UNIT = 2, FOUR_BYTE_LEAD = 0xF0 };
    size_t units = utf8_count(text);
    for (size_t at = 0; at < text.length; at++)
        units += (uint8_t)text_char(text, at) >= FOUR_BYTE_LEAD;
    return UNIT * units;
}

/* Only iconv knows these pages, so this maps just enough of the bytes to get past the text. */
static size_t converted_source_length(struct codepage *page, struct bytes bytes, struct text text)
{
    enum { MARGIN = 16, SHIFT_OUT = 0x0E };
    struct arena scratch = {0};
    struct mapped_text mapped;
    for (size_t reach = text.length + MARGIN;; reach *= 2) {
        mapped = codepage_mapped_text(page, bytes_slice(bytes, 0, reach), &scratch);
        if (reach >= bytes.length || mapped.text.length > text.length + MARGIN / 2)
            break;
    }
    size_t length = mapped_origin(&mapped, text.length);
    arena_free(&scratch);
    /* A shift goes with the double-byte characters that it introduces. */
    return length - (codepage_is_ebcdic(page) && bytes_u8(bytes, length - 1) == SHIFT_OUT);
}

static size_t source_length(struct codepage *page, struct bytes bytes, struct text text)
{
    if (codepage_is_single_byte(page))
        return utf8_count(text);
    if (codepage_ccsid(page)->family == FAMILY_UTF8)
        return utf8_source_length(bytes, text);
    if (codepage_ccsid(page)->family == FAMILY_UTF16)
        return utf16_source_length(text);
    return converted_source_length(page, bytes, text);
}

/* The decoded text lacks the byte order mark of UTF-16. */
static size_t mark_length(const struct source_cursor *cursor)
{
    bool is_utf16 = codepage_ccsid(cursor->page)->family == FAMILY_UTF16;
    return is_utf16 && starts_with_utf16_mark(cursor->bytes) ? 2 : 0;
}

size_t source_cursor_advance(struct source_cursor *cursor, size_t offset)
{
    struct text passed =
        text_slice(cursor->text, cursor->text_at, size_less(offset, cursor->text_at));
    if (cursor->bytes_at == 0)
        cursor->bytes_at = mark_length(cursor);
    if (passed.length > 0)
        cursor->bytes_at +=
            source_length(cursor->page, bytes_from(cursor->bytes, cursor->bytes_at), passed);
    cursor->text_at += passed.length;
    return size_min(cursor->bytes_at, cursor->bytes.length);
}
