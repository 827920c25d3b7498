#include "tui/views/page.h"

#include "core/explain/explain.h"

enum { READING_WIDTH = 100 };

struct state {
    const char *title;
    struct rendering rendering;
    struct pager pager;
};

static void reset(struct browser *browser)
{
    rendering_free(&((struct state *)browser->states[VIEW_PAGE])->rendering);
}

struct rendering *page_open(struct browser *browser, const char *title)
{
    struct state *state = browser->states[VIEW_PAGE];
    reset(browser);
    state->title = title;
    state->pager = (struct pager){.rendering = &state->rendering};
    panes_show(&browser->panes, VIEW_PAGE);
    return &state->rendering;
}

void page_show_explanation(struct browser *browser, struct text text)
{
    struct rendering *page = page_open(browser, "Explain");
    for (bool is_title = true; text.length > 0;) {
        struct text line = text_take(&text, '\n');
        if (line.length > 0) {
            rendering_add(page, is_title ? INK_NAME : INK_PLAIN, line);
            buffer_add_string(&page->text, "\n\n");
        }
        is_title = line.length == 0;
    }
}

void page_explain_node(struct browser *browser, const struct node *node)
{
    struct buffer text = {0};
    explain_node(node, &text);
    page_show_explanation(browser, buffer_text(&text));
    buffer_free(&text);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_PAGE];
    buffer_add_string(&frame->title, state->title);
    if (!browser->panes.is_zoomed) {
        area_take_columns(&frame->area, 1);
        frame->area.width = size_min(size_less(frame->area.width, 1), READING_WIDTH);
    }
    frame->extent = pager_draw(&state->pager, frame->area, NULL);
}

static void move(struct browser *browser, struct motion motion)
{
    pager_move(&((struct state *)browser->states[VIEW_PAGE])->pager, motion);
}

static void value(struct browser *browser, struct buffer *out)
{
    buffer_add_bytes(out,
                     buffer_bytes(&((struct state *)browser->states[VIEW_PAGE])->rendering.text));
}

const struct view view_page = {
    .name = "page",
    .bar = "page-down copy zoom",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .value = value,
    .reset = reset,
};
