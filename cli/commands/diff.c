#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("diff is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_diff = {
    .name = "diff", .operands = "", .summary = "not built yet", .run = run};
