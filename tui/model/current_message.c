#include "tui/model/current_message.h"

#include <stdio.h>

#include "core/body/content.h"
#include "core/field/each.h"
#include "core/field/tree.h"
#include "tui/model/changed_nodes.h"

size_t current_node_index(const struct current_message *current)
{
    return current->visible.items[size_min(current->scroll.cursor, current->visible.count - 1)];
}

const struct node *current_node(const struct current_message *current)
{
    return &current->outline.nodes.items[current_node_index(current)];
}

bool current_has_children(const struct current_message *current, size_t index)
{
    const struct node *nodes = current->outline.nodes.items;
    return index + 1 < current->outline.nodes.count && nodes[index + 1].depth > nodes[index].depth;
}

size_t current_parent(const struct current_message *current, size_t index)
{
    const struct node *nodes = current->outline.nodes.items;
    for (size_t at = index; nodes[index].depth > 0 && at-- > 0;)
        if (nodes[at].depth < nodes[index].depth)
            return at;
    return NOT_FOUND;
}

size_t current_position(const struct current_message *current, struct range range)
{
    return range.offset + (range.in_mqmd ? 0 : current->message.mqmd.length);
}

size_t current_length(const struct current_message *current)
{
    return current->message.mqmd.length + current->message.data.length;
}

uint8_t current_byte(const struct current_message *current, size_t position)
{
    const struct message *message = &current->message;
    if (position < message->mqmd.length)
        return bytes_u8(buffer_bytes(&message->mqmd), position);
    return bytes_u8(message_data(message), position - message->mqmd.length);
}

/* Puts the cursor on the node, or on the last visible one before it. */
static void go_to_node(struct current_message *current, size_t index)
{
    size_t low = 0;
    for (size_t high = current->visible.count; low + 1 < high;) {
        size_t middle = low + (high - low) / 2;
        if (current->visible.items[middle] <= index)
            low = middle;
        else
            high = middle;
    }
    current->scroll.cursor = low;
    if (current_node(current)->range.length > 0)
        current->byte_cursor = current_position(current, current_node(current)->range);
}

static void list_visible(struct current_message *current)
{
    current->visible.count = 0;
    for (size_t at = 0; at < current->outline.nodes.count;) {
        ARRAY_PUSH(&current->visible, at);
        at = current->folded[at] ? outline_end_of(&current->outline, at) : at + 1;
    }
}

static struct fold_choice *fold_choice_for(const struct current_message *current, struct text name)
{
    ARRAY_EACH (choice, &current->fold_choices)
        if (text_is(name, choice->name))
            return choice;
    return NULL;
}

static void set_folded(struct current_message *current, size_t index, bool is_folded)
{
    const struct node *node = &current->outline.nodes.items[index];
    current->folded[index] = is_folded && current_has_children(current, index);
    if (node->depth > 0 || !current_has_children(current, index))
        return;
    struct fold_choice *choice = fold_choice_for(current, node->name);
    if (!choice) {
        ARRAY_PUSH(&current->fold_choices, (struct fold_choice){0});
        choice = ARRAY_LAST(&current->fold_choices);
        snprintf(choice->name, sizeof choice->name, "%.*s", TEXT_ARGS(node->name));
    }
    choice->is_folded = is_folded;
}

static void add_path(struct buffer *out, const struct current_message *current, size_t index)
{
    if (index == NOT_FOUND)
        return;
    add_path(out, current, current_parent(current, index));
    buffer_add_text(out, current->outline.nodes.items[index].name);
    buffer_add_byte(out, '\n');
}

void current_select(struct current_message *current, size_t index)
{
    bool has_unfolded = false;
    for (size_t at = index; (at = current_parent(current, at)) != NOT_FOUND;) {
        has_unfolded |= current->folded[at];
        current->folded[at] = false;
    }
    if (has_unfolded)
        list_visible(current);
    go_to_node(current, index);
    current->place.length = 0;
    add_path(&current->place, current, index);
}

void current_select_byte(struct current_message *current, size_t position)
{
    const struct node *nodes = current->outline.nodes.items;
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < current->outline.nodes.count; i++) {
        size_t start = current_position(current, nodes[i].range);
        bool is_remark =
            nodes[i].depth == 0 && nodes[i].kind != NODE_PART && nodes[i].kind != NODE_BODY;
        if (!is_remark && position >= start && position - start < nodes[i].range.length &&
            (best == NOT_FOUND || nodes[i].depth > nodes[best].depth))
            best = i;
    }
    if (best != NOT_FOUND)
        current_select(current, best);
    current->byte_cursor = position;
}

void current_fold(struct current_message *current, size_t index, bool is_folded)
{
    set_folded(current, index, is_folded);
    list_visible(current);
    current_select(current, index);
}

void current_fold_all(struct current_message *current, bool is_folded)
{
    size_t index = current_node_index(current);
    for (size_t i = 0; i < current->outline.nodes.count; i++)
        set_folded(current, i, is_folded && current->outline.nodes.items[i].depth == 0);
    list_visible(current);
    go_to_node(current, index);
}

static bool has_properties(const struct outline *outline, size_t index)
{
    size_t end = outline_end_of(outline, index);
    while (index < end && !outline->nodes.items[index].property)
        index++;
    return index < end;
}

/* A folded header shows its properties, which its fixed fields would push out of sight. */
static bool starts_folded(const struct current_message *current, size_t index)
{
    const struct node *node = &current->outline.nodes.items[index];
    const struct fold_choice *choice = fold_choice_for(current, node->name);
    if (choice)
        return choice->is_folded;
    if (node->kind == NODE_BODY)
        return current->body_view->walk && !current->options.layout; /* the body pane shows it */
    return node->kind == NODE_PART && (!current->opens_headers || node->range.in_mqmd ||
                                       has_properties(&current->outline, index));
}

/* Follows the remembered names as far as this message has them. */
static size_t node_at_place(const struct current_message *current)
{
    const struct outline *outline = &current->outline;
    struct text path = buffer_text(&current->place);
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

void current_set_body_view(struct current_message *current, const struct body_view *view)
{
    styled_text_free(&current->styled);
    current->body_view = view;
    current->rendered = RENDERED_NONE;
    current->wants_end = false;
    current->pager.top = 0;
}

void current_fit_folds(struct current_message *current, bool opens_headers)
{
    const struct outline *outline = &current->outline;
    current->opens_headers = opens_headers;
    for (size_t i = 0; i < outline->nodes.count; i = outline_end_of(outline, i))
        current->folded[i] = current_has_children(current, i) && starts_folded(current, i);
    list_visible(current);
    current->byte_cursor = current->scroll.top = 0;
    go_to_node(current, node_at_place(current));
}

void current_show_occurrence(struct current_message *current, const struct message_ref *ref)
{
    current->ref = *ref;
    current->message.occurrence = ref->occurrence;
    if (!each_is_active(&current->message))
        return;
    struct range range = each_range(&current->message);
    ARRAY_EACH (node, &current->outline.nodes) {
        if (node->depth > 0 && node->space == NAMESPACE_BODY &&
            range_compare(&node->range, &range) == 0) {
            current_select(current, (size_t)(node - current->outline.nodes.items));
            current->scroll.top = current->scroll.cursor;
            return;
        }
    }
}

static bool *find_changed(const struct current_message *current, const struct capture *capture)
{
    struct message original;
    struct outline outline = {0};
    message_init(&original, &current->options);
    capture_load(capture, &current->ref, &original);
    tree_build(&outline, &original, current->outline.naming);
    bool *changed = changed_nodes_find(&current->outline, &outline);
    outline_free(&outline);
    message_free(&original);
    return changed;
}

bool current_load(struct current_message *current, const struct capture *capture,
                  const struct message_ref *ref, struct current_style style, struct error *error)
{
    struct message *message = &current->message;
    if (!message->options)
        message_init(message, &current->options);
    current->ref = *ref;
    current->serial++;
    bool is_loaded = pending_load(current->changes, capture, ref, message, error);
    tree_build(&current->outline, message, style.naming);
    current->changed =
        pending_find(current->changes, ref->number) ? find_changed(current, capture) : NULL;
    current->folded = arena_new(&message->arena, current->outline.nodes.count, sizeof(bool));
    current_set_body_view(current, body_best_view(message));
    current_fit_folds(current, style.opens_headers);
    current_show_occurrence(current, ref);
    return is_loaded;
}

void current_rename(struct current_message *current, enum naming naming)
{
    tree_build(&current->outline, &current->message, naming);
}

void current_take_rendered(struct current_message *current, struct styled_text *styled)
{
    styled_text_free(&current->styled);
    current->styled = *styled;
    *styled = (struct styled_text){0};
    current->rendered = RENDERED_ALL;
    current->pager.styled = &current->styled;
    if (current->wants_end)
        pager_move(&current->pager, (struct motion){TO_END, 1});
}

struct pager *current_pager(struct current_message *current)
{
    struct styled_text styled = {0};
    if (current->rendered == RENDERED_ALL)
        return &current->pager;
    if (current->body_view->render)
        current->body_view->render(&current->message, &styled);
    current_take_rendered(current, &styled);
    return &current->pager;
}

/* Lays out a copy of the message that is cut short, as every view can. */
static void render_start(struct current_message *current, size_t body_size)
{
    const struct message *whole = &current->message;
    struct message start;
    message_init(&start, &current->options);
    buffer_add_bytes(&start.mqmd, buffer_bytes(&whole->mqmd));
    buffer_add_bytes(&start.data,
                     bytes_slice(message_data(whole), 0, whole->body.offset + body_size));
    message_decode(&start);
    if (current->body_view->detect(&start))
        current->body_view->render(&start, &current->styled);
    message_free(&start);
}

struct pager *current_quick_pager(struct current_message *current)
{
    /* Compressed data may unpack to a thousand times its size. */
    enum { LARGE_BODY = 1024 * 1024, START_SIZE = 64 * 1024, COMPRESSED_START_SIZE = 4 * 1024 };
    if (current->rendered != RENDERED_NONE)
        return &current->pager;
    const struct content *content = body_content(&current->message, LARGE_BODY);
    if (!current->body_view->render || content->bytes.length <= LARGE_BODY)
        return current_pager(current);
    render_start(current, content->compression ? COMPRESSED_START_SIZE : START_SIZE);
    current->rendered = RENDERED_START;
    current->pager.styled = &current->styled;
    return &current->pager;
}

void current_free(struct current_message *current)
{
    message_free(&current->message);
    outline_free(&current->outline);
    ARRAY_FREE(&current->visible);
    ARRAY_FREE(&current->fold_choices);
    buffer_free(&current->place);
    styled_text_free(&current->styled);
}
