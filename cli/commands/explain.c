#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("explain is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_explain = {
    .name = "explain", .operands = "", .summary = "not built yet", .run = run};
