#include "cli/session.h"
#include "core/body/tree.h"
#include "core/text/safe.h"

static void render(void *context, struct message *message, struct buffer *out)
{
    struct outline outline = {0};
    (void)context;
    tree_build(&outline, message, NAMING_C);
    ARRAY_EACH (node, &outline.nodes) {
        buffer_add_repeated(out, ' ', 2 * node->depth);
        safe_add_padded(out, node->name, 20);
        safe_add(out, node->value);
        buffer_add_string(out, "  ");
        safe_add(out, node->meaning);
        buffer_add_byte(out, '\n');
    }
    outline_free(&outline);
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
