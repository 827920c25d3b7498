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

/* Plain text is printable ASCII: most of any text, and shown as it is. */
static inline bool is_plain(char c)
{
    return c >= ' ' && c <= '~';
}

static inline mask_vector not_plain(byte_vector bytes)
{
    return ~vector_between(bytes, ' ', '~');
}

static inline struct text plain_run(struct text text)
{
    size_t at = 0;
    for (; text.length - at >= VECTOR_SIZE; at += VECTOR_SIZE) {
        mask_vector others = not_plain(vector_load(text.at + at));
        if (vector_any(others))
            return (struct text){text.at, at + vector_first(others)};
    }
    while (at < text.length && is_plain(text.at[at]))
        at++;
    return (struct text){text.at, at};
}

/* Copies `width` bytes, unless `to` is NULL, and returns them with blanks to fill a word. */
ALWAYS_INLINE uint64_t copy_word(uint8_t *to, struct text text, size_t at, size_t width)
{
    uint64_t word = ' ' * (UINT64_MAX / UINT8_MAX);
    memcpy(&word, text.at + at, width);
    if (to)
        memcpy(to + at, &word, width);
    return word;
}

/* The first and the last `width` bytes, which may overlap, cover a text of up to twice that. */
ALWAYS_INLINE bool copy_ends(uint8_t *to, struct text text, size_t width)
{
    word_vector ends = {copy_word(to, text, 0, width),
                        copy_word(to, text, text.length - width, width)};
    return !vector_any(not_plain((byte_vector)ends));
}

/* Whether all the text is plain. If so it has been copied, unless `to` is NULL. */
ALWAYS_INLINE bool copy_if_plain(uint8_t *to, struct text text)
{
    if (text.length > VECTOR_SIZE) {
        for (size_t at = 0;; at = size_min(at + VECTOR_SIZE, text.length - VECTOR_SIZE)) {
            byte_vector bytes = vector_load(text.at + at);
            if (vector_any(not_plain(bytes)))
                return false;
            if (to)
                memcpy(to + at, &bytes, VECTOR_SIZE);
            if (at == text.length - VECTOR_SIZE)
                return true;
        }
    }
    return text.length >= 8   ? copy_ends(to, text, 8)
           : text.length >= 4 ? copy_ends(to, text, 4)
           : text.length >= 2 ? copy_ends(to, text, 2)
                              : text.length == 0 || copy_ends(to, text, 1);
}

/* It may write up to VECTOR_SIZE more than `count`. */
static inline void write_blanks(uint8_t *to, size_t count)
{
    size_t at = 0;
    do
        memset(to + at, ' ', VECTOR_SIZE);
    while ((at += VECTOR_SIZE) < count);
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

/* Out of line, so that plain text does not pay for its registers. */
__attribute__((noinline)) static size_t add_pieces(struct buffer *out, size_t blanks,
                                                   struct text text)
{
    size_t width = 0;
    if (blanks > 0)
        buffer_add_repeated(out, ' ', blanks);
    while (text.length > 0)
        width += take_piece(out, &text);
    return width;
}

size_t safe_add_after(struct buffer *out, size_t blanks, struct text text)
{
    if (out->capacity - out->length < blanks + text.length + VECTOR_SIZE)
        return add_pieces(out, blanks, text);
    uint8_t *to = out->at + out->length;
    write_blanks(to, blanks);
    if (!copy_if_plain(to + blanks, text))
        return add_pieces(out, blanks, text);
    out->length += blanks + text.length;
    return text.length;
}

size_t safe_add(struct buffer *out, struct text text)
{
    return safe_add_after(out, 0, text);
}

size_t safe_width(struct text text)
{
    return copy_if_plain(NULL, text) ? text.length : add_pieces(NULL, 0, text);
}

void safe_add_padded(struct buffer *out, struct text text, size_t width)
{
    buffer_add_repeated(out, ' ', size_less(width, safe_add(out, text)));
}

/* Appends the rest of the line, and returns what follows its end. */
static struct text finish_line(struct buffer *out, struct text text)
{
    while (text.length > 0 && !safe_line_end(text, 0)) {
        if (text_char(text, 0) == '\t') {
            buffer_add_byte(out, '\t');
            text = text_from(text, 1);
        } else {
            take_piece(out, &text);
        }
    }
    return text_from(text, safe_line_end(text, 0));
}

void safe_add_lines(struct buffer *out, struct text text, size_t indent)
{
    while (text.length > 0) {
        struct text run = plain_run(text);
        size_t blanks = run.length == 0 && safe_line_end(text, 0) ? 0 : indent;
        uint8_t *to = buffer_reserve(out, blanks + run.length + VECTOR_SIZE);
        write_blanks(to, blanks);
        memcpy(to + blanks, run.at, run.length);
        out->length += blanks + run.length;
        text = text_char(text, run.length) == '\n' ? text_from(text, run.length + 1)
                                                   : finish_line(out, text_from(text, run.length));
        buffer_add_byte(out, '\n');
    }
}
