/* The top line: the file, the filter, work in progress, marks, code page, problems, position. */
#ifndef TUI_STATUS_H
#define TUI_STATUS_H

#include "tui/browser.h"

void status_draw(struct browser *browser, struct area area);

#endif
