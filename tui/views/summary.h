/* The listed messages in groups, with what to do about each and when it began. */
#ifndef TUI_VIEWS_SUMMARY_H
#define TUI_VIEWS_SUMMARY_H

#include "tui/browser.h"

/* `by` is a list of field names, or empty for those that suit the messages. */
void summary_view_open(struct browser *browser, const char *by);

/* Undoes a drill into a group. False if the filter does not come from one. */
bool summary_view_return(struct browser *browser);

const struct job *summary_view_job(const struct browser *browser);

#endif
