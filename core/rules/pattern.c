#include "core/rules/pattern.h"

#include "core/text/utf8.h"

static size_t next_character(struct text text, size_t at)
{
    do
        at++;
    while (utf8_is_continuation(text_char(text, at)));
    return at;
}

/* After a mismatch only the latest * takes one more character, which is enough and stays quick. */
bool pattern_matches(struct text pattern, struct text value, size_t padding)
{
    size_t end = value.length + padding;
    size_t p = 0, v = 0, after_star = NOT_FOUND, star_end = 0;
    while (p < pattern.length || v < value.length) {
        char wanted = text_char(pattern, p);
        if (wanted == '*' && p + 1 == pattern.length)
            return true;
        if (wanted == '*') {
            after_star = ++p;
            star_end = v;
        } else if (wanted == '?' && v < value.length) {
            p++;
            v = next_character(value, v);
        } else if (p < pattern.length && v < end &&
                   wanted == (v < value.length ? value.at[v] : ' ')) {
            p++;
            v++;
        } else if (after_star != NOT_FOUND && star_end < value.length) {
            p = after_star;
            v = star_end = next_character(value, star_end);
        } else {
            return false;
        }
    }
    return true;
}

/*
 * A wide pattern that matches the narrow one as plain text does so with its own stars over the
 * narrow one's wildcards, unless it has a ?. Of patterns with a ?, only "?*" is judged.
 */
bool pattern_covers(struct text wide, struct text narrow)
{
    if (text_is(wide, "?*"))
        return narrow.length > 0 && text_char(narrow, 0) != '*' && text_char(narrow, 0) != ' ';
    return !text_has_char(wide, '?') && pattern_matches(wide, narrow, 0);
}
