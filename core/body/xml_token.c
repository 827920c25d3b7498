#include "core/body/xml_token.h"

#include "core/message/markup.h"
#include "core/text/utf8.h"

/* Markup that runs to a closing string, whatever is inside. */
static const struct {
    const char *opening, *closing;
    enum xml_kind kind;
} sections[] = {
    {"<!--", "-->", XML_COMMENT},
    {"<![CDATA[", "]]>", XML_CDATA},
    {"<?", "?>", XML_INSTRUCTION},
};

static bool read_section(struct text text, struct xml_token *token)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        struct text opening = text_of(sections[i].opening);
        struct bytes closing = text_bytes(text_of(sections[i].closing));
        if (!text_starts_with(text_from(text, token->start), opening))
            continue;
        token->kind = sections[i].kind;
        token->inside = token->name_end = token->start + opening.length;
        token->closing =
            size_min(bytes_find(text_bytes(text), token->inside, closing), text.length);
        token->is_closed = token->closing < text.length;
        token->end = size_min(token->closing + closing.length, text.length);
        return true;
    }
    return false;
}

static size_t name_end(struct text text, size_t at)
{
    static const bool is_stop[UINT8_MAX + 1] = {
        [' '] = true,  ['\t'] = true, ['\r'] = true, ['\n'] = true, ['"'] = true,
        ['\''] = true, ['<'] = true,  ['>'] = true,  ['/'] = true};
    at = xml_skip_word(text, at);
    while (at < text.length && !is_stop[(uint8_t)text.at[at]] && !view_is_next_line(text, at))
        at++;
    return at;
}

/* No attribute holds a "<", so one ends a value or a tag that is not closed. */
size_t xml_attribute_piece_end(struct text text, size_t at)
{
    char quote = text_char(text, at);
    if (quote == '"' || quote == '\'') {
        size_t end = view_find_any(text, at + 1, quote, '<', '<');
        return end + (text_char(text, end) == quote);
    }
    for (; at < text.length; at++) {
        char c = text.at[at];
        if (c == '"' || c == '\'' || c == '<' || c == '>' ||
            (c == '/' && text_char(text, at + 1) == '>'))
            break;
    }
    return at;
}

static void read_tag(struct text text, struct xml_token *token)
{
    char second = text_char(text, token->start + 1);
    token->kind = second == '/' ? XML_END : second == '!' ? XML_DECLARATION : XML_START;
    token->inside = token->start + (second == '/' ? 2 : 1);
    size_t at = token->name_end = name_end(text, token->inside);
    for (size_t next; (next = xml_attribute_piece_end(text, at)) > at;)
        at = next;
    token->closing = at;
    if (text_char(text, at) == '/') {
        token->kind = token->kind == XML_START ? XML_EMPTY : token->kind;
        at++;
    }
    token->is_closed = text_char(text, at) == '>';
    token->end = at + token->is_closed;
}

void xml_read_any_token(struct text text, size_t at, struct xml_token *token)
{
    char second = text_char(text, at + 1);
    token->start = at;
    if (!xml_starts_markup(text, at)) {
        size_t end = size_min(text_find_char(text, at + 1, '<'), text.length);
        *token = (struct xml_token){XML_TEXT, at, at, at, end, end, true};
    } else if ((second != '!' && second != '?') || !read_section(text, token)) {
        read_tag(text, token);
    }
}

uint32_t xml_take_reference(struct text text, size_t *at)
{
    size_t start = *at + 1;
    size_t end = start + (text_char(text, start) == '#');
    while (ascii_is_alphanumeric(text_char(text, end)))
        end++;
    uint32_t code;
    bool is_known = text_char(text, end) == ';' &&
                    markup_reference(text_slice(text, start, end - start), &code);
    *at = is_known ? end + 1 : start;
    return is_known ? code : '&';
}

/* CRLF and CR are both read as LF. */
static void add_characters(struct buffer *out, struct text text, enum xml_kind kind)
{
    bool is_attribute = kind == XML_START;
    for (size_t at = 0; at < text.length;) {
        char c = text.at[at];
        if (c == '&' && kind != XML_CDATA) {
            utf8_add(out, xml_take_reference(text, &at));
            continue;
        }
        at += c == '\r' && text_char(text, at + 1) == '\n' ? 2 : 1;
        if (is_attribute && (c == '\r' || c == '\n' || c == '\t'))
            c = ' ';
        buffer_add_byte(out, c == '\r' ? '\n' : (uint8_t)c);
    }
}

struct text xml_text_value(struct text written, struct arena *arena)
{
    if (view_find_any(written, 0, '&', '<', '\r') == written.length)
        return written;
    size_t start = arena->draft.length;
    struct xml_token token;
    for (size_t at = 0; at < written.length; at = token.end) {
        xml_read_any_token(written, at, &token);
        if (token.kind == XML_TEXT || token.kind == XML_CDATA)
            add_characters(&arena->draft,
                           text_slice(written, token.inside, token.closing - token.inside),
                           token.kind);
    }
    return arena_finish(arena, start);
}

struct text xml_attribute_value(struct text written, struct arena *arena)
{
    if (!text_has_char(written, '&') && bytes_all_at_least(text_bytes(written), ' '))
        return written;
    size_t start = arena->draft.length;
    add_characters(&arena->draft, written, XML_START);
    return arena_finish(arena, start);
}
