/*
 * JSON, indented. Only white space between tokens changes, so repeated keys, long numbers and
 * escapes stay as they were written, and damage costs no more than some indentation.
 */
#include "core/body/view.h"

static bool is_opener(char c)
{
    return c == '{' || c == '[';
}

static bool is_closer(char c)
{
    return c == '}' || c == ']';
}

static bool is_mark(char c)
{
    return is_opener(c) || is_closer(c) || c == ',' || c == ':';
}

/* A string that is not closed ends with its line. */
static size_t string_end(struct text text, size_t start)
{
    size_t at = start + 1;
    while (at < text.length && text.at[at] != '"' && text.at[at] != '\n')
        at += text.at[at] == '\\' ? 2 : 1;
    return size_min(at + (text_char(text, at) == '"'), text.length);
}

/* A mark, a string, or a run of anything else. Empty at the end. */
static struct text token_at(struct text text, size_t start)
{
    size_t end = start + 1;
    if (text_char(text, start) == '"')
        end = string_end(text, start);
    else if (!is_mark(text_char(text, start)))
        while (end < text.length && !is_mark(text.at[end]) && text.at[end] != '"' &&
               view_skip_space(text, end) == end)
            end++;
    return text_slice(text, start, end - start);
}

static bool is_literal(struct text token)
{
    size_t at = text_char(token, 0) == '-';
    if (!ascii_is_digit(text_char(token, at)))
        return text_is(token, "true") || text_is(token, "false") || text_is(token, "null");
    for (; at < token.length; at++) {
        char c = (char)ascii_upper(token.at[at]);
        bool is_sign = (c == '-' || c == '+') && ascii_upper(token.at[at - 1]) == 'E';
        if (!ascii_is_digit(c) && c != '.' && c != 'E' && !is_sign)
            return false;
    }
    return true;
}

/* A log line may start with a bracket too, so what follows it must be JSON as well. */
static bool suits(struct message *message)
{
    struct text text = body_opening(message);
    char opener = text_char(text, 0);
    if (!is_opener(opener))
        return false;
    size_t at = view_skip_space(text, 1);
    struct text token = token_at(text, at);
    char first = text_char(token, 0);
    if (first == '"' || is_closer(first) || opener == '{')
        return first == '"' || is_closer(first);
    at = view_skip_space(text, at + token.length);
    bool ends = text_char(text, at) == ']' && view_skip_space(text, at + 1) >= text.length;
    return is_opener(first) || (is_literal(token) && (text_char(text, at) == ',' || ends));
}

static enum ink ink_of(struct text token, char next)
{
    if (token.at[0] == '"')
        return next == ':' ? INK_NAME : INK_STRING;
    if (is_mark(token.at[0]))
        return INK_MARK;
    return is_literal(token) ? INK_NUMBER : INK_PLAIN;
}

/* `last` and `next` are the first characters of two tokens. */
static bool has_break_between(char last, char next)
{
    if (is_opener(last))
        return !is_closer(next);
    return last == ',' || is_closer(next) || (is_closer(last) && next != ',');
}

static void render(struct message *message, struct rendering *out)
{
    struct text text = body_text(message, NULL);
    size_t depth = 0;
    for (size_t at = view_content_start(text); at < text.length;) {
        struct text token = token_at(text, at);
        size_t end = at + token.length;
        at = view_skip_space(text, end);
        char last = token.at[0];
        char next = text_char(text, at);
        rendering_add(out, ink_of(token, next), token);
        depth = size_less(depth + is_opener(last), is_closer(next));
        if (at == text.length)
            return;
        if (has_break_between(last, next))
            rendering_break(out, depth, at);
        else if (last == ':')
            buffer_add_byte(&out->text, ' ');
        else if (!is_mark(next)) /* two values with no mark between them */
            buffer_add_text(&out->text, text_slice(text, end, at - end));
    }
}

const struct body_view view_json = {
    .name = "json", .title = "JSON", .suits = suits, .render = render};
