#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("list is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_list = {
    .name = "list", .operands = "", .summary = "not built yet", .run = run};
