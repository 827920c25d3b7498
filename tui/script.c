#include "tui/script.h"

#include "core/base/embedded.h"
#include "core/base/file.h"
#include "core/text/spelling.h"
#include "tui/actions/inquiring.h"
#include "tui/browser.h"

bool script_knows(struct text name)
{
    return action_home(name) || inquiring_has_verb(name);
}

void script_refuse(struct browser *browser, struct text name)
{
    struct spelling spelling = {.word = name};
    for (const struct action_group *const *group = action_groups; *group; group++)
        for (const struct action *action = (*group)->actions; action->name; action++)
            spelling_offer(&spelling, text_of(action->name));
    if (spelling.nearest.length > 0)
        browser_fail(browser, "there is no action '%.*s'; did you mean %s?", TEXT_ARGS(name),
                     spelling.nearest.at);
    else
        browser_fail(browser, "there is no action '%.*s'", TEXT_ARGS(name));
}

/* The list may empty while the question is open. */
static void answer_action(struct browser *browser, const char *line)
{
    if (!browser->asking_action->needs_message ||
        browser_require_message(browser, browser->asking_action->name))
        browser->asking_action->run_with(browser, line);
}

static void run_action(struct browser *browser, const struct action *action, struct text argument)
{
    if (action->needs_message && !browser_require_message(browser, action->name))
        return;
    struct buffer copy = {0};
    buffer_add_text(&copy, argument);
    if (action->run && argument.length > 0) {
        browser_fail(browser, "%s takes no argument", action->name);
    } else if (action->run) {
        action->run(browser);
    } else if (argument.length == 0 && action->question) {
        browser->asking_action = action;
        dialog_ask(browser, action->question, answer_action);
    } else {
        action->run_with(browser, text_is(argument, "\"\"") ? "" : buffer_string(&copy));
    }
    buffer_free(&copy);
}

/* The actions of the panes can also be run by name from a view that covers them. */
static const struct action *action_named(const struct browser *browser, struct text name)
{
    const struct action *action = action_find(browser_scopes(browser), name);
    return action ? action : action_find(scopes_of_view(browser->panes.focus), name);
}

void script_run_line(struct browser *browser, struct text line)
{
    line = text_trimmed(line);
    line = text_trimmed(text_from(line, text_char(line, 0) == ':'));
    struct text argument = line;
    struct text name = text_take_word(&argument);
    if (name.length == 0 || text_char(name, 0) == '#')
        return;
    const struct action *action =
        action_named(browser, ascii_is_digit(text_char(name, 0)) ? TEXT("go") : name);
    if (ascii_is_digit(text_char(name, 0)))
        run_action(browser, action, line);
    else if (inquiring_has_verb(name) && (!action || argument.length > 0))
        inquiring_run_line(browser, line);
    else if (action)
        run_action(browser, action, argument);
    else if (action_home(name))
        browser_fail(browser, "%.*s works only in the %s view", TEXT_ARGS(name),
                     action_home(name)->scope);
    else
        script_refuse(browser, name);
}

/* A nested script has logged its own bad lines, and leaves `has_failed` clear. */
void script_run(struct browser *browser, const char *name, struct text text)
{
    size_t logged = browser->log.length;
    text = file_text(text_bytes(text));
    browser->script_depth++;
    browser->keymap.layer++;
    for (size_t number = 1; text.length > 0; number++) {
        browser->has_failed = false;
        script_run_line(browser, text_take(&text, '\n'));
        if (browser->has_failed)
            buffer_format(&browser->log, "%s:%zu: %s\n", name, number,
                          buffer_string(&browser->notice));
    }
    browser->keymap.layer++;
    browser->has_failed = false;
    browser->notice.length = 0;
    if (--browser->script_depth == 0 && browser->log.length > logged)
        browser_announce(browser, logged);
}

bool script_run_file(struct browser *browser, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool is_read = file_read_text(path, SCRIPT_SIZE_LIMIT, &text, error);
    if (is_read) {
        browser_protect(browser, path);
        script_run(browser, path, buffer_text(&text));
    }
    buffer_free(&text);
    return is_read;
}

bool script_load_keymap(struct browser *browser, const char *name, struct error *error)
{
    const struct embedded_file *basis = embedded_find("keymaps/", TEXT("default"));
    const struct embedded_file *built_in = embedded_find("keymaps/", text_of(name));
    struct buffer text = {0};
    bool exists = built_in || file_read_text(name, SCRIPT_SIZE_LIMIT, &text, error);
    for (size_t i = 0; !exists && embedded_name("keymaps/", i); i++)
        error_format(error, "%s%s%s", error->message, i == 0 ? "; the built-in keymaps are " : ", ",
                     embedded_name("keymaps/", i));
    if (exists && browser->script_depth + 1 >= SCRIPT_DEPTH_LIMIT)
        exists = FAIL(error, "%s is nested too deeply: does it load itself?", name);
    if (exists && !built_in)
        browser_protect(browser, name);
    if (exists) {
        keymap_clear(&browser->keymap);
        script_run(browser, "default", text_from_bytes(basis->bytes));
        if (built_in != basis)
            script_run(browser, name,
                       built_in ? text_from_bytes(built_in->bytes) : buffer_text(&text));
    }
    buffer_free(&text);
    return exists;
}

static void offer_names(struct browser *browser, struct completions *completions)
{
    inquiring_complete_line(browser, completions);
    for (const struct action_group *const *group = action_groups; *group; group++)
        for (const struct action *action = (*group)->actions; action->name; action++)
            if (action_named(browser, text_of(action->name)))
                completions_add(completions, text_of(action->name));
}

/* An action's own completion sees only its argument. */
void script_complete(struct browser *browser, struct completions *completions)
{
    struct text line = completions->line;
    struct text name = text_before(line, ' ');
    const struct action *action = action_named(browser, name);
    if (name.length == line.length)
        offer_names(browser, completions);
    else if (inquiring_has_verb(name))
        inquiring_complete_line(browser, completions);
    else if (action && action->question && action->question->complete)
        dialog_complete_from(browser, completions, name.length + 1, action->question->complete);
}
