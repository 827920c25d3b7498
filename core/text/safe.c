#include "core/text/safe.h"

#include <stdio.h>
#include <wchar.h>

#include "core/base/vector.h"
#include "core/text/utf8.h"

static const struct {
    uint32_t first, last;
} hidden[] = {
    {0x0000, 0x001F}, {0x007F, 0x009F}, {0x00AD, 0x00AD},   {0x061C, 0x061C},
    {0x180E, 0x180E}, {0x200B, 0x200F}, {0x2028, 0x202E},   {0x2060, 0x206F},
    {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE007F},
};

bool safe_is_hidden(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(hidden) && code >= hidden[i].first; i++)
        if (code <= hidden[i].last)
            return true;
    return false;
}

static int display_width(struct character character)
{
    if (!character.valid || safe_is_hidden(character.code))
        return -1;
    return wcwidth((wchar_t)character.code);
}

static int write_escape(char *to, size_t room, struct character character)
{
    static const char letters[] = {['\0'] = '0', ['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r'};
    unsigned code = character.code;
    if (code < sizeof letters && letters[code])
        return snprintf(to, room, "\\%c", letters[code]);
    if (character.length == 1)
        return snprintf(to, room, "\\x%02X", code);
    return snprintf(to, room, code > 0xFFFF ? "\\U%08X" : "\\u%04X", code);
}

struct glyph safe_glyph(struct text text, size_t offset)
{
    struct character character = utf8_at(text, offset);
    int width = display_width(character);
    struct glyph glyph = {.length = character.length, .escaped = width < 0};
    if (glyph.escaped) {
        glyph.shown_length = (size_t)write_escape(glyph.shown, sizeof glyph.shown, character);
        glyph.width = glyph.shown_length;
    } else {
        glyph.shown_length = utf8_store((uint8_t *)glyph.shown, character.code);
        glyph.width = (size_t)width;
    }
    return glyph;
}

size_t safe_line_end(struct text text, size_t offset)
{
    struct text rest = text_from(text, offset);
    if (text_char(rest, 0) == '\n')
        return 1;
    return text_starts_with(rest, TEXT("\r\n")) || text_starts_with(rest, TEXT("\xC2\x85")) ? 2 : 0;
}

/* The printable ASCII at the start of the text: most of any text, and shown as it is. */
static struct text plain_run(struct text text)
{
    size_t at = 0;
    while (text.length - at >= VECTOR_SIZE &&
           !vector_any(~vector_between(vector_load(text.at + at), ' ', '~')))
        at += VECTOR_SIZE;
    while (at < text.length && text.at[at] >= ' ' && text.at[at] <= '~')
        at++;
    return text_slice(text, 0, at);
}

/* Takes a plain run or one glyph off `*text`, appends it unless `out` is NULL; gives its width. */
static size_t take_piece(struct buffer *out, struct text *text)
{
    struct text run = plain_run(*text);
    if (run.length > 0) {
        if (out)
            buffer_add_text(out, run);
        *text = text_from(*text, run.length);
        return run.length;
    }
    struct glyph glyph = safe_glyph(*text, 0);
    if (out)
        buffer_add(out, glyph.shown, glyph.shown_length);
    *text = text_from(*text, glyph.length);
    return glyph.width;
}

size_t safe_add(struct buffer *out, struct text text)
{
    size_t width = 0;
    while (text.length > 0)
        width += take_piece(out, &text);
    return width;
}

size_t safe_width(struct text text)
{
    return safe_add(NULL, text);
}

void safe_add_padded(struct buffer *out, struct text text, size_t width)
{
    buffer_add_repeated(out, ' ', size_less(width, safe_add(out, text)));
}

static void take_line(struct buffer *out, struct text *text)
{
    while (text->length > 0 && !safe_line_end(*text, 0)) {
        if (text_char(*text, 0) == '\t') {
            buffer_add_byte(out, '\t');
            *text = text_from(*text, 1);
        } else {
            take_piece(out, text);
        }
    }
    *text = text_from(*text, safe_line_end(*text, 0));
}

void safe_add_lines(struct buffer *out, struct text text, size_t indent)
{
    while (text.length > 0) {
        buffer_add_repeated(out, ' ', safe_line_end(text, 0) ? 0 : indent);
        take_line(out, &text);
        buffer_add_byte(out, '\n');
    }
}
