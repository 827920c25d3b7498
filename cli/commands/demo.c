#include "core/capture/demo.h"
#include "cli/browsing.h"
#include "cli/commands/list.h"
#include "cli/output.h"

static enum status list(const struct arguments *arguments)
{
    struct session session = {0};
    struct error error;
    bool is_configured = session_configure(&session, arguments, &error);
    session.query.capture = demo_capture(&session.capture_options);
    enum status status = is_configured ? list_session(&session) : complain_of(&error);
    session_close(&session);
    return status;
}

static enum status run(const struct arguments *arguments)
{
    if (arguments->operands.count == 0)
        return browsing_run(arguments, (const char *const[]){"demo", NULL}, list);
    complain("demo takes no FILE; its messages are built in");
    return STATUS_TROUBLE;
}

const struct command command_demo = {
    .name = "demo",
    .operands = "",
    .summary = "browse built-in examples: pairs, properties, EBCDIC, dead letters",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_keymap, NULL},
    .run = run,
};
