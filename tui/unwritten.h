/* Asking before changes that no export has written are lost. */
#ifndef TUI_UNWRITTEN_H
#define TUI_UNWRITTEN_H

#include "tui/browser.h"

/*
 * True if there are none, or the user has just agreed. Otherwise it asks and returns false; after
 * a yes, the action runs again with that argument.
 */
bool unwritten_may_drop(struct browser *browser, const char *action, const char *argument);

/* Only an export scans the changed messages. Unless there is another notice, this says so. */
void unwritten_note_originals(struct browser *browser);

#endif
