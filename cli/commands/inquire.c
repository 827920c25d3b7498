#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("inquire is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_inquire = {
    .name = "inquire", .operands = "", .summary = "not built yet", .run = run};
