/* What the commands that start the browser share. */
#ifndef CLI_BROWSING_H
#define CLI_BROWSING_H

#include "cli/session.h"

extern const struct option_info option_keymap;

/*
 * Runs the browser on the operands, after the `opening` commands, which end with NULL, if any.
 * Where there is no terminal that it can use, says why unless the output is simply piped, and calls
 * `instead`.
 */
enum status browsing_run(const struct arguments *arguments, const char *const *opening,
                         enum status (*instead)(const struct arguments *));

#endif
