/* The inquiry's workbench: a handle on the message being read, the call being set up, and a log. */
#ifndef TUI_MODEL_WORKBENCH_H
#define TUI_MODEL_WORKBENCH_H

#include "core/property/console.h"
#include "tui/model/reading.h"

struct log_entry {
    struct text call, outcome;
    enum property_completion cc;
};

/* It starts as all zeros. */
struct workbench {
    struct handle handle;
    unsigned serial;  /* of the reading that the handle is on */
    struct call call; /* the next inquiry, but for its verb */
    struct handle_listing matches;
    bool has_result;
    struct console_result result;
    ARRAY(struct log_entry) log;
    struct arena arena; /* holds the calls' texts and the log's */
};

/* Opens a handle on the reading's message, unless it has one. The call stays as it is set up. */
void workbench_attach(struct workbench *bench, struct reading *reading);
void workbench_free(struct workbench *bench);

/* The call's texts are kept in the workbench. */
bool workbench_parse(struct workbench *bench, struct text line, struct call *call,
                     struct call_error *error);

/* Makes an inquiry the one that is set up. */
void workbench_set_up(struct workbench *bench, const struct call *call);

/* Runs the call and logs it. An inquiry also becomes the one that is set up. */
void workbench_run(struct workbench *bench, const struct call *call);

/* The match under the cursor, or NULL. */
const struct handle_match *workbench_current(const struct workbench *bench);

#endif
