/*
 * JSON, indented. Only white space between tokens changes, so repeated keys, long numbers and
 * escapes stay as they were written, and damage costs no more than some indentation.
 */
#include "core/body/json_token.h"

/* A log line may start with a bracket too, so what follows it must be JSON as well. */
static bool detect(struct message *message)
{
    struct text text = body_opening(message);
    char opener = text_char(text, 0);
    if (!json_is_opener(opener))
        return false;
    size_t at = view_skip_space(text, 1);
    struct text token = json_token_at(text, at);
    char first = text_char(token, 0);
    if (first == '"' || json_is_closer(first) || opener == '{')
        return first == '"' || json_is_closer(first);
    at = view_skip_space(text, at + token.length);
    bool ends = text_char(text, at) == ']' && view_skip_space(text, at + 1) >= text.length;
    return json_is_opener(first) ||
           (json_is_literal(token) && (text_char(text, at) == ',' || ends));
}

static enum highlight highlight_of(struct text token, char next)
{
    if (token.at[0] == '"')
        return next == ':' ? HIGHLIGHT_NAME : HIGHLIGHT_STRING;
    if (json_is_mark(token.at[0]))
        return HIGHLIGHT_MARK;
    return json_is_literal(token) ? HIGHLIGHT_NUMBER : HIGHLIGHT_PLAIN;
}

/* `last` and `next` are the first characters of two tokens. */
static bool has_break_between(char last, char next)
{
    if (json_is_opener(last))
        return !json_is_closer(next);
    return last == ',' || json_is_closer(next) || (json_is_closer(last) && next != ',');
}

ALWAYS_INLINE void copy_token(struct styled_text *out, struct text text, size_t start, size_t end)
{
    if (!out->is_plain)
        styled_text_highlight(out, highlight_of(text_slice(text, start, end - start),
                                                text_char(text, view_skip_space(text, end))));
    styled_text_copy(out, text, start, end);
}

static void render(struct message *message, struct styled_text *out)
{
    struct text text = body_text(message, NULL);
    size_t depth = 0;
    for (size_t at = view_content_start(text); at < text.length;) {
        char last = text_char(text, at);
        size_t end = json_token_end(text, at);
        char next = text_char(text, end);
        /* Without highlights, a key or value is copied in one piece with the mark after it. */
        if (out->is_plain && (next == ':' || next == ',') && !json_is_mark(last)) {
            last = next;
            end++;
        }
        copy_token(out, text, at, end);
        at = view_skip_space(text, end);
        next = text_char(text, at);
        depth = size_less(depth + json_is_opener(last), json_is_closer(next));
        if (at == text.length)
            return;
        if (has_break_between(last, next))
            styled_text_break(out, depth, at);
        else if (last == ':')
            buffer_add_byte(&out->text, ' ');
        else if (!json_is_mark(next)) /* two values with no mark between them */
            buffer_add_text(&out->text, text_slice(text, end, at - end));
    }
}

static bool has_escapes(struct message *message, const struct character_set *sought)
{
    if (!body_may_hold(message, '\\'))
        return false;
    struct text text = body_text(message, NULL);
    for (size_t at = 0; (at = text_find_char(text, at, '\\')) != NOT_FOUND;)
        if (character_set_has(sought, json_take_escape(text, &at)))
            return true;
    return false;
}

const struct body_view view_json = {
    .name = "json",
    .title = "JSON",
    .initials = "{[",
    .detect = detect,
    .render = render,
    .walk = json_walk,
    .has_escapes = has_escapes,
};
