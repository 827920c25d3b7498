/* Choosing messages and what is listed of them: filter, order, columns, marks. */
#ifndef TUI_ACTIONS_CHOOSING_H
#define TUI_ACTIONS_CHOOSING_H

#include "tui/browser.h"

#define CHOOSING_FIELDS_HINT                                                                       \
    "Field names with commas between, as MQDLH.Reason,Region. Tab completes."

void choosing_filter(struct browser *browser, const char *selector);

/* Adds a condition to the filter. False, with the browser's notice set, if that fails. */
bool choosing_narrow(struct browser *browser, struct text condition);

/* Completes the last name of a list of fields. */
void choosing_complete_fields(struct browser *browser, struct offers *offers);

#endif
