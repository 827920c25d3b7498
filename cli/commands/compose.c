#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("compose is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_compose = {
    .name = "compose", .operands = "", .summary = "not built yet", .run = run};
