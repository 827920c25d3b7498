/* The closing report of an export. */
#include "core/export/job.h"
#include "core/report/missing_field.h"
#include "core/report/repeated_field.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

/* "3 messages", or "3 rows" under --each. */
static void add_count(struct buffer *out, const struct export_job *job, size_t count)
{
    prose_add_count(out, count, has_rows(job) ? "row" : "message");
}

static void report_split(const struct export_job *job, struct export_report *report)
{
    buffer_add_string(&report->notes, "wrote ");
    add_count(&report->notes, job, job->count);
    buffer_format(&report->notes, " to %zu file%s in %s\n", job->targets.count,
                  prose_plural(job->targets.count), job->options.output.path);
    size_t others = split_count_others(&job->split);
    if (others > 0)
        buffer_format(&report->notes, "%s also holds %zu older .%s file%s, not of this export\n",
                      job->options.output.path, others, job->split.extension, prose_plural(others));
    for (size_t i = 0; i < job->targets.count; i++) {
        const struct load_target *target = &job->targets.items[i];
        const char *path = job->output.atomic.files.items[i].path;
        if (is_loadable(job)) {
            buffer_format(&report->files, "# %zu message%s\n", target->count,
                          prose_plural(target->count));
            if (load_command_advice(target))
                buffer_format(&report->files, "# %s\n", load_command_advice(target));
            load_command_add(&report->files, target, path);
        } else {
            safe_add(&report->files, text_of(path));
            buffer_add_byte(&report->files, '\n');
        }
    }
}

static void report_file(const struct export_job *job, struct buffer *notes)
{
    const struct load_target *target = job->targets.items;
    const char *path = job->options.output.path;
    buffer_add_string(notes, "wrote ");
    add_count(notes, job, job->count);
    buffer_format(notes, " to %s\n", path);
    if (job->count == 0 || !is_loadable(job) || target->route.queue.length == 0)
        return;
    buffer_add_string(notes, "to load it: ");
    load_command_add(notes, target, path);
    if (load_command_advice(target))
        buffer_format(notes, "%s\n", load_command_advice(target));
}

static void report_redaction(const struct export_job *job, struct buffer *notes)
{
    const struct redaction_tally *tally = &job->redacted;
    if (tally->bodies > 0) {
        buffer_add_string(notes, "left out the whole body of ");
        add_count(notes, job, tally->bodies);
        buffer_add_byte(notes, '\n');
    }
    if (tally->segments > 0 && !job->options.headers_only)
        buffer_format(notes, "%zu of them %s, where a value may be cut in two; %s\n",
                      tally->segments, tally->segments == 1 ? "is a segment" : "are segments",
                      is_loadable(job) ? "a dump is written in segments, even with --join"
                                       : "--join redacts a complete message as one");
    if (job->options.headers_only && !job->options.redact && job->count > 0)
        buffer_add_string(notes, "headers and properties are kept; --redact blanks fields\n");
    if (tally->lacking > 0)
        buffer_format(notes,
                      "%zu message%s a redacted field (%s); if such a value is there under "
                      "another name, it was not blanked\n",
                      tally->lacking, tally->lacking == 1 ? " lacks" : "s lack",
                      tally->gaps.lacked);
    if (tally->gaps.has_short_value)
        buffer_add_string(notes, "some redacted values are too short, as 42 is; copies of those "
                                 "were not searched for\n");
}

void export_make_report(struct export_job *job, struct export_report *report)
{
    if (job->options.split_by)
        report_split(job, report);
    else if (job->output.kind == OUTPUT_FILE)
        report_file(job, &report->notes);
    export_changes_report(&job->changes, &report->notes);
    report_redaction(job, &report->notes);
    unique_report(&job->unique, &report->notes);
    if (job->rest)
        rest_report(job->rest, &report->notes);
    buffer_add_bytes(&report->notes, buffer_bytes(&job->faults));
    replay_warnings_report(&job->warnings, &report->notes);
    if (job->count > 0)
        missing_field_report(&job->tracker, &job->query, &report->notes);
    repeated_field_report(&job->tracker, &report->notes);
}

void export_report_free(struct export_report *report)
{
    buffer_free(&report->notes);
    buffer_free(&report->files);
}
