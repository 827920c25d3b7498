#include "tui/model/reading.h"

#include <stdio.h>

#include "core/body/tree.h"

size_t reading_node_index(const struct reading *reading)
{
    return reading->visible.items[size_min(reading->scroll.cursor, reading->visible.count - 1)];
}

const struct node *reading_node(const struct reading *reading)
{
    return &reading->outline.nodes.items[reading_node_index(reading)];
}

bool reading_has_children(const struct reading *reading, size_t index)
{
    const struct node *nodes = reading->outline.nodes.items;
    return index + 1 < reading->outline.nodes.count && nodes[index + 1].depth > nodes[index].depth;
}

size_t reading_parent(const struct reading *reading, size_t index)
{
    const struct node *nodes = reading->outline.nodes.items;
    for (size_t at = index; nodes[index].depth > 0 && at-- > 0;)
        if (nodes[at].depth < nodes[index].depth)
            return at;
    return NOT_FOUND;
}

size_t reading_position(const struct reading *reading, struct range range)
{
    return range.offset + (range.in_mqmd ? 0 : reading->message.mqmd.length);
}

size_t reading_length(const struct reading *reading)
{
    return reading->message.mqmd.length + reading->message.data.length;
}

uint8_t reading_byte(const struct reading *reading, size_t position)
{
    const struct message *message = &reading->message;
    if (position < message->mqmd.length)
        return bytes_u8(buffer_bytes(&message->mqmd), position);
    return bytes_u8(message_data(message), position - message->mqmd.length);
}

/* Puts the cursor on the node, or on the last visible one before it. */
static void go_to_node(struct reading *reading, size_t index)
{
    size_t low = 0;
    for (size_t high = reading->visible.count; low + 1 < high;) {
        size_t middle = low + (high - low) / 2;
        if (reading->visible.items[middle] <= index)
            low = middle;
        else
            high = middle;
    }
    reading->scroll.cursor = low;
    if (reading_node(reading)->range.length > 0)
        reading->byte_cursor = reading_position(reading, reading_node(reading)->range);
}

static void list_visible(struct reading *reading)
{
    reading->visible.count = 0;
    for (size_t at = 0; at < reading->outline.nodes.count;) {
        ARRAY_PUSH(&reading->visible, at);
        at = reading->folded[at] ? outline_end_of(&reading->outline, at) : at + 1;
    }
}

static struct fold_choice *fold_choice_for(const struct reading *reading, struct text name)
{
    ARRAY_EACH (choice, &reading->fold_choices)
        if (text_is(name, choice->name))
            return choice;
    return NULL;
}

static void set_folded(struct reading *reading, size_t index, bool is_folded)
{
    const struct node *node = &reading->outline.nodes.items[index];
    reading->folded[index] = is_folded && reading_has_children(reading, index);
    if (node->depth > 0 || !reading_has_children(reading, index))
        return;
    struct fold_choice *choice = fold_choice_for(reading, node->name);
    if (!choice) {
        ARRAY_PUSH(&reading->fold_choices, (struct fold_choice){0});
        choice = ARRAY_LAST(&reading->fold_choices);
        snprintf(choice->name, sizeof choice->name, "%.*s", TEXT_ARGS(node->name));
    }
    choice->is_folded = is_folded;
}

static void add_path(struct buffer *out, const struct reading *reading, size_t index)
{
    if (index == NOT_FOUND)
        return;
    add_path(out, reading, reading_parent(reading, index));
    buffer_add_text(out, reading->outline.nodes.items[index].name);
    buffer_add_byte(out, '\n');
}

void reading_select(struct reading *reading, size_t index)
{
    bool has_unfolded = false;
    for (size_t at = index; (at = reading_parent(reading, at)) != NOT_FOUND;) {
        has_unfolded |= reading->folded[at];
        reading->folded[at] = false;
    }
    if (has_unfolded)
        list_visible(reading);
    go_to_node(reading, index);
    reading->place.length = 0;
    add_path(&reading->place, reading, index);
}

void reading_select_byte(struct reading *reading, size_t position)
{
    const struct node *nodes = reading->outline.nodes.items;
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < reading->outline.nodes.count; i++) {
        size_t start = reading_position(reading, nodes[i].range);
        bool is_remark =
            nodes[i].depth == 0 && nodes[i].kind != NODE_PART && nodes[i].kind != NODE_BODY;
        if (!is_remark && position >= start && position - start < nodes[i].range.length &&
            (best == NOT_FOUND || nodes[i].depth > nodes[best].depth))
            best = i;
    }
    if (best != NOT_FOUND)
        reading_select(reading, best);
    reading->byte_cursor = position;
}

void reading_fold(struct reading *reading, size_t index, bool is_folded)
{
    set_folded(reading, index, is_folded);
    list_visible(reading);
    reading_select(reading, index);
}

void reading_fold_all(struct reading *reading, bool is_folded)
{
    size_t index = reading_node_index(reading);
    for (size_t i = 0; i < reading->outline.nodes.count; i++)
        set_folded(reading, i, is_folded && reading->outline.nodes.items[i].depth == 0);
    list_visible(reading);
    go_to_node(reading, index);
}

static bool starts_folded(const struct reading *reading, const struct node *node)
{
    const struct fold_choice *choice = fold_choice_for(reading, node->name);
    if (choice)
        return choice->is_folded;
    if (node->kind == NODE_BODY)
        return reading->body_view->outline && !reading->options.layout; /* its pane has the same */
    return node->kind == NODE_PART && (!reading->opens_headers || node->range.in_mqmd);
}

/* Follows the remembered names as far as this message has them. */
static size_t node_at_place(const struct reading *reading)
{
    const struct outline *outline = &reading->outline;
    struct text path = buffer_text(&reading->place);
    size_t found = 0;
    for (size_t at = 0, end = outline->nodes.count; path.length > 0 && at < end;) {
        if (text_equal(outline->nodes.items[at].name, text_before(path, '\n'))) {
            text_take(&path, '\n');
            end = outline_end_of(outline, at);
            found = at++;
        } else {
            at = outline_end_of(outline, at);
        }
    }
    return found;
}

void reading_set_body_view(struct reading *reading, const struct body_view *view)
{
    rendering_free(&reading->rendering);
    reading->body_view = view;
    reading->is_rendered = false;
    reading->pager.top = 0;
}

void reading_fit_folds(struct reading *reading, bool opens_headers)
{
    const struct outline *outline = &reading->outline;
    reading->opens_headers = opens_headers;
    for (size_t i = 0; i < outline->nodes.count; i = outline_end_of(outline, i))
        reading->folded[i] =
            reading_has_children(reading, i) && starts_folded(reading, &outline->nodes.items[i]);
    list_visible(reading);
    reading->byte_cursor = reading->scroll.top = 0;
    go_to_node(reading, node_at_place(reading));
}

void reading_load(struct reading *reading, const struct capture *capture,
                  const struct message_ref *ref, struct reading_style style)
{
    struct message *message = &reading->message;
    if (!message->options)
        message_init(message, &reading->options);
    reading->ref = *ref;
    reading->serial++;
    capture_load(capture, ref, message);
    tree_build(&reading->outline, message, style.naming);
    reading->folded = arena_new(&message->arena, reading->outline.nodes.count, sizeof(bool));
    reading_set_body_view(reading, body_best_view(message));
    reading_fit_folds(reading, style.opens_headers);
}

void reading_rename(struct reading *reading, enum naming naming)
{
    tree_build(&reading->outline, &reading->message, naming);
}

struct pager *reading_pager(struct reading *reading)
{
    if (!reading->is_rendered && reading->body_view->render)
        reading->body_view->render(&reading->message, &reading->rendering);
    reading->is_rendered = true;
    reading->pager.rendering = &reading->rendering;
    return &reading->pager;
}

void reading_free(struct reading *reading)
{
    message_free(&reading->message);
    outline_free(&reading->outline);
    ARRAY_FREE(&reading->visible);
    ARRAY_FREE(&reading->fold_choices);
    buffer_free(&reading->place);
    rendering_free(&reading->rendering);
}
