#include "tui/panes.h"

enum {
    SIDE_BY_SIDE_WIDTH = 120,
    TREE_WIDTH_LIMIT = 104,
    TALL_HEIGHT = 34,
    SMALLEST_HEIGHT = 10, /* below it, only the pane in focus is shown */
    SHARES = 22,          /* the rows between status line and key bar at 80x24 */
};

/* Rows of an 80x24 screen for the list and the tree; the third pane has the rest. */
struct shares {
    size_t list, tree;
};

static const struct shares stacked[] = {
    [VIEW_LIST] = {11, 6}, [VIEW_TREE] = {4, 13},   [VIEW_BODY] = {2, 5},
    [VIEW_BYTES] = {2, 9}, [VIEW_INQUIRY] = {2, 7},
};

enum view_id panes_top(const struct panes *panes)
{
    if (panes->overlay_count > 0)
        return panes->overlays[panes->overlay_count - 1];
    return panes->is_list_alone ? VIEW_LIST : panes->focus;
}

void panes_show(struct panes *panes, enum view_id view)
{
    size_t kept = 0;
    for (size_t i = 0; view_is_overlay(view) && i < panes->overlay_count; i++)
        if (panes->overlays[i] != view)
            panes->overlays[kept++] = panes->overlays[i];
    panes->overlay_count = kept;
    if (view_is_overlay(view)) {
        panes->overlays[panes->overlay_count++] = view;
        return;
    }
    panes->focus = view;
    panes->shows_inquiry |= view == VIEW_INQUIRY;
    if (view == VIEW_BODY || view == VIEW_BYTES)
        panes->shows_bytes = view == VIEW_BYTES;
}

bool panes_close(struct panes *panes)
{
    enum view_id top = panes_top(panes);
    if (panes->is_zoomed) {
        panes->is_zoomed = false;
    } else if (view_is_overlay(top)) {
        panes->overlay_count--;
    } else if (top == VIEW_LIST) {
        return false;
    } else {
        panes->shows_bytes &= top != VIEW_BYTES;
        panes->shows_inquiry &= top != VIEW_INQUIRY && top != VIEW_TREE;
        panes->focus = top == VIEW_TREE ? VIEW_LIST : VIEW_TREE;
    }
    return true;
}

static enum view_id detail(const struct panes *panes)
{
    return panes->shows_bytes ? VIEW_BYTES : VIEW_BODY;
}

void panes_cycle(struct panes *panes, int direction)
{
    const enum view_id order[] = {VIEW_LIST, VIEW_TREE, detail(panes), VIEW_INQUIRY};
    size_t count = COUNT_OF(order) - !panes->shows_inquiry;
    size_t at = 0;
    while (at + 1 < count && order[at] != panes->focus)
        at++;
    panes->focus = order[(direction > 0 ? at + 1 : at + count - 1) % count];
}

static size_t share_of(size_t height, size_t shares)
{
    return size_max(height * shares / SHARES, 2);
}

static size_t list_height(const struct panes *panes, size_t share)
{
    return panes->list_limit > 0 ? size_min(share, panes->list_limit) : share;
}

/*
 * The third pane is the inquiry, the body or the bytes. The inquiry always keeps its size, and the
 * bytes keep theirs while the tree has the focus.
 */
static void arrange_stacked(struct panes *panes, struct area area)
{
    bool is_on_detail = panes->focus == VIEW_BODY || panes->focus == VIEW_BYTES;
    enum view_id third = panes->shows_inquiry && !is_on_detail ? VIEW_INQUIRY : detail(panes);
    bool keeps_size = third == VIEW_INQUIRY || (third == VIEW_BYTES && panes->focus == VIEW_TREE);
    struct shares shares = stacked[keeps_size ? third : panes->focus];
    size_t list = share_of(area.height, shares.list);
    size_t spare = list - list_height(panes, list);
    size_t tree = share_of(area.height, shares.tree) + (spare + 1) / 2;
    panes->areas[VIEW_LIST] = area_take_rows(&area, list - spare);
    panes->areas[VIEW_TREE] = area_take_rows(&area, tree);
    panes->areas[third] = area;
}

static void arrange_side_by_side(struct panes *panes, struct area area)
{
    enum { INQUIRY_HEIGHT = 13, INQUIRY_HEIGHT_TALL = 18 };
    bool is_tall = area.height >= TALL_HEIGHT;
    size_t list = panes->focus != VIEW_LIST ? 4 : is_tall ? 7 : 11;
    list = panes->shows_inquiry ? 2U + 2U * is_tall : list;
    panes->areas[VIEW_LIST] =
        area_take_rows(&area, list_height(panes, share_of(area.height, list)));
    size_t inquiry = !panes->shows_inquiry ? 0 : is_tall ? INQUIRY_HEIGHT_TALL : INQUIRY_HEIGHT;
    struct area middle =
        area_take_rows(&area, area.height - size_min(inquiry, area.height * 2 / 3));
    panes->areas[VIEW_TREE] =
        area_take_columns(&middle, size_min(middle.width * 52 / 100, TREE_WIDTH_LIMIT));
    area_take_columns(&middle, 1); /* for the divider */
    panes->areas[detail(panes)] = middle;
    panes->areas[VIEW_INQUIRY] = area;
}

void panes_arrange(struct panes *panes, struct area area)
{
    panes->whole = area;
    memset(panes->areas, 0, sizeof panes->areas);
    if (panes->overlay_count > 0 || panes->is_zoomed || panes->is_list_alone ||
        area.height < SMALLEST_HEIGHT)
        panes->areas[panes_top(panes)] = area;
    else if (area.width >= SIDE_BY_SIDE_WIDTH)
        arrange_side_by_side(panes, area);
    else
        arrange_stacked(panes, area);
}

/* Arranges the panes at once, because a click may come before the next redraw. */
void panes_follow_list(struct panes *panes, bool is_empty, bool may_fill)
{
    if (is_empty && !may_fill)
        panes->focus = VIEW_LIST;
    if (is_empty == panes->is_list_alone)
        return;
    panes->is_list_alone = is_empty;
    panes_arrange(panes, panes->whole);
}
