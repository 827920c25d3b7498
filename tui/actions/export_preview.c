#include "tui/actions/export_preview.h"

#include "core/field/each.h"
#include "core/rules/table.h"
#include "core/text/prose.h"
#include "core/text/safe.h"
#include "core/text/shell.h"

/* A longer command would not fit above the prompt, and a part of one must not be shown. */
enum { COMMAND_LIMIT = 800 };

static void add_messages(struct buffer *out, const struct browser *browser,
                         const struct export_request *request)
{
    const struct message_list *list = browser->list;
    if (request->scope == EXPORT_CURRENT)
        buffer_format(out, "message %lu", (unsigned long)message_list_current(list)->number);
    else if (request->scope == EXPORT_MARKED)
        prose_add_count(out, message_list_marks(list)->count, "marked message");
    else if (request->scope == EXPORT_UNLISTED)
        buffer_add_string(out, "the messages that are not listed");
    else if (request->scope == EXPORT_GROUP)
        buffer_add_string(out, "the messages of this group");
    else if (message_list_work(list) || message_list_has_occurrences(list))
        buffer_add_string(out, "all listed messages");
    else
        prose_add_count(out, message_list_count(list), "listed message");
}

static void add_result(struct buffer *out, const struct browser *browser,
                       const struct export_request *request)
{
    const struct export_options *options = &request->options;
    buffer_format(out, "Enter writes the %s %s", options->split_by ? "folder" : "file",
                  options->output.path);
    buffer_format(out, ": %s, for ", options->format->name);
    add_messages(out, browser, request);
    if (options->split_by)
        buffer_format(out, ", with a file for each %s", options->split_by);
    buffer_add_string(out, ".\n");
    if (options->rest)
        buffer_format(out, "All other messages go to %s.\n", options->rest);
    else if (options->strip_dlh || options->strip_xqh)
        buffer_add_string(out, "Add rest=FILE to keep all other messages in one dump.\n");
    if (options->redact)
        buffer_format(out, "These fields are blanked: %s.\n", options->redact);
    else if (!options->columns && export_format_has(options->format, FORMAT_HAS_COLUMNS))
        buffer_add_string(
            out, "Add columns=FIELD,... to choose fields, or redact=FIELD,... to blank some.\n");
}

static void add_export_option(struct buffer *out, const struct export_options *options,
                              const struct export_option *option)
{
    const void *member = (const char *)options + option->member;
    const char *name = option->info.name;
    if (option->kind == OPTION_SWITCH && *(const bool *)member)
        shell_add_option(out, name, NULL);
    else if (option->kind == OPTION_CHOICE && *(const size_t *)member != 0)
        shell_add_option(out, name, option->info.choice(*(const size_t *)member));
    else if ((option->kind == OPTION_TEXT || option->kind == OPTION_LIST) &&
             *(const char *const *)member)
        shell_add_option(out, name, *(const char *const *)member);
}

static void add_export_options(struct buffer *out, const struct export_options *options)
{
    shell_add_option(out, "to", options->format->name);
    for (const struct change_option *change = options->changes; change; change = change->next)
        shell_add_option(out, EXPORT_OPTION(EXPORT_SET + change->kind)->name, change->argument.at);
    for (size_t id = 0; id < EXPORT_OPTION_COUNT; id++)
        add_export_option(out, options, &export_option_table[id]);
    buffer_add_string(out, " -o");
    shell_add_word(out, text_of(options->output.path));
}

/* As "3,7-9". It stops once the command is too long. */
static void add_marks(struct buffer *out, const struct number_set *marks)
{
    const char *separator = " -n ";
    size_t seen = 0;
    for (uint32_t first = 1; seen < marks->count && out->length <= COMMAND_LIMIT; first++) {
        if (!number_set_has(marks, first))
            continue;
        uint32_t last = first;
        while (number_set_has(marks, last + 1))
            last++;
        buffer_format(out, "%s%lu", separator, (unsigned long)first);
        if (last > first)
            buffer_format(out, "-%lu", (unsigned long)last);
        seen += last - first + 1;
        first = last;
        separator = ",";
    }
}

static void add_text_option(struct buffer *out, const char *name, struct text value)
{
    if (value.length == 0)
        return;
    shell_add_option(out, name, NULL);
    shell_add_word(out, value);
}

static void add_selection(struct buffer *out, const struct browser *browser,
                          const struct export_request *request, struct text filter)
{
    const struct message_list *list = browser->list;
    if (request->scope == EXPORT_CURRENT) {
        buffer_format(out, " -n %lu", (unsigned long)message_list_current(list)->number);
        return;
    }
    if (request->scope == EXPORT_MARKED) {
        add_marks(out, message_list_marks(list));
        return;
    }
    buffer_add_text(out, text_of(browser->selection_words));
    add_text_option(out, "in", message_list_values(list));
    add_text_option(out, "where", filter);
    if (request->scope == EXPORT_UNLISTED)
        shell_add_option(out, "invert", NULL);
    if (request->scope == EXPORT_LISTED &&
        !export_format_has(request->options.format, FORMAT_IS_LOADABLE))
        add_text_option(out, "sort", message_list_order(list));
}

static void add_inputs(struct buffer *out, const struct browser *browser)
{
    const struct decode_options *options = &browser->options;
    buffer_add_text(out, text_of(browser->reading_words));
    buffer_add_bytes(out, buffer_bytes(&browser->layout_words));
    if (options->local_time)
        shell_add_option(out, "local-time", NULL);
    if (options->rules)
        shell_add_option(out, "rules", options->rules->path);
    if (options->each)
        add_text_option(out, "each", options->each->name.spelling);
    if (capture_joined_sets(message_list_query(browser->list)->capture))
        shell_add_option(out, "join", NULL);
    ARRAY_EACH (path, &browser->paths) {
        bool is_like_option = (*path)[0] == '-' && (*path)[1] != '\0';
        struct buffer word = {0};
        buffer_format(&word, "%s%s", is_like_option ? "./" : "", *path);
        shell_add_word(out, buffer_text(&word));
        buffer_free(&word);
    }
    if (browser->paths.count == 0) /* The built-in messages have no file. */
        buffer_add_string(out, " FILE");
}

/* --invert covers a whole selection, and the options of a match made in the browser are not kept.
 */
static bool has_command(const struct browser *browser, enum export_scope scope, struct text filter)
{
    bool is_inverted = text_starts_with(message_list_base_filter(browser->list), TEXT("-v"));
    bool is_by_number = scope == EXPORT_CURRENT || scope == EXPORT_MARKED;
    bool is_narrowed = filter.length + message_list_values(browser->list).length > 0;
    return browser->partners.others.count == 0 &&
           (is_by_number || !is_inverted || (!is_narrowed && scope != EXPORT_UNLISTED));
}

/* Takes a word, with the blank before it, off a command that shell_add_word() has made. */
static struct text take_shell_word(struct text *command)
{
    size_t end = 1;
    for (bool is_quoted = false; end < command->length && (is_quoted || command->at[end] != ' ');
         end++) {
        if (!is_quoted && command->at[end] == '\\')
            end++;
        else if (command->at[end] == '\'')
            is_quoted = !is_quoted;
    }
    struct text word = text_slice(*command, 0, end);
    *command = text_from(*command, end);
    return word;
}

/* Lines end in a backslash, so that a shell takes them as they are shown. */
static void add_command(struct buffer *out, struct text words, size_t width)
{
    const struct text start = TEXT("mqpeek export"), line_end = TEXT(" \\");
    size_t used = start.length;
    buffer_add_text(out, start);
    while (words.length > 0) {
        struct text word = take_shell_word(&words);
        if (used + safe_width(word) + line_end.length >= width) {
            buffer_format(out, "%.*s\n", TEXT_ARGS(line_end));
            used = 0;
        }
        buffer_add_text(out, word);
        used += safe_width(word);
    }
    buffer_add_byte(out, '\n');
}

void export_preview_add(struct buffer *out, struct browser *browser,
                        const struct export_request *request, struct text filter)
{
    struct buffer command = {0};
    bool has_changes = browser->changes.message_count > 0;
    add_result(out, browser, request);
    if (has_changes)
        buffer_add_string(out, export_format_has(request->options.format, FORMAT_CAN_CHANGE)
                                   ? "It includes their pending changes.\n"
                                   : "It does not make the pending changes.\n");
    add_export_options(&command, &request->options);
    add_selection(&command, browser, request, filter);
    add_inputs(&command, browser);
    if (command.length > COMMAND_LIMIT || !has_command(browser, request->scope, filter)) {
        buffer_add_string(out, "The command line for this export cannot be shown.\n");
    } else {
        buffer_format(out, "The same as a command%s:\n",
                      has_changes ? ", but without the pending changes" : "");
        add_command(out, buffer_text(&command), browser->panes.whole.width);
    }
    buffer_free(&command);
}
