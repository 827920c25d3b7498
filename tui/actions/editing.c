/* Changing fields and bodies. Only an export writes the changes. */
#include "core/base/file.h"
#include "core/body/label.h"
#include "core/text/prose.h"
#include "tui/actions/exporting.h"
#include "tui/advice.h"
#include "tui/editor.h"
#include "tui/listing.h"
#include "tui/model/change_field.h"

/* Each is tried before the next key is read. */
enum { MARKED_LIMIT = 100000 };

static const char marked_word[] = "marked ";

static bool may_change(struct browser *browser)
{
    const struct job *work = message_list_work(browser->list);
    if (exporting_job(browser))
        browser_fail(browser, "an export of this capture is still running");
    else if (work && work->progress.has_open && work->progress.open.number > work->progress.seen &&
             work->progress.open.number == browser_current(browser)->ref.number)
        browser_fail(browser, "this message is still arriving");
    else
        return true;
    return false;
}

/* An export would not read the body in the code page that the screen shows it in. */
static bool check_code_page(struct browser *browser, struct error *error)
{
    return !browser_shows_other_page(browser) ||
           FAIL(error, "%s changed only how the body is shown; change Message.BodyCCSID first",
                browser_key(browser, "ccsid"));
}

static void refuse(struct browser *browser, const struct error *error)
{
    browser_fail(browser, "nothing was changed: %s",
                 advice_with_keys(browser, text_of(error->message)).at);
}

static void add_change(struct browser *browser, const struct change *change,
                       const struct message_ref *refs, size_t count)
{
    struct change_target target = {message_list_query(browser->list)->capture, &browser->options,
                                   refs, count};
    struct error error;
    size_t altered = pending_add(&browser->changes, change, target, &error);
    if (altered == 0) {
        refuse(browser, &error);
        return;
    }
    browser_show_changes(browser);
    const char *share = altered < count ? arena_format(&browser->scratch, " of %zu", count).at : "";
    browser_say(browser, "Changed %zu%s message%s. %s compares, %s undoes, %s writes.", altered,
                share, prose_plural(count), browser_key(browser, "show-changes"),
                browser_key(browser, "undo"), browser_key(browser, "export"));
}

static void change_marked(struct browser *browser, const struct change *change)
{
    const struct number_set *marks = message_list_marks(browser->list);
    ref_array refs = {0};
    ARRAY_EACH (ref, message_list_all(browser->list))
        if (number_set_has(marks, ref->number))
            ARRAY_PUSH(&refs, *ref);
    if (marks->count == 0)
        browser_fail(browser, "no message is marked");
    else if (refs.count < marks->count)
        browser_fail(browser, "a marked message is still arriving");
    else if (refs.count > MARKED_LIMIT)
        browser_fail(browser, "more than %d messages are marked; add set=FIELD=VALUE to the export",
                     MARKED_LIMIT);
    else
        add_change(browser, change, refs.items, refs.count);
    ARRAY_FREE(&refs);
}

static void change_current(struct browser *browser, const struct change *change)
{
    struct message_ref ref = browser_current(browser)->ref;
    ref.occurrence = 0;
    add_change(browser, change, &ref, 1);
}

static void run_change(struct browser *browser, enum change_kind kind, struct text line)
{
    bool is_for_marked = text_starts_with(line, text_of(marked_word));
    struct text argument = text_from(line, is_for_marked ? strlen(marked_word) : 0);
    struct error error;
    if (text_trimmed(argument).length == 0 || !may_change(browser))
        return;
    const struct change *change =
        change_parse(kind, argument, &browser->options, &browser->changes.arena, &error);
    bool is_in_body = text_is_any_case(text_before(argument, '.'), "Body") ||
                      text_is_any_case(text_before(argument, '.'), "`Body");
    if (!change || (is_in_body && !check_code_page(browser, &error)))
        refuse(browser, &error);
    else if (is_for_marked)
        change_marked(browser, change);
    else
        change_current(browser, change);
}

static void set_field(struct browser *browser, const char *line)
{
    run_change(browser, CHANGE_SET, text_of(line));
}

static void remove_field(struct browser *browser, const char *line)
{
    run_change(browser, CHANGE_UNSET, text_of(line));
}

static bool is_cursor_seen(const struct browser *browser)
{
    return browser->panes.focus == VIEW_TREE || browser->panes.focus == VIEW_BYTES;
}

/* Starts the line with the field under the cursor. */
static void offer_field(struct browser *browser, struct buffer *out, bool with_value)
{
    struct change_field field;
    struct error remark;
    if (message_list_marks(browser->list)->count > 0)
        buffer_add_string(out, marked_word);
    if (!is_cursor_seen(browser))
        return;
    if (!change_field_at_cursor(browser_current(browser), &field, &remark)) {
        error_format(&remark, "%s Type the name of one, or press Esc.", remark.message);
        dialog_remark(browser, &remark);
        return;
    }
    buffer_add_text(out, field.name);
    if (with_value)
        buffer_format(out, "=%.*s", TEXT_ARGS(field.value));
    if (field.count > 1) {
        error_format(&remark, "This name occurs %zu times, and all are changed.", field.count);
        dialog_remark(browser, &remark);
    }
}

/* Unless the cursor is on a field, a body with a wrong label is offered its likely one. */
static void offer_setting(struct browser *browser, struct buffer *out)
{
    struct current_message *current = browser_current(browser);
    const struct node *node = current_node(current);
    struct likely_label likely;
    bool is_on_field =
        is_cursor_seen(browser) && node->kind != NODE_BODY && node->reference.length > 0;
    if (is_on_field || message_list_marks(browser->list)->count > 0 ||
        !label_is_contradicted(&current->message, &likely))
        offer_field(browser, out, true);
    else if (likely.ccsid)
        buffer_format(out, "Message.BodyCCSID=%d", (int)likely.ccsid);
    else
        buffer_format(out, "Message.BodyEncoding=%d", (int)likely.encoding);
}

static void offer_name(struct browser *browser, struct buffer *out)
{
    offer_field(browser, out, false);
}

static void complete_field(struct browser *browser, struct completions *completions)
{
    struct text line = completions->line;
    size_t skipped = text_starts_with(line, text_of(marked_word)) ? strlen(marked_word) : 0;
    if (text_find_char(line, 0, '=') == NOT_FOUND)
        dialog_complete_from(browser, completions, skipped, listing_complete_fields);
}

/* The text that gives the same bytes when it is written back. */
static bool editable_text(struct message *message, struct text *text, struct error *error)
{
    const struct body *body = &message->body;
    bool is_exact;
    *text = body_text(message, &is_exact);
    if (!body->page || !body_is_text(message) || (!is_exact && body->bytes.length > 0))
        return FAIL(error, "this body is not text in its code page");
    if (change_field_is_masked(message, data_range(body->offset, body->bytes.length)))
        return FAIL(error, "a part of this body is masked");
    /* The change puts the byte order mark of UTF-16 back. */
    if (codepage_ccsid(body->page)->family == FAMILY_UTF16)
        *text = file_text(text_bytes(*text));
    return true;
}

static void edit_body(struct browser *browser)
{
    struct buffer edited = {0};
    struct text text;
    struct error error;
    if (!may_change(browser))
        return;
    if (!check_code_page(browser, &error) ||
        !editable_text(&browser_current(browser)->message, &text, &error) ||
        !editor_edit(text, MESSAGE_SIZE_LIMIT, browser->temp_files, &edited, &error))
        refuse(browser, &error);
    else if (text_equal(buffer_text(&edited), text))
        browser_say(browser, "The body is unchanged.");
    else
        change_current(
            browser, change_of_body(buffer_bytes(&edited), CONTENT_TEXT, &browser->changes.arena));
    buffer_free(&edited);
}

static void undo(struct browser *browser)
{
    const change_list *history = &browser->changes.history;
    if (history->count == 0) {
        browser_fail(browser, "there is no change to undo");
    } else if (may_change(browser)) {
        const char *title = (*ARRAY_LAST(history))->title.at;
        size_t count = pending_undo(&browser->changes);
        browser_show_changes(browser);
        browser_say(browser, "Undone in %zu message%s: %s.", count, prose_plural(count), title);
    }
}

static void show_changes(struct browser *browser)
{
    if (pending_find(&browser->changes, browser_current(browser)->ref.number))
        views[VIEW_DIFF]->open(browser, "changes");
    else
        browser_fail(browser, "this message has no changes");
}

#define MARKED_HINT "It is for this message; after the word marked, for all marked messages."

const struct action_group actions_editing = {
    "Repair",
    "browse",
    (const struct action[]){
        {"change", "change", "change the field under the cursor", .run_with = set_field,
         .argument = "FIELD=VALUE", .needs_message = true,
         ASKS("Change: ", "FIELD=VALUE. Only an export writes the change.\n" MARKED_HINT,
              offer_setting, complete_field)},
        {"remove", "remove", "remove or blank the field", .run_with = remove_field,
         .argument = "FIELD", .needs_message = true,
         ASKS("Remove: ", "A FIELD. Only an export writes the change.\n" MARKED_HINT, offer_name,
              complete_field)},
        {"edit-body", "edit", "edit a text body in $EDITOR", .run = edit_body,
         .needs_message = true},
        {"show-changes", "changes", "compare it with the original", .run = show_changes,
         .needs_message = true},
        {"undo", "undo", "take back the last change", .run = undo, .needs_message = true},
        {0},
    },
};
