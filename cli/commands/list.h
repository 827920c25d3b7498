/* The list of messages, for commands that fall back on it. */
#ifndef CLI_COMMANDS_LIST_H
#define CLI_COMMANDS_LIST_H

#include "cli/session.h"

/* Lists an open session in the columns that suit it, and gives the exit status. */
enum status list_session(struct session *session);

#endif
