/*
 * The input that has been read but not yet handled. The rule: a key waits, in its turn, for any
 * work that the screen has not shown yet, and for the cursor to reach its message.
 */
#ifndef TUI_TYPEAHEAD_H
#define TUI_TYPEAHEAD_H

#include "core/base/arena.h"
#include "tui/screen/terminal.h"

/* All zeros is empty. */
struct typeahead {
    ARRAY(struct event) events;
    size_t next;
    struct arena pasted;
    unsigned shown_job; /* the serial of the last job that the screen has shown */
};

/* What the browser is doing, as far as the rule is concerned. */
struct activity {
    unsigned newest_job; /* the highest serial among the jobs that keys can wait for, or 0 */
    bool is_cursor_pending;
};

void typeahead_add(struct typeahead *typeahead, struct event event);

/* The event whose turn it is, or NULL. */
const struct event *typeahead_peek(const struct typeahead *typeahead);

/* Takes that event, unless it must wait. Pasted text is valid until the next typeahead_add(). */
bool typeahead_take(struct typeahead *typeahead, struct activity activity, struct event *event);

/* Puts a key in place of the event that was just taken, so that its turn is next. */
void typeahead_put_back(struct typeahead *typeahead, int key);

/* Call after drawing. Keys that are still waiting were typed before that, and go on waiting. */
void typeahead_note_screen(struct typeahead *typeahead, unsigned last_job);

/* Whether `key`, just taken, is a character with more text after it, as in an unbracketed paste. */
bool typeahead_is_in_text(const struct typeahead *typeahead, int key);

void typeahead_drop(struct typeahead *typeahead);
void typeahead_free(struct typeahead *typeahead);

#endif
