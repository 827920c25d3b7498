/* The state of an export, and what its files share. Private to export.h. */
#ifndef CORE_EXPORT_JOB_H
#define CORE_EXPORT_JOB_H

#include "core/edit/redact.h"
#include "core/export/changes.h"
#include "core/export/export.h"
#include "core/export/load_command.h"
#include "core/export/replay_warnings.h"
#include "core/export/rest.h"
#include "core/export/split.h"
#include "core/export/unique.h"

/* How many inexact messages a report names. */
enum { NAMED_FAULTS = 5 };

/* The scans of an export, in their order. */
enum export_scan {
    SCAN_OF_SELECTED,
    SCAN_OF_REST,    /* only with that option */
    SCAN_OF_CHECKED, /* only after a dry run */
};

/* What a redaction did that its list does not show, to one message or to all so far. */
struct redaction_tally {
    size_t bodies;              /* that were left out whole */
    size_t segments;            /* among those */
    size_t lacking;             /* messages that kept their body, and lack one of the names */
    struct redaction_gaps gaps; /* `lacked` is that of the first of those */
};

struct export_job {
    struct export_options options;
    struct query query;
    struct tracker tracker;
    struct redaction *redaction; /* or NULL */
    struct arena arena;
    struct format_settings settings;
    edit_array edits;
    struct name split_name;
    struct buffer opening; /* of each file */
    struct plan_job *plan; /* for a format that holds no messages; else NULL */
    struct rest *rest;     /* or NULL */
    enum export_scan scan;
    bool is_dry_run;
    struct unique unique;
    struct export_changes changes;
    /* From the messages delivered so far. */
    struct cache_gap from_the_renderers;
    struct output_file output; /* a split uses only its atomic files */
    struct split split;
    ref_array checked;
    size_t count;                      /* of messages */
    ARRAY(struct load_target) targets; /* one for each file */
    struct buffer conflict; /* lines about the first two destinations that met in one file */
    struct replay_warnings warnings;
    struct redaction_tally redacted;
    size_t fault_count;
    struct buffer faults;
    bool has_failed;
    struct error failure;
};

static inline bool is_loadable(const struct export_job *job)
{
    return export_format_has(job->options.format, FORMAT_IS_LOADABLE);
}

static inline bool strips(const struct export_job *job)
{
    return job->options.strip_dlh || job->options.strip_xqh;
}

static inline bool has_rows(const struct export_job *job)
{
    return job->query.options->each && job->query.rows == ROWS_EACH;
}

static inline bool must_be_exact(const struct export_job *job)
{
    return is_loadable(job) && !job->options.allow_inexact;
}

/* Once the headers are gone, only its file says where a message was going. */
static inline bool must_share_route(const struct export_job *job)
{
    return is_loadable(job) && strips(job) && !job->options.reroute;
}

/* A dump holds the label, so it would contradict --ccsid or --encoding without a word. */
static inline bool checks_labels(const struct export_job *job)
{
    return is_loadable(job) && (job->query.options->ccsid || job->query.options->encoding ||
                                job->options.own_reading.number);
}

/* Whether one message can stop the whole export. */
static inline bool checks_messages(const struct export_job *job)
{
    return must_be_exact(job) || must_share_route(job) || checks_labels(job) ||
           export_changes_exist(&job->changes);
}

/* The sink that changes and writes the selected messages. */
struct sink export_message_sink(struct export_job *job);

/* Before the scan: false if the options do not fit the query. */
bool export_check_query(const struct export_job *job, struct error *error);

/* False if an input that grew was also changed where the export had read it. */
bool export_check_reads(const struct export_job *job, const char *outcome, struct error *error);

/* False if the export must be abandoned. An input that failed must not replace an older file. */
bool export_check_scan(struct export_job *job, uint32_t failed_inputs, struct error *error);

/* Fills in the closing report, once the files are written. */
void export_make_report(struct export_job *job, struct export_report *report);

#endif
