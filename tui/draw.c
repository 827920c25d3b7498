#include "tui/draw.h"

#include "core/text/safe.h"
#include "tui/keybar.h"
#include "tui/status.h"
#include "tui/tutorial.h"

enum { NOTICE_ROW_LIMIT = 4 };

/* The list has its column titles instead. */
static bool has_rule(const struct browser *browser, enum view_id view)
{
    return view != VIEW_LIST && !browser->panes.is_zoomed;
}

struct area draw_inner_area(const struct browser *browser, enum view_id view)
{
    struct area area = browser->panes.areas[view];
    area_take_rows(&area, has_rule(browser, view));
    return area;
}

static struct text position_word(struct browser *browser, struct extent extent)
{
    bool is_at_end = extent.first + extent.shown >= extent.total;
    if (browser->prefers[PREFER_5250_LEGEND])
        return view_5250_position(extent);
    if (extent.first == 0)
        return is_at_end ? TEXT("") : TEXT("Top");
    return is_at_end ? TEXT("End")
                     : arena_format(&browser->scratch, "%d%%",
                                    (int)(100.0 * (double)extent.first / (double)extent.total));
}

static void write_spaced(struct pen *pen, struct text text, enum style style)
{
    if (text.length == 0)
        return;
    pen_blanks(pen, 1);
    pen_text(pen, text, style);
    pen_blanks(pen, 1);
}

/* A long title leaves up to two thirds of the room to the remark. */
static size_t title_width(const struct frame *frame, size_t room)
{
    size_t remark = safe_width(buffer_text(&frame->remark)) + strlen("]-  ");
    return size_min(safe_width(buffer_text(&frame->title)),
                    size_max(size_less(room, remark), room / 3));
}

/* The focus shows in the brackets as well as in the colour. */
static void draw_rule(struct browser *browser, struct area area, struct frame *frame)
{
    struct text position = position_word(browser, frame->extent);
    enum style line = frame->has_focus ? STYLE_BAR : STYLE_FAINT;
    struct pen pen = pen_on(area, 0);
    size_t width = pen.width;
    pen.width = size_less(width, position.length > 0 ? position.length + 4 : 1);
    pen_symbols(&pen, SYMBOL_RULE, 1, line);
    pen_string(&pen, frame->has_focus ? "[" : " ", STYLE_ACCENT);
    pen_cell(&pen, buffer_text(&frame->title), title_width(frame, pen_room(&pen)),
             frame->has_focus ? STYLE_ACCENT : STYLE_PLAIN);
    pen_string(&pen, frame->has_focus ? "]" : " ", STYLE_ACCENT);
    pen_symbols(&pen, SYMBOL_RULE, 1, line);
    write_spaced(&pen, buffer_text(&frame->remark), STYLE_PLAIN);
    pen_symbols(&pen, SYMBOL_RULE, width, line);
    pen.width = width;
    pen_symbols(&pen, SYMBOL_RULE, 1, line);
    write_spaced(&pen, position, STYLE_FAINT);
    pen_symbols(&pen, SYMBOL_RULE, width, line);
}

static void draw_divider(struct area area)
{
    struct area column = {area.top, area.left - 1, area.height, 1};
    for (size_t row = 0; row < area.height; row++) {
        struct pen pen = pen_on(column, row);
        pen_symbols(&pen, row == 0 ? SYMBOL_JUNCTION : SYMBOL_DIVIDER, 1, STYLE_FAINT);
    }
}

static void draw_view(struct browser *browser, enum view_id view)
{
    struct area area = browser->panes.areas[view];
    struct frame frame = {.area = draw_inner_area(browser, view),
                          .has_focus = view == panes_top(&browser->panes)};
    views[view]->draw(browser, &frame);
    if (has_rule(browser, view))
        draw_rule(browser, area, &frame);
    if (area.left > 0)
        draw_divider(area);
    buffer_free(&frame.title);
    buffer_free(&frame.remark);
}

static void draw_notice(struct browser *browser, struct area screen)
{
    struct text text = buffer_text(&browser->notice);
    enum style style = browser->has_failed ? STYLE_PROBLEM : STYLE_STRONG;
    struct area words = {.left = 3, .width = size_less(screen.width, 3)};
    words.height =
        size_min(prose_draw(words, text, style), size_min(NOTICE_ROW_LIMIT, screen.height));
    words.top = screen.height - words.height;
    area_take_rows(&screen, words.top);
    area_clear(screen);
    struct pen pen = pen_on(screen, 0);
    pen_string(&pen, browser->has_failed ? " !" : " *", style);
    prose_draw(words, text, style);
}

/* The tree passes the rows that it does not fill to the body below it. */
static void shrink_tree(struct browser *browser)
{
    struct area *tree = &browser->panes.areas[VIEW_TREE];
    struct area *body = &browser->panes.areas[VIEW_BODY];
    struct area inner = draw_inner_area(browser, VIEW_TREE);
    if (browser->panes.focus == VIEW_LIST || body->top != tree->top + tree->height ||
        body->height == 0 || tree->height == 0)
        return;
    size_t spare = inner.height - views[VIEW_TREE]->wanted_height(browser, inner);
    tree->height -= spare;
    body->top -= spare;
    body->height += spare;
}

void draw_browser(struct browser *browser)
{
    struct area rest = browser->screen = screen_begin();
    bool is_bare = browser->panes.is_zoomed;
    arena_reset(&browser->scratch);
    struct area status = area_take_rows(&rest, !is_bare);
    if (browser->tutorial && !is_bare && browser->panes.overlay_count == 0)
        tutorial_draw(browser, &rest);
    panes_arrange(&browser->panes,
                  area_take_rows(&rest, size_less(rest.height, keybar_height(browser))));
    shrink_tree(browser);
    for (size_t view = 0; view < VIEW_COUNT; view++)
        if (browser->panes.areas[view].height > 0)
            draw_view(browser, (enum view_id)view);
    status_draw(browser, status);
    keybar_draw(browser, rest);
    if (prompt_is_open())
        dialog_draw(browser, browser->screen);
    else if (browser->notice.length > 0)
        draw_notice(browser, browser->screen);
    screen_finish();
}
