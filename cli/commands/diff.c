#include "core/query/diff.h"

#include "cli/output.h"
#include "cli/session.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

enum {
    NAME_WIDTH = 20,
    NUMBER_WIDTH = 6,
    SHORT_VALUE = 68, /* bytes that are always shown whole */
    MARGIN = 20,      /* what a longer value keeps on either side of its change */
};

static const struct option_info option_all = {"all", 0, NULL, "compare ids and times too", NULL};

struct pair {
    struct message_ref refs[2];
    size_t count;
};

static bool remember(void *context, const struct message_ref *ref, struct bytes rendered)
{
    struct pair *pair = context;
    (void)rendered;
    if (pair->count < COUNT_OF(pair->refs))
        pair->refs[pair->count] = *ref;
    pair->count++;
    return true;
}

static size_t character_start(struct text text, size_t offset)
{
    while (offset > 0 && utf8_is_continuation(text_char(text, offset)))
        offset--;
    return offset;
}

/* Leaves out only what both messages have, so that a change in a long line can be seen. */
static void add_value(struct buffer *out, const struct diff_row *row)
{
    struct text value = row->value;
    size_t start = 0;
    size_t end = value.length;
    if (value.length > SHORT_VALUE) {
        start = character_start(value, size_less(row->changed_start, MARGIN));
        end = character_start(value, size_max(row->changed_end + MARGIN, SHORT_VALUE));
    }
    buffer_add_string(out, start > 0 ? "[...]" : "");
    safe_add(out, text_slice(value, start, end - start));
    buffer_add_string(out, end < value.length ? "[...]" : "");
}

static void add_row(struct buffer *out, const struct diff_row *row)
{
    if (row->kind == DIFF_HEADING) {
        safe_add(out, row->name);
        return;
    }
    if (row->kind == DIFF_NOTE) {
        buffer_add_string(out, "  (");
        safe_add(out, row->value);
        buffer_add_byte(out, ')');
        return;
    }
    buffer_add_string(out, row->kind == DIFF_FIRST ? "- " : row->kind == DIFF_SECOND ? "+ " : "  ");
    buffer_add_repeated(out, ' ', row->is_line ? size_less(NUMBER_WIDTH, row->name.length) : 0);
    safe_add_padded(out, row->name, row->is_line ? 0 : NAME_WIDTH);
    buffer_add_string(out, row->value.length > 0 ? "  " : row->is_line ? "" : "  ''");
    add_value(out, row);
    buffer_add_string(out, row->meaning.length > 0 ? "  " : "");
    safe_add(out, row->meaning);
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
        add_row(&out, row);
        buffer_add_byte(&out, '\n');
    }
    if (diff->folded > 0)
        buffer_add_string(&out, "Use --all to compare ids and times too.\n");
    output_write(buffer_bytes(&out));
    buffer_free(&out);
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
    diff_free(&diff);
    session->totals.damaged = 0;
    for (size_t i = 0; i < 2; i++) {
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
    if (session_outcome(session) != STATUS_TROUBLE)
        complain("diff needs two messages, but %zu %s selected; choose them as in -n 3,7",
                 pair.count, pair.count == 1 ? "is" : "are");
    return STATUS_TROUBLE;
}

static enum status run(const struct arguments *arguments)
{
    return session_run(arguments, select_and_compare);
}

const struct command command_diff = {
    .name = "diff",
    .operands = "FILE...",
    .summary = "compare two messages, field by field and line by line",
    .details = "Name two files of one message each, or select two messages, as with -n 3,7.\n"
               "The exit status is 1 if they differ in more than ids and times.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_all, NULL},
    .run = run,
};
