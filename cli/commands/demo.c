#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("demo is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_demo = {
    .name = "demo", .operands = "", .summary = "not built yet", .run = run};
