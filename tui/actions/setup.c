#include "tui/actions/setup.h"

#include "core/base/embedded.h"
#include "core/message/headers/words.h"
#include "tui/listing.h"
#include "tui/screen/terminal.h"
#include "tui/script.h"

void setup_apply(const struct browser *browser)
{
    theme_set(!browser->prefers[PREFER_NO_COLOUR], browser->prefers[PREFER_ASCII]);
    terminal_use_mouse(browser->prefers[PREFER_MOUSE]);
}

/* A time in the filter now means another moment, so the list must be filtered again. */
static void change_zone(struct browser *browser, bool is_local)
{
    struct text filter = arena_copy(&browser->scratch, message_list_filter(browser->list));
    struct text order = arena_copy(&browser->scratch, message_list_order(browser->list));
    browser->options.local_time = is_local;
    if (selector_depends_on_zone(filter, &browser->options))
        listing_choose(browser, filter, order);
}

static void prefer(struct browser *browser, enum preference preference, bool value)
{
    browser->prefers[preference] = value;
    browser->generation++;
    if (preference == PREFER_LOCAL_TIMES)
        change_zone(browser, value);
    if (browser->screen.width == 0)
        return;
    setup_apply(browser);
    screen_forget();
    if (preference == PREFER_RPG_NAMES && browser_current(browser))
        current_rename(&browser->current, browser_naming(browser));
    browser_say(browser, "The option '%s' is now %s.", preference_infos[preference].name,
                preference_infos[preference].words[value]);
}

static size_t preference_named(struct text name)
{
    size_t index = 0;
    while (index < PREFERENCE_COUNT && !text_is_any_case(name, preference_infos[index].name))
        index++;
    return index;
}

/* Takes a word off the line: bare, or in quotes as in an MQRFH. Tabs separate too. */
static struct text take_word(struct browser *browser, struct text *line)
{
    struct word word = {0};
    size_t at = 0;
    words_next(text_char(*line, 0) == '"' ? *line : text_before(*line, '\t'), &at,
               &browser->scratch, &word);
    *line = text_trimmed(text_from(*line, at));
    return word.text;
}

/* Without a value, the option switches to its other value. */
static void set_option(struct browser *browser, const char *argument)
{
    struct text value = text_of(argument);
    struct text name = take_word(browser, &value);
    size_t index = preference_named(name);
    if (index == PREFERENCE_COUNT) {
        browser_fail(browser, "there is no option '%.*s'", TEXT_ARGS(name));
        return;
    }
    const char *const *words = preference_infos[index].words;
    if (value.length == 0)
        prefer(browser, (enum preference)index, !browser->prefers[index]);
    else if (text_is_any_case(value, words[0]) || text_is_any_case(value, words[1]))
        prefer(browser, (enum preference)index, text_is_any_case(value, words[1]));
    else
        browser_fail(browser, "option %.*s is %s or %s, not '%.*s'", TEXT_ARGS(name), words[0],
                     words[1], TEXT_ARGS(value));
}

static void complete_option(struct browser *browser, struct completions *completions)
{
    struct text name = text_before(completions->line, ' ');
    size_t index = preference_named(name);
    (void)browser;
    for (size_t i = 0; name.length == completions->line.length && i < PREFERENCE_COUNT; i++)
        completions_add(completions, text_of(preference_infos[i].name));
    if (name.length == completions->line.length || index == PREFERENCE_COUNT)
        return;
    completions->start = name.length + 1;
    completions_add(completions, text_of(preference_infos[index].words[0]));
    completions_add(completions, text_of(preference_infos[index].words[1]));
}

static void switch_names(struct browser *browser)
{
    set_option(browser, preference_infos[PREFER_RPG_NAMES].name);
}

static void switch_times(struct browser *browser)
{
    set_option(browser, preference_infos[PREFER_LOCAL_TIMES].name);
}

static bool take_scope_and_chord(struct browser *browser, struct text *line, const char **scope,
                                 struct chord *chord)
{
    struct text scope_name = take_word(browser, line);
    struct text keys = take_word(browser, line);
    *scope = scope_named(scope_name);
    if (!*scope)
        browser_fail(browser, "'%.*s' is not a scope: use global, browse or a view's name",
                     TEXT_ARGS(scope_name));
    else if (!chord_parse(keys, chord))
        browser_fail(browser, "'%.*s' is not a key: write x, C-x, M-x, F5, Enter, PgDn and so on",
                     TEXT_ARGS(keys));
    else
        return true;
    return false;
}

static void bind(struct browser *browser, const char *argument)
{
    struct text command = text_of(argument);
    const char *scope;
    struct chord chord;
    if (!take_scope_and_chord(browser, &command, &scope, &chord))
        return;
    struct text rest = command;
    struct text name = take_word(browser, &rest);
    if (script_knows(name))
        keymap_bind(&browser->keymap, scope, chord, command);
    else
        script_refuse(browser, name);
}

static void unbind(struct browser *browser, const char *argument)
{
    struct text rest = text_of(argument);
    const char *scope;
    struct chord chord;
    if (take_scope_and_chord(browser, &rest, &scope, &chord))
        keymap_unbind(&browser->keymap, scope, chord);
}

static void load_keymap(struct browser *browser, const char *name)
{
    struct error error;
    if (browser->is_keymap_fixed)
        return;
    char *path = prompt_expand_path(name);
    if (!script_load_keymap(browser, path, &error))
        browser_fail(browser, "%s", error.message);
    free(path);
}

static void complete_keymap(struct browser *browser, struct completions *completions)
{
    (void)browser;
    for (size_t i = 0; embedded_name("keymaps/", i); i++)
        completions_add(completions, text_of(embedded_name("keymaps/", i)));
    if (completions->words.count == 0)
        completions_add_files(completions);
}

const struct action_group actions_setup = {
    "Set-up",
    "global",
    (const struct action[]){
        {"names", "C/RPG", "switch between C and RPG names", .run = switch_names},
        {"times", "UTC/local", "switch between UTC and local times", .run = switch_times},
        {"option", "option", "set an option, or switch it", .run_with = set_option,
         .argument = "NAME [VALUE]", ASKS("Option: ", .complete = complete_option)},
        {"keymap", "keymap", "use a built-in keymap, or a file", .run_with = load_keymap,
         .argument = "NAME", ASKS("Keymap: ", .complete = complete_keymap)},
        {"bind", "bind", "make a key run a command", .run_with = bind, .argument = "SCOPE KEY CMD"},
        {"unbind", "unbind", "make a key do nothing", .run_with = unbind, .argument = "SCOPE KEY"},
        {0},
    },
};
