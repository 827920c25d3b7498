#include "core/export/json.h"

#include <math.h>

#include "core/base/vector.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

static void separate(struct buffer *out)
{
    uint8_t last = bytes_u8(buffer_bytes(out), out->length - 1);
    if (last != 0 && last != '{' && last != '[' && last != ':' && last != '\n')
        buffer_add_byte(out, ',');
}

void json_open(struct buffer *out, char bracket)
{
    separate(out);
    buffer_add_byte(out, (uint8_t)bracket);
}

void json_close(struct buffer *out, char bracket)
{
    buffer_add_byte(out, (uint8_t)bracket);
}

void json_key(struct buffer *out, const char *key)
{
    json_open(out, '"');
    buffer_add_string(out, key);
    buffer_add_string(out, "\":");
}

void json_text_key(struct buffer *out, struct text key)
{
    json_text(out, key);
    buffer_add_byte(out, ':');
}

static size_t plain_run(struct text text)
{
    size_t at = 0;
    for (; text.length - at >= VECTOR_SIZE; at += VECTOR_SIZE) {
        byte_vector bytes = vector_load(text.at + at);
        mask_vector special =
            ~vector_between(bytes, ' ', '~') | vector_equal(bytes, '"') | vector_equal(bytes, '\\');
        if (vector_any(special))
            return at + vector_first(special);
    }
    while (at < text.length && text.at[at] >= ' ' && text.at[at] <= '~' && text.at[at] != '"' &&
           text.at[at] != '\\')
        at++;
    return at;
}

static void add_character(struct buffer *out, struct character character)
{
    static const char letters[] = {
        ['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    uint32_t code = character.valid ? character.code : REPLACEMENT_CHARACTER;
    if (code < sizeof letters && letters[code])
        buffer_add(out, (char[]){'\\', letters[code]}, 2);
    else if (code <= 0xFFFF && safe_is_hidden(code))
        buffer_format(out, "\\u%04x", (unsigned)code);
    else
        utf8_add(out, code);
}

void json_text(struct buffer *out, struct text text)
{
    json_open(out, '"');
    for (;;) {
        size_t plain = plain_run(text);
        buffer_add(out, text.at, plain);
        if (plain == text.length)
            break;
        struct character character = utf8_at(text, plain);
        add_character(out, character);
        text = text_from(text, plain + character.length);
    }
    buffer_add_byte(out, '"');
}

void json_string(struct buffer *out, const char *string)
{
    json_text(out, text_of(string));
}

void json_integer(struct buffer *out, int64_t integer)
{
    separate(out);
    buffer_add_integer(out, integer);
}

void json_null(struct buffer *out)
{
    separate(out);
    buffer_add_string(out, "null");
}

void json_value(struct buffer *out, struct value value)
{
    if (value.type == TYPE_STRING) {
        json_text(out, value.text);
    } else if (value.type == TYPE_NULL) {
        json_null(out);
    } else if (type_is_real(value.type) && !isfinite(value.real)) {
        json_string(out, isnan(value.real) ? "NaN" : value.real > 0 ? "Infinity" : "-Infinity");
    } else {
        separate(out);
        buffer_add(out, "\"", value.type == TYPE_BYTES);
        value_format(out, value);
        buffer_add(out, "\"", value.type == TYPE_BYTES);
    }
}
