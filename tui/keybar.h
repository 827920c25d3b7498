/* The keys of the view in focus, from the live bindings. */
#ifndef TUI_KEYBAR_H
#define TUI_KEYBAR_H

#include "tui/browser.h"

size_t keybar_height(const struct browser *browser);
void keybar_draw(struct browser *browser, struct area area);

/* Shows the keys that did not fit; after the last, the first again. */
void keybar_turn(struct browser *browser);

#endif
