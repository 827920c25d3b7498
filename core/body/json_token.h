/* The tokens of JSON, for its view and its fields. Any text can be cut into them. */
#ifndef CORE_BODY_JSON_TOKEN_H
#define CORE_BODY_JSON_TOKEN_H

#include "core/body/view.h"

static inline bool json_is_opener(char c)
{
    return c == '{' || c == '[';
}

static inline bool json_is_closer(char c)
{
    return c == '}' || c == ']';
}

static inline bool json_is_mark(char c)
{
    return json_is_opener(c) || json_is_closer(c) || c == ',' || c == ':';
}

struct json_string {
    size_t end; /* just past its closing quote. One that is not closed ends with its line */
    bool is_closed, has_escapes;
};

/* The string whose opening quote is at `start`. */
ALWAYS_INLINE struct json_string json_string_at(struct text text, size_t start)
{
    bool has_escapes = false;
    for (size_t at = start + 1;; at += 2) {
        at = view_find_any(text, at, '"', '\\', '\n');
        char stop = text_char(text, at);
        if (stop != '\\')
            return (struct json_string){at + (stop == '"'), stop == '"', has_escapes};
        has_escapes = true;
    }
}

/* As its `end`, but `start` for a string that has escapes or is not closed. */
ALWAYS_INLINE size_t json_plain_string_end(struct text text, size_t start)
{
    size_t stop = view_find_any(text, start + 1, '"', '\\', '\n');
    return text_char(text, stop) == '"' ? stop + 1 : start;
}

/* The end of the run of digits and dots at `at`. */
ALWAYS_INLINE size_t json_digits_end(struct text text, size_t at)
{
    for (; at + VECTOR_SIZE <= text.length; at += VECTOR_SIZE) {
        byte_vector bytes = vector_load(text.at + at);
        mask_vector others = ~(vector_between(bytes, '0', '9') | vector_equal(bytes, '.'));
        if (vector_any(others))
            return at + vector_first(others);
    }
    while (ascii_is_digit(text_char(text, at)) || text_char(text, at) == '.')
        at++;
    return at;
}

/* The end of the longest number at `start`, which is `start` if there is none. */
ALWAYS_INLINE size_t json_number_end(struct text text, size_t start)
{
    size_t at = start + (text_char(text, start) == '-');
    if (!ascii_is_digit(text_char(text, at)))
        return start;
    for (;;) {
        at = json_digits_end(text, at + 1);
        if (text_char(text, at) != 'e' && text_char(text, at) != 'E')
            return at;
        at += text_char(text, at + 1) == '-' || text_char(text, at + 1) == '+';
    }
}

/* For json_token_end(). */
size_t json_word_end(struct text text, size_t start);

/* A token is a mark, a string, or a run of anything else. */
ALWAYS_INLINE size_t json_token_end(struct text text, size_t start)
{
    char first = text_char(text, start);
    if (first == '"')
        return json_string_at(text, start).end;
    return json_is_mark(first) ? start + 1 : json_word_end(text, start);
}

/* Empty at the end of the text. */
struct text json_token_at(struct text text, size_t start);

/* Whether the token is a number, true, false or null. */
bool json_is_literal(struct text token);

/* Reads the escape whose backslash is at `*at`, and moves past it. An unknown one stays as it is.
 */
uint32_t json_take_escape(struct text text, size_t *at);

/* What a string stands for, given the text between its quotes. */
struct text json_unescape(struct text written, struct arena *arena);

#endif
