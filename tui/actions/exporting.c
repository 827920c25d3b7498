#include "tui/actions/exporting.h"

#include "tui/actions/export_preview.h"
#include "tui/advice.h"
#include "tui/listing.h"
#include "tui/model/export_choices.h"
#include "tui/page.h"
#include "tui/task.h"

struct exporting {
    struct export_request request;
    struct arena arena;
    struct export_job *export;
    struct job job;
    ref_array refs; /* unless it scans the capture through the filter */
    bool has_refs;
    struct text line, filter;
};

const struct job *exporting_job(const struct browser *browser)
{
    return browser->exporting && job_is_running(&browser->exporting->job) ? &browser->exporting->job
                                                                          : NULL;
}

static void end_attempt(struct exporting *exporting)
{
    job_stop(&exporting->job);
    if (exporting->export)
        export_free(exporting->export);
    exporting->export = NULL;
}

static void exporting_stop(struct browser *browser)
{
    struct exporting *exporting = browser->exporting;
    if (!exporting)
        return;
    end_attempt(exporting);
    ARRAY_FREE(&exporting->refs);
    arena_free(&exporting->arena);
    free(exporting);
    browser->exporting = NULL;
}

static void attempt(struct browser *browser);

static void replace_if_yes(struct browser *browser, const char *answer)
{
    if (browser->exporting && dialog_is_yes(answer)) {
        browser->exporting->request.options.output.force = true;
        attempt(browser);
    } else {
        exporting_stop(browser);
        browser_say(browser, "Nothing was written.");
    }
}

static void show_failure(struct browser *browser, enum export_result result,
                         const struct error *error)
{
    static const struct question replace = {.label = "Replace it? (y/n, then Enter) "};
    end_attempt(browser->exporting);
    if (result == EXPORT_EXISTS && !prompt_is_open()) {
        dialog_ask(browser, &replace, replace_if_yes);
        dialog_remark(browser, error);
    } else {
        struct buffer *text = &page_open(browser, "The export failed")->text;
        buffer_format(text, "%s\n", advice_with_keys(browser, text_of(error->message)).at);
        if (capture_find_rewritten(message_list_query(browser->list)->capture))
            buffer_format(text, "%s reads the files again.\n", browser_key(browser, "reload"));
    }
}

/* Leaves one reference for each message, in the place of its first row. */
static void keep_whole_messages(ref_array *refs)
{
    struct number_set kept = {0};
    size_t count = 0;
    ARRAY_EACH (ref, refs) {
        ref->occurrence = 0;
        if (!number_set_has(&kept, ref->number))
            refs->items[count++] = *ref;
        number_set_put(&kept, ref->number, true);
    }
    refs->count = count;
    number_set_clear(&kept);
}

/* A rules table or a script acts on the messages that are on the queue, which have no changes. */
static bool takes_changes(const struct browser *browser, const struct export_options *options)
{
    return browser->changes.message_count > 0 &&
           export_format_has(options->format, FORMAT_CAN_CHANGE);
}

/* Only a dump that can be loaded again keeps the user's work. Any export may have replaced one. */
static void note_written(struct browser *browser)
{
    const struct export_options *options = &browser->exporting->request.options;
    const struct export_job *export = browser->exporting->export;
    const written_change_array *written = export_written_changes(export);
    struct pending_changes *pending = &browser->changes;
    pending_check_dumps(pending);
    if (!export_format_has(options->format, FORMAT_IS_LOADABLE) || options->redact ||
        options->headers_only || written->count == 0)
        return;
    size_t first = pending->dumps.count;
    for (size_t file = 0; file < export_file_count(export); file++)
        pending_add_dump(pending, export_file_path(export, file));
    ARRAY_EACH (change, written)
        pending_note_written(pending, change->number, first + change->file);
}

/* Says what is on the screen but not in the export. */
static void note_omissions(const struct browser *browser, struct buffer *notes)
{
    const struct export_options *options = &browser->exporting->request.options;
    const struct own_reading *reading = &options->own_reading;
    if (browser->changes.message_count > 0 && !takes_changes(browser, options))
        buffer_add_string(notes, "it does not make the pending changes\n");
    if (options->strip_dlh)
        buffer_add_string(notes, "the originals stay on their queue; another export, the format "
                                 "removal, writes a script that moves them\n");
    if (reading->number && !export_format_has(options->format, FORMAT_IS_LOADABLE))
        buffer_format(notes, "%s changed only how message %lu is shown, not how it is exported\n",
                      reading->cause, (unsigned long)reading->number);
}

/* The current message may be read in another code page, which a dump must not contradict. */
static struct own_reading reading_of_current(struct browser *browser, struct arena *arena)
{
    const struct current_message *current = browser_current(browser);
    const struct decode_options *shown = &current->options;
    if (!browser_shows_other_page(browser))
        return (struct own_reading){0};
    return (struct own_reading){
        current->ref.number, shown->ccsid, shown->encoding,
        arena_copy(arena, text_of(browser_key(browser, "ccsid"))).at,
        arena_format(arena, "to repair it, press %s and enter", browser_key(browser, "change")).at};
}

static void attempt(struct browser *browser)
{
    struct exporting *exporting = browser->exporting;
    struct query query = *message_list_query(browser->list);
    struct error error;
    query.refs = exporting->has_refs ? &exporting->refs : NULL;
    query.rows = export_rows(exporting->request.options.format);
    if (query.refs && query.rows == ROWS_GROUPED) {
        keep_whole_messages(&exporting->refs);
        query.rows = ROWS_IGNORED;
    }
    if (takes_changes(browser, &exporting->request.options))
        exporting->request.options.own_changes =
            (struct own_changes){pending_export, &browser->changes};
    enum export_result result =
        export_open(&exporting->export, &exporting->request.options, &query, &error);
    if (result != EXPORT_OK) {
        show_failure(browser, result, &error);
        return;
    }
    struct sink sink = export_sink(exporting->export);
    struct selection *selection =
        exporting->has_refs ? NULL
                            : message_list_selection(browser->list, exporting->filter, &error);
    if (exporting->request.scope == EXPORT_UNLISTED)
        selection_invert(selection);
    job_start(&exporting->job, query, selection, &sink);
}

static void show_report(struct browser *browser, const struct export_report *report)
{
    struct text notes = advice_with_keys(browser, text_trimmed(buffer_text(&report->notes)));
    if (report->files.length == 0 && text_find_char(notes, 0, '\n') == NOT_FOUND) {
        browser_say(browser, "%.*s", TEXT_ARGS(notes));
        return;
    }
    struct styled_text *page = page_open(browser, "Exported");
    buffer_format(&page->text, "%.*s\n\n", TEXT_ARGS(notes));
    styled_text_add(page, HIGHLIGHT_NAME, buffer_text(&report->files));
}

static void scan_again(struct browser *browser)
{
    struct exporting *exporting = browser->exporting;
    struct error error;
    enum export_result result =
        export_end_scan(exporting->export, exporting->job.progress.failures, &error);
    if (result != EXPORT_OK) {
        show_failure(browser, result, &error);
        return;
    }
    struct sink sink = export_sink(exporting->export);
    job_start(&exporting->job, export_next_query(exporting->export), NULL, &sink);
}

static void poll_export(struct browser *browser)
{
    struct exporting *exporting = browser->exporting;
    if (!exporting || !job_poll(&exporting->job, NULL))
        return;
    if (export_needs_scan(exporting->export)) {
        scan_again(browser);
        return;
    }
    struct export_report report = {0};
    struct error error;
    enum export_result result =
        export_finish(exporting->export, exporting->job.progress.failures, &report, &error);
    if (result == EXPORT_OK) {
        note_written(browser);
        note_omissions(browser, &report.notes);
        show_report(browser, &report);
        exporting_stop(browser);
    } else {
        show_failure(browser, result, &error);
    }
    export_report_free(&report);
}

static void cancel_export(struct browser *browser)
{
    exporting_stop(browser);
    browser_say(browser, "The export is cancelled; nothing was written.");
}

const struct task task_export = {
    "exporting",
    exporting_job,
    .poll = poll_export,
    .stop = exporting_stop,
    .cancel = cancel_export,
    .cancel_scope = "global",
};

/*
 * Marks are exported even where the filter now hides them. Rows in file order are not copied, but
 * found again by the filter, so that the export is whole even if the list is not yet. What will go
 * back onto a queue is always in file order, however the screen is sorted.
 */
static bool choose_messages(struct exporting *exporting, const struct message_list *list,
                            struct error *error)
{
    enum export_scope scope = exporting->request.scope;
    const struct job *work = message_list_work(list);
    exporting->filter = arena_copy(&exporting->arena, message_list_filter(list));
    if (scope == EXPORT_UNLISTED)
        return true;
    bool is_sorted = message_list_order(list).length > 0 &&
                     !export_format_has(exporting->request.options.format, FORMAT_IS_LOADABLE);
    exporting->has_refs = scope != EXPORT_LISTED || is_sorted;
    if (scope == EXPORT_LISTED && work && capture_follows(message_list_query(list)->capture))
        return FAIL(error, "a followed list has no end; stop following, or mark the messages");
    if (scope == EXPORT_LISTED && is_sorted && message_list_is_sorting(list))
        return FAIL(error, "the list is still being sorted");
    if (scope != EXPORT_LISTED && work && work->progress.has_open &&
        work->progress.open.number > work->progress.seen &&
        (scope == EXPORT_MARKED
             ? number_set_has(message_list_marks(list), work->progress.open.number)
             : message_list_current(list)->number == work->progress.open.number))
        return FAIL(error, "message %lu is still arriving",
                    (unsigned long)work->progress.open.number);
    if (scope == EXPORT_CURRENT)
        ARRAY_PUSH(&exporting->refs, *message_list_current(list));
    else if (exporting->has_refs)
        ARRAY_EACH (ref, scope == EXPORT_MARKED ? message_list_all(list) : message_list_refs(list))
            if (scope == EXPORT_LISTED || number_set_has(message_list_marks(list), ref->number))
                ARRAY_PUSH(&exporting->refs, *ref);
    return !exporting->has_refs || exporting->refs.count > 0 || FAIL(error, "no message is marked");
}

static bool is_in_summary(const struct browser *browser)
{
    return panes_top(&browser->panes) == VIEW_SUMMARY;
}

/* The summary counts the listed messages, so its group narrows the list's filter. */
static bool group_filter(struct browser *browser, struct arena *arena, struct text *narrowed,
                         struct error *error)
{
    struct text filter = message_list_filter(browser->list);
    struct buffer group = {0};
    if (is_in_summary(browser))
        views[VIEW_SUMMARY]->value(browser, &group);
    bool has_group = group.length > 0;
    *narrowed = filter.length > 0
                    ? arena_format(arena, "(%.*s) AND %s", TEXT_ARGS(filter), buffer_string(&group))
                    : arena_copy(arena, buffer_text(&group));
    buffer_free(&group);
    return has_group || FAIL(error, "put the cursor on a group of the summary that can be listed");
}

static bool choose_group(struct browser *browser, struct exporting *exporting, struct error *error)
{
    if (!group_filter(browser, &exporting->arena, &exporting->filter, error))
        return false;
    struct selection *selection = message_list_selection(browser->list, exporting->filter, error);
    selection_free(selection);
    return selection != NULL;
}

static enum export_scope usual_scope(const struct browser *browser)
{
    if (is_in_summary(browser))
        return EXPORT_GROUP;
    return message_list_marks(browser->list)->count > 0 ? EXPORT_MARKED : EXPORT_LISTED;
}

static const struct question export_question;
static void start(struct browser *browser, const char *line);

/* If the line is the number of a choice, asks again with its words, which the user may edit. */
static bool offer_choice(struct browser *browser, struct text line)
{
    enum export_scope scope = usual_scope(browser);
    const char *words = export_choice_words(export_request_take_scope(line, &scope));
    if (!words)
        return false;
    dialog_ask(browser, &export_question, start);
    if (prompt_is_open()) {
        prompt_clear();
        dialog_paste(browser,
                     arena_format(&browser->scratch, "%s %s", export_scope_names[scope], words));
    }
    return true;
}

/* The list may have emptied while a choice was offered. */
static void start(struct browser *browser, const char *line)
{
    struct error error;
    if (exporting_job(browser)) {
        browser_fail(browser, "another export is still running");
        return;
    }
    exporting_stop(browser);
    if (!browser_require_message(browser, "export") || offer_choice(browser, text_of(line)))
        return;
    struct exporting *exporting = browser->exporting = memory_new(1, sizeof *exporting);
    exporting->line = arena_copy(&exporting->arena, text_of(line));
    exporting->request = (struct export_request){
        usual_scope(browser),
        {.output = {.other_inputs = browser->other_inputs, .temp_files = browser->temp_files},
         .own_reading = reading_of_current(browser, &exporting->arena)}};
    if (export_request_parse(&exporting->request, text_of(line), &exporting->arena, &error) &&
        (exporting->request.scope == EXPORT_GROUP
             ? choose_group(browser, exporting, &error)
             : choose_messages(exporting, browser->list, &error)))
        attempt(browser);
    else
        advice_warn(browser, text_of(error.message));
}

/* A failed line waits in the history. On the line, a choice's number would join its last word. */
static void offer_line(struct browser *browser, struct buffer *out)
{
    if (browser->exporting)
        prompt_remember(export_question.label, browser->exporting->line.at);
    buffer_format(out, "%s ", export_scope_names[usual_scope(browser)]);
}

static void complete(struct browser *browser, struct completions *completions)
{
    size_t fields = export_request_find_fields(completions->line);
    if (fields == NOT_FOUND)
        export_request_complete(completions);
    else
        dialog_complete_from(browser, completions, fields, listing_complete_fields);
}

#define LINE_SYNTAX "[listed|unlisted|marked|current|group] FORMAT PATH [OPTION...]"

static void describe(struct browser *browser, const char *line, struct buffer *out)
{
    struct export_request request = {.scope = usual_scope(browser)};
    struct text rest = export_request_take_scope(text_of(line), &request.scope);
    struct text filter = message_list_filter(browser->list);
    struct error error;
    if (rest.length == 0 || ascii_is_digit(text_char(rest, 0)) || !browser_current(browser)) {
        export_choices_list(out);
        buffer_add_string(out, "A number, or " LINE_SYNTAX);
        if (browser->exporting && !exporting_job(browser))
            buffer_add_string(out, "\nUp brings back the export that failed.");
    } else if (export_request_parse(&request, text_of(line), &browser->scratch, &error) &&
               export_options_check(&request.options, &error) &&
               (request.scope != EXPORT_GROUP ||
                group_filter(browser, &browser->scratch, &filter, &error))) {
        export_preview_add(out, browser, &request, filter);
    } else {
        buffer_format(out, LINE_SYNTAX ". Tab completes each.\nNot ready: %s",
                      advice_with_keys(browser, text_of(error.message)).at);
    }
}

static const struct question export_question = {
    .label = "Export: ", .initial = offer_line, .complete = complete, .describe = describe};

const struct action_group actions_exporting = {
    "Export",
    "browse",
    (const struct action[]){
        {"export", "export", "write the listed, marked or current ones", .run_with = start,
         .argument = "FORMAT PATH", .needs_message = true, .question = &export_question},
        {0},
    },
};

const struct action_group actions_exporting_group = {
    "Export from the summary",
    "summary",
    (const struct action[]){
        {"export", "export", "write the messages of this group", .run_with = start,
         .argument = "FORMAT PATH", .needs_message = true, .question = &export_question},
        {0},
    },
};
