#include "cli/form.h"
#include "cli/output.h"
#include "cli/session.h"
#include "core/export/summary_output.h"
#include "core/message/segment.h"
#include "core/report/column_sample.h"
#include "core/text/prose.h"

enum { OVERVIEW_TOP = 10 };

static void (*const writers[])(const struct summary_output *output) = {
    [FORM_TEXT] = summary_write_text,
    [FORM_JSONL] = summary_write_jsonl,
    [FORM_CSV] = summary_write_csv};

static const struct option_info option_by = {
    "by", 0, "FIELD,...", "group by these fields; a time takes :minute, :hour or :day", NULL};
static const struct option_info option_stats = {
    "stats", 0, "FIELD,...", "add the sum, min, max, mean, median and p95 of these", NULL};
static const struct option_info option_top = {"top", 0, "N",
                                              "list only the N largest groups; 0 for all", NULL};

struct gathering {
    struct summary *summary;
    atomic_bool has_members; /* some message is a segment, or in a group */
};

static void render(void *context, struct message *message, const struct result *result)
{
    struct gathering *gathering = context;
    int32_t flags = segment_place_of(message).flags;
    if ((flags_say_segment(flags) || flags_say_group(flags)) && !gathering->has_members)
        gathering->has_members = true;
    summary_render(gathering->summary, message, result->data, result->out, result->arena);
}

static bool deliver(void *gathering, const struct delivery *delivery)
{
    summary_add(((struct gathering *)gathering)->summary, delivery->data, delivery->output);
    return true;
}

static bool read_request(struct arena *arena, const struct arguments *arguments,
                         struct summary_request *request, struct error *error)
{
    ARRAY_EACH (given, &arguments->options) {
        if (given->option == &option_by && !*given->value)
            return FAIL(error, "--by needs field names, as MQDLH.Reason,usr.Region");
        if (given->option == &option_stats && !*given->value)
            return FAIL(error, "--stats needs field names, as Message.Length,Body.total");
    }
    request->by = text_of(arguments_list(arguments, &option_by, arena));
    request->stats = text_of(arguments_list(arguments, &option_stats, arena));
    return true;
}

/* An overview lists the largest groups, but every queue of statistics and every kind of call. */
static int32_t prepare_overview(struct session *session)
{
    ref_array sample = {0};
    bool had_rows = session->each != NULL;
    column_sample_take(&session->query, &sample);
    session_choose_rows(session, &sample);
    ARRAY_FREE(&sample);
    return session->each && !had_rows ? 0 : OVERVIEW_TOP;
}

/* Returns whether it met a segment, or a message of a group. */
static bool gather(struct session *session, struct summary *summary)
{
    const struct section *section = summary->sections;
    struct gathering gathering = {summary, false};
    for (size_t i = 0; i < section->field_count; i++) {
        tracker_add_unchecked(&session->tracker, section->fields[i]);
        if (!section->title && !section->goes_by_item)
            tracker_add_key(&session->tracker, section->fields[i]);
    }
    ARRAY_EACH (name, &summary->statistics.fields)
        tracker_add_unchecked(&session->tracker, name);
    session_scan(session, &session->query,
                 &(struct sink){.context = &gathering,
                                .render = render,
                                .deliver = deliver,
                                .data_size = sizeof(struct summary_entry)});
    return gathering.has_members;
}

static void report_gaps(const struct session *session)
{
    struct segment_sets sets = session_index_groups(session);
    size_t count = 0;
    ARRAY_EACH (group, &sets.groups)
        count += !group->is_complete;
    if (count > 0)
        complain("the capture has %zu incomplete %s; mqpeek check lists the gaps", count,
                 count == 1 ? "group or segmented message" : "groups or segmented messages");
    segment_sets_free(&sets);
}

static void report_left_out(const struct summary *summary)
{
    struct buffer lines = {0};
    statistics_report(&summary->statistics, &lines);
    complain_of_each(buffer_text(&lines));
    buffer_free(&lines);
}

static enum status summarise(struct session *session, const struct arguments *arguments)
{
    struct error error;
    struct summary_request request = {0};
    size_t form = FORM_TEXT;
    if (!read_request(&session->arena, arguments, &request, &error) ||
        !arguments_choice(arguments, &option_table_to, &form, &error))
        return complain_of(&error);
    int32_t overview_top = request.by.length == 0 ? prepare_overview(session) : 0;
    int32_t top = form == FORM_TEXT ? overview_top : 0;
    if (!arguments_number(arguments, &option_top, 0, INT32_MAX, &top, &error))
        return complain_of(&error);
    struct summary *summary = summary_new(request, &session->options, &error);
    if (!summary)
        return complain_of(&error);
    bool has_members = gather(session, summary);
    if (!summary_close(summary, &error)) {
        complain_of(&error);
        session->totals.failures++;
    } else if (!session_read_nothing(session)) {
        writers[form](&(struct summary_output){summary, top > 0 ? (size_t)top : SIZE_MAX,
                                               PROSE_WIDTH, output_write});
        report_left_out(summary);
        if (has_members)
            report_gaps(session);
    }
    session_report_missing(session);
    summary_free(summary);
    return session_outcome(session);
}

const struct command command_summary = {
    .name = "summary",
    .operands = "FILE...",
    .summary = "count the messages in groups, largest first",
    .details = "Without --by, dead letters are grouped by reason, destination and putting\n"
               "application, and the text lists the ten largest groups.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_by, &option_stats, &option_table_to,
                                                   &option_top, &option_each, NULL},
    .run_in_session = summarise,
};
