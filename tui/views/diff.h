/* Two messages compared. */
#ifndef TUI_VIEWS_DIFF_H
#define TUI_VIEWS_DIFF_H

#include "tui/browser.h"

/* The two marked messages; or the marked one, else the one above, with that under the cursor. */
void diff_view_open(struct browser *browser);

#endif
