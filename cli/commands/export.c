#include "cli/output.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    complain("export is not built yet");
    return STATUS_TROUBLE;
}

const struct command command_export = {
    .name = "export", .operands = "", .summary = "not built yet", .run = run};
