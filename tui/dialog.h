/* Asking the user for an action's argument, at the prompt. */
#ifndef TUI_DIALOG_H
#define TUI_DIALOG_H

#include "tui/action.h"

/* All zeros is no question. */
struct dialog {
    const struct question *question;
    void (*answer)(struct browser *browser, const char *line);
    struct buffer initial, checked, remark;
    bool is_wrong;
    struct line_error fault;
    int64_t preview_at; /* by the clock; 0 if none is due */
    bool has_previewed, is_edited;
};

void dialog_ask(struct browser *browser, const struct question *question,
                void (*answer)(struct browser *browser, const char *line));

/* Shows the text above the question that is open, in place of its hint. */
void dialog_remark(struct browser *browser, const struct error *remark);

/* Whether the answer to a question is "y" or "yes". */
bool dialog_is_yes(const char *answer);

/* Completes the line from `start` on, as if that were all of it. */
void dialog_complete_from(struct browser *browser, struct completions *completions, size_t start,
                          void (*complete_rest)(struct browser *, struct completions *));

/* The completion of a question that asks for a path. */
void dialog_complete_path(struct browser *browser, struct completions *completions);

void dialog_key(struct browser *browser, int key);
void dialog_paste(struct browser *browser, struct text text);

/* Runs the preview, and returns true, once typing has paused. */
bool dialog_poll(struct browser *browser);
bool dialog_has_preview_due(const struct dialog *dialog);

/* Draws in the bottom rows of the screen, over what is there. */
void dialog_draw(struct browser *browser, struct area screen);

void dialog_free(struct dialog *dialog);

#endif
