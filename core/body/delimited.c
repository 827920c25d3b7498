/*
 * FIX, X12 and EDIFACT: each field or segment on a line, by the delimiters that the body declares.
 */
#include "core/body/view.h"
#include "core/text/utf8.h"

/* Each is one character. */
struct delimiters {
    struct text element;    /* ends a segment's tag, and each element */
    struct text terminator; /* ends a segment */
    struct text release;    /* makes the next character data; may be empty */
};

static struct text character_at(struct text text, size_t at)
{
    return text_slice(text, at, utf8_at(text, at).length);
}

static bool is_at(struct text text, size_t at, struct text delimiter)
{
    return delimiter.length > 0 && text_starts_with(text_from(text, at), delimiter);
}

static bool can_delimit(struct text character)
{
    char c = text_char(character, 0);
    return character.length > 0 && c != ' ' && !ascii_is_letter(c) && !ascii_is_digit(c);
}

/* Returns the offset after its terminator, which is left out if it is a control. */
static size_t add_segment(struct rendering *out, struct text text, size_t at,
                          const struct delimiters *delimiters)
{
    enum ink ink = INK_NAME;
    while (at < text.length && !is_at(text, at, delimiters->terminator)) {
        struct text piece = character_at(text, at);
        bool is_separator = text_equal(piece, delimiters->element);
        if (text_equal(piece, delimiters->release))
            piece.length += character_at(text, at + piece.length).length;
        rendering_add(out, is_separator ? INK_MARK : ink, piece);
        ink = is_separator ? INK_PLAIN : ink;
        at += piece.length;
    }
    uint32_t code = utf8_at(delimiters->terminator, 0).code;
    if (at < text.length && code >= ' ' && code != NEXT_LINE)
        rendering_add(out, INK_MARK, delimiters->terminator);
    return at + delimiters->terminator.length;
}

static void add_segments(struct rendering *out, struct text text, size_t at,
                         struct delimiters delimiters)
{
    while ((at = view_skip_space(text, at)) < text.length) {
        rendering_break(out, 0, at);
        at = add_segment(out, text, at, &delimiters);
    }
}

static struct text content_of(struct message *message)
{
    struct text text = body_text(message, NULL);
    return text_from(text, view_content_start(text));
}

/* SOH ends the BeginString and every other field; logs put "|" or "^" in its place. */
static struct delimiters fix_delimiters(struct text text)
{
    size_t at = sizeof "8=";
    while (text_char(text, at) == '.' || (at < text.length && !can_delimit(character_at(text, at))))
        at++;
    return (struct delimiters){TEXT("="), character_at(text, at), TEXT("")};
}

static bool suits_fix(struct message *message)
{
    struct text opening = body_opening(message);
    return text_starts_with(opening, TEXT("8=FIX")) &&
           can_delimit(fix_delimiters(opening).terminator);
}

static void render_fix(struct message *message, struct rendering *out)
{
    add_segments(out, content_of(message), 0, fix_delimiters(body_opening(message)));
}

/* The ISA segment has 16 elements, the last of one character. Its padding may have been trimmed. */
static struct delimiters x12_delimiters(struct text text)
{
    enum { ISA_ELEMENTS = 16 };
    size_t at = sizeof "ISA" - 1;
    struct text element = character_at(text, at);
    for (size_t seen = 0; seen < ISA_ELEMENTS && at < text.length;) {
        seen += is_at(text, at, element);
        at += character_at(text, at).length;
    }
    at += character_at(text, at).length;
    return (struct delimiters){element, character_at(text, at), TEXT("")};
}

static bool suits_x12(struct message *message)
{
    struct text opening = body_opening(message);
    if (!text_starts_with(opening, TEXT("ISA")))
        return false;
    struct delimiters delimiters = x12_delimiters(opening);
    return can_delimit(delimiters.element) && can_delimit(delimiters.terminator);
}

static void render_x12(struct message *message, struct rendering *out)
{
    add_segments(out, content_of(message), 0, x12_delimiters(body_opening(message)));
}

/* "UNA" may come first, with six characters that replace the usual ones. Gives its length. */
static size_t edifact_delimiters(struct text text, struct delimiters *delimiters)
{
    enum { ELEMENT = 1, RELEASE = 3, TERMINATOR = 5, ADVICE_COUNT };
    *delimiters = (struct delimiters){TEXT("+"), TEXT("'"), TEXT("?")};
    if (!text_starts_with(text, TEXT("UNA")))
        return 0;
    struct text advice[ADVICE_COUNT];
    size_t at = sizeof "UNA" - 1;
    for (size_t i = 0; i < ADVICE_COUNT; at += advice[i++].length)
        advice[i] = character_at(text, at);
    *delimiters = (struct delimiters){advice[ELEMENT], advice[TERMINATOR],
                                      can_delimit(advice[RELEASE]) ? advice[RELEASE] : TEXT("")};
    return at;
}

static bool suits_edifact(struct message *message)
{
    struct text opening = body_opening(message);
    struct delimiters delimiters;
    size_t at = view_skip_space(opening, edifact_delimiters(opening, &delimiters));
    return (is_at(opening, at, TEXT("UNB")) || is_at(opening, at, TEXT("UNH"))) &&
           is_at(opening, at + sizeof "UNB" - 1, delimiters.element) &&
           can_delimit(delimiters.terminator);
}

static void render_edifact(struct message *message, struct rendering *out)
{
    struct text text = content_of(message);
    struct delimiters delimiters;
    size_t advice_length = edifact_delimiters(text, &delimiters);
    rendering_add(out, INK_COMMENT, text_trimmed(text_slice(text, 0, advice_length)));
    add_segments(out, text, advice_length, delimiters);
}

const struct body_view view_fix = {
    .name = "fix", .title = "FIX", .suits = suits_fix, .render = render_fix};

const struct body_view view_x12 = {
    .name = "x12", .title = "X12", .suits = suits_x12, .render = render_x12};

const struct body_view view_edifact = {
    .name = "edifact", .title = "EDIFACT", .suits = suits_edifact, .render = render_edifact};
