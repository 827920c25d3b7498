/*
 * The tokens of XML, for its view and its fields. Any text can be cut into them, so that the view
 * can go on past the damage where a parser would stop.
 */
#ifndef CORE_BODY_XML_TOKEN_H
#define CORE_BODY_XML_TOKEN_H

#include "core/body/view.h"

enum xml_kind {
    XML_TEXT, /* empty at the end of the document */
    XML_CDATA,
    XML_COMMENT,
    XML_INSTRUCTION, /* <?name ...?> */
    XML_DECLARATION, /* <!NAME ...> */
    XML_START,
    XML_END,
    XML_EMPTY,
};

/* Offsets in the text, in this order. */
struct xml_token {
    enum xml_kind kind;
    size_t start;
    size_t inside;   /* after its opening mark, such as "</" or "<!--" */
    size_t name_end; /* of a tag or declaration; its attributes start here */
    size_t closing;  /* at its closing mark, such as "/>" or "-->" */
    size_t end;
    bool is_closed;
};

static inline bool xml_starts_name(char c)
{
    return ascii_is_letter(c) || c == '_' || (uint8_t)c >= 0x80;
}

static inline bool xml_starts_markup(struct text text, size_t at)
{
    char next = text_char(text, at + 1);
    return text_char(text, at) == '<' &&
           (xml_starts_name(next) || next == '/' || next == '?' || next == '!');
}

/* The end of the run of common name characters at `at`; near the end, it may stop early. */
static inline size_t xml_skip_word(struct text text, size_t at)
{
    for (; bytes_has(text_bytes(text), at, VECTOR_SIZE); at += VECTOR_SIZE) {
        byte_vector bytes = vector_load(text.at + at);
        mask_vector others = ~(vector_between(bytes | ('a' - 'A'), 'a', 'z') |
                               vector_between(bytes, '0', ':') | vector_equal(bytes, '_'));
        if (vector_any(others))
            return at + vector_first(others);
    }
    while (ascii_is_letter(text_char(text, at)))
        at++;
    return at;
}

/* For xml_token_at(). */
void xml_read_any_token(struct text text, size_t at, struct xml_token *token);

/* A tag with only a plain name, which is most of them, costs no call. */
ALWAYS_INLINE void xml_token_at(struct text text, size_t at, struct xml_token *token)
{
    bool is_end = text_char(text, at + 1) == '/';
    size_t name = at + 1 + is_end;
    bool is_tag = text_char(text, at) == '<' && ascii_is_letter(text_char(text, name));
    size_t end = is_tag ? xml_skip_word(text, name) : at;
    if (is_tag && text_char(text, end) == '>')
        *token =
            (struct xml_token){is_end ? XML_END : XML_START, at, name, end, end, end + 1, true};
    else
        xml_read_any_token(text, at, token);
}

/*
 * Within a tag's attributes: the end of the quoted value at `at`, or else of the run up to the next
 * one. It is `at` itself where the attributes end.
 */
size_t xml_attribute_piece_end(struct text text, size_t at);

/* Reads the reference whose "&" is at `*at`, and moves past it. An unknown one stays as it is. */
uint32_t xml_take_reference(struct text text, size_t *at);

/* What character data stands for: references and CDATA are undone, and comments left out. */
struct text xml_text_value(struct text written, struct arena *arena);

/* What an attribute's value stands for. Its line ends and tabs are blanks. */
struct text xml_attribute_value(struct text written, struct arena *arena);

#endif
