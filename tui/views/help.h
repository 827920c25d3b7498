/* The actions of the view that was in focus, with their live keys. */
#ifndef TUI_VIEWS_HELP_H
#define TUI_VIEWS_HELP_H

#include "tui/browser.h"

void help_open(struct browser *browser);

#endif
