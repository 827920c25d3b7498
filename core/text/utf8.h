/* UTF-8, character by character. Written out because mbrtowc() is unreliable on PASE. */
#ifndef CORE_TEXT_UTF8_H
#define CORE_TEXT_UTF8_H

#include "core/base/buffer.h"

enum {
    UTF8_LONGEST = 4,
    REPLACEMENT_CHARACTER = 0xFFFD,
    NEXT_LINE = 0x85, /* what EBCDIC's NL decodes to */
};

struct character {
    uint32_t code; /* the byte itself where not valid */
    size_t length; /* in bytes; at least 1 */
    bool valid;
};

static inline bool unicode_is_line_end(uint32_t code)
{
    return code == '\n' || code == '\r' || code == NEXT_LINE;
}

static inline bool utf8_is_continuation(char c)
{
    return ((uint8_t)c & 0xC0) == 0x80;
}

struct character utf8_at(struct text text, size_t offset);

/* The bytes of that character. */
static inline struct text utf8_text_at(struct text text, size_t offset)
{
    return text_slice(text, offset, utf8_at(text, offset).length);
}

/* Writes at most UTF8_LONGEST bytes, and returns how many. */
size_t utf8_store(uint8_t *to, uint32_t code);
void utf8_add(struct buffer *out, uint32_t code);

/* How many bytes at the start are whole characters. */
size_t utf8_valid_length(struct bytes bytes);
bool utf8_is_valid(struct bytes bytes);
size_t utf8_count(struct text text);

#endif
