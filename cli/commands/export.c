#include "cli/session.h"
#include "core/export/jsonl.h"

static const struct option_info option_to = {"to", 0, "FORMAT", "what to write", NULL};

static void render(void *context, struct message *message, struct buffer *out)
{
    (void)context;
    jsonl_add(out, message, true);
}

static enum status export(struct session *session, const struct arguments *arguments) {
    (void)arguments; session_scan(session, &session->query, &(struct sink){.render = render});
    return session_outcome(session);
}

static enum status run(const struct arguments *arguments)
{
    return session_run(arguments, export);
}

const struct command command_export = {
    .name = "export",
    .operands = "FILE...",
    .summary = "write messages as JSON Lines",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_to, NULL},
    .run = run,
};
