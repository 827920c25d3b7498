/* A page of text over the panes: an explanation, a report, code to paste. */
#ifndef TUI_VIEWS_PAGE_H
#define TUI_VIEWS_PAGE_H

#include "tui/browser.h"

/* Opens an empty page, and gives what to write its text into. */
struct rendering *page_open(struct browser *browser, const char *title);

/* A page of explanations, as core/explain writes them: each has a title line. */
void page_show_explanation(struct browser *browser, struct text text);
void page_explain_node(struct browser *browser, const struct node *node);

#endif
