/* Filtering, sorting and marking messages, and choosing the columns. */
#include "core/field/each.h"
#include "core/query/condition.h"
#include "core/report/column_set.h"
#include "tui/advice.h"
#include "tui/listing.h"
#include "tui/task.h"
#include "tui/unwritten.h"

static void filter_and_list(struct browser *browser, const char *selector)
{
    listing_filter(browser, selector);
    if (*selector)
        unwritten_note_originals(browser);
    panes_show(&browser->panes, VIEW_LIST);
}

static void present_filter(struct browser *browser, struct buffer *out)
{
    buffer_add_text(out, message_list_filter(browser->list));
}

static bool check_filter(struct browser *browser, const char *line, struct line_error *fault)
{
    struct selector_error error;
    struct selector *selector = selector_compile(text_of(line), &browser->options, &error);
    if (!selector) {
        *fault = (struct line_error){.at = error.offset, .length = error.length};
        error_format(&fault->error, "column %zu: %s", error.offset + 1,
                     advice_with_keys(browser, text_of(error.error.message)).at);
        return false;
    }
    selector_free(selector);
    return true;
}

static void sort_by(struct browser *browser, const char *fields)
{
    if (listing_choose(browser, message_list_filter(browser->list), text_of(fields)))
        name_check_start(&browser->name_check, browser->list, text_of(fields), FIRST_VALUE_USED);
}

static void present_order(struct browser *browser, struct buffer *out)
{
    buffer_add_text(out, message_list_order(browser->list));
}

/* The argument is a set's name or a list of fields. If it is empty, mqpeek chooses a set. */
static void set_columns(struct browser *browser, const char *argument)
{
    struct table *table = &browser->table;
    const struct column_set *set = column_sets;
    while (set->name && strcmp(set->name, argument) != 0)
        set++;
    bool is_list = *argument && !set->name;
    if (is_list && !listing_check_names(browser, text_of(argument)))
        return;
    table->set = set->name ? set : NULL;
    table->names_stand_alone = is_list;
    table->names.length = 0;
    buffer_add_string(&table->names, is_list ? argument : "");
    table_forget(table);
    message_list_scroll(browser->list)->left = 0;
}

static void present_columns(struct browser *browser, struct buffer *out)
{
    ARRAY_EACH (column, &browser->table.columns.list) {
        buffer_add_string(out, out->length > 0 ? "," : "");
        name_add_quoted(out, column->name.spelling);
    }
}

static void other_columns(struct browser *browser)
{
    const struct table *table = &browser->table;
    table_turn(&browser->table, browser->list);
    message_list_scroll(browser->list)->left = 0;
    if (table->set)
        browser_say(browser, "columns %s: %s", table->set->name, table->set->help);
    else
        browser_say(browser, "your own columns");
}

static struct text quoted_reference(struct browser *browser, const struct node *node)
{
    name_add_quoted(&browser->scratch.draft, node->reference);
    return arena_finish(&browser->scratch, 0);
}

/* The tree shows the whole message, whichever row of it is listed. */
static void visit_in_message(const struct name *name, struct message *message,
                             struct field_visitor visitor)
{
    uint32_t occurrence = message->occurrence;
    message->occurrence = 0;
    name->each(name, message, visitor);
    message->occurrence = occurrence;
}

struct shown_value {
    const struct node *node;
    struct arena *arena;
    struct value value;
    bool is_found;
};

/* A field that has several values is shown as a group or list, and stands for the first. */
static bool find_shown(void *context, const struct field *field)
{
    struct shown_value *shown = context;
    bool is_same = text_equal(value_as_text(field->value, shown->arena), shown->node->value);
    if (is_same || !shown->is_found)
        shown->value = field->value;
    shown->is_found = true;
    return !is_same;
}

struct field_at_cursor {
    const char *quoted;
    struct name name;
    struct value value;
};

/* It returns false after it has shown an error. */
static bool field_at_cursor(struct browser *browser, struct field_at_cursor *field)
{
    struct current_message *current = browser_current(browser);
    struct shown_value shown = {current_node(current), .arena = &browser->scratch};
    struct error error = {"put the tree's cursor on a field or a property first"};
    if (shown.node->reference.length == 0 ||
        !name_parse_item(&field->name, quoted_reference(browser, shown.node), &browser->options,
                         &browser->scratch, &error)) {
        browser_fail(browser, "%s", error.message);
        return false;
    }
    field->quoted = quoted_reference(browser, shown.node).at;
    if (!field->name.each) {
        field->value = name_value(&field->name, &current->message);
        return true;
    }
    visit_in_message(&field->name, &current->message,
                     (struct field_visitor){find_shown, &shown, false});
    field->value = shown.value;
    if (!shown.is_found)
        browser_fail(browser, "%s has no value of its own; %s makes a row of each", field->quoted,
                     browser_key(browser, "each"));
    return shown.is_found;
}

static void add_column(struct browser *browser, const char *names)
{
    static const struct question question = {"Add column: ", FIELD_LIST_HINT,
                                             .complete = listing_complete_fields};
    const struct current_message *current = browser_current(browser);
    struct field_at_cursor field;
    if (*names)
        listing_add_columns(browser, names);
    else if (!current || browser->panes.focus == VIEW_LIST ||
             current_node(current)->reference.length == 0)
        dialog_ask(browser, &question, listing_add_columns);
    else if (field_at_cursor(browser, &field))
        listing_add_columns(browser, field.quoted);
}

static void open_summary(struct browser *browser, const char *fields)
{
    views[VIEW_SUMMARY]->open(browser, fields);
}

static void open_diff(struct browser *browser)
{
    views[VIEW_DIFF]->open(browser, "");
}

static void open_contrast(struct browser *browser)
{
    views[VIEW_CONTRAST]->open(browser, NULL);
}

static void open_fields(struct browser *browser)
{
    views[VIEW_FIELDS]->open(browser, "");
}

static struct text without_subscripts(struct text name, struct arena *arena)
{
    while (name.length > 0) {
        buffer_add_text(&arena->draft, text_take(&name, '('));
        text_take(&name, ')');
    }
    return arena_finish(arena, 0);
}

static void present_each(struct browser *browser, struct buffer *out)
{
    const struct current_message *current = browser_current(browser);
    const struct node *node =
        current && browser->panes.focus != VIEW_LIST ? current_node(current) : NULL;
    if (node && node->space == NAMESPACE_BODY && node->reference.length > 0 && !node->field)
        name_add_quoted(out, node->is_exact_reference
                                 ? without_subscripts(node->reference, &browser->scratch)
                                 : node->reference);
    else if (browser->options.each)
        name_add_quoted(out, browser->options.each->name.spelling);
}

static void group_by_field(struct browser *browser)
{
    struct field_at_cursor field;
    if (field_at_cursor(browser, &field))
        open_summary(browser, field.quoted);
}

static void filter_by_value(struct browser *browser)
{
    struct field_at_cursor field;
    struct buffer condition = {0};
    struct error error;
    if (!field_at_cursor(browser, &field))
        return;
    if (!condition_add_any_equal(&condition, &field.name, field.value, &error))
        browser_fail(browser, "%s", error.message);
    else if (listing_narrow(browser, buffer_text(&condition)))
        panes_show(&browser->panes, VIEW_LIST);
    buffer_free(&condition);
}

static void mark(struct browser *browser)
{
    struct message_list *list = browser->list;
    uint32_t number = message_list_current(list)->number;
    message_list_toggle_mark(list);
    if (browser->panes.focus != VIEW_LIST)
        return;
    /* The other rows of this message are now marked too. */
    size_t next = message_list_cursor(list) + 1;
    while (message_list_ref(list, next) && message_list_ref(list, next)->number == number)
        next++;
    message_list_go_to_row(list, size_min(next, message_list_count(list) - 1));
}

static void mark_range(struct browser *browser)
{
    if (!message_list_mark_range(browser->list))
        browser_fail(browser, "first mark one end of the range, with %s",
                     browser_key(browser, "mark"));
}

static const struct job *marking_job(const struct browser *browser)
{
    const struct job *search = &browser->search.finder.job;
    if (!browser->is_marking)
        return NULL;
    return job_is_running(search) ? search : message_list_work(browser->list);
}

static void mark_new_rows(struct browser *browser)
{
    const struct finder *finder = browser->search.compiled ? &browser->search.finder : NULL;
    const ref_array *refs = message_list_refs(browser->list);
    if (!browser->is_marking || message_list_is_sorting(browser->list))
        return;
    for (; browser->marked_rows < refs->count; browser->marked_rows++) {
        uint32_t number = refs->items[browser->marked_rows].number;
        if (finder && !finder_has_passed(finder, number))
            break;
        if (!finder || number_set_has(&finder->found, number))
            message_list_mark(browser->list, number);
    }
    if (marking_job(browser))
        return;
    browser->is_marking = false;
    if (finder && finder_count(finder, browser->list) == 0)
        browser_fail(browser, "the search finds none of the listed messages");
    else
        browser_say(browser, "Marked all that %s.", finder ? "the search finds" : "are listed");
}

static void mark_all(struct browser *browser)
{
    browser->is_marking = true;
    browser->marked_rows = 0;
    browser_say(browser, "More messages are coming; they will be marked too.");
    mark_new_rows(browser);
}

static void stop_marking(struct browser *browser)
{
    browser->is_marking = false;
}

static void cancel_marking(struct browser *browser)
{
    stop_marking(browser);
    browser_say(browser, "Marking is cancelled: later messages will not be marked.");
}

static bool is_marking_busy(const struct browser *browser)
{
    return !job_is_stalled(marking_job(browser));
}

const struct task task_mark_all = {
    "marking",
    marking_job,
    .start = stop_marking,
    .poll = mark_new_rows,
    .cancel = cancel_marking,
    .cancel_scope = "global",
    .blocks_keys = is_marking_busy,
};

/* Marks that the filter hides are dropped, so that the marked messages are all in sight. */
static void invert_marks(struct browser *browser)
{
    if (message_list_work(browser->list)) {
        browser_fail(browser, "the list is not complete yet");
        return;
    }
    stop_marking(browser);
    message_list_invert_marks(browser->list);
}

static void unmark_all(struct browser *browser)
{
    stop_marking(browser);
    message_list_unmark_all(browser->list);
}

static const struct job *name_check_job(const struct browser *browser)
{
    return &browser->name_check.job;
}

static void poll_name_check(struct browser *browser)
{
    struct buffer complaint = {0};
    name_check_poll(&browser->name_check, browser->list, &complaint);
    advice_warn(browser, buffer_text(&complaint));
    buffer_free(&complaint);
}

static void stop_name_check(struct browser *browser)
{
    name_check_stop(&browser->name_check);
}

const struct task task_name_check = {
    .job = name_check_job, .poll = poll_name_check, .stop = stop_name_check};

const struct action_group actions_filtering = {
    "Triage",
    "browse",
    (const struct action[]){
        {"summary", "summary", "group the listed messages", .run_with = open_summary,
         .argument = "[FIELD,...]", .needs_message = true},
        {"filter", "filter", "list only the messages that match", .run_with = filter_and_list,
         .argument = "SELECTOR", .skips_wait = true,
         ASKS("Filter: ", "Example: MQDLH.Reason = 2053 AND Region = 'EMEA'. Tab completes.",
              present_filter, listing_complete_selector, check_filter, listing_filter)},
        {"fields", "fields", "list the field names that occur", .run = open_fields,
         .needs_message = true},
        {"contrast", "contrast", "what sets these messages apart", .run = open_contrast},
        {"each", "each", "list each occurrence of a body field", .run_with = listing_each,
         .argument = "FIELD",
         ASKS(
             "Each: ",
             "A field that repeats, such as Body.items. Empty lists whole messages. Tab completes.",
             present_each, listing_complete_fields, .is_suggestion = true)},
        {"filter-by-value", "filter to it", "filter by the value of this field",
         .run = filter_by_value, .needs_message = true},
        {"group-by-field", "group by", "group by the field under the cursor", .run = group_by_field,
         .needs_message = true},
        {"sort", "sort", "sort the list; -FIELD reverses", .run_with = sort_by,
         .argument = "FIELD,...",
         ASKS(
             "Sort by: ", "Example: MQDLH.Reason,-Message.Length. A minus reverses. Tab completes.",
             present_order, listing_complete_fields)},
        {"columns", "columns", "choose the columns; empty resets them", .run_with = set_columns,
         .argument = "FIELD,...",
         ASKS("Columns: ", FIELD_LIST_HINT, present_columns, listing_complete_fields)},
        {"add-column", "column", "add this field as a column", .run_with = add_column,
         .argument = "[FIELD]"},
        {"other-columns", "columns", "show the next built-in set of columns", .run = other_columns},
        {"mark", "mark", "mark or unmark this message", .run = mark, .needs_message = true},
        {"mark-range", "mark to here", "mark from the last mark to here", .run = mark_range,
         .needs_message = true},
        {"mark-all", "mark all", "mark all listed or found messages", .run = mark_all,
         .needs_message = true},
        {"invert-marks", "invert", "mark only the listed ones that had no mark",
         .run = invert_marks, .needs_message = true},
        {"unmark-all", "unmark", "remove all marks", .run = unmark_all},
        {"diff", "diff", "compare with the marked or previous one", .run = open_diff,
         .needs_message = true},
        {0},
    },
};
