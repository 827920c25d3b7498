/* A pane, or a view that covers the panes. Views receive actions and motions, never keys. */
#ifndef TUI_VIEW_H
#define TUI_VIEW_H

#include "core/message/outline.h"
#include "tui/screen/pen.h"
#include "tui/screen/scroll.h"

struct browser;

enum view_id {
    VIEW_LIST,
    VIEW_TREE,
    VIEW_BODY,
    VIEW_BYTES,
    VIEW_INQUIRY,
    VIEW_SUMMARY, /* from here on, each covers the panes */
    VIEW_FIELDS,
    VIEW_CONTRAST,
    VIEW_PARTNER,
    VIEW_DIFF,
    VIEW_HELP,
    VIEW_PAGE,
    VIEW_PICKER,
    VIEW_COUNT,
};

/* Where a view draws, and the texts that it gives for its title line. */
struct frame {
    struct area area;
    bool has_focus;
    struct buffer title, remark;
    struct extent extent;
};

struct view {
    const char *name; /* its scope in keymaps */
    const char *bar;  /* the actions of its key bar, the next steps of the job first */
    size_t state_size;
    void (*draw)(struct browser *browser, struct frame *frame);
    void (*move)(struct browser *browser, struct motion motion);
    /* The rest may be NULL. */
    /* How many rows of that area it would fill. */
    size_t (*wanted_height)(struct browser *browser, struct area area);
    void (*click)(struct browser *browser, size_t row, size_t column);
    /* Appends what is under the cursor, for the clipboard. */
    void (*value)(struct browser *browser, struct buffer *out);
    /* Prepares and shows the view. */
    void (*open)(struct browser *browser, const char *argument);
    /* If this view set the list's filter, undoes that, shows the view again and returns true. */
    bool (*resume)(struct browser *browser);
    /* Frees what its state holds, when the capture closes. */
    void (*reset)(struct browser *browser);
};

extern const struct view *const views[VIEW_COUNT];

static inline bool view_is_overlay(enum view_id view)
{
    return view >= VIEW_SUMMARY;
}

/* The standard spelling of a view's name, "browse" or "global". NULL for any other name. */
const char *scope_named(struct text name);

static inline struct text view_5250_position(struct extent extent)
{
    return extent.first + extent.shown >= extent.total ? TEXT("Bottom") : TEXT("More...");
}

/* Closes the view on top, even if it is zoomed. That cancels its work. */
void view_cancel(struct browser *browser);

/* Explains why an area is empty, and what the user can do. */
void view_draw_empty(struct area area, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
