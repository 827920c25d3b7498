#include "cli/command.h"
#include "cli/form.h"
#include "cli/output.h"
#include "cli/session.h"
#include "core/export/contrast_json.h"
#include "core/report/contrast_rows.h"

static const struct option_info option_against = {
    "against", 0, "FILE", "compare with this capture, and not with the rest", NULL};

/* Only the first scan of each capture reports on its inputs. False if one could not be read. */
static bool run_scans(struct session *session, struct contrast *contrast)
{
    const struct capture *reported = NULL;
    struct scan_progress first = {0};
    struct query query;
    struct sink sink;
    for (size_t i = 0; first.failures == 0 && contrast_next_scan(contrast, &query, &sink); i++) {
        if (i >= SIDE_COUNT || query.capture == reported) {
            first.failures += scan_run(&query, &sink).failures;
            continue;
        }
        session_scan(session, &query, &sink);
        reported = query.capture;
        first = i == 0 ? session->totals : first;
        first.failures = session->totals.failures;
    }
    session->totals = first;
    return first.failures == 0;
}

static enum status report(struct session *session, const struct contrast_result *result,
                          size_t form)
{
    struct buffer out = {0};
    if (form == FORM_JSONL)
        contrast_add_jsonl(&out, result);
    else
        contrast_add_text(&out, result);
    output_write(buffer_bytes(&out));
    out.length = 0;
    if (result->count == 0 && form != FORM_TEXT)
        contrast_add_nothing(&out, result);
    complain_of_each(buffer_text(&out));
    buffer_free(&out);
    if (result->is_incomplete)
        complain("%s", CONTRAST_INCOMPLETE);
    enum status status = session_outcome(session);
    return status == STATUS_OK && result->count == 0 ? STATUS_NO : status;
}

static enum status compare(struct session *session, const struct arguments *arguments)
{
    struct query others = {session->query.capture, &session->options,
                           .threads = session->query.threads};
    struct error error;
    size_t form = FORM_TEXT;
    if (!arguments_choice(arguments, &option_report_to, &form, &error))
        return complain_of(&error);
    if (arguments_have(arguments, &option_against)) {
        others.capture = capture_new(&session->capture_options);
        ARRAY_EACH (given, &arguments->options)
            if (given->option == &option_against)
                capture_add_path(others.capture, given->value);
    } else if (!selection_is_narrowed(session->selection)) {
        complain("contrast needs two sides: choose one with --where, or give --against FILE");
        return STATUS_TROUBLE;
    }
    struct contrast *contrast = contrast_new(&session->query, &others);
    enum status status = run_scans(session, contrast)
                             ? report(session, contrast_result(contrast), form)
                             : STATUS_TROUBLE;
    contrast_free(contrast);
    if (others.capture != session->query.capture)
        capture_free(others.capture);
    return status;
}

const struct command command_contrast = {
    .name = "contrast",
    .operands = "FILE...",
    .summary = "show what sets the selected messages apart from the rest",
    .details = "Each finding is a selector, the best first. The status is 1 if nothing stands\n"
               "out.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_against, &option_report_to, NULL},
    .run_in_session = compare,
};
