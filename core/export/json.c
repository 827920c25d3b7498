#include "core/export/json.h"

#include <math.h>

#include "core/base/vector.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

/* Makes room for that much after any comma, and gives where it goes. */
static inline uint8_t *start_item(struct buffer *out, size_t room)
{
    uint8_t *to = buffer_reserve(out, room + 1);
    uint8_t last = out->length > 0 ? to[-1] : '\n';
    *to = ',';
    return to + ((last != '{') & (last != '[') & (last != ':') & (last != '\n'));
}

static inline void end_item(struct buffer *out, const uint8_t *end)
{
    out->length = (size_t)(end - out->at);
}

static void separate(struct buffer *out)
{
    end_item(out, start_item(out, 0));
}

void json_open(struct buffer *out, char bracket)
{
    uint8_t *to = start_item(out, 1);
    *to = (uint8_t)bracket;
    end_item(out, to + 1);
}

void json_close(struct buffer *out, char bracket)
{
    buffer_add_byte(out, (uint8_t)bracket);
}

void json_plain_key(struct buffer *out, struct text key)
{
    uint8_t *to = start_item(out, key.length + strlen("\"\":"));
    *to++ = '"';
    memcpy(to, key.at, key.length);
    to += key.length;
    *to++ = '"';
    *to++ = ':';
    end_item(out, to);
}

void json_text_key(struct buffer *out, struct text key)
{
    json_text(out, key);
    buffer_add_byte(out, ':');
}

static bool is_plain(uint8_t byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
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
        size_t plain = copy_plain_run(buffer_reserve(out, text.length), text_bytes(text));
        out->length += plain;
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
