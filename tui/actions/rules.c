/* Loading a dead-letter handler's rules table, and showing its dry run. */
#include "core/report/rules_text.h"
#include "core/text/prose.h"
#include "tui/dialog.h"
#include "tui/listing.h"
#include "tui/page.h"
#include "tui/task.h"

/* The page has a margin on each side. */
enum { PAGE_MARGINS = 2 };

static void add_notes(struct buffer *out, const struct rules_table *table)
{
    ARRAY_EACH (note, &table->notes) {
        rules_note_add(out, table, note);
        buffer_add_byte(out, '\n');
    }
}

static void show_table(struct browser *browser, const struct rules_table *table,
                       const struct dry_run *run)
{
    struct buffer *out =
        &page_open(browser, run ? "Dry run of the listed messages" : "Rules")->text;
    size_t width = size_min(size_less(browser->screen.width, PAGE_MARGINS), PROSE_WIDTH);
    /* Advice comes first, so that a long table cannot push it off the screen. */
    add_notes(out, table);
    if (table->notes.count > 0)
        buffer_add_byte(out, '\n');
    rules_add_text(out, table, run, width > 0 ? width : PROSE_WIDTH);
    buffer_add_string(out, "\nTo list what a rule takes, filter by Rule.Line or Rule.Action.\n");
}

static const struct job *dry_run_job(const struct browser *browser)
{
    return &browser->rules.job;
}

static void stop_dry_run(struct browser *browser)
{
    rules_state_stop(&browser->rules);
}

static void poll_dry_run(struct browser *browser)
{
    struct rules_state *state = &browser->rules;
    if (!state->run || !job_poll(&state->job, NULL))
        return;
    dry_run_close(state->run);
    show_table(browser, state->run->table, state->run);
    if (state->job.progress.failures > 0)
        browser_fail(browser, "some input could not be read, so the counts are incomplete");
    stop_dry_run(browser);
}

const struct task task_dry_run = {
    "trying the rules",     dry_run_job,
    .poll = poll_dry_run,   .stop = stop_dry_run,
    .cancel = stop_dry_run, .cancel_scope = "global",
};

/* NULL, after showing why, if the table cannot be used. */
static struct rules_table *load_table(struct browser *browser, const char *argument)
{
    struct error error;
    char *path = prompt_expand_path(argument);
    struct rules_table *table = rules_table_read(path, &error);
    if (table)
        browser_protect(browser, path);
    else
        browser_fail(browser, "%s", error.message);
    free(path);
    if (!table || table->error_count == 0)
        return table;
    add_notes(&page_open(browser, "The rules table has errors")->text, table);
    browser_fail(browser, "the table was not loaded");
    rules_table_free(table);
    return NULL;
}

static void set_rules(struct browser *browser, const char *argument)
{
    struct error error;
    struct rules_table *table = *argument ? load_table(browser, argument) : NULL;
    if (*argument && !table)
        return;
    stop_dry_run(browser);
    browser->options.rules = table;
    browser_refresh(browser);
    if (!table)
        return;
    ARRAY_PUSH(&browser->rules.tables, table);
    if (!message_list_query(browser->list)->capture || listing_is_following(browser))
        show_table(browser, table, NULL);
    else if (!rules_state_start(&browser->rules, table, browser->list, &error))
        browser_fail(browser, "%s", error.message);
}

static void offer_path(struct browser *browser, struct buffer *out)
{
    if (browser->options.rules)
        buffer_add_string(out, browser->options.rules->path);
}

const struct action_group actions_rules = {
    "The dead-letter handler",
    "global",
    (const struct action[]){
        {"rules", "rules", "load a rules table, and try it", .run_with = set_rules,
         .argument = "FILE",
         ASKS("Rules table: ",
              "A table for runmqdlq, which is read again and tried on the listed messages;\n"
              "empty for none.",
              offer_path, dialog_complete_path)},
        {0},
    },
};
