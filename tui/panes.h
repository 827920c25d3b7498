/* Which views are open, which has the focus, and where each goes on the screen. */
#ifndef TUI_PANES_H
#define TUI_PANES_H

#include "tui/view.h"

/* All zeros is the list in focus, above the tree and the body. */
struct panes {
    enum view_id focus; /* among the panes */
    bool shows_bytes;   /* in the body's place */
    bool shows_inquiry;
    bool is_zoomed;
    bool is_list_alone;                /* it is empty, so the other panes have no message */
    size_t list_limit;                 /* the most rows that the list can fill; 0 if unknown */
    enum view_id overlays[VIEW_COUNT]; /* the last is on top */
    size_t overlay_count;
    /* As last arranged; empty for a view that is out of sight. Each includes its rule. */
    struct area areas[VIEW_COUNT];
    struct area whole;
};

/* The view that keys go to. */
enum view_id panes_top(const struct panes *panes);

/* Opens the view if it must, and gives it the focus. */
void panes_show(struct panes *panes, enum view_id view);

/* Goes back a step. False at the list, where there is nothing left to close. */
bool panes_close(struct panes *panes);

/* Moves the focus to the next (1) or previous (-1) pane. */
void panes_cycle(struct panes *panes, int direction);

/*
 * An empty list gets the whole screen and all keys. If it `may_fill`, the pane that had the focus
 * gets it back when the first row arrives.
 */
void panes_follow_list(struct panes *panes, bool is_empty, bool may_fill);

void panes_arrange(struct panes *panes, struct area area);

#endif
