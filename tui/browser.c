#include "tui/browser.h"

#include "core/body/layout/layout.h"
#include "core/field/each.h"
#include "tui/task.h"
#include "tui/tutorial.h"

enum { ROOMY_HEIGHT = 36 };

void browser_init(struct browser *browser)
{
    browser->list = message_list_new(&browser->options);
    browser->current.changes = browser->table.rows.changes = &browser->changes;
    browser->prefers[PREFER_NO_COLOUR] = text_of(getenv("NO_COLOR")).length > 0;
    for (size_t i = 0; i < VIEW_COUNT; i++)
        browser->states[i] = memory_new(1, views[i]->state_size);
}

static void stop_work(struct browser *browser)
{
    tasks_stop(browser);
    for (size_t i = 0; i < VIEW_COUNT; i++)
        if (views[i]->reset)
            views[i]->reset(browser);
}

void browser_free(struct browser *browser)
{
    stop_work(browser);
    tutorial_stop(browser);
    search_state_clear(&browser->search);
    message_list_free(browser->list);
    table_free(&browser->table);
    current_free(&browser->current);
    partner_state_free(&browser->partners);
    rules_state_free(&browser->rules);
    pending_clear(&browser->changes);
    buffer_free(&browser->held_command);
    buffer_free(&browser->layout_words);
    for (size_t i = 0; i < VIEW_COUNT; i++)
        free(browser->states[i]);
    ARRAY_EACH (layout, &browser->layouts)
        layout_free(*layout);
    ARRAY_EACH (each, &browser->eaches)
        each_free(*each);
    ARRAY_FREE(&browser->eaches);
    ARRAY_EACH (path, &browser->paths)
        free(*path);
    ARRAY_FREE(&browser->layouts);
    ARRAY_FREE(&browser->paths);
    keymap_clear(&browser->keymap);
    typeahead_free(&browser->typeahead);
    dialog_free(&browser->dialog);
    buffer_free(&browser->notice);
    buffer_free(&browser->log);
    buffer_free(&browser->last_command);
    arena_free(&browser->other_input_arena);
    arena_free(&browser->scratch);
}

void browser_open(struct browser *browser, struct capture *capture)
{
    stop_work(browser);
    pending_clear(&browser->changes);
    message_list_open(browser->list, capture);
    tasks_start(browser);
    browser->panes.overlay_count = 0;
    browser->current.ref.number = 0;
    browser->generation++;
}

bool browser_set_each(struct browser *browser, struct text field, struct error *error)
{
    struct each *each = field.length > 0 ? each_new(field, &browser->options, error) : NULL;
    if (field.length > 0 && !each)
        return false;
    ARRAY_PUSH(&browser->eaches, each);
    browser->options.each = each;
    return true;
}

/* Its name may have been that of a layout which is now gone. */
static void renew_each(struct browser *browser)
{
    struct buffer field = {0};
    struct error error;
    if (browser->options.each)
        name_add_quoted(&field, browser->options.each->name.spelling);
    if (field.length > 0 && !browser_set_each(browser, buffer_text(&field), &error)) {
        browser_fail(browser, "the list shows whole messages again: %s", error.message);
        browser->options.each = NULL;
    }
    buffer_free(&field);
}

void browser_stop(struct browser *browser)
{
    stop_work(browser);
    message_list_stop(browser->list);
}

void browser_refresh(struct browser *browser)
{
    struct message_list *list = browser->list;
    struct text filter = message_list_filter(list);
    struct text order = message_list_order(list);
    struct error error;
    renew_each(browser);
    if ((filter.length + order.length > 0 || browser->options.each ||
         message_list_has_occurrences(list)) &&
        !message_list_choose(list, filter, order, &error)) {
        browser_fail(browser, "the filter and the order were dropped: %s", error.message);
        message_list_choose(list, TEXT(""), TEXT(""), &error);
    }
    tasks_start(browser);
    browser->current.ref.number = 0;
    browser->generation++;
}

/* The tree's cursor stays on its line, also inside a header that starts folded. */
void browser_show_changes(struct browser *browser)
{
    struct current_message *current = browser_current(browser);
    row_cache_clear(&browser->table.rows);
    if (!current)
        return;
    size_t index = current_node_index(current);
    size_t top = current->scroll.top;
    current->options = browser->options;
    browser_reread(browser);
    current_select(current, size_min(index, current->outline.nodes.count - 1));
    current->scroll.top = top;
}

void browser_protect(struct browser *browser, const char *path)
{
    browser->other_inputs = path_list_add(browser->other_inputs, path, &browser->other_input_arena);
}

/* This is said again after each key that leaves no other notice, until the file is reloaded. */
static void report_rewriting(struct browser *browser)
{
    struct capture *capture = message_list_query(browser->list)->capture;
    const struct message_ref *ref = message_list_current(browser->list);
    if (ref && browser->notice.length == 0 && capture_is_rewritten(capture, ref->input))
        browser_fail(browser, "%s has been rewritten; %s reloads it",
                     capture_input_name(capture, ref->input), browser_key(browser, "reload"));
}

void browser_poll(struct browser *browser)
{
    size_t logged = browser->log.length;
    tasks_poll(browser);
    if (browser->log.length > logged)
        browser_announce(browser, logged);
    report_rewriting(browser);
}

enum naming browser_naming(const struct browser *browser)
{
    return browser->prefers[PREFER_RPG_NAMES] ? NAMING_RPG : NAMING_C;
}

static bool is_roomy(const struct browser *browser)
{
    return browser->screen.height >= ROOMY_HEIGHT;
}

void browser_reread(struct browser *browser)
{
    const struct message_list *list = browser->list;
    const struct message_ref *ref = message_list_current(list);
    struct current_style style = {browser_naming(browser), is_roomy(browser)};
    struct error error;
    if (ref &&
        !current_load(&browser->current, message_list_query(list)->capture, ref, style, &error))
        browser_fail(browser, "the changes are not shown: %s", error.message);
}

struct current_message *browser_current(struct browser *browser)
{
    struct current_message *current = &browser->current;
    const struct message_ref *ref = message_list_current(browser->list);
    if (!ref)
        return NULL;
    if (ref->number != current->ref.number)
        current->options = browser->options;
    if (ref->number != current->ref.number || ref->length != current->ref.length) {
        browser_reread(browser);
    } else if (ref->occurrence != current->ref.occurrence) {
        current_show_occurrence(current, ref);
    } else if (current->opens_headers != is_roomy(browser)) {
        size_t selected = current_node_index(current);
        current_fit_folds(current, is_roomy(browser));
        current_select(current, selected);
    }
    return current;
}

bool browser_shows_other_page(struct browser *browser)
{
    const struct decode_options *shown = &browser_current(browser)->options;
    return shown->ccsid != browser->options.ccsid || shown->encoding != browser->options.encoding;
}

struct inquiry_state *browser_inquiry(struct browser *browser)
{
    inquiry_state_attach(&browser->inquiry, browser_current(browser));
    return &browser->inquiry;
}

bool browser_require_message(struct browser *browser, const char *action)
{
    if (browser_current(browser))
        return true;
    browser_fail(browser, "%s needs a message, and there is none%s", action,
                 message_list_work(browser->list) ? " yet" : "");
    return false;
}

struct scopes scopes_of_view(enum view_id view)
{
    if (view_is_overlay(view))
        return (struct scopes){{views[view]->name, "global"}};
    return (struct scopes){{views[view]->name, "browse", "global"}};
}

struct scopes browser_scopes(const struct browser *browser)
{
    return scopes_of_view(panes_top(&browser->panes));
}

const char *browser_key(struct browser *browser, const char *command)
{
    const struct binding *binding =
        keymap_binding_for(&browser->keymap, browser_scopes(browser), command, 0);
    if (!binding)
        return arena_format(&browser->scratch, ":%s", command).at;
    size_t start = browser->scratch.draft.length;
    tutorial_format_chord(browser, &browser->scratch.draft, binding->chord);
    return arena_finish(&browser->scratch, start).at;
}

static void set_notice(struct browser *browser, bool is_failure, const char *format,
                       va_list arguments) PRINTF_LIKE(3, 0);

/* The arguments may quote the notice that this one replaces. */
static void set_notice(struct browser *browser, bool is_failure, const char *format,
                       va_list arguments)
{
    struct buffer notice = {0};
    buffer_vformat(&notice, format, arguments);
    buffer_free(&browser->notice);
    browser->notice = notice;
    browser->has_failed = is_failure;
}

void browser_say(struct browser *browser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_notice(browser, false, format, arguments);
    va_end(arguments);
}

void browser_fail(struct browser *browser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_notice(browser, true, format, arguments);
    va_end(arguments);
}

void browser_fail_move(struct browser *browser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_notice(browser, true, format, arguments);
    va_end(arguments);
    if (typeahead_peek(&browser->typeahead))
        buffer_add_string(&browser->notice, " (the keys typed ahead were dropped)");
    typeahead_drop(&browser->typeahead);
}

void browser_announce(struct browser *browser, size_t offset)
{
    struct text first = text_before(text_from(buffer_text(&browser->log), offset), '\n');
    if (browser->log.length > first.length + 1)
        browser_fail(browser, "%.*s (:notices lists all)", TEXT_ARGS(first));
    else
        browser_fail(browser, "%.*s", TEXT_ARGS(first));
}
