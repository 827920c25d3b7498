#include "core/export/export.h"

#include "core/body/layout/layout.h"
#include "core/export/job.h"
#include "core/export/plan_job.h"
#include "core/report/column_sample.h"
#include "core/report/column_set.h"
#include "core/report/occurrence_columns.h"
#include "core/source/read_log.h"

/* The MQXQH goes first: an MQMDE is its own only if no other header was between them. */
static void choose_edits(struct export_job *job)
{
    if (is_loadable(job) || strips(job))
        ARRAY_PUSH(&job->edits, edit_add_mqmd);
    if (job->options.strip_xqh)
        ARRAY_PUSH(&job->edits, edit_strip_xqh);
    if (job->options.strip_dlh)
        ARRAY_PUSH(&job->edits, edit_strip_dlh);
    if (is_loadable(job))
        ARRAY_PUSH(&job->edits, edit_embed_properties);
}

static bool add_occurrence_columns(struct export_job *job, struct error *error)
{
    ref_array sample = {0};
    struct buffer names = {0};
    column_sample_take(&job->query, &sample);
    occurrence_names_add(&names, &job->query, &sample);
    bool is_added = names.length == 0 ||
                    name_parse_list(&job->settings.columns, text_from(buffer_text(&names), 1),
                                    job->query.options, &job->arena, error);
    ARRAY_FREE(&sample);
    buffer_free(&names);
    return is_added;
}

static bool read_names(struct export_job *job, const struct decode_options *decoding,
                       struct error *error)
{
    const struct export_options *options = &job->options;
    struct format_settings *settings = &job->settings;
    if (export_format_has(options->format, FORMAT_HAS_COLUMNS) &&
        !name_parse_list(
            &settings->columns,
            text_of(options->columns ? options->columns : column_csv_names(&job->query)),
            options->columns ? decoding : &(struct decode_options){0}, &job->arena, error))
        return false;
    if (export_format_has(options->format, FORMAT_HAS_COLUMNS) && !options->columns &&
        decoding->each && !add_occurrence_columns(job, error))
        return false;
    if (options->split_by && !name_parse_item(&job->split_name, text_of(options->split_by),
                                              decoding, &job->arena, error))
        return false;
    if (options->split_by) {
        tracker_add(&job->tracker, &job->split_name, TYPES_ALL);
        ARRAY_LAST(&job->tracker.names)->is_required = true;
        tracker_add_key(&job->tracker, &job->split_name);
    }
    ARRAY_EACH (column, &settings->columns)
        if (options->columns || !column->structure) /* the default ones list the headers */
            tracker_add_column(&job->tracker, column);
    if (!options->headers_only && !options->redact)
        return true;
    job->redaction =
        redaction_new(text_of(options->redact), options->headers_only, decoding, error);
    if (job->redaction)
        redaction_track(job->redaction, &job->tracker, !options->allow_unmatched);
    return job->redaction != NULL;
}

static bool open_accounts(struct export_job *job, struct error *error)
{
    const struct export_options *options = &job->options;
    if (options->unique && is_loadable(job) && capture_joined_sets(job->query.capture))
        return FAIL(error, "a dump is written in segments, so --unique cannot be used with --join");
    return (!options->unique ||
            unique_configure(&job->unique, text_of(options->unique), job->query.options,
                             &job->tracker, &job->arena, error)) &&
           (!options->rest || rest_open(&job->rest, options, job->query.capture, error));
}

static bool open_output(struct export_job *job, const struct capture *inputs, struct error *error)
{
    const struct export_options *options = &job->options;
    bool is_binary = export_format_has(options->format, FORMAT_IS_BINARY) ||
                     dump_target_is_ebcdic((enum dump_target)options->target);
    if (!options->split_by)
        return output_file_open(&job->output, &options->output, inputs, is_binary, error);
    job->output.atomic = output_file_atomic(&options->output, inputs);
    return split_start(&job->split, &job->output.atomic, options->output.path,
                       options->format->extension, error);
}

static enum export_result failure_of(const struct export_job *job)
{
    return job->output.atomic.met_existing || rest_met_existing(job->rest) ? EXPORT_EXISTS
                                                                           : EXPORT_FAILED;
}

enum export_result export_open(struct export_job **job, const struct export_options *options,
                               const struct query *query, struct error *error)
{
    struct export_job *made = *job = memory_new(1, sizeof **job);
    made->options = *options;
    made->query = *query;
    read_log_start(capture_read_log(query->capture));
    made->options.output.other_inputs =
        layout_add_paths(query->options->layout, options->output.other_inputs, &made->arena);
    if (!export_options_check(options, error) || !read_names(made, query->options, error) ||
        !export_changes_read(&made->changes, &made->options, query->options, &made->arena, error) ||
        !export_check_query(made, error) || !open_output(made, query->capture, error) ||
        !open_accounts(made, error))
        return failure_of(made);
    if (options->format->plan) {
        made->plan = plan_job_new(&made->options, query->capture);
        made->is_dry_run = true;
        return EXPORT_OK;
    }
    choose_edits(made);
    made->settings.style =
        dump_style_for((enum dump_target)options->target, made->output.is_terminal);
    made->is_dry_run = made->output.kind != OUTPUT_FILE &&
                       (((checks_messages(made) || made->rest) && !options->can_roll_back) ||
                        tracker_lacks_required(&made->tracker));
    if (options->format->open)
        options->format->open(&made->settings, &made->opening);
    return EXPORT_OK;
}

struct sink export_sink(struct export_job *job)
{
    if (job->plan)
        return plan_job_sink(job->plan);
    if (job->scan == SCAN_OF_REST)
        return rest_sink(job->rest);
    return export_message_sink(job);
}

bool export_needs_scan(const struct export_job *job)
{
    return job->is_dry_run || (job->rest && job->scan == SCAN_OF_SELECTED);
}

enum export_result export_end_scan(struct export_job *job, uint32_t failed_inputs,
                                   struct error *error)
{
    bool passed = job->plan ? plan_job_end_selection(job->plan, failed_inputs, error)
                            : export_check_scan(job, failed_inputs, error);
    job->scan = job->rest && job->scan == SCAN_OF_SELECTED ? SCAN_OF_REST : SCAN_OF_CHECKED;
    if (job->scan == SCAN_OF_REST)
        return passed ? EXPORT_OK : EXPORT_FAILED;
    job->is_dry_run = false;
    export_changes_reset(&job->changes);
    job->count = job->targets.count = job->fault_count = job->faults.length = 0;
    return passed ? EXPORT_OK : EXPORT_FAILED;
}

struct query export_next_query(const struct export_job *job)
{
    struct query query = job->query;
    if (job->scan == SCAN_OF_REST)
        return (struct query){query.capture, query.options, .threads = query.threads};
    query.selection = NULL;
    query.refs = job->plan ? NULL : &job->checked;
    query.rows = ROWS_IGNORED;
    return query;
}

/* Even with no messages a file is written, so that an older one is not mistaken for the result. */
static bool write_empty(struct export_job *job, uint32_t failed_inputs, struct error *error)
{
    return job->count > 0 || job->options.split_by || failed_inputs > 0 ||
           output_file_write(&job->output, buffer_bytes(&job->opening), error);
}

static enum export_result finish_plan(struct export_job *job, uint32_t failed_inputs,
                                      struct export_report *report, struct error *error)
{
    struct buffer text = {0};
    if (job->output.kind == OUTPUT_FILE)
        buffer_format(&report->notes, "wrote %s\n", job->options.output.path);
    bool is_written = export_check_reads(job, "nothing was written", error) &&
                      plan_job_write(job->plan, failed_inputs, &text, &report->notes, error) &&
                      output_file_write(&job->output, buffer_bytes(&text), error) &&
                      output_file_commit(&job->output, error);
    buffer_free(&text);
    if (!is_written)
        report->notes.length = 0;
    return is_written ? EXPORT_OK : failure_of(job);
}

enum export_result export_finish(struct export_job *job, uint32_t failed_inputs,
                                 struct export_report *report, struct error *error)
{
    if (job->plan)
        return finish_plan(job, failed_inputs, report, error);
    if (!export_check_scan(job, failed_inputs, error) || !write_empty(job, failed_inputs, error) ||
        !(job->rest ? rest_commit(job->rest, &job->output, error)
                    : output_file_commit(&job->output, error)))
        return failure_of(job);
    ARRAY_FREE(&job->checked); /* the warnings need room to sort */
    export_make_report(job, report);
    return EXPORT_OK;
}

const written_change_array *export_written_changes(const struct export_job *job)
{
    return &job->changes.written;
}

size_t export_file_count(const struct export_job *job)
{
    return job->output.atomic.files.count;
}

const char *export_file_path(const struct export_job *job, size_t file)
{
    return job->output.atomic.files.items[file].path;
}

void export_free(struct export_job *job)
{
    if (!job)
        return;
    read_log_stop(capture_read_log(job->query.capture));
    output_file_free(&job->output);
    plan_job_free(job->plan);
    rest_free(job->rest);
    unique_free(&job->unique);
    split_free(&job->split);
    ARRAY_FREE(&job->checked);
    ARRAY_FREE(&job->edits);
    export_changes_free(&job->changes);
    ARRAY_FREE(&job->targets);
    buffer_free(&job->conflict);
    replay_warnings_free(&job->warnings);
    redaction_free(job->redaction);
    ARRAY_FREE(&job->settings.columns);
    tracker_free(&job->tracker);
    buffer_free(&job->opening);
    buffer_free(&job->faults);
    arena_free(&job->arena);
    free(job);
}
