/* What the body views share. To add a view: its file, its name here, its place in body_views. */
#ifndef CORE_BODY_VIEW_H
#define CORE_BODY_VIEW_H

#include "core/body/body.h"

extern const struct body_view view_pcf, view_ims, view_jms, view_xml, view_json, view_fix, view_x12,
    view_edifact, view_swift, view_text, view_hex;

enum { INDENT_LIMIT = 32, HIGHLIGHT_RUN_LIMIT = 4 * 1000 * 1000 };

/* The body's first few hundred characters, from the first that is no white space or BOM. */
struct text body_opening(struct message *message);

/* False only if the body's text is sure to lack this ASCII character. It decodes nothing. */
bool body_may_hold(struct message *message, char c);

/* The walks that are not in their view's file. */
void json_walk(struct field_walk *walk);
void xml_walk(struct field_walk *walk);
void fix_walk(struct field_walk *walk);
void x12_walk(struct field_walk *walk);
void edifact_walk(struct field_walk *walk);

/* Whether EBCDIC's line end, U+0085, is at `at`. */
static inline bool view_is_next_line(struct text text, size_t at)
{
    return (uint8_t)text_char(text, at) == 0xC2 && (uint8_t)text_char(text, at + 1) == 0x85;
}

/* The offset of what follows any white space at `at`. EBCDIC's line end counts as white space. */
ALWAYS_INLINE size_t view_skip_space(struct text text, size_t at)
{
    for (;;) {
        char c = text_char(text, at);
        if ((int8_t)c > ' ')
            return at;
        if (!ascii_is_space(c) && !view_is_next_line(text, at))
            return at;
        at += ascii_is_space(c) ? 1 : 2;
    }
}

/* The offset of the first of three characters at or after `at`, or the length of the text. */
ALWAYS_INLINE size_t view_find_any(struct text text, size_t at, char first, char second, char third)
{
    for (; at + VECTOR_SIZE <= text.length; at += VECTOR_SIZE) {
        byte_vector bytes = vector_load(text.at + at);
        mask_vector found = vector_equal(bytes, (uint8_t)first) |
                            vector_equal(bytes, (uint8_t)second) |
                            vector_equal(bytes, (uint8_t)third);
        if (vector_any(found))
            return at + vector_first(found);
    }
    while (at < text.length && text.at[at] != first && text.at[at] != second &&
           text.at[at] != third)
        at++;
    return size_min(at, text.length);
}

/* Where the content starts: after any byte order mark and white space. */
size_t view_content_start(struct text text);

void styled_text_add(struct styled_text *out, enum highlight highlight, struct text text);

/* Gives the highlight to what is appended next. Not for a text that `is_plain`. */
void styled_text_highlight(struct styled_text *out, enum highlight highlight);

/* Appends the part of the text from `start` to `end`. A short one, as most tokens are, costs no
 * call. */
ALWAYS_INLINE void styled_text_copy(struct styled_text *out, struct text text, size_t start,
                                    size_t end)
{
    if (end - start <= VECTOR_SIZE && start + VECTOR_SIZE <= text.length) {
        memcpy(buffer_reserve(&out->text, VECTOR_SIZE), text.at + start, VECTOR_SIZE);
        out->text.length += end - start;
    } else {
        buffer_add_text(&out->text, text_slice(text, start, end - start));
    }
}

/*
 * Ends the line, if one is begun, and indents the next. `consumed` is how much input is behind:
 * indentation stops where it would make the output many times that.
 */
void styled_text_break(struct styled_text *out, size_t depth, size_t consumed);

/* Appends a line for each field that `walk` yields. */
void styled_text_add_fields(struct styled_text *out, struct message *message,
                            void (*walk)(struct field_walk *));

#endif
