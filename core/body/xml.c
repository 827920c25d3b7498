/* XML, indented. Only white space between two tags changes, and no entity is expanded. */
#include <expat.h>

#include "core/base/hash.h"
#include "core/body/content.h"
#include "core/body/xml_token.h"

enum piece { PIECE_TEXT, PIECE_START, PIECE_END, PIECE_OTHER };

struct indenter {
    struct styled_text *out;
    struct text text;
    size_t at, depth;
    enum piece last;
};

static bool first_tag_has_control(struct text text)
{
    for (size_t i = 0; i < text.length && text.at[i] != '>'; i++)
        if ((uint8_t)text.at[i] < ' ' && !ascii_is_space(text.at[i]))
            return true;
    return false;
}

/* One binary body in 400 starts like a tag. */
static bool detect(struct message *message)
{
    struct text opening = body_opening(message);
    return xml_starts_markup(opening, 0) &&
           (body_is_string(message) || !first_tag_has_control(opening));
}

ALWAYS_INLINE void copy_to(struct indenter *indenter, size_t end, enum highlight highlight)
{
    if (end == indenter->at)
        return;
    if (!indenter->out->is_plain)
        styled_text_highlight(indenter->out, highlight);
    styled_text_copy(indenter->out, indenter->text, indenter->at, end);
    indenter->at = end;
}

static bool is_on_same_line(enum piece last, enum piece next)
{
    return last == PIECE_TEXT || next == PIECE_TEXT || (last == PIECE_START && next == PIECE_END);
}

/* Keeps the white space before `start` where it is content, and else makes it a new line. */
ALWAYS_INLINE void begin(struct indenter *indenter, size_t start, enum piece piece)
{
    if (piece == PIECE_END && indenter->depth > 0)
        indenter->depth--;
    if (is_on_same_line(indenter->last, piece))
        copy_to(indenter, start, HIGHLIGHT_PLAIN);
    else
        styled_text_break(indenter->out, indenter->depth, start);
    indenter->at = start;
    indenter->last = piece;
}

/* Copies the tag up to its closing mark, with a highlight for each piece. */
static void highlight_tag(struct indenter *indenter, const struct xml_token *tag)
{
    copy_to(indenter, tag->inside, HIGHLIGHT_MARK);
    copy_to(indenter, tag->name_end, HIGHLIGHT_NAME);
    while (indenter->at < tag->closing) {
        char first = text_char(indenter->text, indenter->at);
        copy_to(indenter, xml_attribute_piece_end(indenter->text, indenter->at),
                first == '"' || first == '\'' ? HIGHLIGHT_STRING : HIGHLIGHT_ATTRIBUTE);
    }
}

static void copy_tag(struct indenter *indenter, const struct xml_token *tag)
{
    begin(indenter, tag->start,
          tag->kind == XML_END           ? PIECE_END
          : tag->kind == XML_DECLARATION ? PIECE_OTHER
                                         : PIECE_START);
    if (!indenter->out->is_plain)
        highlight_tag(indenter, tag);
    if (text_char(indenter->text, tag->closing) == '/')
        indenter->last = PIECE_OTHER;
    copy_to(indenter, tag->end, HIGHLIGHT_MARK);
    indenter->depth += indenter->last == PIECE_START;
}

static void render(struct message *message, struct styled_text *out)
{
    struct text text = body_text(message, NULL);
    struct indenter indenter = {out, text, view_content_start(text), 0, PIECE_OTHER};
    for (size_t start; (start = view_skip_space(text, indenter.at)) < text.length;) {
        struct xml_token token;
        xml_token_at(text, start, &token);
        if (token.kind == XML_TEXT || token.kind == XML_CDATA) {
            begin(&indenter, start, PIECE_TEXT);
            copy_to(&indenter, token.end,
                    token.kind == XML_TEXT ? HIGHLIGHT_PLAIN : HIGHLIGHT_STRING);
        } else if (token.kind == XML_COMMENT || token.kind == XML_INSTRUCTION) {
            begin(&indenter, start, PIECE_OTHER);
            copy_to(&indenter, token.end, HIGHLIGHT_COMMENT);
        } else {
            copy_tag(&indenter, &token);
        }
    }
}

/* CDATA or a comment may split any word, unless it is all that stands between two tags. */
static bool has_escapes(struct message *message, const struct character_set *sought)
{
    if (!body_may_hold(message, '&') && !body_may_hold(message, '!'))
        return false;
    struct text text = body_text(message, NULL);
    for (size_t at = 0; (at = text_find_char(text, at, '&')) != NOT_FOUND;)
        if (character_set_has(sought, xml_take_reference(text, &at)))
            return true;
    for (size_t at = 0; (at = bytes_find(text_bytes(text), at, BYTES("<!"))) != NOT_FOUND;) {
        struct xml_token token;
        xml_read_any_token(text, at, &token);
        bool follows_tag = text_char(text, at - 1) == '>' && text_char(text, at - 2) != ']' &&
                           text_char(text, at - 2) != '-';
        if (!follows_tag || text_char(text, token.end) != '<')
            return true;
        at = token.end;
    }
    return false;
}

/* Stopping at the DOCTYPE keeps expat from every entity declaration and outside reference. */
static void stop_at_doctype(void *parser, const char *name, const char *system_id,
                            const char *public_id, int has_subset)
{
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    XML_StopParser(parser, XML_FALSE);
}

/* EBCDIC's line end is one to whoever converts the body, but not to expat. */
static struct text with_plain_line_ends(struct text text, struct arena *arena)
{
    const struct bytes next_line = BYTES("\xC2\x85");
    size_t at = bytes_find(text_bytes(text), 0, next_line);
    if (at == NOT_FOUND)
        return text;
    char *copy = (char *)arena_copy(arena, text).at;
    for (; at != NOT_FOUND; at = bytes_find(text_bytes(text), at + next_line.length, next_line))
        copy[at] = ' ', copy[at + 1] = '\n';
    return (struct text){copy, text.length};
}

/* The text is UTF-8 by now, whatever its declaration says. */
static struct text find_flaw(struct message *message)
{
    enum { PARSED_LIMIT = 4 * 1024 * 1024 };
    if (body_content(message, PARSED_LIMIT)->bytes.length > PARSED_LIMIT)
        return TEXT("");
    struct text text = with_plain_line_ends(body_text(message, NULL), &message->arena);
    struct text flaw = TEXT("");
    XML_Parser parser = memory_checked(XML_ParserCreate("UTF-8"));
    XML_UseParserAsHandlerArg(parser);
    XML_SetStartDoctypeDeclHandler(parser, stop_at_doctype);
    /* Otherwise expat asks the system for random bytes, for each body. */
    XML_SetHashSalt(parser, (unsigned long)hash_multiplier_new());
    if (XML_Parse(parser, text.at, (int)text.length, XML_TRUE) != XML_STATUS_OK &&
        XML_GetErrorCode(parser) != XML_ERROR_ABORTED)
        flaw = arena_format(&message->arena, "at line %lu, column %lu: %s",
                            (unsigned long)XML_GetCurrentLineNumber(parser),
                            (unsigned long)XML_GetCurrentColumnNumber(parser) + 1,
                            XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    return flaw;
}

const struct body_view view_xml = {
    .name = "xml",
    .title = "XML",
    .initials = "<",
    .detect = detect,
    .render = render,
    .walk = xml_walk,
    .has_escapes = has_escapes,
    .flaw = find_flaw,
};
