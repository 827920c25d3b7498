#include "core/export/json.h"

#include <math.h>

#include "core/base/hex.h"
#include "core/base/vector.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

static void separate(struct buffer *out)
{
    json_end_item(out, json_start_item(out, 0));
}

void json_text_key(struct buffer *out, struct text key)
{
    json_text(out, key);
    buffer_add_byte(out, ':');
}

static bool is_plain(uint8_t byte)
{
    return (byte >= ' ') & (byte <= '~') & (byte != '"') & (byte != '\\');
}

/* Copies what needs no escape, and perhaps a little more, which is then written over. */
static size_t copy_plain_run(uint8_t *to, struct bytes text)
{
    size_t at = 0;
    for (; text.length - at >= VECTOR_SIZE; at += VECTOR_SIZE) {
        byte_vector bytes = vector_load(text.at + at);
        mask_vector special =
            ~vector_between(bytes, ' ', '~') | vector_equal(bytes, '"') | vector_equal(bytes, '\\');
        memcpy(to + at, &bytes, sizeof bytes);
        if (vector_any(special))
            return at + vector_first(special);
    }
    for (; at < text.length && is_plain(text.at[at]); at++)
        to[at] = text.at[at];
    return at;
}

/* Takes the first character off the text. */
static void add_character(struct buffer *out, struct text *text)
{
    static const char letters[UINT8_MAX + 1] = {
        ['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    char letter = letters[(uint8_t)text_char(*text, 0)];
    if (letter) {
        buffer_add_byte(out, '\\');
        buffer_add_byte(out, (uint8_t)letter);
        *text = text_from(*text, 1);
        return;
    }
    struct character character = utf8_at(*text, 0);
    uint32_t code = character.valid ? character.code : REPLACEMENT_CHARACTER;
    if (code <= 0xFFFF && safe_is_hidden(code))
        buffer_format(out, "\\u%04x", (unsigned)code);
    else
        utf8_add(out, code);
    *text = text_from(*text, character.length);
}

void json_text(struct buffer *out, struct text text)
{
    uint8_t *to = json_start_item(out, text.length + strlen("\"\""));
    *to++ = '"';
    for (;;) {
        size_t plain = copy_plain_run(to, text_bytes(text));
        to += plain;
        if (plain == text.length)
            break;
        json_end_item(out, to);
        text = text_from(text, plain);
        add_character(out, &text);
        to = buffer_reserve(out, text.length + strlen("\""));
    }
    *to++ = '"';
    json_end_item(out, to);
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

void json_value_at(struct buffer *out, const struct value *value)
{
    if (value->type == TYPE_STRING) {
        json_text(out, value->text);
    } else if (type_is_integer(value->type)) {
        json_integer(out, value->integer);
    } else if (value->type == TYPE_NULL) {
        json_null(out);
    } else if (value->type == TYPE_BYTES) {
        json_open(out, '"');
        hex_encode(out, value->bytes);
        json_close(out, '"');
    } else if (type_is_real(value->type) && !isfinite(value->real)) {
        json_string(out, isnan(value->real) ? "NaN" : value->real > 0 ? "Infinity" : "-Infinity");
    } else {
        separate(out);
        value_format(out, *value);
    }
}
