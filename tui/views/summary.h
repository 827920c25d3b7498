/* The summary, for a view that was opened from it. */
#ifndef TUI_VIEWS_SUMMARY_H
#define TUI_VIEWS_SUMMARY_H

#include "tui/browser.h"

/* Shows the last summary again, if it is of the messages that are listed now. */
void summary_view_reopen(struct browser *browser);

#endif
