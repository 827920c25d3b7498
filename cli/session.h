/* What every command that reads messages shares: its options, its inputs, its exit status. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/arguments.h"
#include "cli/layouts.h"
#include "core/capture/segments/sets.h"
#include "core/field/name.h"
#include "core/match/matching.h"
#include "core/query/sort.h"
#include "core/scan/scan.h"

/* Ends with NULL. */
extern const struct option_info *const session_options[];

extern const struct option_info option_each, option_message, option_where, option_grep,
    option_regex, option_hex, option_ignore_case, option_in, option_invert, option_join,
    option_local_time, option_rules;

struct session {
    bool skips_lists; /* completion needs no list of --in, and must not wait for one to be typed */
    struct capture_options capture_options;
    struct decode_options options;
    struct layouts layouts;    /* that the options point to */
    struct each *each;         /* likewise */
    struct rules_table *rules; /* from --rules, or NULL */
    struct capture *other;     /* of --with, or NULL */
    struct matching *matching;
    ARRAY(struct value_list *) lists; /* of --in */
    struct selection *selection;
    struct query query;     /* session_configure() leaves its capture NULL */
    struct tracker tracker; /* the names that the next scan looks for */
    struct arena arena;
    /* Of the scans so far. */
    struct scan_progress totals;
    bool has_counted_damage; /* the command examined its own messages, and set the total */
};

/* Reads the shared options. The session starts as all zeros, and must be closed even on failure. */
bool session_configure(struct session *session, const struct arguments *arguments,
                       struct error *error);

/* Whether a list of --in comes from standard input, which then has nothing more to give. */
bool session_has_piped_list(const struct arguments *arguments);

/* A new selection like the session's own, from the arguments that configured it. */
struct selection *session_selection(const struct session *session,
                                    const struct arguments *arguments, bool with_where);

/* Makes later scans of the capture read each complete set of segments as one message. */
void session_join_segments(const struct query *query);

/* The segments and groups of the whole capture, whatever is selected. The caller frees them. */
struct segment_sets session_index_groups(const struct session *session);

/* Makes a row of each queue, channel or call, if that suits the sample and --each is not given. */
void session_choose_rows(struct session *session, const ref_array *sample);

/* Scans, showing progress and notices. A sink without `deliver` has what it renders printed. */
void session_scan(struct session *session, const struct query *query, const struct sink *sink);

/* Whether the scan failed before any message, so that a total of 0 would mislead. */
static inline bool session_read_nothing(const struct session *session)
{
    return session->totals.failures > 0 && session->totals.seen == 0;
}

/* What a complaint calls an input. */
const char *session_input_title(const char *path);

/* After a scan: complains of each name in the tracker that no selected message had, and empties it.
 */
void session_report_missing(struct session *session);

/* Reports damage and why nothing matched, and gives the exit status. */
enum status session_outcome(const struct session *session);

void session_close(struct session *session);

/* Runs a whole command: opens the session, calls `work`, complains if either fails, and closes. */
enum status session_run(const struct arguments *arguments,
                        enum status (*work)(struct session *, const struct arguments *));

#endif
