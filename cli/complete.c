#include "cli/complete.h"

#include "cli/arguments.h"
#include "cli/output.h"

static void offer(const char *typed, const char *prefix, const char *word)
{
    struct buffer line = {0};
    buffer_format(&line, "%s%s\n", prefix, word);
    if (text_starts_with(buffer_text(&line), text_of(typed)))
        output_write(buffer_bytes(&line));
    buffer_free(&line);
}

static const struct option_info *option_awaiting_value(const option_array *options,
                                                       const char *word)
{
    ARRAY_EACH (each, options) {
        const struct option_info *option = *each;
        bool is_long = strncmp(word, "--", 2) == 0 && strcmp(word + 2, option->name) == 0;
        bool is_short = option->letter && word[0] == '-' && word[1] == option->letter && !word[2];
        if (option->argument && (is_long || is_short))
            return option;
    }
    return NULL;
}

void complete_print(const struct arguments *arguments)
{
    const char *const *words = arguments->operands.items;
    size_t before = size_less(arguments->operands.count, 1);
    const char *typed = arguments->operands.count > 0 ? words[before] : "";
    const struct command *command = NULL;
    for (size_t i = 0; i < before && !command; i++)
        command = command_named(words[i]);
    option_array options = {0};
    command_options(command ? command : commands[0], &options);
    const struct option_info *valued =
        before > 0 ? option_awaiting_value(&options, words[before - 1]) : NULL;
    if (valued) {
        for (size_t i = 0; valued->choice && valued->choice(i); i++)
            offer(typed, "", valued->choice(i));
    } else if (typed[0] == '-') {
        ARRAY_EACH (option, &options)
            if ((*option)->help)
                offer(typed, "--", (*option)->name);
    } else if (before == 0) {
        for (const struct command *const *each = commands + 1; *each; each++)
            offer(typed, "", (*each)->name);
    }
    ARRAY_FREE(&options);
}
