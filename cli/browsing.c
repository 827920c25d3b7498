#include "cli/browsing.h"

#include <errno.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "cli/following.h"
#include "cli/output.h"
#include "cli/writing.h"
#include "core/base/embedded.h"
#include "core/source/path.h"
#include "core/text/shell.h"
#include "tui/screen/terminal.h"
#include "tui/tui.h"

static const char *keymap_choice(size_t index)
{
    return embedded_name("keymaps/", index);
}

const struct option_info option_keymap = {"keymap", 0, "NAME", "the keys of a file, or of",
                                          keymap_choice};

struct launch {
    struct session session;
    const struct arguments *arguments;
    ARRAY(const char *) commands;
};

/* --where becomes the browser's filter, which the user can change, unless it is inverted. */
static bool is_inverted(const struct launch *launch)
{
    return arguments_have(launch->arguments, &option_invert);
}

static struct selection *select_base(const void *context)
{
    const struct launch *launch = context;
    return session_selection(&launch->session, launch->arguments, is_inverted(launch));
}

static const char *base_filter_text(struct launch *launch)
{
    struct arena *arena = &launch->session.arena;
    if (is_inverted(launch))
        buffer_add_string(&arena->draft, "-v");
    ARRAY_EACH (given, &launch->arguments->options)
        if (given->option == &option_message || given->option == &option_grep ||
            given->option == &option_regex || given->option == &option_hex ||
            (given->option == &option_where && is_inverted(launch)))
            buffer_format(&arena->draft, "%s-%c %s", arena->draft.length ? " " : "",
                          given->option->letter, given->value);
        else if (given->option == &option_in)
            buffer_format(&arena->draft, "%s--in %s", arena->draft.length ? " " : "", given->value);
    return arena->draft.length > 0 ? arena_finish(arena, 0).at : NULL;
}

static bool is_among(const struct option_info *option, const struct option_info *const *options)
{
    while (*options && *options != option)
        options++;
    return *options != NULL;
}

/* The browser may drop the base filter or replace the layouts, so their options are kept apart. */
enum option_role { FOR_SELECTION, FOR_LAYOUT, FOR_READING, FOR_BROWSER };

static enum option_role role_of(const struct launch *launch, const struct option_info *option)
{
    static const struct option_info *const selection[] = {
        &option_message,     &option_grep, &option_regex,  &option_hex,
        &option_ignore_case, &option_in,   &option_invert, NULL};
    static const struct option_info *const layout[] = {
        &option_layout, &option_record, &option_when, &option_include, &option_dialect, NULL};
    static const struct option_info *const settings[] = {&option_where, &option_local_time,
                                                         &option_join, &option_rules, NULL};
    if (option == &option_where && is_inverted(launch))
        return FOR_SELECTION;
    if (is_among(option, settings) || !is_among(option, session_options))
        return FOR_BROWSER;
    return is_among(option, selection) ? FOR_SELECTION
           : is_among(option, layout)  ? FOR_LAYOUT
                                       : FOR_READING;
}

static const char *option_words(struct launch *launch, enum option_role role)
{
    struct arena *arena = &launch->session.arena;
    ARRAY_EACH (given, &launch->arguments->options)
        if (role_of(launch, given->option) == role)
            shell_add_option(&arena->draft, given->option->name,
                             given->option->argument ? given->value : NULL);
    return arena_finish(arena, 0).at;
}

static void add_filter(struct launch *launch)
{
    struct arena *arena = &launch->session.arena;
    const char *filter = NULL;
    ARRAY_EACH (given, &launch->arguments->options)
        if (given->option == &option_where && text_trimmed(text_of(given->value)).length > 0)
            filter = filter ? arena_format(arena, "(%s) AND (%s)", filter, given->value).at
                            : given->value;
    if (filter && !is_inverted(launch))
        ARRAY_PUSH(&launch->commands, arena_format(arena, "filter %s", filter).at);
}

static void set_search(struct tui_start *start, const struct arguments *arguments)
{
    const struct option_info *const options[] = {
        [SEARCH_TEXT] = &option_grep, [SEARCH_REGEX] = &option_regex, [SEARCH_HEX] = &option_hex};
    start->ignores_case = arguments_have(arguments, &option_ignore_case);
    for (size_t kind = 0; !start->pattern && kind < COUNT_OF(options); kind++) {
        start->pattern = arguments_value(arguments, options[kind]);
        start->pattern_kind = (enum search_kind)kind;
    }
}

static enum tui_outcome start_browser(struct launch *launch, const char *const *opening,
                                      struct error *error)
{
    static const char *const standard_input[] = {"-"};
    const struct arguments *arguments = launch->arguments;
    bool is_piped = arguments->operands.count == 0 && !isatty(STDIN_FILENO);
    if (arguments_have(arguments, &option_join))
        ARRAY_PUSH(&launch->commands, "join");
    add_filter(launch);
    if (arguments_have(arguments, &option_follow))
        ARRAY_PUSH(&launch->commands, "bottom");
    for (size_t i = 0; opening && opening[i]; i++)
        ARRAY_PUSH(&launch->commands, opening[i]);
    ARRAY_PUSH(&launch->commands, NULL);
    cleanup_add(terminal_restore);
    struct tui_start start = {
        .capture_options = launch->session.capture_options,
        .options = launch->session.options,
        .layout_defaults = launch->session.layouts.defaults,
        .threads = launch->session.query.threads,
        .base_filter = {select_base, launch, base_filter_text(launch)},
        .keymap = arguments_value(arguments, &option_keymap),
        .temp_files = writing_temp_files(),
        .other_inputs = writing_other_inputs(arguments, &launch->session.arena),
        .selection_words = option_words(launch, FOR_SELECTION),
        .layout_words = option_words(launch, FOR_LAYOUT),
        .reading_words = option_words(launch, FOR_READING),
        .paths = is_piped ? standard_input : arguments->operands.items,
        .path_count = opening ? 0 : arguments->operands.count + is_piped,
        .commands = launch->commands.items,
    };
    if (launch->session.matching)
        start.other_inputs =
            matching_protect(launch->session.matching, start.other_inputs, &launch->session.arena);
    if (!is_inverted(launch))
        set_search(&start, arguments);
    return tui_run(&start, error);
}

/* One bad file among good ones is the browser's to report; with no good one, it does not start. */
static bool has_something_to_read(const struct arguments *arguments, struct error *error)
{
    ARRAY_EACH (path, &arguments->operands) {
        if (strcmp(*path, "-") == 0 ? !isatty(STDIN_FILENO) : path_is_readable(*path))
            return true;
        error_format(error, "%s: %s", *path,
                     strcmp(*path, "-") == 0 ? "nothing is piped in" : strerror(errno));
    }
    return arguments->operands.count == 0;
}

enum status browsing_run(const struct arguments *arguments, const char *const *opening,
                         enum status (*instead)(const struct arguments *))
{
    if (!isatty(STDOUT_FILENO))
        return instead(arguments);
    struct launch launch = {.arguments = arguments};
    struct error error;
    enum tui_outcome outcome = TUI_FAILED;
    if (session_configure(&launch.session, arguments, &error) &&
        (opening || has_something_to_read(arguments, &error)))
        outcome = start_browser(&launch, opening, &error);
    ARRAY_FREE(&launch.commands);
    session_close(&launch.session);
    if (outcome != TUI_NO_TERMINAL)
        return outcome == TUI_DONE ? STATUS_OK : complain_of(&error);
    complain("the browser cannot start: %s", error.message);
    return instead(arguments);
}
