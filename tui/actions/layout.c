#include "tui/actions/layout.h"

#include <unistd.h>

#include "core/base/embedded.h"
#include "core/capture/demo.h"
#include "core/query/layout_list.h"
#include "core/text/shell.h"
#include "tui/advice.h"

/* The action's argument, taken apart. Its texts are in the arena. */
struct layout_argument {
    struct arena *arena;
    struct layout_request request;
    ARRAY(const char *) folders;
    const char *when;
};

static const char *expanded(struct arena *arena, struct text name)
{
    char *path = prompt_expand_path(arena_copy(arena, name).at);
    const char *copy = arena_copy(arena, text_of(path)).at;
    free(path);
    return copy;
}

/* Takes the text before the next option off `*rest`, so that a path may have blanks in it. */
static struct text take_part(struct text *rest)
{
    static const char *const options[] = {" include=", " dialect=", " when="};
    size_t end = rest->length;
    for (size_t i = 0; i < COUNT_OF(options); i++)
        end = size_min(end, bytes_find(text_bytes(*rest), 0, text_bytes(text_of(options[i]))));
    struct text part = text_trimmed(text_slice(*rest, 0, end));
    *rest = text_from(*rest, end + 1);
    return part;
}

/* The last word names a record, unless the whole is the name of a file. */
static void read_file_part(struct layout_argument *argument, struct text part)
{
    struct layout_request *request = &argument->request;
    const char *whole = arena_copy(argument->arena, part).at, *blank = strrchr(whole, ' ');
    if (blank && access(expanded(argument->arena, part), F_OK) != 0) {
        request->record = blank + 1;
        part = text_trimmed(text_slice(part, 0, (size_t)(blank - whole)));
    }
    request->path = expanded(argument->arena, part);
    /* If no file has that name, it may be one of the built-in examples. */
    const struct embedded_file *example = embedded_find(DEMO_FOLDER, part);
    if (example && access(request->path, F_OK) != 0)
        request->source = example->bytes;
}

static bool read_dialect(struct text word, enum dialect *dialect, struct error *error)
{
    for (*dialect = DIALECT_AUTO; layout_dialect_word(*dialect); ++*dialect)
        if (text_is_any_case(word, layout_dialect_word(*dialect)))
            return true;
    return FAIL(error, "dialect= takes auto, enterprise or ile");
}

static bool read_argument(struct layout_argument *argument, struct text rest, struct error *error)
{
    struct layout_request *request = &argument->request;
    read_file_part(argument, take_part(&rest));
    while (rest.length > 0 && !argument->when) {
        struct text option = text_take(&rest, '=');
        if (text_is(option, "when"))
            argument->when = arena_copy(argument->arena, rest).at;
        else if (text_is(option, "include"))
            ARRAY_PUSH(&argument->folders, expanded(argument->arena, take_part(&rest)));
        else if (!read_dialect(take_part(&rest), &request->dialect, error))
            return false;
    }
    for (size_t i = 0; i < request->folder_count; i++)
        ARRAY_PUSH(&argument->folders, request->folders[i]);
    request->folders = argument->folders.items;
    request->folder_count = argument->folders.count;
    return true;
}

/* Records the options that would load the same layouts on the command line. */
static void note_words(struct buffer *words, const struct layout_argument *argument)
{
    const struct layout_request *request = &argument->request;
    if (!argument->when)
        words->length = 0;
    shell_add_option(words, "layout", request->path);
    if (request->record)
        shell_add_option(words, "record", request->record);
    if (argument->when)
        shell_add_option(words, "when", argument->when);
    for (size_t i = 0; i < request->folder_count; i++)
        shell_add_option(words, "include", request->folders[i]);
    if (request->dialect != DIALECT_AUTO)
        shell_add_option(words, "dialect", layout_dialect_word(request->dialect));
}

static bool add_layout(struct browser *browser, const char *text, struct error *error)
{
    struct layout_argument argument = {&browser->scratch, .request = browser->layout_defaults};
    struct decode_options options = browser->options;
    bool is_read = read_argument(&argument, text_of(text), error);
    options.layout = argument.when ? options.layout : NULL;
    struct layout *layout =
        is_read ? layout_list_add(&options, &argument.request, argument.when, error) : NULL;
    if (layout)
        note_words(&browser->layout_words, &argument);
    ARRAY_FREE(&argument.folders);
    if (!layout)
        return false;
    ARRAY_PUSH(&browser->layouts, layout);
    browser->options.layout = layout;
    browser->other_inputs =
        layout_add_paths(layout, browser->other_inputs, &browser->other_input_arena);
    if (layout_warning(layout))
        browser_say(browser, "%s", advice_with_keys(browser, text_of(layout_warning(layout))).at);
    else
        browser_say(browser, "Bodies are read as %.*s%s%s.", TEXT_ARGS(layout_name(layout)),
                    argument.when ? " when " : "", argument.when ? argument.when : "");
    return true;
}

void layout_action(struct browser *browser, const char *argument)
{
    struct error error;
    if (!*argument) {
        browser->options.layout = NULL;
        browser->layout_words.length = 0;
    } else if (!add_layout(browser, argument, &error)) {
        advice_warn(browser, text_of(error.message));
        return;
    }
    browser_refresh(browser);
    if (*argument && browser_current(browser))
        panes_show(&browser->panes, VIEW_TREE);
}
