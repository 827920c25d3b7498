#include "cli/output.h"
#include "cli/session.h"
#include "core/base/sort.h"
#include "core/body/body.h"
#include "core/capture/binary/binary.h"
#include "core/capture/segments/join.h"
#include "core/message/pcf_body.h"
#include "core/message/segment.h"
#include "core/scan/segment_index.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

/* What one message's lines amount to. */
struct tally {
    size_t problems, advice, inexact;
    size_t unlabelled; /* nothing says that the data is a message */
    bool is_member;    /* a segment, or in a group */
};

/* A selected message that can be judged only beside others. */
struct selected_member {
    uint32_t number;
    bool is_damaged;
};

static const struct option_info option_no_advice = {"no-advice", 0, NULL, "leave out advice", NULL};

struct checker {
    const struct capture *capture;
    bool gives_advice;
    struct tally total;
    size_t damaged;                        /* messages with a problem */
    ARRAY(struct selected_member) members; /* by number */
};

static void add_place(struct buffer *out, const char *source, uint32_t number)
{
    safe_add(out, text_of(session_input_title(source)));
    buffer_format(out, ": message %lu", (unsigned long)number);
}

/* Ends a line that add_place() began. */
static void add_finding(struct buffer *out, const struct problem *finding, struct tally *tally)
{
    struct rule rule = finding->rule;
    const struct constant *reason = constant_find("MQRC+MQFB", rule.reason);
    buffer_format(out, ", offset %zu: %s: ", finding->offset, rule.is_advice ? "advice" : "error");
    safe_add(out, finding->message);
    buffer_format(out, " [%s", rule.name);
    if (rule.reason != 0 && reason)
        buffer_format(out, ", %d %s", (int)rule.reason, reason->c_name);
    buffer_add_string(out, "]\n");
    tally->problems += !rule.is_advice;
    tally->advice += rule.is_advice;
}

/* Lists what is wrong with the message from that offset on. */
static struct tally add_findings(const struct checker *checker, struct message *message,
                                 size_t start, struct buffer *out)
{
    const problem_array *lists[] = {&message->problems, &message->advice};
    struct tally tally = {0};
    body_advise(message);
    if (checker->gives_advice)
        body_advise_of_syntax(message);
    for (size_t i = 0; i < (checker->gives_advice ? 2U : 1U); i++) {
        ARRAY_EACH (finding, lists[i]) {
            if (finding->offset < start || join_is_repeated_finding(finding))
                continue;
            add_place(out, message->source, message->number);
            buffer_add_string(out, message->joined_count > 0 ? " (joined)" : "");
            add_finding(out, finding, &tally);
        }
    }
    return tally;
}

static void render(void *context, struct message *message, const struct result *result)
{
    struct tally *tally = result->data;
    int32_t flags = segment_place_of(message).flags;
    *tally = add_findings(context, message, 0, result->out);
    tally->is_member = flags_say_segment(flags) || flags_say_group(flags);
    tally->unlabelled = !message_has_mqmd(message) && message->headers.count == 0 &&
                        !pcf_body_is_present(message) && !message->options->layout;
    if (message->inexact) {
        tally->inexact++;
        add_place(result->out, message->source, message->number);
        buffer_add_string(result->out, ": inexact: ");
        safe_add(result->out, text_of(message->inexact));
        buffer_add_byte(result->out, '\n');
    }
}

/* Counts and prints lines about a message. `is_damaged` keeps it from being counted twice. */
static bool print_lines(struct checker *checker, struct bytes lines, struct tally tally,
                        bool *is_damaged)
{
    checker->total.problems += tally.problems;
    checker->total.advice += tally.advice;
    checker->total.inexact += tally.inexact;
    checker->damaged += tally.problems > 0 && !*is_damaged;
    *is_damaged |= tally.problems > 0;
    return lines.length == 0 || output_write(lines);
}

/* Any file at all can be read as bare data, so "no problems" would say nothing about it. */
static bool print_if_no_capture(struct checker *checker, const struct message_ref *ref)
{
    const struct file_info *info = capture_input_info(checker->capture, ref->input);
    struct buffer line = {0};
    if (capture_input_format(checker->capture, ref->input) != &file_format_bare ||
        info->options->format)
        return true;
    checker->total.unlabelled++;
    add_place(&line, capture_input_name(checker->capture, ref->input), ref->number);
    buffer_add_string(&line, ": it has no MQMD or header, so it may be no message; "
                             "--input bare says that it is one\n");
    bool is_printed = output_write(buffer_bytes(&line));
    buffer_free(&line);
    return is_printed;
}

static bool deliver(void *context, const struct delivery *delivery)
{
    struct checker *checker = context;
    const struct tally *tally = delivery->data;
    struct selected_member member = {delivery->ref->number, false};
    bool is_printed = print_lines(checker, delivery->output, *tally, &member.is_damaged);
    if (tally->is_member)
        ARRAY_PUSH(&checker->members, member);
    return is_printed && (!tally->unlabelled || print_if_no_capture(checker, delivery->ref));
}

static int compare_members(const void *left, const void *right)
{
    uint32_t a = ((const struct selected_member *)left)->number;
    uint32_t b = ((const struct selected_member *)right)->number;
    return COMPARE(a, b);
}

/* NULL if it was not selected. */
static struct selected_member *as_selected(struct checker *checker, const struct set_member *member)
{
    return bsearch(&(struct selected_member){.number = member->ref.number}, checker->members.items,
                   checker->members.count, sizeof *checker->members.items, compare_members);
}

/* NULL if none of them was selected. */
static const struct set_member *first_selected(struct checker *checker, struct member_run members)
{
    ARRAY_EACH (member, &members)
        if (as_selected(checker, member))
            return member;
    return NULL;
}

/* Each finding is listed once, under the first selected message of those that it is about. */
static void print_set_findings(struct checker *checker, const struct segment_index *index)
{
    struct buffer line = {0};
    struct member_run about = {0};
    const struct set_member *member = NULL;
    ARRAY_EACH (finding, &index->sets.findings) {
        if (finding->members.items != about.items || finding->members.count != about.count)
            member = first_selected(checker, finding->members);
        about = finding->members;
        if (!member || (finding->rule->is_advice && !checker->gives_advice))
            continue;
        struct tally tally = {0};
        line.length = 0;
        add_place(&line, capture_input_name(index->capture, member->ref.input), member->ref.number);
        add_finding(&line, &(struct problem){*finding->rule, 0, text_of(finding->text)}, &tally);
        print_lines(checker, buffer_bytes(&line), tally, &as_selected(checker, member)->is_damaged);
    }
    buffer_free(&line);
}

/* The data of segments is judged only once they are joined. */
static void check_joined(struct checker *checker, const struct segment_index *index,
                         const struct decode_options *options)
{
    struct buffer lines = {0};
    struct message message;
    message_init(&message, options);
    ARRAY_EACH (set, &index->sets.sets) {
        const struct set_member *member =
            set_is_joinable(set) ? first_selected(checker, set->members) : NULL;
        if (!member)
            continue;
        capture_load_alone(index->capture, &set->members.items->ref, &message);
        size_t unjudged = message.is_partial ? message.partial_offset : SIZE_MAX;
        join_load(index->capture, set, &message);
        lines.length = 0;
        struct tally tally = add_findings(checker, &message, unjudged, &lines);
        print_lines(checker, buffer_bytes(&lines), tally,
                    &as_selected(checker, member)->is_damaged);
    }
    message_free(&message);
    buffer_free(&lines);
}

/* The rest of a set or group may be anywhere in the capture, and need not be selected. */
static void check_members(struct checker *checker, const struct session *session)
{
    struct segment_index index = {checker->capture, .sets = session_index_groups(session)};
    print_set_findings(checker, &index);
    if (!capture_joined_sets(checker->capture))
        check_joined(checker, &index, session->query.options);
    segment_sets_free(&index.sets);
}

static void sum_up(const struct checker *checker, size_t checked)
{
    struct tally total = checker->total;
    struct buffer line = {0};
    size_t damaged = checker->damaged;
    buffer_format(&line, "%zu message%s checked: ", checked, prose_plural(checked));
    size_t start = line.length;
    if (total.problems > 0)
        buffer_format(&line, "%zu problem%s in %zu message%s", total.problems,
                      prose_plural(total.problems), damaged, prose_plural(damaged));
    if (total.inexact > 0)
        buffer_format(&line, "%s%zu inexact", line.length > start ? ", " : "", total.inexact);
    if (total.unlabelled > 0)
        buffer_format(&line, "%s%zu not recognised", line.length > start ? ", " : "",
                      total.unlabelled);
    if (line.length == start)
        buffer_add_string(&line, "no problems");
    if (total.advice > 0)
        buffer_format(&line, ", %zu piece%s of advice", total.advice, prose_plural(total.advice));
    complain("%s", buffer_string(&line));
    if (total.problems + total.inexact + total.unlabelled + total.advice > 0 &&
        capture_file_count(checker->capture) > 1)
        complain("messages are numbered across all the files; with -n, name the same files");
    buffer_free(&line);
}

static enum status check(struct session *session, const struct arguments *arguments)
{
    struct checker checker = {session->query.capture,
                              .gives_advice = !arguments_have(arguments, &option_no_advice)};
    session_scan(session, &session->query,
                 &(struct sink){.context = &checker,
                                .render = render,
                                .deliver = deliver,
                                .data_size = sizeof(struct tally)});
    if (checker.members.count > 0)
        check_members(&checker, session);
    ARRAY_FREE(&checker.members);
    if (!session_read_nothing(session))
        sum_up(&checker, session->totals.selected);
    session->totals.damaged = 0; /* listed above, so not to be counted again */
    enum status status = session_outcome(session);
    size_t faults = checker.total.problems + checker.total.inexact + checker.total.unlabelled;
    return status == STATUS_OK && faults > 0 ? STATUS_NO : status;
}

const struct command command_check = {
    .name = "check",
    .operands = "FILE...",
    .summary = "report what a queue manager or a consumer would trip on",
    .details = "Each line gives the file, message, offset, rule and MQ's reason code.\n"
               "Errors, inexact messages and unknown files make the exit status 1.\n"
               "Segments and groups are judged last, against the whole capture.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_no_advice, NULL},
    .run_in_session = check,
};
