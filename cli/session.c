#include "cli/session.h"

#include <unistd.h>

#include "cli/following.h"
#include "cli/other_capture.h"
#include "cli/output.h"
#include "core/base/hex.h"
#include "core/body/body.h"
#include "core/field/admin_names.h"
#include "core/field/each.h"
#include "core/report/column_set.h"
#include "core/report/missing_field.h"
#include "core/report/repeated_field.h"
#include "core/rules/table.h"
#include "core/scan/segment_index.h"

static const char *format_choice(size_t index)
{
    for (const struct file_format *const *format = file_formats; *format; format++)
        if (index-- == 0)
            return (*format)->name;
    for (const struct wrapper *const *wrapper = wrappers; *wrapper; wrapper++)
        if (index-- == 0)
            return (*wrapper)->name;
    return NULL;
}

const struct option_info option_each = {
    "each", 0, "FIELD", "make a row of each occurrence of a field in the body", NULL};
const struct option_info option_message = {"message", 'n', "LIST", "only these messages, as 3,7-9",
                                           NULL};
const struct option_info option_where = {
    "where", 'w', "SELECTOR", "only those that an MQ selector accepts: \"Region = 'EU'\"", NULL};
const struct option_info option_grep = {"grep", 'g', "TEXT",
                                        "only those that hold the text, in any code page", NULL};
const struct option_info option_regex = {"regex", 'E', "RE",
                                         "only those that match a PCRE2 expression", NULL};
const struct option_info option_hex = {"hex", 'x', "BYTES", "only those that hold these bytes",
                                       NULL};
const struct option_info option_in = {"in", 0, "FIELD=FILE",
                                      "only those whose value is a line of the file", NULL};
const struct option_info option_invert = {"invert", 'v', NULL,
                                          "all but those that the other options select", NULL};
const struct option_info option_ignore_case = {"ignore-case", 'i', NULL,
                                               "ignore case in --grep and --regex", NULL};
const struct option_info option_join = {"join", 0, NULL,
                                        "read the segments of each complete message as one", NULL};
const struct option_info option_rules = {"rules", 0, "FILE",
                                         "a dead-letter rules table, for the Rule. fields", NULL};
static const struct option_info option_input = {"input", 0, "FORMAT",
                                                "read the files as this format", format_choice};
static const struct option_info option_delimiter = {
    "delimiter", 0, "TEXT", "what stands between binary messages; hex after 0x", NULL};
static const struct option_info option_property_delimiter = {
    "property-delimiter", 0, "TEXT", "what ends their property lines; hex after 0x", NULL};
static const struct option_info option_ccsid = {"ccsid", 0, "N", "read bodies in this code page",
                                                NULL};
static const struct option_info option_encoding = {
    "encoding", 0, "N", "read bodies in this Encoding: 273, 546, 785", NULL};
static const struct option_info option_strict = {
    "strict", 0, NULL, "only what a queue manager would do: no pairs, no added names", NULL};
static const struct option_info option_show_secrets = {
    "show-secrets", 0, NULL, "do not mask Authenticators and PCF passwords", NULL};
const struct option_info option_local_time = {
    "local-time", 0, NULL, "show and filter times in the local zone, not UTC", NULL};
static const struct option_info option_threads = {"threads", 0, "N",
                                                  "use N threads, not one a core", NULL};

const struct option_info *const session_options[] = {
    &option_message,
    &option_where,
    &option_grep,
    &option_regex,
    &option_hex,
    &option_ignore_case,
    &option_in,
    &option_invert,
    &option_with,
    &option_on,
    &option_layout,
    &option_record,
    &option_when,
    &option_include,
    &option_dialect,
    &option_join,
    &option_rules,
    &option_input,
    &option_delimiter,
    &option_property_delimiter,
    &option_ccsid,
    &option_encoding,
    &option_strict,
    &option_show_secrets,
    &option_local_time,
    &option_threads,
    NULL,
};

static bool read_delimiter(struct session *session, const struct arguments *arguments,
                           const struct option_info *option, struct bytes *delimiter,
                           struct error *error)
{
    enum { DELIMITER_LIMIT = 256 };
    struct text word = text_of(arguments_value(arguments, option));
    *delimiter = text_bytes(word);
    if (text_starts_with(word, TEXT("0x"))) {
        bool is_hex = hex_decode(&session->arena.draft, text_from(word, 2));
        *delimiter = text_bytes(arena_finish(&session->arena, 0));
        if (!is_hex)
            return FAIL(error, "--%s: pairs of hex digits must follow 0x", option->name);
    }
    if (word.at && (delimiter->length == 0 || delimiter->length > DELIMITER_LIMIT))
        return FAIL(error, "--%s takes 1 to %d bytes", option->name, DELIMITER_LIMIT);
    return true;
}

static bool configure_capture(struct session *session, const struct arguments *arguments,
                              struct error *error)
{
    struct capture_options *options = &session->capture_options;
    size_t format;
    options->format = arguments_value(arguments, &option_input);
    return arguments_choice(arguments, &option_input, &format, error) &&
           following_configure(options, arguments, error) &&
           read_delimiter(session, arguments, &option_delimiter, &options->delimiter, error) &&
           read_delimiter(session, arguments, &option_property_delimiter,
                          &options->property_delimiter, error);
}

static bool configure_decoding(struct decode_options *options, const struct arguments *arguments,
                               struct error *error)
{
    enum { LARGEST_ENCODING = 0xFFF };
    options->strict = arguments_have(arguments, &option_strict);
    options->local_time = arguments_have(arguments, &option_local_time);
    options->show_secrets = arguments_have(arguments, &option_show_secrets);
    if (!arguments_number(arguments, &option_ccsid, 1, CCSID_BINARY, &options->ccsid, error) ||
        !arguments_number(arguments, &option_encoding, 1, LARGEST_ENCODING, &options->encoding,
                          error))
        return false;
    if (options->ccsid && options->ccsid != CCSID_BINARY && !ccsid_find(options->ccsid))
        return FAIL(error, "--ccsid: %d is not a CCSID that mqpeek knows", (int)options->ccsid);
    if (options->encoding && !encoding_has_order(options->encoding))
        return FAIL(error, "--encoding: %d names no byte order; try 273, 546 or 785",
                    (int)options->encoding);
    return true;
}

static bool configure_each(struct session *session, const struct arguments *arguments,
                           struct error *error)
{
    const char *field = arguments_value(arguments, &option_each);
    if (!field)
        return true;
    session->options.each = session->each = each_new(text_of(field), &session->options, error);
    return session->each || FAIL(error, "--each: %s", error->message);
}

static bool configure_rules(struct session *session, const struct arguments *arguments,
                            struct error *error)
{
    const char *path = arguments_value(arguments, &option_rules);
    if (!path)
        return true;
    session->options.rules = session->rules = rules_table_load(path, error);
    return session->rules != NULL;
}

static bool add_selector(struct selection *selection, struct text selector,
                         const struct decode_options *options, struct error *error)
{
    struct selector_error fault;
    if (selection_add_selector(selection, selector, options, &fault))
        return true;
    selector_error_show(&fault, selector, error);
    return FAIL(error, "--where, %s", error->message);
}

static bool add_search(struct selection *selection, const struct given_option *given,
                       bool ignore_case, struct error *error)
{
    static const struct option_info *const searches[] = {
        [SEARCH_TEXT] = &option_grep, [SEARCH_REGEX] = &option_regex, [SEARCH_HEX] = &option_hex};
    for (enum search_kind kind = 0; kind < COUNT_OF(searches); kind++)
        if (given->option == searches[kind] &&
            !selection_add_search(selection, kind, text_of(given->value), ignore_case, error))
            return FAIL(error, "--%s: %s", given->option->name, error->message);
    return true;
}

/* Without `options`, leaves out --where. */
static bool narrow(struct selection *selection, const struct session *session,
                   const struct arguments *arguments, const struct decode_options *options,
                   struct error *error)
{
    bool ignore_case = arguments_have(arguments, &option_ignore_case);
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < arguments->options.count; i++) {
        const struct given_option *given = &arguments->options.items[i];
        if (given->option == &option_message)
            is_sound = selection_add_numbers(selection, text_of(given->value), error);
        else if (given->option == &option_where)
            is_sound = !options || add_selector(selection, text_of(given->value), options, error);
        else
            is_sound = add_search(selection, given, ignore_case, error);
    }
    ARRAY_EACH (list, &session->lists)
        selection_add_list(selection, *list);
    if (arguments_have(arguments, &option_invert))
        selection_invert(selection);
    return is_sound;
}

static bool is_piped_list(const struct given_option *given)
{
    return given->option == &option_in && text_is(value_list_path(text_of(given->value)), "-");
}

bool session_has_piped_list(const struct arguments *arguments)
{
    ARRAY_EACH (given, &arguments->options)
        if (is_piped_list(given))
            return true;
    return false;
}

static size_t count_standard_inputs(const struct arguments *arguments)
{
    size_t count = arguments->operands.count == 0;
    ARRAY_EACH (path, &arguments->operands)
        count += strcmp(*path, "-") == 0;
    ARRAY_EACH (given, &arguments->options)
        count += is_piped_list(given) ||
                 (given->option == &option_with && strcmp(given->value, "-") == 0);
    return count;
}

static bool load_lists(struct session *session, const struct arguments *arguments,
                       struct error *error)
{
    if (session_has_piped_list(arguments) && count_standard_inputs(arguments) > 1)
        return FAIL(error, "--in reads a list from standard input, so name a file for each "
                           "capture and for any other list");
    ARRAY_EACH (given, &arguments->options) {
        if (given->option != &option_in)
            continue;
        struct value_list *list = value_list_load(text_of(given->value), &session->options, error);
        if (!list)
            return FAIL(error, "--in: %s", error->message);
        ARRAY_PUSH(&session->lists, list);
    }
    return true;
}

static bool configure_selection(struct session *session, const struct arguments *arguments,
                                struct error *error)
{
    if (arguments_have(arguments, &option_invert) && arguments_have(arguments, &option_message) &&
        arguments_have(arguments, &option_join))
        return FAIL(error,
                    "a joined message has several numbers, so -v cannot invert -n with --join");
    session->selection = selection_new();
    return (session->skips_lists || load_lists(session, arguments, error)) &&
           narrow(session->selection, session, arguments, &session->options, error);
}

struct selection *session_selection(const struct session *session,
                                    const struct arguments *arguments, bool with_where)
{
    struct selection *selection = selection_new();
    struct error error;
    narrow(selection, session, arguments, with_where ? &session->options : NULL, &error);
    return selection;
}

bool session_configure(struct session *session, const struct arguments *arguments,
                       struct error *error)
{
    int32_t threads = 0;
    if (!arguments_number(arguments, &option_threads, 1, THREAD_LIMIT, &threads, error) ||
        !configure_capture(session, arguments, error) ||
        !configure_decoding(&session->options, arguments, error) ||
        !layouts_configure(&session->layouts, arguments, &session->options, error) ||
        !configure_rules(session, arguments, error) || !configure_each(session, arguments, error) ||
        !other_capture_configure(session, arguments, (unsigned)threads, error) ||
        !configure_selection(session, arguments, error) ||
        !other_capture_read(session, arguments, error))
        return false;
    session->query = (struct query){.options = &session->options,
                                    .selection = session->selection,
                                    .threads = (unsigned)threads,
                                    .rows = ROWS_EACH};
    return true;
}

static void show_progress(void *context, const struct scan_progress *progress)
{
    (void)context;
    progress_show(progress->seen, progress->fraction);
}

/* The command's own scan reports any input that cannot be read. */
void session_join_segments(const struct query *query)
{
    struct segment_index index = {.capture = query->capture};
    struct sink sink = segment_index_sink(&index);
    sink.progress = show_progress;
    scan_run(&(struct query){query->capture, query->options, .threads = query->threads}, &sink);
    progress_hide();
    capture_join(query->capture, &index.sets);
}

struct segment_sets session_index_groups(const struct session *session)
{
    const struct query *query = &session->query;
    struct segment_index index = {query->capture, .has_groups = true};
    struct sink sink = segment_index_sink(&index);
    scan_run(&(struct query){query->capture, query->options, .threads = query->threads}, &sink);
    return index.sets;
}

/* Also takes the operands as the inputs; with none, piped input. */
static bool session_open(struct session *session, const struct arguments *arguments,
                         struct error *error)
{
    if (!session_configure(session, arguments, error))
        return false;
    if (arguments->operands.count == 0 && isatty(STDIN_FILENO))
        return FAIL(error, "name a FILE to read, or pipe one in; see mqpeek --help");
    session->query.capture = capture_new(&session->capture_options);
    if (arguments->operands.count == 0)
        capture_add_path(session->query.capture, "-");
    ARRAY_EACH (path, &arguments->operands)
        capture_add_path(session->query.capture, *path);
    if (arguments_have(arguments, &option_join))
        session_join_segments(&session->query);
    return true;
}

void session_choose_rows(struct session *session, const ref_array *sample)
{
    struct error error;
    if (!session->each && column_set_lists_items(column_set_choose(&session->query, sample)))
        session->options.each = session->each =
            each_new(TEXT(ADMIN_ITEM_NAME), &session->options, &error);
}

static bool print_rendered(void *context, const struct delivery *delivery)
{
    (void)context;
    return output_write(delivery->output);
}

const char *session_input_title(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static void print_notice(void *context, const char *input, struct text text, bool is_failure)
{
    (void)context;
    (void)is_failure;
    complain("%s: %.*s", session_input_title(input), TEXT_ARGS(text));
}

static void print_progress(void *context, const struct scan_progress *progress)
{
    (void)context;
    if (progress->has_open || progress->fraction < 0)
        output_flush();
    output_keep_up();
    progress_show(progress->seen, progress->fraction);
}

void session_scan(struct session *session, const struct query *query, const struct sink *sink)
{
    struct sink reporting = *sink;
    reporting.deliver = sink->deliver ? sink->deliver : print_rendered;
    if (!sink->tracker && !tracker_is_empty(&session->tracker))
        reporting.tracker = &session->tracker;
    reporting.notice = sink->notice ? sink->notice : print_notice;
    reporting.progress = print_progress;
    struct scan_progress progress = scan_run(query, &reporting);
    progress_hide();
    /* A second pass over chosen messages may decode more of them, but finds no new ones. */
    if (query->refs) {
        session->totals.damaged = (uint32_t)size_max(session->totals.damaged, progress.damaged);
        session->totals.failures += progress.failures;
    } else {
        session->totals = progress;
    }
}

void session_report_missing(struct session *session)
{
    struct buffer lines = {0};
    if (session->totals.selected > 0)
        missing_field_report(&session->tracker, &session->query, &lines);
    repeated_field_report(&session->tracker, &lines);
    complain_of_each(buffer_text(&lines));
    buffer_free(&lines);
    tracker_free(&session->tracker);
}

static void explain_selection(const struct session *session)
{
    struct buffer lines = {0};
    const struct scan_progress *totals = &session->totals;
    missing_field_report_selection(&session->query, &lines);
    if (totals->failures == 0 &&
        (totals->fraction >= 1 || totals->seen >= selection_last_number(session->selection)))
        selection_report_lists(session->selection, &lines);
    if (totals->failures == 0 && totals->selected == 0 &&
        selection_first_number(session->selection) > totals->seen)
        buffer_format(&lines, "there is no message %lu; the input has %lu\n",
                      (unsigned long)selection_first_number(session->selection),
                      (unsigned long)totals->seen);
    complain_of_each(buffer_text(&lines));
    buffer_free(&lines);
}

struct damage_count {
    const struct session *session;
    uint32_t damaged;
};

static void render_damage(void *context, struct message *message, const struct result *result)
{
    (void)context;
    body_examine(message);
    *(bool *)result->data = message->problems.count > 0;
}

static bool add_damage(void *context, const struct delivery *delivery)
{
    struct damage_count *count = context;
    const struct session *session = count->session;
    count->damaged += *(const bool *)delivery->data &&
                      selection_has_number(session->selection, delivery->ref->number);
    return delivery->ref->number < session->totals.seen;
}

/*
 * A command that decodes only what it needs may see only part of the damage. If it saw any, all is
 * decoded again, so that every command gives the number that `check` does.
 */
static uint32_t count_damaged(const struct session *session)
{
    const struct scan_progress *totals = &session->totals;
    if (totals->damaged == 0 || totals->examined == totals->seen || session->has_counted_damage)
        return totals->damaged;
    struct damage_count count = {session, 0};
    struct query query = session->query;
    query.selection = NULL;
    query.rows = ROWS_IGNORED;
    scan_run(&query, &(struct sink){&count, render_damage, .deliver = add_damage,
                                    .data_size = sizeof(bool)});
    return count.damaged;
}

static bool report_undecided(const struct session *session)
{
    struct buffer lines = {0};
    bool has_undecided = selection_report_undecided(session->selection, &lines);
    complain_of_each(buffer_text(&lines));
    buffer_free(&lines);
    return has_undecided;
}

enum status session_outcome(const struct session *session)
{
    const struct scan_progress *totals = &session->totals;
    uint32_t damaged = count_damaged(session);
    if (damaged > 0)
        complain("%lu %s damaged; mqpeek check lists the problems", (unsigned long)damaged,
                 damaged == 1 ? "message is" : "messages are");
    explain_selection(session);
    other_capture_report(session);
    if (report_undecided(session) || totals->failures > 0)
        return STATUS_TROUBLE;
    bool is_narrowed = selection_is_narrowed(session->selection) || session->each;
    return totals->selected == 0 && is_narrowed ? STATUS_NO : STATUS_OK;
}

void session_close(struct session *session)
{
    capture_free(session->query.capture);
    tracker_free(&session->tracker);
    selection_free(session->selection);
    ARRAY_EACH (list, &session->lists)
        value_list_free(*list);
    ARRAY_FREE(&session->lists);
    other_capture_close(session);
    each_free(session->each);
    layouts_free(&session->layouts);
    rules_table_free(session->rules);
    arena_free(&session->arena);
}

enum status session_run(const struct arguments *arguments,
                        enum status (*work)(struct session *, const struct arguments *))
{
    struct session session = {0};
    struct error error;
    enum status status =
        session_open(&session, arguments, &error) ? work(&session, arguments) : complain_of(&error);
    session_close(&session);
    return status;
}
