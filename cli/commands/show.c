#include "cli/session.h"
#include "core/export/page.h"

static void render(void *context, struct message *message, struct buffer *out)
{
    (void)context;
    page_add(out, message, true);
}

static enum status show(struct session *session, const struct arguments *arguments)
{
    (void)arguments;
    session_scan(session, &session->query, &(struct sink){.render = render});
    return session_outcome(session);
}

static enum status run(const struct arguments *arguments)
{
    return session_run(arguments, show);
}

const struct command command_show = {
    .name = "show",
    .operands = "FILE...",
    .summary = "print each message as a tree of decoded fields",
    .reads_messages = true,
    .run = run,
};
