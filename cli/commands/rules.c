#include "cli/form.h"
#include "cli/output.h"
#include "cli/session.h"
#include "core/export/rules_json.h"
#include "core/report/rules_text.h"
#include "core/text/prose.h"

static void print_notes(const struct rules_table *table)
{
    struct buffer line = {0};
    ARRAY_EACH (note, &table->notes) {
        line.length = 0;
        rules_note_add(&line, table, note);
        complain("%s", buffer_string(&line));
    }
    buffer_free(&line);
}

static void print_rules(const struct rules_table *table, const struct dry_run *run, size_t form)
{
    struct buffer out = {0};
    if (form == FORM_JSONL)
        rules_add_jsonl(&out, table, run);
    else
        rules_add_text(&out, table, run, PROSE_WIDTH);
    output_write(buffer_bytes(&out));
    buffer_free(&out);
}

static enum status try_table(struct session *session, const struct rules_table *table, size_t form)
{
    struct dry_run *run = dry_run_new(table);
    struct sink sink = dry_run_sink(run);
    session_scan(session, &session->query, &sink);
    dry_run_close(run);
    if (!session_read_nothing(session))
        print_rules(table, run, form);
    uint32_t undecided = run->staying[STAY_UNDECIDED];
    dry_run_free(run);
    enum status status = session_outcome(session);
    if (undecided == 0)
        return status;
    complain("the result is unknown for %lu message%s: the file lacks a field that a rule tests",
             (unsigned long)undecided, prose_plural(undecided));
    return STATUS_TROUBLE;
}

/* Standard input is read only for the name -, so that a check in a script never waits for it. */
static enum status use_table(const struct arguments *arguments, const struct rules_table *table,
                             size_t form)
{
    struct session session = {.options.rules = table};
    struct error error;
    enum status status = STATUS_OK;
    if (arguments_have(arguments, &option_rules)) {
        complain("--rules does not apply here; the Rule. fields follow the TABLE itself");
        status = STATUS_TROUBLE;
    } else if (!session_configure(&session, arguments, &error)) {
        status = complain_of(&error);
    } else if (arguments->operands.count == 1) {
        print_rules(table, NULL, form);
    } else {
        session.query.capture = capture_new(&session.capture_options);
        for (size_t i = 1; i < arguments->operands.count; i++)
            capture_add_path(session.query.capture, arguments->operands.items[i]);
        status = try_table(&session, table, form);
    }
    session_close(&session);
    return status;
}

static enum status run(const struct arguments *arguments)
{
    struct error error;
    size_t form = FORM_TEXT;
    if (arguments->operands.count == 0) {
        complain("name the rules TABLE to check; see mqpeek rules --help");
        return STATUS_TROUBLE;
    }
    struct rules_table *table = arguments_choice(arguments, &option_report_to, &form, &error)
                                    ? rules_table_read(arguments->operands.items[0], &error)
                                    : NULL;
    if (!table)
        return complain_of(&error);
    enum status status =
        table->error_count > 0 ? STATUS_TROUBLE : use_table(arguments, table, form);
    output_flush();
    print_notes(table);
    rules_table_free(table);
    return status;
}

const struct command command_rules = {
    .name = "rules",
    .operands = "TABLE [FILE...]",
    .summary = "check a dead-letter handler's rules table, and try it",
    .details = "With FILEs, or - for standard input, it shows what runmqdlq or STRMQMDLQ\n"
               "would do with their messages.\n",
    .reads_messages = true,
    .options = (const struct option_info *const[]){&option_report_to, NULL},
    .run = run,
};
