#include "cli/output.h"
#include "cli/session.h"
#include "core/report/diff_cells.h"
#include "core/text/safe.h"

enum { SHORT_VALUE = 68 }; /* bytes that are always shown whole */

static const struct option_info option_all = {"all", 0, NULL, "compare ids and times too", NULL};

struct pair {
    struct message_ref refs[2];
    size_t count;
};

static bool remember(void *context, const struct delivery *delivery)
{
    struct pair *pair = context;
    if (pair->count < COUNT_OF(pair->refs))
        pair->refs[pair->count] = *delivery->ref;
    pair->count++;
    return true;
}

static void add_piece(void *out, struct text text, enum diff_role role)
{
    (void)role;
    safe_add(out, text);
}

static void add_title(struct buffer *out, const char *mark, const struct message *message)
{
    buffer_format(out, "%s message %lu, ", mark, (unsigned long)message->number);
    safe_add(out, text_of(message->source));
    buffer_add_byte(out, '\n');
}

static void print_diff(const struct diff *diff, const struct message messages[2])
{
    struct buffer out = {0};
    if (diff->rows.count == 0)
        return;
    add_title(&out, "---", &messages[0]);
    add_title(&out, "+++", &messages[1]);
    ARRAY_EACH (row, &diff->rows) {
        diff_lay_out_row(&(struct diff_layout){SHORT_VALUE, false, add_piece, &out}, row);
        buffer_add_byte(&out, '\n');
    }
    if (diff->folded > 0)
        buffer_add_string(&out, "Use --all to compare ids and times too.\n");
    output_write(buffer_bytes(&out));
    buffer_free(&out);
}

static bool have_same_secrets(const struct message *first, const struct message *second)
{
    bool are_same = first->secrets.count == second->secrets.count;
    for (size_t i = 0; are_same && i < first->secrets.count; i++)
        are_same = bytes_equal(first->secrets.items[i].original, second->secrets.items[i].original);
    return are_same;
}

static enum status compare(struct session *session, const struct pair *pair, bool shows_all)
{
    struct message messages[2];
    struct diff diff = {0};
    for (size_t i = 0; i < 2; i++) {
        message_init(&messages[i], &session->options);
        capture_load(session->query.capture, &pair->refs[i], &messages[i]);
    }
    diff_build(&diff, &messages[0], &messages[1], (struct diff_options){shows_all, NAMING_C});
    print_diff(&diff, messages);
    enum status status = diff.differences > 0 ? STATUS_NO : STATUS_OK;
    if (!have_same_secrets(&messages[0], &messages[1])) {
        complain("their masked passwords differ; --show-secrets shows them");
        status = STATUS_NO;
    }
    diff_free(&diff);
    session->totals.damaged = 0;
    session->has_counted_damage = true;
    for (size_t i = 0; i < 2; i++) {
        body_examine(&messages[i]);
        session->totals.damaged += messages[i].problems.count > 0;
        message_free(&messages[i]);
    }
    return session_outcome(session) == STATUS_TROUBLE ? STATUS_TROUBLE : status;
}

static enum status select_and_compare(struct session *session, const struct arguments *arguments)
{
    struct pair pair = {0};
    session_scan(session, &session->query, &(struct sink){.context = &pair, .deliver = remember});
    if (pair.count == 2)
        return compare(session, &pair, arguments_have(arguments, &option_all));
    if (session_outcome(session) == STATUS_TROUBLE)
        return STATUS_TROUBLE;
    complain("diff needs two messages, but %zu %s selected; choose them as in -n 3,7", pair.count,
             pair.count == 1 ? "is" : "are");
    if (arguments->operands.count == 2 && pair.count > 2)
        complain("to compare two whole captures: mqpeek match --on MQMD.MsgId FIRST SECOND");
    return STATUS_TROUBLE;
}

const struct command command_diff = {
    .name = "diff",
    .operands = "FILE...",
    .summary = "compare two messages, field by field and line by line",
    .details = "Name two files of one message each, or select two messages, as with -n 3,7.\n"
               "The exit status is 1 if they differ in more than ids and times.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_all, NULL},
    .run_in_session = select_and_compare,
};
