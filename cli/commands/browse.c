#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("browse is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_browse = {
    .name = NULL, .operands = "", .summary = "not built yet", .run = run};
