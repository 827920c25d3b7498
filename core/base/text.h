/* A slice of UTF-8. It has no terminator, and may hold NULs and controls. */
#ifndef CORE_BASE_TEXT_H
#define CORE_BASE_TEXT_H

#include "core/base/bytes.h"

struct text {
    const char *at;
    size_t length;
};

#define TEXT(literal) ((struct text){"" literal, sizeof(literal) - 1})
/* The arguments for "%.*s". */
#define TEXT_ARGS(text) (int)(text).length, ((text).at ? (text).at : "")

/* NULL gives the empty text. */
static inline struct text text_of(const char *string)
{
    return (struct text){string, string ? strlen(string) : 0};
}

static inline struct bytes text_bytes(struct text text)
{
    return (struct bytes){(const uint8_t *)text.at, text.length};
}

/* For bytes that are known to be UTF-8, or that are only compared or escaped. */
static inline struct text text_from_bytes(struct bytes bytes)
{
    return (struct text){(const char *)bytes.at, bytes.length};
}

static inline struct text text_slice(struct text text, size_t offset, size_t length)
{
    return text_from_bytes(bytes_slice(text_bytes(text), offset, length));
}

static inline struct text text_from(struct text text, size_t offset)
{
    return text_slice(text, offset, SIZE_MAX);
}

/* NUL past the end. */
static inline char text_char(struct text text, size_t offset)
{
    return (char)bytes_u8(text_bytes(text), offset);
}

/* NUL if it is empty. */
static inline char text_last(struct text text)
{
    return text_char(text, text.length - 1);
}

static inline bool text_equal(struct text a, struct text b)
{
    return bytes_equal(text_bytes(a), text_bytes(b));
}

static inline bool text_is(struct text text, const char *string)
{
    return text_char(text, 0) == (string ? string[0] : '\0') && text_equal(text, text_of(string));
}

static inline bool text_starts_with(struct text text, struct text prefix)
{
    return bytes_starts_with(text_bytes(text), text_bytes(prefix));
}

static inline bool text_ends_with(struct text text, struct text suffix)
{
    return text.length >= suffix.length &&
           text_equal(text_from(text, text.length - suffix.length), suffix);
}

static inline bool text_contains(struct text text, struct text part)
{
    return bytes_find(text_bytes(text), 0, text_bytes(part)) != NOT_FOUND;
}

static inline size_t text_find_char(struct text text, size_t from, char c)
{
    return bytes_find_byte(text_bytes(text), from, (uint8_t)c);
}

static inline bool text_has_char(struct text text, char c)
{
    return text_find_char(text, 0, c) != NOT_FOUND;
}

static inline struct text text_before(struct text text, char c)
{
    return text_slice(text, 0, text_find_char(text, 0, c));
}

/* Unlike <ctype.h>, these ignore the locale and take any char. */
static inline bool ascii_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_letter(int c)
{
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

static inline bool ascii_is_alphanumeric(int c)
{
    return ascii_is_letter(c) || ascii_is_digit(c);
}

static inline bool ascii_is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Unlike strchr(), it never finds NUL. */
static inline bool ascii_is_one_of(char c, const char *characters)
{
    return c != '\0' && strchr(characters, c);
}

static inline int ascii_upper(int c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

/* Equality that ignores the case of ASCII letters. */
bool text_equal_any_case(struct text a, struct text b);
bool text_is_any_case(struct text text, const char *string);
bool text_starts_with_any_case(struct text text, struct text prefix);

/* Whether the text is one of the words, in any case. */
bool text_is_among(struct text text, const char *const *words, size_t count);

/* Without the single or double quotes around it, if it has them. */
struct text text_unquoted(struct text text);

/* Without the prefix, in any case, if it starts with that. */
struct text text_without_prefix(struct text text, const char *prefix);

/* Without the blanks that pad an MQ name. */
static inline struct text text_unpadded(struct text text)
{
    return text_from_bytes(bytes_unpadded(text_bytes(text), ' '));
}

/* Without white space at either end. */
static inline struct text text_trimmed(struct text text)
{
    while (text.length > 0 && ascii_is_space(text.at[text.length - 1]))
        text.length--;
    while (ascii_is_space(text_char(text, 0)))
        text = text_from(text, 1);
    return text;
}

/* Takes what precedes the first `separator` off `*rest`, and drops the separator. */
struct text text_take(struct text *rest, char separator);

/* Takes what precedes the first white space off `*rest`, and trims what is left. */
struct text text_take_word(struct text *rest);

/* The first of the longest stretches whose bytes all belong. */
struct text text_longest_run(struct text text, bool (*belongs)(int c));

/* The whole text as a decimal integer with an optional sign. False if it is not, or overflows. */
bool text_to_integer(struct text text, int64_t *value);

/* Sorts the texts by their bytes and drops repeats. Returns how many are left. */
size_t text_sort_unique(struct text *texts, size_t count);

#endif
