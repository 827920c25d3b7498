#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("check is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_check = {
    .name = "check", .operands = "", .summary = "not built yet", .run = run};
