/* The core's advice names options of the command line. In the browser, it names keys instead. */
#ifndef TUI_ADVICE_H
#define TUI_ADVICE_H

#include "tui/browser.h"

/* The result ends with a NUL if the text does, and lasts until the next redraw. */
struct text advice_with_keys(struct browser *browser, struct text text);

/* Shows the lines, with keys for their options, as a failure. Without lines it does nothing. */
void advice_warn(struct browser *browser, struct text lines);

#endif
