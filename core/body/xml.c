/*
 * XML, indented. Only white space between two tags changes, and no entity is expanded. The tags
 * are found by eye, not by a parser, because a parser stops at the damage that one wants to see.
 */
#include <expat.h>

#include "core/body/view.h"

enum piece { PIECE_TEXT, PIECE_START, PIECE_END, PIECE_OTHER };

struct indenter {
    struct rendering *out;
    struct text text;
    size_t at, depth;
    enum piece last;
};

/* Markup that runs to a closing string, whatever is inside. */
static const struct {
    const char *opening, *closing;
    enum piece piece;
    enum ink ink;
} sections[] = {
    {"<!--", "-->", PIECE_OTHER, INK_COMMENT},
    {"<![CDATA[", "]]>", PIECE_TEXT, INK_STRING},
    {"<?", "?>", PIECE_OTHER, INK_COMMENT},
};

static bool starts_markup(struct text text, size_t at)
{
    char next = text_char(text, at + 1);
    return text_char(text, at) == '<' && (ascii_is_letter(next) || (uint8_t)next >= 0x80 ||
                                          next == '_' || next == '/' || next == '?' || next == '!');
}

static bool suits(struct message *message)
{
    return starts_markup(body_opening(message), 0);
}

static void copy_to(struct indenter *indenter, size_t end, enum ink ink)
{
    end = size_min(end, indenter->text.length);
    rendering_add(indenter->out, ink, text_slice(indenter->text, indenter->at, end - indenter->at));
    indenter->at = end;
}

/* The offset of the first of `stops` at or after `at`, or the end. */
static size_t find_any(struct text text, size_t at, const char *stops)
{
    while (at < text.length && !(text.at[at] && strchr(stops, text.at[at])))
        at++;
    return at;
}

static bool is_on_same_line(enum piece last, enum piece next)
{
    return last == PIECE_TEXT || next == PIECE_TEXT || (last == PIECE_START && next == PIECE_END);
}

/* Keeps the white space before `start` where it is content, and else makes it a new line. */
static void begin(struct indenter *indenter, size_t start, enum piece piece)
{
    if (piece == PIECE_END && indenter->depth > 0)
        indenter->depth--;
    if (is_on_same_line(indenter->last, piece))
        copy_to(indenter, start, INK_PLAIN);
    else
        rendering_break(indenter->out, indenter->depth, start);
    indenter->at = start;
    indenter->last = piece;
}

static bool copy_section(struct indenter *indenter, size_t start)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        struct text opening = text_of(sections[i].opening);
        struct bytes closing = text_bytes(text_of(sections[i].closing));
        if (!text_starts_with(text_from(indenter->text, start), opening))
            continue;
        size_t end = bytes_find(text_bytes(indenter->text), start + opening.length, closing);
        begin(indenter, start, sections[i].piece);
        copy_to(indenter, end == NOT_FOUND ? end : end + closing.length, sections[i].ink);
        return true;
    }
    return false;
}

/* No attribute holds a "<", so one ends a value or a tag that is not closed. */
static void copy_attributes(struct indenter *indenter)
{
    struct text text = indenter->text;
    for (;;) {
        copy_to(indenter, find_any(text, indenter->at, "\"'<>/"), INK_ATTRIBUTE);
        char mark = text_char(text, indenter->at);
        if (mark == '"' || mark == '\'') {
            size_t end = find_any(text, indenter->at + 1, (char[]){mark, '<', '\0'});
            copy_to(indenter, end + (text_char(text, end) == mark), INK_STRING);
        } else if (mark == '/' && text_char(text, indenter->at + 1) != '>') {
            copy_to(indenter, indenter->at + 1, INK_ATTRIBUTE);
        } else {
            return;
        }
    }
}

static void copy_tag(struct indenter *indenter, size_t start)
{
    struct text text = indenter->text;
    char kind = text_char(text, start + 1);
    begin(indenter, start, kind == '/' ? PIECE_END : kind == '!' ? PIECE_OTHER : PIECE_START);
    copy_to(indenter, start + (kind == '/' ? 2 : 1), INK_MARK);
    copy_to(indenter, find_any(text, indenter->at, " \t\r\n\"'<>/"), INK_NAME);
    copy_attributes(indenter);
    if (text_char(text, indenter->at) == '/') {
        indenter->last = PIECE_OTHER;
        copy_to(indenter, indenter->at + 1, INK_MARK);
    }
    if (text_char(text, indenter->at) == '>')
        copy_to(indenter, indenter->at + 1, INK_MARK);
    indenter->depth += indenter->last == PIECE_START;
}

static void render(struct message *message, struct rendering *out)
{
    struct text text = body_text(message, NULL);
    struct indenter indenter = {out, text, view_content_start(text), 0, PIECE_OTHER};
    for (size_t start; (start = view_skip_space(text, indenter.at)) < text.length;) {
        if (!starts_markup(text, start)) {
            begin(&indenter, start, PIECE_TEXT);
            copy_to(&indenter, text_find_char(text, start + 1, '<'), INK_PLAIN);
        } else if (!copy_section(&indenter, start)) {
            copy_tag(&indenter, start);
        }
    }
}

/* Stopping at the DOCTYPE keeps expat from every entity declaration and outside reference. */
static void stop_at_doctype(void *parser, const char *name, const char *system_id,
                            const char *public_id, int has_subset)
{
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    XML_StopParser(parser, XML_FALSE);
}

/* The text is UTF-8 by now, whatever its declaration says. */
static struct text find_flaw(struct message *message)
{
    enum { PARSED_LIMIT = 4 * 1024 * 1024 };
    if (message->body.bytes.length > PARSED_LIMIT)
        return TEXT("");
    struct text text = body_text(message, NULL);
    struct text flaw = TEXT("");
    XML_Parser parser = XML_ParserCreate("UTF-8");
    if (!parser)
        memory_exhausted();
    XML_UseParserAsHandlerArg(parser);
    XML_SetStartDoctypeDeclHandler(parser, stop_at_doctype);
    /* EBCDIC's line end is one to whoever converts the body, but not to expat. */
    char *copy = (char *)arena_copy(&message->arena, text).at;
    for (size_t at = 0; (at = bytes_find(text_bytes(text), at, BYTES("\xC2\x85"))) != NOT_FOUND;
         at += 2)
        copy[at] = ' ', copy[at + 1] = '\n';
    if (XML_Parse(parser, copy, (int)text.length, XML_TRUE) != XML_STATUS_OK &&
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
    .suits = suits,
    .render = render,
    .flaw = find_flaw,
};
