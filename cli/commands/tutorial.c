#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("tutorial is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_tutorial = {
    .name = "tutorial", .operands = "", .summary = "not built yet", .run = run};
