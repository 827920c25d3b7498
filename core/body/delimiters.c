#include "core/body/delimiters.h"

#include "core/text/utf8.h"

bool delimiter_is_valid(struct text character)
{
    char c = text_char(character, 0);
    return character.length > 0 && c != ' ' && !ascii_is_alphanumeric(c);
}

static struct text if_delimiter(struct text character)
{
    return delimiter_is_valid(character) ? character : TEXT("");
}

struct span delimited_piece(struct text text, struct span span, struct text delimiter,
                            struct text release)
{
    size_t at = span.start;
    while (at < span.end && !delimiter_is_at(text, at, delimiter))
        at += delimiter_is_at(text, at, release) ? release.length + 1 : 1;
    return (struct span){span.start, size_min(at, span.end)};
}

struct span delimited_segment(struct text text, size_t at, const struct delimiters *delimiters)
{
    return delimited_piece(text, (struct span){at, text.length}, delimiters->terminator,
                           delimiters->release);
}

/* SOH ends the BeginString and every other field; logs put "|" or "^" in its place. */
struct delimiters delimiters_of_fix(struct text text)
{
    size_t at = sizeof "8=";
    while (text_char(text, at) == '.' ||
           (at < text.length && !delimiter_is_valid(utf8_text_at(text, at))))
        at++;
    return (struct delimiters){TEXT("="), .terminator = utf8_text_at(text, at)};
}

/* The ISA segment has 16 elements, the last of one character. Its padding may have been trimmed. */
struct delimiters delimiters_of_x12(struct text text)
{
    enum { REPETITION = 11, ISA_ELEMENTS = 16 };
    size_t at = sizeof "ISA" - 1;
    struct delimiters delimiters = {.element = utf8_text_at(text, at)};
    for (size_t seen = 0; seen < ISA_ELEMENTS && at < text.length;) {
        bool starts_element = delimiter_is_at(text, at, delimiters.element);
        seen += starts_element;
        at += utf8_text_at(text, at).length;
        /* Before version 00402, this element is the letter U. */
        if (starts_element && seen == REPETITION)
            delimiters.repetition = if_delimiter(utf8_text_at(text, at));
    }
    delimiters.component = if_delimiter(utf8_text_at(text, at));
    delimiters.terminator = utf8_text_at(text, at + utf8_text_at(text, at).length);
    return delimiters;
}

struct delimiters delimiters_of_edifact(struct text text, size_t *advice_length)
{
    enum { COMPONENT, ELEMENT, DECIMAL_MARK, RELEASE, REPETITION, TERMINATOR, ADVICE_COUNT };
    *advice_length = 0;
    if (!text_starts_with(text, TEXT("UNA")))
        return (struct delimiters){TEXT("+"), TEXT("'"), TEXT("?"), .component = TEXT(":")};
    struct text advice[ADVICE_COUNT];
    size_t at = sizeof "UNA" - 1;
    for (size_t i = 0; i < ADVICE_COUNT; at += advice[i++].length)
        advice[i] = utf8_text_at(text, at);
    *advice_length = at;
    return (struct delimiters){advice[ELEMENT], advice[TERMINATOR], if_delimiter(advice[RELEASE]),
                               if_delimiter(advice[COMPONENT]), if_delimiter(advice[REPETITION])};
}
