#include "cli/exporting.h"
#include "cli/following.h"

static enum status show(struct session *session, const struct arguments *arguments)
{
    return exporting_run(session, arguments, export_format_named(TEXT("text")));
}

const struct command command_show = {
    .name = "show",
    .operands = "FILE...",
    .summary = "print each message as a tree of decoded fields",
    .reads_messages = true,
    .options = (const struct option_info *const[]){EXPORT_OPTION(EXPORT_HEADERS_ONLY),
                                                   EXPORT_OPTION(EXPORT_REDACT),
                                                   EXPORT_OPTION(EXPORT_ALLOW_UNMATCHED),
                                                   &option_sort, &option_follow, NULL},
    .run_in_session = show,
};
