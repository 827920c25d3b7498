#include "cli/dialogue.h"

#include <unistd.h>

#include "cli/explanation.h"
#include "cli/output.h"
#include "core/base/file.h"
#include "core/explain/explain.h"
#include "core/export/result_json.h"
#include "core/message/headers/words.h"
#include "core/property/report.h"
#include "core/property/snippet.h"
#include "core/source/source.h"
#include "core/text/spelling.h"

/* A console command that is not an MQ call. */
struct local_command {
    const char *name, *operands, *help;
    /* False if it has reported an error. */
    bool (*run)(struct dialogue *dialogue, struct text rest);
};

static void print(struct dialogue *dialogue)
{
    dialogue->is_over |= !output_write(buffer_bytes(&dialogue->out));
    dialogue->out.length = 0;
}

static bool parse(struct dialogue *dialogue, struct text line, size_t number, struct call *call)
{
    struct call_error fault;
    if (call_parse(line, &dialogue->arena, call, &fault))
        return true;
    struct buffer *out = &dialogue->out;
    if (number > 0)
        buffer_format(out, "line %zu: ", number);
    complain("%.*s%s", TEXT_ARGS(buffer_text(out)), fault.error.message);
    out->length = 0;
    call_error_point(out, line, &fault);
    descriptor_write(STDERR_FILENO, buffer_bytes(out));
    out->length = 0;
    return false;
}

/* An inquiry without a name uses the name of the last inquiry. */
static struct text with_last_name(struct dialogue *dialogue, struct text line)
{
    enum verb verb;
    if (!verb_named(line, &verb) || !verb_inquires(verb) || dialogue->name.length == 0)
        return line;
    size_t start = dialogue->arena.draft.length;
    buffer_format(&dialogue->arena.draft, "%s ", call_verbs[verb].name);
    buffer_add_bytes(&dialogue->arena.draft, buffer_bytes(&dialogue->name));
    return arena_finish(&dialogue->arena, start);
}

static bool show_code(struct dialogue *dialogue, struct text line,
                      void (*write)(struct buffer *, const struct handle *, const struct call *))
{
    struct call call;
    if (line.length == 0)
        line = dialogue->last.length > 0 ? buffer_text(&dialogue->last) : TEXT("first %");
    if (!parse(dialogue, with_last_name(dialogue, line), 0, &call))
        return false;
    write(&dialogue->out, &dialogue->handle, &call);
    return true;
}

static bool show_rpg(struct dialogue *dialogue, struct text rest)
{
    return show_code(dialogue, rest, snippet_rpg);
}

static bool show_c(struct dialogue *dialogue, struct text rest)
{
    return show_code(dialogue, rest, snippet_c);
}

static bool explain(struct dialogue *dialogue, struct text rest)
{
    (void)dialogue;
    return explanation_print(rest.length > 0 ? rest : TEXT("MQINQMP"));
}

static bool quit(struct dialogue *dialogue, struct text rest)
{
    (void)rest;
    dialogue->is_over = true;
    return true;
}

static bool help(struct dialogue *dialogue, struct text rest);

static const struct local_command local_commands[] = {
    {"rpg", "[CALL]", "the last call, or this one, as ILE RPG", show_rpg},
    {"c", "[CALL]", "the same as C", show_c},
    {"explain", "WORD", "look up a code, constant, field or CCSID", explain},
    {"help", "", "this list", help},
    {"quit", "", "leave; so does Ctrl-D", quit},
    {"exit", "", NULL, quit},
};

static bool help(struct dialogue *dialogue, struct text rest)
{
    (void)rest;
    report_help(&dialogue->out);
    buffer_add_string(&dialogue->out, "Also:\n");
    for (const struct local_command *command = local_commands;
         command < local_commands + COUNT_OF(local_commands); command++)
        if (command->help)
            report_help_line(&dialogue->out, command->name, " ", command->operands, command->help);
    return true;
}

static bool print_result(void *context, const struct console_result *result)
{
    struct dialogue *dialogue = context;
    if (dialogue->as_json)
        result_json(&dialogue->out, result, 0);
    else
        report_text(&dialogue->out, result, output_width(SIZE_MAX) - 1);
    print(dialogue);
    return !dialogue->is_over;
}

static bool run_local_command(struct dialogue *dialogue, const struct local_command *command,
                              struct text rest)
{
    if (!dialogue->calls || command->run == quit)
        return command->run(dialogue, rest);
    complain("%s does not work with --all-messages", command->name);
    return false;
}

static bool run_line(struct dialogue *dialogue, struct text line, size_t number)
{
    struct text rest = line;
    struct text word = text_take(&rest, ' ');
    for (const struct local_command *command = local_commands;
         command < local_commands + COUNT_OF(local_commands); command++)
        if (text_is_any_case(word, command->name))
            return run_local_command(dialogue, command, text_trimmed(rest));
    struct call call;
    line = with_last_name(dialogue, line);
    if (!parse(dialogue, line, number, &call))
        return false;
    if (verb_inquires(call.verb)) {
        dialogue->name.length = 0;
        words_quote(&dialogue->name, call.name);
    }
    if (call.verb != VERB_APP) {
        dialogue->last.length = 0;
        buffer_add_text(&dialogue->last, line);
    }
    if (dialogue->calls)
        ARRAY_PUSH(dialogue->calls, call);
    else
        console_run(&dialogue->handle, &call, print_result, dialogue);
    return true;
}

static struct text without_prompt(struct text line)
{
    struct text prompt = text_trimmed(TEXT(DIALOGUE_PROMPT));
    line = text_trimmed(line);
    return text_starts_with(line, prompt) ? text_trimmed(text_from(line, prompt.length)) : line;
}

void dialogue_take(struct dialogue *dialogue, struct text line, size_t number)
{
    struct error error;
    if (!file_check_text("the script", text_bytes(line), &error)) {
        complain_of(&error);
        dialogue->has_mistake = dialogue->is_over = true;
        return;
    }
    /* A script may come from an editor that marks UTF-8, or be pasted from the screen. */
    line = without_prompt(file_text(text_bytes(line)));
    if (line.length == 0 || line.at[0] == '#')
        return;
    if (dialogue->calls)
        line = arena_copy(&dialogue->arena, line);
    else
        arena_reset(&dialogue->arena);
    dialogue->has_mistake |= !run_line(dialogue, line, number);
    print(dialogue);
}

struct word_search {
    struct text typed;
    struct completions *list;
};

static void offer(void *context, struct text word)
{
    const struct word_search *search = context;
    if (text_starts_with_any_case(word, search->typed))
        ARRAY_PUSH(&search->list->words, arena_copy(&search->list->arena, word));
}

void dialogue_complete(void *dialogue, struct text line, struct completions *list)
{
    console_complete(&((struct dialogue *)dialogue)->handle, line, list);
    struct word_search search = {text_from(line, list->start), list};
    struct text before = text_trimmed(text_slice(line, 0, list->start));
    for (size_t i = 0; before.length == 0 && i < COUNT_OF(local_commands); i++)
        if (local_commands[i].help)
            offer(&search, text_of(local_commands[i].name));
    if (text_is_any_case(before, "explain"))
        explain_each_word(offer, &search);
}

void dialogue_free(struct dialogue *dialogue)
{
    handle_close(&dialogue->handle);
    buffer_free(&dialogue->last);
    buffer_free(&dialogue->name);
    buffer_free(&dialogue->out);
    arena_free(&dialogue->arena);
}
