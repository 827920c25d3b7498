#include "tui/model/export_request.h"

#include "core/message/headers/words.h"

const char *const export_scope_names[EXPORT_SCOPE_COUNT] = {"listed", "marked", "current",
                                                            "unlisted", "group"};

static size_t scope_named_by(struct text word)
{
    size_t scope = 0;
    while (scope < EXPORT_SCOPE_COUNT && !text_is_any_case(word, export_scope_names[scope]))
        scope++;
    return scope;
}

struct text export_request_take_scope(struct text line, enum export_scope *scope)
{
    struct text rest = text_trimmed(line);
    size_t named = scope_named_by(text_take_word(&rest));
    if (named == EXPORT_SCOPE_COUNT)
        return text_trimmed(line);
    *scope = (enum export_scope)named;
    return text_trimmed(rest);
}

static bool read_option(struct export_options *options, enum export_option_id id, struct text value,
                        struct arena *arena, struct error *error)
{
    const struct option_info *option = EXPORT_OPTION(id);
    if (option->argument && value.length == 0)
        return FAIL(error, "%s needs a value: %s=%s", option->name, option->name, option->argument);
    if (!option->argument && value.length > 0)
        return FAIL(error, "%s takes no value", option->name);
    return export_options_set(options, id, value, arena, error);
}

static struct text without_dashes(struct text word)
{
    return text_from(word, text_starts_with(word, TEXT("--")) ? 2 : 0);
}

/* After the format, a word that is not an option is the path. */
static bool read_word(struct export_options *options, const struct word *word, struct arena *arena,
                      struct error *error)
{
    struct text value = without_dashes(word->text);
    struct text name = text_take(&value, '=');
    if (word->fault != WORD_SOUND)
        return FAIL(error, "%s", word_fault_text(word->fault));
    if (!options->format) {
        options->format = export_format_named(word->text);
        return options->format ||
               FAIL(error, "there is no format '%.*s'; Tab lists them", TEXT_ARGS(word->text));
    }
    for (enum export_option_id id = 0; id < EXPORT_OPTION_COUNT; id++)
        if (text_is_any_case(name, EXPORT_OPTION(id)->name))
            return read_option(options, id, value, arena, error);
    if (options->output.path || text_char(word->text, 0) == '-')
        return FAIL(
            error,
            "'%.*s' is not an option; Tab lists them. Put a path with blanks in double quotes",
            TEXT_ARGS(word->text));
    char *path = prompt_expand_path(arena_copy(arena, word->text).at);
    options->output.path = arena_copy(arena, text_of(path)).at;
    free(path);
    return true;
}

bool export_request_parse(struct export_request *request, struct text line, struct arena *arena,
                          struct error *error)
{
    struct word word;
    for (size_t at = 0; words_next(line, &at, arena, &word);) {
        if (!request->options.format && scope_named_by(word.text) < EXPORT_SCOPE_COUNT)
            request->scope = (enum export_scope)scope_named_by(word.text);
        else if (!read_word(&request->options, &word, arena, error))
            return false;
    }
    return request->options.output.path ||
           FAIL(error, "an export needs a format and a path, as in: jsonl out.jsonl");
}

static void offer_options(struct completions *completions, const struct export_format *format)
{
    for (size_t id = 0; id < EXPORT_OPTION_COUNT; id++) {
        const struct option_info *option = EXPORT_OPTION(id);
        if (!export_format_has(format, export_option_table[id].needs))
            continue;
        if (!option->choice)
            completions_add(completions, arena_format(&completions->arena, "%s%s", option->name,
                                                      option->argument ? "=" : ""));
        for (size_t i = 0; option->choice && option->choice(i); i++)
            completions_add(completions, arena_format(&completions->arena, "%s=%s", option->name,
                                                      option->choice(i)));
    }
}

static size_t start_of_last_word(struct text line)
{
    size_t start = line.length;
    while (start > 0 && text_char(line, start - 1) != ' ')
        start--;
    return start;
}

size_t export_request_find_fields(struct text line)
{
    size_t start = start_of_last_word(line);
    struct text word = text_from(line, start);
    struct text name = text_before(without_dashes(word), '=');
    for (size_t id = 0; id < EXPORT_OPTION_COUNT && text_has_char(word, '='); id++) {
        const struct option_info *option = EXPORT_OPTION(id);
        if (text_is_any_case(name, option->name) && option->argument &&
            text_starts_with(text_of(option->argument), TEXT("FIELD")))
            return start + text_before(word, '=').length + 1;
    }
    return NOT_FOUND;
}

void export_request_complete(struct completions *completions)
{
    struct export_request before = {0};
    struct error error;
    completions->start = start_of_last_word(completions->line);
    export_request_parse(&before, text_slice(completions->line, 0, completions->start),
                         &completions->arena, &error);
    for (size_t i = 0; completions->start == 0 && i < EXPORT_SCOPE_COUNT; i++)
        completions_add(completions, text_of(export_scope_names[i]));
    for (size_t i = 0; !before.options.format && i < export_format_count; i++)
        completions_add(completions, text_of(export_formats[i].name));
    if (before.options.output.path)
        offer_options(completions, before.options.format);
    else if (before.options.format)
        completions_add_files(completions);
}
