/*
 * Commands and their options, as tables. Parsing, help, completion and the manual derive from them.
 */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "core/text/option.h"

struct session;

/* As grep and diff have them. */
enum status { STATUS_OK, STATUS_NO, STATUS_TROUBLE };

struct given_option {
    const struct option_info *option;
    const char *value;
};

/* A parsed command line. */
struct arguments {
    const struct command *command;
    ARRAY(struct given_option) options; /* in the order given */
    ARRAY(const char *) operands;
};

struct command {
    const char *name;     /* NULL for the browser, which is run when none is named */
    const char *operands; /* as help shows them */
    const char *summary;
    const char *details; /* more for its own --help, as lines; or NULL */
    bool reads_messages; /* it takes the options of cli/session.h */
    /* Its own options, ended by NULL. Commands that share an option's name share its letter. */
    const struct option_info *const *options;
    /* More of its own, from a table that the browser shares: NULL past the last. May be NULL. */
    const struct option_info *(*table_option)(size_t index);
    /* Exactly one of these two is set. session_run() calls the second. */
    enum status (*run)(const struct arguments *arguments);
    enum status (*run_in_session)(struct session *session, const struct arguments *arguments);
};

/* The browser first. Ends with NULL. */
extern const struct command *const commands[];

/* NULL if there is none. */
const struct command *command_named(const char *name);

extern const struct command command_browse, command_list, command_count, command_show,
    command_summary, command_fields, command_contrast, command_export, command_inquire,
    command_check, command_diff, command_match, command_compose, command_explain, command_tutorial,
    command_demo, command_rules;

#endif
