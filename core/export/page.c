#include "core/export/page.h"

#include "core/base/join.h"
#include "core/body/body.h"
#include "core/field/tree.h"
#include "core/text/hex_row.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

enum {
    INDENT = 2,
    GAP = 2,
    TITLE_WIDTH = 8,        /* of a name at the top of the tree */
    RPG_COLUMN = 22,        /* where RPG names start */
    VALUE_COLUMN = 30,      /* where values start, unless long names push them on */
    LAST_VALUE_COLUMN = 44, /* as far as long names may push them */
    VALUE_WIDTH = 12,       /* from a value to its meaning */
    USUAL_NODE_COUNT = 128,
};

/* The line being written. */
struct line {
    struct buffer *out;
    size_t column;
};

/* Appends the text at that column, or after a gap where the line is already past it. */
static inline void put(struct line *line, size_t column, struct text text)
{
    if (text.length == 0)
        return;
    size_t blanks = size_max(size_less(column, line->column), line->column > 0 ? GAP : 0);
    line->column += blanks + safe_add_after(line->out, blanks, text);
}

static inline void end_line(struct line *line)
{
    buffer_add_byte(line->out, '\n');
    line->column = 0;
}

/* Appends words from that column, on as many lines as they need. */
ALWAYS_INLINE void put_wrapped(struct line *line, size_t column, struct text text)
{
    while (text.length > 0) {
        size_t room = size_less(PROSE_WIDTH, size_max(column, line->column + GAP));
        if (text.length <= room) {
            put(line, column, text);
            return;
        }
        put(line, column, prose_take_line(&text, room));
        if (text.length > 0)
            end_line(line);
    }
}

static void add_title(struct buffer *out, const struct node *node)
{
    struct line line = {out, 0};
    put(&line, 0, node->name);
    size_t column = size_max(TITLE_WIDTH, line.column + GAP);
    put_wrapped(&line, column, node->value);
    put_wrapped(&line, column, node->meaning);
    end_line(&line);
}

/* It moves to the next line if a long value leaves it too little room. */
static inline void put_meaning(struct line *line, const struct node *node, size_t value_column)
{
    size_t column = size_max(value_column + VALUE_WIDTH, line->column + GAP);
    if (node->value.length == 0 && !node->field) {
        column = value_column;
    } else if (column > value_column + VALUE_WIDTH &&
               column + safe_width(node->meaning) > PROSE_WIDTH) {
        end_line(line);
        column = value_column;
    }
    put_wrapped(line, column, node->meaning);
}

/* A value is never broken, so that it can be copied and searched for. */
static void add_row(struct buffer *out, const struct node *node, size_t value_column)
{
    struct line line = {out, 0};
    put(&line, node->depth * INDENT, node->name);
    put(&line, RPG_COLUMN, text_of(node->rpg_name));
    put(&line, value_column, node->value);
    if (node->meaning.length > 0)
        put_meaning(&line, node, value_column);
    end_line(&line);
}

static void add_group(struct buffer *out, const struct node *first, const struct node *end)
{
    size_t value_column = VALUE_COLUMN;
    for (const struct node *node = first + 1; node < end; node++) {
        size_t needed = node->depth * INDENT + safe_width(node->name) + GAP;
        if (needed <= LAST_VALUE_COLUMN)
            value_column = size_max(value_column, needed);
    }
    add_title(out, first);
    for (const struct node *node = first + 1; node < end; node++)
        add_row(out, node, value_column);
}

/* Offsets count from the start of the data, as those of problems do. */
static void add_hex_rows(struct buffer *out, struct message *message)
{
    const struct body *body = &message->body;
    const struct codepage *page = body->page && codepage_ccsid(body->page)->family != FAMILY_UTF16
                                      ? body->page
                                      : codepage_of_family(&message->pages, false);
    for (size_t at = 0; at < body->bytes.length; at += HEX_ROW_BYTES) {
        buffer_add_repeated(out, ' ', INDENT);
        hex_row_add(out, body->offset + at, bytes_slice(body->bytes, at, HEX_ROW_BYTES), page);
        buffer_add_byte(out, '\n');
    }
}

static void add_view(struct buffer *out, struct message *message)
{
    const struct body_view *view = body_best_view(message);
    if (view->renders_fields)
        return; /* the tree has shown it all */
    if (!view->render) {
        add_hex_rows(out, message);
        return;
    }
    struct styled_text styled = {.is_plain = true};
    buffer_reserve(&styled.text, 2 * message->body.bytes.length);
    view->render(message, &styled);
    safe_add_lines(out, buffer_text(&styled.text), INDENT);
    styled_text_free(&styled);
}

static void add_heading(struct buffer *out, struct message *message)
{
    struct arena *arena = &message->arena;
    struct text heading =
        ARENA_JOIN(arena, TEXT("== Message "), arena_integer(arena, message->number), TEXT("  "),
                   text_of(message->source), TEXT(" "));
    buffer_add_repeated(out, '=', size_max(size_less(PROSE_WIDTH, safe_add(out, heading)), 2));
    buffer_add_byte(out, '\n');
}

void page_add(struct buffer *out, struct message *message)
{
    struct outline outline = {.omits_documents = true, .omits_references = true};
    ARRAY_RESERVE(&outline.nodes, USUAL_NODE_COUNT);
    tree_build(&outline, message, NAMING_C);

    add_heading(out, message);
    for (size_t i = 0, end; i < outline.nodes.count; i = end) {
        const struct node *first = &outline.nodes.items[i];
        end = outline_end_of(&outline, i);
        /* The other notes would describe the overwritten bytes, and not the message. */
        if (message->is_redacted && first->kind == NODE_NOTE && !text_is(first->name, "Inexact"))
            continue;
        add_group(out, first, outline.nodes.items + end);
        if (first->kind == NODE_BODY && !message->body.is_left_out)
            add_view(out, message);
    }
    buffer_add_byte(out, '\n');
    outline_free(&outline);
}
