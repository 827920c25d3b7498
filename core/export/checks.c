/* What stops an export, before its scan and after it. */
#include "core/export/job.h"
#include "core/field/partner.h"
#include "core/report/missing_field.h"
#include "core/source/read_log.h"

/* A change would be made to the message again for each of its rows. */
static bool check_rows(const struct export_job *job, struct error *error)
{
    return !has_rows(job) || !export_changes_exist(&job->changes) ||
           FAIL(error, "rows of --each cannot be changed; export the changed messages first");
}

/* A redaction changes only the message itself, so its partner could give the secret away. */
static bool check_partner_names(const struct export_job *job, struct error *error)
{
    const struct name *leak = name_reads_partner(&job->split_name) ? &job->split_name : NULL;
    ARRAY_EACH (column, &job->settings.columns)
        leak = name_reads_partner(column) ? column : leak;
    return !leak || !job->redaction ||
           FAIL(error, "%s is read from the other capture, which is not redacted; leave it out",
                leak->spelling.at);
}

bool export_check_query(const struct export_job *job, struct error *error)
{
    return check_rows(job, error) && check_partner_names(job, error);
}

/* A wrong name would leave in what was to be left out, or put all destinations in one file. */
static bool check_names(const struct export_job *job, struct error *error)
{
    struct buffer lines = {0};
    if (job->count == 0 || !tracker_lacks_required(&job->tracker))
        return true;
    missing_field_report(&job->tracker, &job->query, &lines);
    error_format(error, "%snothing was written%s", buffer_string(&lines),
                 job->options.redact && !job->options.allow_unmatched
                     ? "\nnames to redact have commas between them, and % ends a "
                       "prefix\n--allow-unmatched accepts one that matches nothing"
                     : "");
    buffer_free(&lines);
    return false;
}

bool export_check_reads(const struct export_job *job, const char *outcome, struct error *error)
{
    const struct source *changed = read_log_find_changed(capture_read_log(job->query.capture));
    return !changed ||
           FAIL(error, "%s was rewritten while it was open; %s", changed->path, outcome);
}

bool export_check_scan(struct export_job *job, uint32_t failed_inputs, struct error *error)
{
    bool is_undoable =
        job->output.kind == OUTPUT_FILE || ((job->is_dry_run || job->options.can_roll_back) &&
                                            (is_loadable(job) || checks_messages(job)));
    const char *outcome = is_undoable ? "nothing was written" : "the output is incomplete";
    const char *rewritten = failed_inputs > 0 ? capture_find_rewritten(job->query.capture) : NULL;
    if (job->scan == SCAN_OF_REST)
        return rest_check(job->rest, failed_inputs, error);
    if (job->has_failed) {
        *error = job->failure;
        return false;
    }
    if (rewritten)
        return FAIL(error, "%s was rewritten while it was open; %s", rewritten, outcome);
    if (!export_check_reads(job, outcome, error) ||
        !export_changes_check(&job->changes,
                              job->fault_count > 0 && must_be_exact(job) ? 0 : job->count, outcome,
                              error))
        return false;
    if (job->fault_count > NAMED_FAULTS)
        buffer_format(&job->faults, "%zu more are inexact\n", job->fault_count - NAMED_FAULTS);
    if (job->fault_count > 0 && must_be_exact(job))
        return FAIL(error, "%s%s; --allow-inexact writes inexact messages too",
                    buffer_string(&job->faults), outcome);
    if (failed_inputs > 0 && is_undoable && !job->options.allow_inexact)
        return FAIL(error, "nothing was written; --allow-inexact writes what could be read");
    return check_names(job, error) && (job->conflict.length == 0 ||
                                       FAIL(error, "%s%s", buffer_string(&job->conflict), outcome));
}
