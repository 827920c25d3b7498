/* One picture of the browser: status line, panes, key bar. */
#ifndef TUI_DRAW_H
#define TUI_DRAW_H

#include "tui/browser.h"

void draw_browser(struct browser *browser);

/* The part of a view's area that is its own, beneath any rule. */
struct area draw_inner_area(const struct browser *browser, enum view_id view);

#endif
