/* The message's headers, properties and problems, as a tree that folds. */
#include "tui/advice.h"
#include "tui/browser.h"

#include "tui/page.h"

#include "core/text/prose.h"
#include "core/text/safe.h"

enum {
    BOTH_NAMES_WIDTH = 78,
    MARGIN = 3, /* the cursor's mark, and the fold's with its blank */
    INDENT = 2,
    INDENTED_DEPTH = 12,
    PART_NAME_WIDTH = 7,
    OTHER_NAME_WIDTH = 7,
    MEASURED_NODES = 2000,
    PREVIEWED_NODES = 100,
};

struct look {
    struct browser *browser;
    const struct current_message *current;
    bool prefers_rpg, has_both;
    size_t value_column;
    const struct property *inquired;
};

static size_t indent_of(const struct node *node)
{
    return size_min(node->depth, INDENTED_DEPTH) * INDENT;
}

static struct text first_name(const struct look *look, const struct node *node)
{
    return look->prefers_rpg && node->rpg_name ? text_of(node->rpg_name) : node->name;
}

static struct text second_name(const struct look *look, const struct node *node)
{
    if (!look->has_both || !node->rpg_name)
        return TEXT("");
    return look->prefers_rpg ? node->name : text_of(node->rpg_name);
}

/* Folded nodes are measured too, so that values do not move when a part opens. */
static size_t value_column(const struct look *look, size_t width)
{
    const struct outline *outline = &look->current->outline;
    size_t widest = 0;
    for (size_t i = 0; i < size_min(outline->nodes.count, MEASURED_NODES); i++) {
        const struct node *node = &outline->nodes.items[i];
        size_t other = look->has_both && node->rpg_name ? OTHER_NAME_WIDTH : 0;
        size_t name = text_columns(other ? node->name : first_name(look, node), width);
        if (node->depth > 0)
            widest = size_max(widest, indent_of(node) + name + other);
    }
    return size_min(MARGIN + widest + 2, width / 2);
}

static void draw_margin(struct pen *pen, const struct look *look, size_t index, bool is_current)
{
    const struct node *node = &look->current->outline.nodes.items[index];
    pen_string(pen, is_current ? ">" : " ", STYLE_ACCENT);
    pen_blanks(pen, indent_of(node));
    if (current_has_children(look->current, index))
        pen_symbols(pen, look->current->folded[index] ? SYMBOL_FOLDED : SYMBOL_UNFOLDED, 1,
                    STYLE_FAINT);
    else if (node->property && node->property == look->inquired)
        pen_symbols(pen, SYMBOL_POINTER, 1, STYLE_ACCENT);
    else
        pen_string(pen, node->kind == NODE_PROBLEM ? "!" : " ", STYLE_PROBLEM);
    pen_blanks(pen, 1);
}

static enum style name_style(const struct node *node)
{
    static const enum style styles[] = {
        [NODE_FIELD] = STYLE_PLAIN, [NODE_PART] = STYLE_STRONG,     [NODE_PROPERTY] = STYLE_NAME,
        [NODE_BODY] = STYLE_STRONG, [NODE_PROBLEM] = STYLE_PROBLEM, [NODE_NOTE] = STYLE_WARNING,
    };
    return styles[node->kind];
}

static void draw_names(struct pen *pen, const struct look *look, const struct node *node)
{
    struct text second = second_name(look, node);
    pen->searcher = node->kind == NODE_PROPERTY ? look->browser->search.searcher : NULL;
    pen_text(pen, first_name(look, node), name_style(node));
    pen->searcher = NULL;
    if (second.length > 0) {
        pen_move_to(
            pen, size_max(pen->at + 1, look->prefers_rpg
                                           ? MARGIN + indent_of(node) + OTHER_NAME_WIDTH
                                           : size_less(look->value_column, OTHER_NAME_WIDTH + 1)));
        pen_text(pen, second, STYLE_FAINT);
    }
    pen_move_to(pen,
                size_max(pen->at + 1, node->depth ? look->value_column : MARGIN + PART_NAME_WIDTH));
}

/* An id and its text seldom both fit, so the id's middle is cut unless the cursor is on it. */
static void draw_value(struct pen *pen, const struct node *node, bool is_current)
{
    enum { SHORTEST_END = 6 };
    size_t room = size_less(pen_room(pen), safe_width(text_slice(node->meaning, 0, 256)) + 3);
    bool is_bytes = node->field && node->field->kind == FIXED_BYTES;
    if (is_bytes && !is_current && node->meaning.length > 0 && node->value.length > room + 1) {
        size_t end = size_max(room / 4 * 2, SHORTEST_END);
        pen_text(pen, text_slice(node->value, 0, end), STYLE_PLAIN);
        pen_symbols(pen, SYMBOL_ELLIPSIS, 1, STYLE_FAINT);
        pen_text(pen, text_from(node->value, size_less(node->value.length, end)), STYLE_PLAIN);
    } else {
        pen_text(pen, node->value, STYLE_PLAIN);
    }
    pen_blanks(pen, node->value.length > 0 ? 2 : 0);
}

/* The properties that a folded header shows in place of its summary, those of `usr` first. */
struct preview {
    const struct node *nodes[PREVIEWED_NODES];
    size_t count, next;
};

static struct preview preview_of(const struct current_message *current, size_t index)
{
    const struct node *nodes = current->outline.nodes.items;
    size_t end = size_min(current->outline.nodes.count, index + PREVIEWED_NODES);
    struct preview preview = {0};
    for (int wants_usr = 1; current->folded[index] && wants_usr >= 0; wants_usr--)
        for (size_t i = index + 1; i < end && nodes[i].depth > nodes[index].depth; i++)
            if (nodes[i].property &&
                text_starts_with(nodes[i].property->name, TEXT("usr.")) == wants_usr)
                preview.nodes[preview.count++] = &nodes[i];
    return preview;
}

/* The end of the properties that fit on the next row. A row takes at least one. */
static size_t preview_row_end(const struct preview *preview, size_t width)
{
    size_t end = preview->next;
    for (size_t used = MARGIN + PART_NAME_WIDTH; end < preview->count; end++, used += 2) {
        const struct node *node = preview->nodes[end];
        used += text_columns(node->name, width) + 1 + text_columns(node->value, width);
        if (used >= width && end > preview->next)
            break;
    }
    return end;
}

static void draw_preview(struct pen *pen, struct preview *preview, size_t end)
{
    for (; preview->next < end; preview->next++) {
        pen_text(pen, preview->nodes[preview->next]->name, STYLE_NAME);
        pen_string(pen, "=", STYLE_FAINT);
        pen_text(pen, preview->nodes[preview->next]->value, STYLE_PLAIN);
        pen_blanks(pen, preview->next + 1 < end ? 2 : 0);
    }
}

/* The rows that a node takes. A preview goes on over more rows while the pane has some to spare. */
static size_t node_height(const struct current_message *current, size_t index, size_t width,
                          size_t *spare)
{
    struct preview preview = preview_of(current, index);
    size_t height = 1;
    while (*spare > 0 && (preview.next = preview_row_end(&preview, width)) < preview.count) {
        height++;
        --*spare;
    }
    return height;
}

static size_t wanted_height(struct browser *browser, struct area area)
{
    const struct current_message *current = browser_current(browser);
    size_t spare = current ? size_less(area.height, current->visible.count) : 0;
    for (size_t i = 0; spare > 0 && i < current->visible.count; i++)
        node_height(current, current->visible.items[i], area.width, &spare);
    return area.height - spare;
}

static void draw_node(struct pen pen, size_t height, const struct look *look, size_t index,
                      bool is_current)
{
    struct node node = look->current->outline.nodes.items[index];
    struct preview preview = preview_of(look->current, index);
    if (node.depth == 0 && (node.kind == NODE_PROBLEM || node.kind == NODE_NOTE))
        node.value = advice_with_keys(look->browser, node.value);
    draw_margin(&pen, look, index, is_current);
    draw_names(&pen, look, &node);
    if (look->current->changed && look->current->changed[index])
        pen_string(&pen, "(changed) ", STYLE_WARNING);
    pen.searcher = look->browser->search.searcher;
    draw_value(&pen, &node, is_current);
    for (; height > 1; height--) {
        draw_preview(&pen, &preview, preview_row_end(&preview, pen.width));
        pen_finish(&pen);
        pen.at = 0;
        pen.is_selected = false;
        pen.row++;
        pen_blanks(&pen, MARGIN + PART_NAME_WIDTH);
    }
    draw_preview(&pen, &preview, preview.count);
    pen.searcher = node.depth == 0 ? pen.searcher : NULL;
    if (preview.count == 0)
        pen_text(&pen, node.meaning, node.depth == 0 ? STYLE_PLAIN : STYLE_FAINT);
    pen_finish(&pen);
}

static void describe(struct frame *frame, const struct current_message *current)
{
    const struct message *message = &current->message;
    size_t problems = message->problems.count;
    buffer_format(&frame->title, "Message %lu", (unsigned long)message->number);
    buffer_add_string(&frame->title, current->changed ? ", changed" : "");
    if (problems > 0)
        buffer_format(&frame->remark, "! %zu problem%s", problems, prose_plural(problems));
    if (message->inexact)
        buffer_format(&frame->remark, "%sinexact", problems > 0 ? ", " : "");
}

/* The property under the inquiry's cursor while that pane is open, or NULL. */
static const struct property *inquiry_source(struct browser *browser)
{
    const struct handle_match *match =
        browser->panes.shows_inquiry ? inquiry_state_current(browser_inquiry(browser)) : NULL;
    return match ? match->source : NULL;
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct current_message *current = browser_current(browser);
    struct look look = {browser,
                        current,
                        browser->prefers[PREFER_RPG_NAMES],
                        frame->area.width >= BOTH_NAMES_WIDTH,
                        0,
                        inquiry_source(browser)};
    look.value_column = value_column(&look, frame->area.width);
    describe(frame, current);
    frame->extent = scroll_fit(&current->scroll, frame->area.height, current->visible.count);
    size_t spare = size_less(frame->area.height, current->visible.count);
    for (size_t row = 0; row < frame->extent.shown; row++) {
        size_t index = current->visible.items[frame->extent.first + row];
        size_t height = node_height(current, index, frame->area.width, &spare);
        bool is_current = frame->extent.first + row == current->scroll.cursor;
        struct pen pen = pen_on(area_take_rows(&frame->area, height), 0);
        pen.scrolled = current->scroll.left;
        pen.is_selected = is_current && frame->has_focus;
        draw_node(pen, height, &look, index,
                  is_current && browser->panes.focus != VIEW_LIST &&
                      browser->panes.focus != VIEW_INQUIRY);
    }
}

static void move_sideways(struct current_message *current, int direction)
{
    size_t index = current_node_index(current);
    bool is_open = current_has_children(current, index) && !current->folded[index];
    if (direction > 0 && is_open)
        current_select(current, index + 1);
    else if (direction > 0 || is_open)
        current_fold(current, index, direction < 0);
    else if (current_parent(current, index) != NOT_FOUND)
        current_select(current, current_parent(current, index));
}

static void move(struct browser *browser, struct motion motion)
{
    struct current_message *current = browser_current(browser);
    if (current && motion.unit == BY_COLUMN) {
        move_sideways(current, motion.count);
    } else if (current) {
        scroll_move(&current->scroll, motion, current->visible.count);
        current_select(current, current_node_index(current));
    }
}

static void go_in(struct browser *browser)
{
    struct current_message *current = browser_current(browser);
    size_t index = current_node_index(current);
    if (current_has_children(current, index))
        current_fold(current, index, !current->folded[index]);
    else if (current_node(current)->kind == NODE_BODY)
        panes_show(&browser->panes, VIEW_BODY);
    else
        page_explain_node(browser, current_node(current));
}

static void click(struct browser *browser, size_t row, size_t column)
{
    struct current_message *current = browser_current(browser);
    size_t spare = size_less(current->scroll.height, current->visible.count);
    size_t width = browser->panes.areas[VIEW_TREE].width;
    (void)column;
    /* The further rows of a preview belong to its header. */
    for (size_t i = 0; spare > 0 && i < size_min(row, current->visible.count); i++)
        row -=
            size_min(node_height(current, current->visible.items[i], width, &spare) - 1, row - i);
    if (scroll_click(&current->scroll, row, current->visible.count))
        go_in(browser);
    else
        current_select(current, current_node_index(current));
}

static void value(struct browser *browser, struct buffer *out)
{
    const struct node *node = current_node(browser_current(browser));
    buffer_add_text(out, node->value.length > 0 || node->field ? node->value : node->meaning);
}

static void unfold_all(struct browser *browser)
{
    current_fold_all(browser_current(browser), false);
}

static void fold_all(struct browser *browser)
{
    current_fold_all(browser_current(browser), true);
}

const struct action_group actions_tree = {
    "The tree",
    "tree",
    (const struct action[]){
        {"enter", "open", "fold or unfold; on a field, explain it", .run = go_in,
         .needs_message = true},
        {0},
    },
};

const struct action_group actions_folding = {
    "Folding",
    "browse",
    (const struct action[]){
        {"unfold-all", "all", "unfold every header", .run = unfold_all, .needs_message = true},
        {"fold-all", "none", "fold every header", .run = fold_all, .needs_message = true},
        {0},
    },
};

const struct view view_tree = {
    .name = "tree",
    .bar = "enter inquire explain bytes change filter-by-value group-by-field add-column "
           "unfold-all next-pane names remove edit-body show-changes undo copy zoom",
    .draw = draw,
    .move = move,
    .wanted_height = wanted_height,
    .click = click,
    .value = value,
};
