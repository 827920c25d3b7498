#include "cli/form.h"
#include "cli/other_capture.h"
#include "cli/output.h"
#include "core/export/match_json.h"
#include "core/report/match_text.h"

static void print_totals(const struct match_totals *totals, const struct arguments *arguments,
                         size_t form)
{
    struct buffer out = {0};
    if (form == FORM_JSONL)
        match_add_jsonl(&out, totals);
    else
        match_add_text(&out, totals, session_input_title(arguments->operands.items[0]),
                       session_input_title(arguments_value(arguments, &option_with)));
    output_write(buffer_bytes(&out));
    buffer_free(&out);
}

/* Totals of a capture that was read only in part would show its partners as unmatched. */
static enum status match(struct session *session, const struct arguments *arguments)
{
    struct error error;
    size_t form = FORM_TEXT;
    if (!arguments_choice(arguments, &option_report_to, &form, &error))
        return complain_of(&error);
    struct match_totals totals = {.matching = session->matching};
    struct sink sink = match_totals_sink(&totals);
    session->query.rows = ROWS_GROUPED;
    session_scan(session, &session->query, &sink);
    match_totals_close(&totals);
    if (session->totals.failures == 0)
        print_totals(&totals, arguments, form);
    if (!matching_on(session->matching) && totals.first.messages > 0 &&
        totals.first.alone == totals.first.messages && totals.second.messages > 0)
        complain("no request met a reply; name the requests first, or find the same messages in "
                 "both captures with --on MQMD.MsgId");
    match_totals_free(&totals);
    return session_outcome(session);
}

/* The second operand is what other commands get by --with. */
static enum status run(const struct arguments *arguments)
{
    if (arguments->operands.count != 2 || arguments_have(arguments, &option_with)) {
        complain("match needs two captures, each a file or a folder: mqpeek match FIRST SECOND");
        return STATUS_TROUBLE;
    }
    struct arguments with = {.command = arguments->command};
    ARRAY_EACH (given, &arguments->options)
        ARRAY_PUSH(&with.options, *given);
    ARRAY_PUSH(&with.operands, arguments->operands.items[0]);
    ARRAY_PUSH(&with.options, (struct given_option){&option_with, arguments->operands.items[1]});
    enum status status = session_run(&with, match);
    arguments_free(&with);
    return status;
}

const struct command command_match = {
    .name = "match",
    .operands = "FIRST SECOND",
    .summary = "count the messages of two captures that have a partner",
    .details = "By default, the requests in FIRST meet their replies in SECOND. With\n"
               "--on MQMD.MsgId it compares two dumps of one queue. To list those without a\n"
               "partner:\n"
               "  mqpeek list --with SECOND -w 'Other.Count = 0' FIRST\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_report_to, NULL},
    .run = run,
};
