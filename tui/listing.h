/* Changing which messages are listed, for both actions and views. */
#ifndef TUI_LISTING_H
#define TUI_LISTING_H

#include "tui/browser.h"

#define FIELD_LIST_HINT "Field names with commas, such as MQDLH.Reason,Region. Tab completes."

/* Opens files, folders or "-" in place of the present capture. */
void listing_open(struct browser *browser, const char *const *paths, size_t count);
void listing_open_demo(struct browser *browser);

/* Takes ownership of the capture. `path` is its file, for reloading, or NULL. */
void listing_open_capture(struct browser *browser, struct capture *capture, const char *path);

/* Opens the same paths again, and keeps the filter, the search and the cursor's message. */
void listing_reload(struct browser *browser);

/* For a notice about reading the list again: "; the marks are dropped", or "" if there are none. */
const char *listing_about_marks(const struct browser *browser);

/* Whether files are being followed, so that the list has no end. */
bool listing_is_following(const struct browser *browser);

/* If they are, says that `work` is not possible, and returns false. */
bool listing_require_end(struct browser *browser, const char *work);

/* Sets the filter and the order. These two return false after they have shown an error. */
bool listing_choose(struct browser *browser, struct text filter, struct text order);

/* Adds a condition to the filter. */
bool listing_narrow(struct browser *browser, struct text condition);

void listing_filter(struct browser *browser, const char *selector);

/* Drops the filter, or returns to the view that set it. */
void listing_undo_filter(struct browser *browser);

/* Makes a row of each occurrence of the field; with "", of each message. */
void listing_each(struct browser *browser, const char *field);

/* Checks a list of names. It returns false after it has shown an error. */
bool listing_check_names(struct browser *browser, struct text list);

/* Adds columns to the list, and shows it. */
void listing_add_columns(struct browser *browser, const char *names);

void listing_complete_selector(struct browser *browser, struct completions *completions);

/* Completes the last name in a list of fields. */
void listing_complete_fields(struct browser *browser, struct completions *completions);

#endif
