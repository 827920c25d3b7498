#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("summary is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_summary = {
    .name = "summary", .operands = "", .summary = "not built yet", .run = run};
