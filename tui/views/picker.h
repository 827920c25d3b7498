/* Choosing a file to open. */
#ifndef TUI_VIEWS_PICKER_H
#define TUI_VIEWS_PICKER_H

#include "tui/browser.h"

void picker_open(struct browser *browser);

#endif
