#include "core/body/view.h"

#include "core/base/file.h"
#include "core/text/safe.h"

enum { INDENT_WIDTH = 2, NAME_WIDTH = 32 };

size_t view_content_start(struct text text)
{
    return view_skip_space(text, text.length - file_text(text_bytes(text)).length);
}

void styled_text_highlight(struct styled_text *out, enum highlight highlight)
{
    if (out->runs.count >= HIGHLIGHT_RUN_LIMIT)
        highlight = HIGHLIGHT_PLAIN;
    if (out->runs.count == 0 || ARRAY_LAST(&out->runs)->highlight != highlight)
        ARRAY_PUSH(&out->runs, (struct highlight_run){(uint32_t)out->text.length, highlight});
}

void styled_text_add(struct styled_text *out, enum highlight highlight, struct text text)
{
    if (text.length > 0 && !out->is_plain)
        styled_text_highlight(out, highlight);
    buffer_add_text(&out->text, text);
}

void styled_text_break(struct styled_text *out, size_t depth, size_t consumed)
{
    enum { GROWTH = 4, ALLOWANCE = 16 * 1024 * 1024, WIDEST = INDENT_WIDTH * INDENT_LIMIT };
    uint8_t *to = buffer_reserve(&out->text, 1 + WIDEST);
    size_t length = out->text.length > 0;
    to[0] = '\n';
    memset(to + length, ' ', WIDEST); /* A fixed length needs no call. */
    if (out->text.length + length < GROWTH * consumed + ALLOWANCE)
        length += INDENT_WIDTH * size_min(depth, INDENT_LIMIT);
    out->text.length += length;
}

static void add_node(struct styled_text *out, const struct node *node)
{
    size_t width = INDENT_WIDTH * node->depth + safe_width(node->name);
    size_t gap = size_max(size_less(NAME_WIDTH, width), 2);
    styled_text_break(out, node->depth, out->text.length);
    styled_text_add(out, HIGHLIGHT_NAME, node->name);
    if (node->value.length > 0) {
        buffer_add_repeated(&out->text, ' ', gap);
        styled_text_add(out, HIGHLIGHT_PLAIN, node->value);
        gap = 2;
    }
    if (node->meaning.length > 0) {
        buffer_add_repeated(&out->text, ' ', gap);
        styled_text_add(out, HIGHLIGHT_COMMENT, node->meaning);
    }
}

void styled_text_add_fields(struct styled_text *out, struct message *message,
                            void (*walk)(struct field_walk *))
{
    struct outline outline = {.omits_references = true};
    outline_start(&outline, message, NAMING_C);
    outline_add_fields(&outline, walk);
    ARRAY_EACH (node, &outline.nodes)
        add_node(out, node);
    outline_free(&outline);
}
