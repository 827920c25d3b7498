/* Opening captures and layouts. */
#ifndef TUI_ACTIONS_FILES_H
#define TUI_ACTIONS_FILES_H

#include "tui/browser.h"

/* Files, folders, or "-". */
void files_open(struct browser *browser, const char *const *paths, size_t count);

void files_open_demo(struct browser *browser);

/* False, with a notice, while an export still needs the capture. */
bool files_may_leave(struct browser *browser);

#endif
