#include "core/body/json_token.h"

#include "core/base/hex.h"
#include "core/text/utf8.h"

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_COUNT = 0x400 };

size_t json_word_end(struct text text, size_t start)
{
    size_t end = size_max(json_number_end(text, start), start + 1);
    while (end < text.length && !json_is_mark(text.at[end]) && text.at[end] != '"' &&
           view_skip_space(text, end) == end)
        end++;
    return end;
}

struct text json_token_at(struct text text, size_t start)
{
    return text_slice(text, start, json_token_end(text, start) - start);
}

bool json_is_literal(struct text token)
{
    return (token.length > 0 && json_number_end(token, 0) == token.length) ||
           text_is(token, "true") || text_is(token, "false") || text_is(token, "null");
}

/* Reads an escape such as \u00FC, and moves past it. False if there is none. */
static bool take_code_unit(struct text text, size_t *at, uint32_t *unit)
{
    enum { PREFIX = 2, LENGTH = 6 };
    if (text_char(text, *at) != '\\' || text_char(text, *at + 1) != 'u')
        return false;
    *unit = 0;
    for (size_t i = PREFIX; i < LENGTH; i++) {
        int digit = hex_digit(text_char(text, *at + i));
        if (digit < 0)
            return false;
        *unit = *unit << 4 | (uint32_t)digit;
    }
    *at += LENGTH;
    return true;
}

/* Joins a surrogate with the one at `*at`. Half a pair is no character. */
static uint32_t take_pair(struct text text, size_t *at, uint32_t high)
{
    enum { FIRST_PAIRED = 0x10000 };
    size_t next = *at;
    uint32_t low;
    if (high >= LOW_SURROGATE || !take_code_unit(text, &next, &low) ||
        low - LOW_SURROGATE >= SURROGATE_COUNT)
        return REPLACEMENT_CHARACTER;
    *at = next;
    return FIRST_PAIRED + (high - HIGH_SURROGATE) * SURROGATE_COUNT + (low - LOW_SURROGATE);
}

uint32_t json_take_escape(struct text text, size_t *at)
{
    static const char meanings[UINT8_MAX + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
        ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    uint32_t unit;
    if (take_code_unit(text, at, &unit))
        return unit - HIGH_SURROGATE < 2 * SURROGATE_COUNT ? take_pair(text, at, unit) : unit;
    char meaning = meanings[(uint8_t)text_char(text, *at + 1)];
    *at += meaning ? 2 : 1;
    return meaning ? (uint32_t)meaning : '\\';
}

struct text json_unescape(struct text written, struct arena *arena)
{
    size_t start = arena->draft.length;
    size_t at = 0;
    for (size_t escape; (escape = text_find_char(written, at, '\\')) != NOT_FOUND;) {
        buffer_add_text(&arena->draft, text_slice(written, at, escape - at));
        at = escape;
        utf8_add(&arena->draft, json_take_escape(written, &at));
    }
    buffer_add_text(&arena->draft, text_from(written, at));
    return arena_finish(arena, start);
}
