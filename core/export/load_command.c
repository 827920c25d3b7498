#include "core/export/load_command.h"

#include "core/text/shell.h"

enum { REASON_UNKNOWN_REMOTE_Q_MGR = 2087 };

/* dmpmqmsg commits after USUAL_BATCH messages. LARGEST_BATCH is the default of MAXUMSGS. */
enum { USUAL_BATCH = 200, LARGEST_BATCH = 10000 };

void load_target_add(struct load_target *target, struct route route, struct text origin,
                     struct arena *arena)
{
    if (target->count++ == 0) {
        target->route = route;
        target->route.queue = arena_copy(arena, route.queue);
        target->route.queue_manager = arena_copy(arena, route.queue_manager);
    }
    target->is_mixed |= !text_equal(target->route.queue, route.queue) ||
                        !text_equal(target->route.queue_manager, route.queue_manager);
    target->is_remote |=
        route.header == &structure_mqxqh || (origin.length > 0 && route.queue_manager.length > 0 &&
                                             !text_equal(origin, route.queue_manager));
    target->was_unknown |= route.reason == REASON_UNKNOWN_REMOTE_Q_MGR;
}

/* dmpmqmsg connects to the queue manager of -m. It does not send messages there over a channel. */
const char *load_command_advice(const struct load_target *target)
{
    if (target->is_mixed)
        return NULL;
    if (target->was_unknown)
        return "the queue manager was unknown (2087): check its name; run this on its machine";
    return target->is_remote ? "the queue manager is remote: run this on its machine" : NULL;
}

static void add_option(struct buffer *out, const char *option, struct text word)
{
    buffer_format(out, " %s", option);
    shell_add_word(out, word);
}

/* To dmpmqmsg, "%" in a file name starts a pattern, and "stdout" is not a file. */
static void add_path(struct buffer *out, const char *path)
{
    struct buffer word = {0};
    if (strcmp(path, "stdout") == 0 || path[0] == '-')
        buffer_add_string(&word, "./");
    buffer_add_doubling(&word, text_of(path), '%');
    add_option(out, "-f", buffer_text(&word));
    buffer_free(&word);
}

/* A name that is not known becomes a variable that must be set, so a careless paste loads nothing.
 */
void load_command_add(struct buffer *out, const struct load_target *target, const char *path)
{
    struct route route = target->is_mixed ? (struct route){0} : target->route;
    buffer_add_string(out, "dmpmqmsg");
    if (route.queue_manager.length > 0)
        add_option(out, "-m", route.queue_manager);
    else
        buffer_add_string(out, " -m \"${QMGR:?}\"");
    if (route.queue.length > 0)
        add_option(out, "-o", route.queue);
    else
        buffer_add_string(out, " -o \"${QUEUE:?}\"");
    add_path(out, path);
    /* With one commit, a load that fails leaves nothing behind. */
    if (target->count > USUAL_BATCH && target->count <= LARGEST_BATCH)
        buffer_add_string(out, " -t -1");
    buffer_add_byte(out, '\n');
    if (target->count > LARGEST_BATCH)
        buffer_add_string(
            out, "# it commits in parts: after a failure, a second run makes duplicates\n");
}
