/* Knows only the everyday syntax. Anything else could change what the rest means: no clue then. */
#include "core/query/search/clue.h"

#include "core/text/utf8.h"

enum { UNKNOWN = 0 }; /* as the length of a piece of syntax */

static bool is_one_of(char c, const char *characters)
{
    return c != '\0' && strchr(characters, c);
}

static size_t span_of(struct text text, size_t from, const char *characters)
{
    size_t end = from;
    while (is_one_of(text_char(text, end), characters))
        end++;
    return end - from;
}

static size_t escape_length(struct text rest)
{
    char c = text_char(rest, 1);
    bool is_sign = c >= ' ' && c <= '~' && !ascii_is_letter(c) && !ascii_is_digit(c);
    return is_sign || is_one_of(c, "dDwWsShHvVRbBAzZnrt") ? 2 : UNKNOWN;
}

/* As [:alpha:], inside a class. */
static size_t named_class_length(struct text rest)
{
    size_t end = 2 + span_of(rest, 2, "^abcdefghijklmnopqrstuvwxyz");
    bool is_named = text_char(rest, 1) == ':' && text_starts_with(text_from(rest, end), TEXT(":]"));
    return is_named ? end + 2 : UNKNOWN;
}

static size_t class_length(struct text rest)
{
    size_t at = text_char(rest, 1) == '^' ? 2 : 1;
    do { /* a "]" that comes first is a member */
        char c = text_char(rest, at);
        size_t length = c == '\\'  ? escape_length(text_from(rest, at))
                        : c == '[' ? named_class_length(text_from(rest, at))
                                   : 1;
        if (length == UNKNOWN || at >= rest.length)
            return UNKNOWN;
        at += length;
    } while (text_char(rest, at) != ']');
    return at + 1;
}

static size_t opening_length(struct text rest)
{
    bool is_plain = text_char(rest, 1) == '?' ? is_one_of(text_char(rest, 2), ":=!<>|")
                                              : text_char(rest, 1) != '*';
    return is_plain ? 1 : UNKNOWN;
}

static size_t syntax_length(struct text rest)
{
    switch (text_char(rest, 0)) {
    case '\\':
        return escape_length(rest);
    case '[':
        return class_length(rest);
    case '(':
        return opening_length(rest);
    case '{':
        return 1 + span_of(rest, 1, "0123456789, \t");
    default:
        return 1;
    }
}

/* Takes plain characters off `*rest`, and gives them without one that a quantifier governs. */
static struct text take_run(struct text *rest)
{
    size_t length = 0;
    while (length < rest->length && !is_one_of(text_char(*rest, length), "\\^$.|[()*+?{}"))
        length++;
    struct text run = text_slice(*rest, 0, length);
    *rest = text_from(*rest, length);
    if (run.length > 0 && is_one_of(text_char(*rest, 0), "*+?{"))
        while (--run.length > 0 && utf8_is_continuation(run.at[run.length]))
            continue;
    return run;
}

struct clue clue_of(struct text expression)
{
    const struct text any_case = TEXT("(?i)");
    struct clue clue = {.ignores_case = text_starts_with(expression, any_case)};
    struct text rest = text_from(expression, clue.ignores_case ? any_case.length : 0);
    for (int depth = 0; rest.length > 0;) {
        struct text run = take_run(&rest);
        if (depth == 0 && run.length > clue.text.length)
            clue.text = run;
        char sign = text_char(rest, 0);
        size_t length = syntax_length(rest);
        if (length == UNKNOWN || (sign == '|' && depth == 0))
            return (struct clue){0};
        depth += (sign == '(') - (sign == ')');
        rest = text_from(rest, length);
    }
    return clue;
}
