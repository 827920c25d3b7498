/* The state of the browser, which every view and action works on. */
#ifndef TUI_BROWSER_H
#define TUI_BROWSER_H

#include "core/body/layout/layout.h"
#include "core/source/path.h"
#include "tui/dialog.h"
#include "tui/keymap.h"
#include "tui/model/inquiry_state.h"
#include "tui/model/joining.h"
#include "tui/model/name_check.h"
#include "tui/model/partner_state.h"
#include "tui/model/rules_state.h"
#include "tui/model/search_state.h"
#include "tui/model/table.h"
#include "tui/panes.h"
#include "tui/preference.h"
#include "tui/typeahead.h"

/* A jump to the next hit or problem, which is retried until the finder gets that far. */
struct pending_jump {
    void (*step)(struct browser *browser, int direction); /* NULL if there is none */
    int direction;
    const struct finder *finder; /* NULL if it waits only for the list */
};

/* The text that the page view shows. */
struct page {
    const char *title;
    struct styled_text styled;
    struct pager pager;
};

struct browser {
    bool prefers[PREFERENCE_COUNT];
    struct keymap keymap;
    bool is_keymap_fixed; /* by the command line, so the config file does not change it */
    int first_key;        /* of a chord whose second key has not come yet */
    size_t bar_start;     /* the first action that the key bar shows */
    size_t script_depth;
    struct buffer last_command;

    struct capture_options capture_options;
    struct decode_options options;
    struct layout_request layout_defaults; /* --include and --dialect, for the layout action */
    ARRAY(struct layout *) layouts;        /* all that were loaded: a scan may still be using one */
    ARRAY(struct each *) eaches;           /* likewise */
    ARRAY(char *) paths;                   /* as they were given, for reloading */
    const struct path_list *other_inputs;  /* layouts and keymaps, which no export may replace */
    struct arena other_input_arena;
    /* Options for the command that an export shows, as shell words. See struct tui_start. */
    const char *selection_words, *reading_words;
    struct buffer layout_words;

    struct message_list *list;
    struct table table;
    struct current_message current;
    struct search_state search;
    struct finder damage;
    struct rules_state rules;
    struct name_check name_check;
    struct partner_state partners;
    struct joining joining;
    struct pending_jump pending_jump;
    struct inquiry_state inquiry; /* use browser_inquiry() */
    bool is_marking;              /* `mark-all` goes on with the rows that still arrive */
    size_t marked_rows;           /* the rows that it has dealt with */
    bool has_chosen_rows;         /* the first messages have shown what a row should be */
    bool may_drop_changes;        /* while `held_command` runs */
    struct pending_changes changes;
    struct buffer held_command;  /* it runs if the user agrees to drop the changes */
    struct exporting *exporting; /* or NULL */
    struct temp_files *temp_files;
    struct tutorial *tutorial; /* or NULL */

    struct panes panes;
    struct area screen; /* as last drawn */
    void *states[VIEW_COUNT];
    struct page page;
    struct typeahead typeahead;
    struct dialog dialog;
    const struct action *asking_action; /* the last action to ask for its argument */

    struct buffer notice; /* shown until the next key */
    bool has_failed;      /* the notice is a failure */
    struct buffer log;    /* the lines about bad files, for the "notices" page */
    struct arena scratch; /* emptied before each redraw */
    unsigned generation;  /* changes when messages must be decoded again */
    bool is_quitting;
    bool is_nested;    /* it shows a value from another browser's message */
    bool is_returning; /* it quits only to go back to that browser */
};

/* It starts as all zeros. */
void browser_init(struct browser *browser);
void browser_free(struct browser *browser);

/* Takes ownership of the capture, and closes the previous one. */
void browser_open(struct browser *browser, struct capture *capture);

/* Sets the options' `each`, or with empty text clears it. Call browser_refresh() afterwards. */
bool browser_set_each(struct browser *browser, struct text field, struct error *error);

/* Stops all work on the capture. It stays open, and browser_open() can list it again. */
void browser_stop(struct browser *browser);

/* Decodes everything again, after the options have changed. */
void browser_refresh(struct browser *browser);

/* Shows the messages again, after a pending change was added or taken back. */
void browser_show_changes(struct browser *browser);

/* Collects the results of background work. */
void browser_poll(struct browser *browser);

/* The message under the cursor, decoded on first use. NULL if the list is empty. */
struct current_message *browser_current(struct browser *browser);

/* Whether that message is shown in another CCSID or Encoding than the rest of the capture. */
bool browser_shows_other_page(struct browser *browser);

/* If there is no such message, returns false and says that `action` needs one. */
bool browser_require_message(struct browser *browser, const char *action);

/* Decodes that message again, in the current message's own options. */
void browser_reread(struct browser *browser);

/* The inquiry on the message under the cursor. There must be such a message. */
struct inquiry_state *browser_inquiry(struct browser *browser);

enum naming browser_naming(const struct browser *browser);
struct scopes browser_scopes(const struct browser *browser);
struct scopes scopes_of_view(enum view_id view);

/* How to run a command from here, for hints: its key, or else the command after a colon. */
const char *browser_key(struct browser *browser, const char *command);

/* Notes a file that was read, so that no export replaces it. */
void browser_protect(struct browser *browser, const char *path);

void browser_say(struct browser *browser, const char *format, ...) PRINTF_LIKE(2, 3);
void browser_fail(struct browser *browser, const char *format, ...) PRINTF_LIKE(2, 3);

/* The cursor did not get where it was sent, so this also drops the keys that were typed ahead. */
void browser_fail_move(struct browser *browser, const char *format, ...) PRINTF_LIKE(2, 3);

/* Shows the log's line at that offset as an error, and says if the log has more lines. */
void browser_announce(struct browser *browser, size_t offset);

#endif
