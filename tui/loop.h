/* Events in, pictures out. */
#ifndef TUI_LOOP_H
#define TUI_LOOP_H

#include "tui/browser.h"

/* Until the user quits. The terminal must be open. */
void loop_run(struct browser *browser);

#endif
