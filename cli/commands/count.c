#include "cli/output.h"
#include "cli/session.h"
#include "core/field/admin_names.h"
#include "core/message/pcf_admin.h"

/* Whether the selection tests the queues, channels or calls of a message, but counts it whole. */
static bool tests_items(const struct session *session)
{
    name_list names = {0};
    bool has_any = false;
    selection_add_names(session->selection, &names);
    ARRAY_EACH (name, &names)
        has_any |= admin_name_varies(name);
    ARRAY_FREE(&names);
    return has_any && !session->each;
}

static void note_items(void *has_items, struct message *message, const struct result *result)
{
    const struct admin *admin = admin_of(message);
    (void)result;
    if (admin && admin_item_count(admin) > 1)
        atomic_store((atomic_bool *)has_items, true);
}

static enum status count(struct session *session, const struct arguments *arguments)
{
    atomic_bool has_items = false;
    (void)arguments;
    session_scan(session, &session->query,
                 &(struct sink){&has_items, .render = tests_items(session) ? note_items : NULL});
    if (!session_read_nothing(session))
        output_write(text_bytes(
            arena_format(&session->arena, "%lu\n", (unsigned long)session->totals.selected)));
    if (has_items)
        complain("this counts messages; to count their queues, channels or calls, use --each %s",
                 ADMIN_ITEM_NAME);
    return session_outcome(session);
}

const struct command command_count = {
    .name = "count",
    .operands = "FILE...",
    .summary = "print the number of messages",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_each, NULL},
    .run_in_session = count,
};
