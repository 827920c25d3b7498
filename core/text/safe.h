/*
 * The one place that makes text safe to show. Controls, bidirectional overrides, bytes that are
 * not UTF-8, and whatever the locale cannot display become visible escapes: \n, \x1B, \u202E.
 */
#ifndef CORE_TEXT_SAFE_H
#define CORE_TEXT_SAFE_H

#include "core/base/buffer.h"

/* Controls, and characters that are invisible or reorder their neighbours. */
bool safe_is_hidden(uint32_t code);

/* How one character is shown. */
struct glyph {
    char shown[sizeof "\\U0010FFFF"];
    size_t shown_length;
    size_t length; /* of the character in the text */
    size_t width;  /* in terminal columns */
    bool escaped;
};

struct glyph safe_glyph(struct text text, size_t offset);

/* The length of the line end at `offset` (LF, CRLF or EBCDIC's NEL), or 0. */
size_t safe_line_end(struct text text, size_t offset);

/* Appends the text as one line, and returns its width. */
size_t safe_add(struct buffer *out, struct text text);

/* As safe_add(), after that many blanks. The width does not count them. */
size_t safe_add_after(struct buffer *out, size_t blanks, struct text text);

/* As safe_add(), then blanks up to `width`. Nothing is cut. */
void safe_add_padded(struct buffer *out, struct text text, size_t width);

/* Appends each line of the text after `indent` blanks and before an LF. Tabs stay tabs. */
void safe_add_lines(struct buffer *out, struct text text, size_t indent);

/* The width that safe_add() would return. */
size_t safe_width(struct text text);

#endif
