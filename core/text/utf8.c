#include "core/text/utf8.h"

static bool is_scalar_value(uint32_t code)
{
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

static size_t length_of(uint32_t code)
{
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

struct character utf8_at(struct text text, size_t offset)
{
    uint8_t lead = bytes_u8(text_bytes(text), offset);
    struct character single = {lead, 1, lead < 0x80};
    if (lead < 0xC0 || lead > 0xF4)
        return single;
    size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        char next = text_char(text, offset + i);
        if (!utf8_is_continuation(next))
            return single;
        code = code << 6 | ((uint8_t)next & 0x3FU);
    }
    bool valid = is_scalar_value(code) && length_of(code) == length;
    return valid ? (struct character){code, length, true} : single;
}

size_t utf8_store(uint8_t *to, uint32_t code)
{
    static const uint8_t lead_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (!is_scalar_value(code))
        code = REPLACEMENT_CHARACTER;
    size_t length = length_of(code);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        to[i] = (uint8_t)(0x80 | (code & 0x3F));
    to[0] = (uint8_t)(lead_marks[length] | code);
    return length;
}

void utf8_add(struct buffer *out, uint32_t code)
{
    out->length += utf8_store(buffer_reserve(out, UTF8_LONGEST), code);
}

size_t utf8_valid_length(struct bytes bytes)
{
    for (size_t at = 0;;) {
        at += bytes_ascii_run(bytes_from(bytes, at));
        if (at == bytes.length)
            return at;
        struct character character = utf8_at(text_from_bytes(bytes), at);
        if (!character.valid)
            return at;
        at += character.length;
    }
}

bool utf8_is_valid(struct bytes bytes)
{
    return utf8_valid_length(bytes) == bytes.length;
}

size_t utf8_count(struct text text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += !utf8_is_continuation(text.at[i]);
    return count;
}
