/* The text that page_open() was given. */
#include "tui/browser.h"

enum { TEXT_WIDTH_LIMIT = 100 };

static void reset(struct browser *browser)
{
    styled_text_free(&browser->page.styled);
}

static void draw(struct browser *browser, struct frame *frame)
{
    buffer_add_string(&frame->title, browser->page.title);
    if (!browser->panes.is_zoomed) {
        area_take_columns(&frame->area, 1);
        frame->area.width = size_min(size_less(frame->area.width, 1), TEXT_WIDTH_LIMIT);
    }
    frame->extent = pager_draw(&browser->page.pager, frame->area, NULL);
}

static void move(struct browser *browser, struct motion motion)
{
    pager_move(&browser->page.pager, motion);
}

static void value(struct browser *browser, struct buffer *out)
{
    buffer_add_bytes(out, buffer_bytes(&browser->page.styled.text));
}

const struct view view_page = {
    .name = "page",
    .bar = "page-down copy",
    .draw = draw,
    .move = move,
    .value = value,
    .reset = reset,
};
