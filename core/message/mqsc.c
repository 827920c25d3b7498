#include "core/message/mqsc.h"

#include "core/base/memory.h"
#include "core/text/utf8.h"

/* Any command may come first in a script. */
static const char *const verbs[] = {"ALTER",   "ALT",    "DEFINE",  "DEF",    "DISPLAY",
                                    "DIS",     "DELETE", "CLEAR",   "PING",   "PURGE",
                                    "REFRESH", "RESET",  "RESOLVE", "RESUME", "SET",
                                    "START",   "STA",    "STOP",    "SUSPEND"};

/* SSLCRYP is among them because it holds the password of a token. */
static const char *const keywords[] = {"PASSWORD", "LDAPPWD", "SSLKEYP",
                                       "KEYRPWD",  "INITKEY", "SSLCRYP"};

/* The offset of the first byte that is neither white space nor in a comment line. */
static size_t first_word(const struct codepage *page, struct bytes bytes)
{
    bool in_comment = false;
    for (size_t at = 0; at < bytes.length; at++) {
        uint32_t code = codepage_character(page, bytes_u8(bytes, at));
        in_comment = !unicode_is_line_end(code) && (in_comment || code == '*');
        if (!in_comment && !unicode_is_line_end(code) && code != ' ' && code != '\t')
            return at;
    }
    return bytes.length;
}

bool mqsc_starts_command(const struct codepage *page, struct bytes bytes)
{
    enum { SEARCHED_SIZE = 4096 };
    char word[sizeof "DISPLAY"];
    size_t start = first_word(page, bytes_slice(bytes, 0, SEARCHED_SIZE));
    for (size_t length = 0; length < sizeof word; length++) {
        uint32_t code = codepage_character(page, bytes_u8(bytes, start + length));
        if (code == ' ' || code == '\t' || code == ',') {
            for (size_t i = 0; i < COUNT_OF(verbs); i++)
                if (text_is_any_case((struct text){word, length}, verbs[i]))
                    return true;
        }
        if (code >= 0x80 || !ascii_is_letter((int)code))
            return false;
        word[length] = (char)code;
    }
    return false;
}

/* The length of the line end at `at`, or 0. */
static size_t line_end_length(struct text text, size_t at)
{
    if (text_char(text, at) == '\n' || text_char(text, at) == '\r')
        return 1;
    return text_starts_with(text_from(text, at), TEXT("\xC2\x85")) ? 2 : 0;
}

static size_t after_blanks(struct text text, size_t at)
{
    while (text_char(text, at) == ' ' || text_char(text, at) == '\t')
        at++;
    return at;
}

/* From a line end to the next text of the command, past empty lines and comment lines. */
static size_t after_line_break(struct text text, size_t at)
{
    for (size_t length; (length = line_end_length(text, at)) > 0; at = after_blanks(text, at)) {
        at += length;
        if (text_char(text, at) == '*')
            while (at < text.length && line_end_length(text, at) == 0)
                at++;
    }
    return at;
}

/* The next character. A "+" or "-" that ends a line continues the command, even inside a word. */
static size_t step(struct text text, size_t at)
{
    for (at++; text_char(text, at) == '+' || text_char(text, at) == '-';) {
        size_t end = after_blanks(text, at + 1);
        if (line_end_length(text, end) == 0)
            break;
        at = after_line_break(text, end);
    }
    return at;
}

/* MQSC treats a comma as a blank. */
static bool is_separator(struct text text, size_t at)
{
    return ascii_is_space(text_char(text, at)) || text_char(text, at) == ',' ||
           line_end_length(text, at) > 0;
}

static size_t after_separators(struct text text, size_t at)
{
    while (is_separator(text, at))
        at = step(text, at + size_max(line_end_length(text, at), 1) - 1);
    return at;
}

/* The offset after the keyword that starts at `at`, or NOT_FOUND. */
static size_t after_keyword(struct text text, size_t at)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        const char *rest = keywords[i];
        size_t end = at;
        for (; *rest && ascii_upper(text_char(text, end)) == *rest; rest++)
            end = step(text, end);
        if (!*rest)
            return end;
    }
    return NOT_FOUND;
}

/* A value stands in brackets or, on z/OS, between "=" and a separator. */
static bool ends_value(struct text text, size_t at, char opener)
{
    return at >= text.length ||
           (opener == '(' ? text_char(text, at) == ')' : is_separator(text, at));
}

/* A quote counts as closing only at the value's end, so that a stray one reveals nothing. */
static size_t closing_quote(struct text text, size_t opening, char opener)
{
    char quote = text_char(text, opening);
    for (size_t at = step(text, opening); at < text.length; at = step(text, at)) {
        if (text_char(text, at) != quote)
            continue;
        size_t next = step(text, at);
        if (text_char(text, next) == quote)
            at = next;
        else if (ends_value(text, opener == '(' ? after_separators(text, next) : next, opener))
            return at;
    }
    return size_max(text_unpadded(text).length, opening + 1);
}

static struct mqsc_password value_at(struct text text, size_t start, char opener)
{
    if (text_char(text, start) == '\'' || text_char(text, start) == '"')
        return (struct mqsc_password){start + 1, closing_quote(text, start, opener)};
    size_t end = start;
    while (!ends_value(text, end, opener))
        end = step(text, end);
    return (struct mqsc_password){start, end};
}

/* Keywords count inside quotes and comments too: in cut text, nothing shows where those start. */
bool mqsc_next_password(struct text text, struct mqsc_password *password)
{
    for (size_t at = password->end; at < text.length; at++) {
        size_t end = after_keyword(text, at);
        if (end == NOT_FOUND)
            continue;
        end = after_separators(text, end);
        char opener = text_char(text, end);
        if (opener == '(' || opener == '=') {
            *password = value_at(text, after_separators(text, step(text, end)), opener);
            return true;
        }
    }
    return false;
}
