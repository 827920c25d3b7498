#include "core/query/selector/complete.h"

#include "core/field/walk.h"
#include "core/message/headers/folder.h"
#include "core/message/outline.h"
#include "core/property/lookup.h"
#include "core/query/selector/token.h"
#include "core/text/spelling.h"

enum { STORED_LIMIT = 20000 }; /* values of one message that are looked at */

struct request {
    struct completions *completions;
    const struct decode_options *options;
    struct text typed;     /* without backticks */
    spelling_array stored; /* the names of properties and body fields that messages have */
};

/* A property's name is text from a message, which a prompt would show as it stands. */
static void add(const struct request *request, struct text word)
{
    struct completions *completions = request->completions;
    if (!completions_can_show(word))
        return;
    word = arena_copy(&completions->arena, word);
    ARRAY_PUSH(&completions->words, word);
}

static void offer_words(const struct request *request, const char *const *words)
{
    for (; *words; words++)
        if (text_starts_with_any_case(text_of(*words), request->typed))
            add(request, text_of(*words));
}

static void add_name(const struct request *request, struct text spelling)
{
    struct arena *arena = &request->completions->arena;
    size_t start = arena->draft.length;
    name_add_quoted(&arena->draft, spelling);
    add(request, arena_finish(arena, start));
}

static void offer_name(const struct request *request, struct text spelling)
{
    if (text_starts_with_any_case(spelling, request->typed))
        add_name(request, spelling);
}

static void offer_by_last_name(void *context, struct text spelling)
{
    const struct request *request = context;
    if (text_starts_with_any_case(name_last(spelling), request->typed))
        add_name(request, spelling);
}

/* Where nothing starts with what was typed, it may be the part after the dot. */
static void offer_last_names(struct request *request)
{
    if (request->completions->words.count > 0)
        return;
    name_each(&(struct name_visitor){offer_by_last_name, request, false}, request->options,
              &request->completions->arena);
    ARRAY_EACH (spelling, &request->stored)
        offer_by_last_name(request, *spelling);
}

/* There are hundreds, so only their groups are offered until one is typed. */
static void offer_grouped(const struct request *request, struct text spelling, size_t group_length)
{
    if (request->typed.length >= group_length)
        offer_name(request, spelling);
    else if (text_starts_with_any_case(spelling, request->typed))
        add(request, text_slice(spelling, 0, group_length));
}

static void offer_added(void *request, struct text spelling)
{
    offer_grouped(request, spelling, text_find_char(spelling, 0, '.') + 1);
}

/* A path is also offered from any later step, as Body.city is for Body.customer.city. */
static void offer_path(const struct request *request, struct text spelling)
{
    const struct text prefix = TEXT("Body.");
    struct arena *arena = &request->completions->arena;
    offer_grouped(request, spelling, prefix.length);
    if (request->typed.length <= prefix.length ||
        text_starts_with_any_case(spelling, request->typed) || text_has_char(spelling, '\\'))
        return;
    for (struct text rest = text_from(spelling, prefix.length);
         text_take(&rest, '.'), rest.length > 0;)
        if (text_starts_with_any_case(rest, text_from(request->typed, prefix.length)))
            offer_name(request, arena_format(arena, "Body.%.*s", TEXT_ARGS(rest)));
}

/* A property is offered by its short name, unless its folder has been typed. */
static void offer_stored(const struct request *request, struct text spelling)
{
    bool is_pair = text_starts_with(spelling, TEXT("rfh."));
    struct text returned = is_pair ? text_from(spelling, strlen("rfh."))
                                   : property_returned_name(&(struct property){.name = spelling});
    if (text_starts_with(spelling, TEXT("Body.")))
        offer_path(request, spelling);
    else
        offer_name(request,
                   text_starts_with_any_case(returned, request->typed) ? returned : spelling);
}

static void offer_names(struct request *request)
{
    struct arena *arena = &request->completions->arena;
    struct name_visitor visitor = {offer_added, request, false};
    name_each(&visitor, request->options, arena);
    for (size_t i = 0; i < structure_mqmd.field_count; i++)
        if (descriptor_field(text_of(structure_mqmd.fields[i].name)))
            offer_grouped(request,
                          arena_format(arena, "Root.MQMD.%s", structure_mqmd.fields[i].name),
                          DESCRIPTOR_PREFIX.length);
    for (size_t i = 0; i < synonym_count && request->typed.length > 0; i++)
        offer_name(request, text_of(synonyms[i].name));
    ARRAY_EACH (spelling, &request->stored)
        offer_stored(request, *spelling);
    /* RPG names only for those who start to type one. */
    visitor.rpg = true;
    if (request->completions->words.count == 0)
        name_each(&visitor, request->options, arena);
}

/* Those of the groups; without groups, any whose own group has been typed. */
static void offer_constants(const struct request *request, const char *groups)
{
    for (const struct constant *row = constants; row < constants + constant_count; row++) {
        bool fits = groups ? constant_is_among(row, groups) : text_has_char(request->typed, '_');
        if (fits && (text_starts_with_any_case(text_of(row->c_name), request->typed) ||
                     (groups && text_starts_with_any_case(text_of(constant_short_name(row)),
                                                          request->typed))))
            add(request, text_of(row->c_name));
    }
}

static enum field_action note_field(struct field_walk *walk, struct field *field)
{
    struct request *request = walk->context;
    bool is_stored = field->property ? property_is_visible(field->property, request->options)
                                     : field->space == NAMESPACE_BODY && !field->fixed &&
                                           !field->item && !request->options->strict;
    struct text spelling =
        is_stored && field->kind == FIELD_VALUE ? field_reference(walk->message, field) : TEXT("");
    if (spelling.length > 0)
        ARRAY_PUSH(&request->stored, spelling);
    return request->stored.count < STORED_LIMIT ? WALK_ON : WALK_STOP;
}

/* `line` ends at the cursor. */
static struct request begin(struct completions *completions, struct text line, size_t start,
                            const struct vocabulary *vocabulary)
{
    arena_reset(&completions->arena);
    completions->words.count = 0;
    completions->start = start;
    struct request request = {completions, vocabulary->options,
                              .typed = name_unquoted(text_from(line, start), &completions->arena)};
    if (vocabulary->message)
        message_walk(&(struct field_walk){vocabulary->message, FIELD_VALUE, &request, note_field,
                                          .skips_ranges = true, .text_limit = OUTLINE_TEXT_LIMIT});
    ARRAY_EACH (spelling, &vocabulary->names)
        ARRAY_PUSH(&request.stored, *spelling);
    request.stored.count = text_sort_unique(request.stored.items, request.stored.count);
    return request;
}

static void end(struct request *request)
{
    completions_sort(request->completions);
    ARRAY_FREE(&request->stored);
}

/* What comes before the word at the cursor. */
struct context {
    struct token before, previous; /* the last two tokens */
    struct token subject;          /* the first name of the condition in hand */
    bool in_between;               /* the next AND joins two bounds */
};

static bool is_name(struct token token)
{
    return token.kind == TOKEN_WORD && !folder_is_keyword(token.text);
}

static void pass(struct context *context, struct token token)
{
    bool is_and = token_is(token, "AND");
    if (token_is(token, "OR") || (is_and && !context->in_between))
        context->subject = (struct token){0};
    else if (is_name(token) && context->subject.kind == TOKEN_END)
        context->subject = token;
    context->in_between = token_is(token, "BETWEEN") || (context->in_between && !is_and);
    context->before = context->previous;
    context->previous = token;
}

static bool ends_operand(struct token token)
{
    if (token.kind == TOKEN_WORD)
        return is_name(token) || token_is(token, "TRUE") || token_is(token, "FALSE") ||
               token_is(token, "NULL");
    return token.kind == TOKEN_SIGN ? token_is(token, ")") : token.kind != TOKEN_END;
}

static void offer_operands(struct request *request, struct token subject)
{
    static const char *const starters[] = {"NOT", NULL};
    static const char *const truths[] = {"TRUE", "FALSE", NULL};
    struct arena *arena = &request->completions->arena;
    struct name name;
    struct error error;
    if (name_parse(&name, name_unquoted(subject.text, arena), request->options, arena, &error) &&
        name.groups)
        offer_constants(request, name.groups);
    if (request->completions->words.count > 0)
        return;
    offer_names(request);
    offer_words(request, subject.kind == TOKEN_END ? starters : truths);
    if (!request->options->strict)
        offer_constants(request, NULL);
    offer_last_names(request);
}

static void offer_in_context(struct request *request, const struct context *context)
{
    static const char *const operators[] = {"AND", "OR",   "BETWEEN", "IN",
                                            "IS",  "LIKE", "NOT",     NULL};
    static const char *const joints[] = {"AND", "OR", NULL};
    static const char *const after_pattern[] = {"AND", "OR", "ESCAPE", NULL};
    static const char *const negatable[] = {"BETWEEN", "IN", "LIKE", NULL};
    static const char *const after_is[] = {"NOT", "NULL", NULL};
    bool after_not = token_is(context->previous, "NOT");
    if (token_is(context->previous, "IS") || (after_not && token_is(context->before, "IS")))
        offer_words(request, after_is + after_not);
    else if (after_not && ends_operand(context->before))
        offer_words(request, negatable);
    else if (!ends_operand(context->previous))
        offer_operands(request, context->subject);
    else if (token_is(context->before, "LIKE"))
        offer_words(request, after_pattern);
    else
        offer_words(request, is_name(context->previous) ? operators : joints);
}

void complete_selector(struct completions *completions, struct text line, size_t cursor,
                       const struct vocabulary *vocabulary)
{
    struct context context = {0};
    line = text_slice(line, 0, cursor);
    struct token token = token_at(line, 0);
    while (token.kind != TOKEN_END &&
           (token_end(token) < line.length || token.kind == TOKEN_SIGN)) {
        pass(&context, token);
        token = token_at(line, token_end(token));
    }
    struct request request = begin(completions, line, token.offset, vocabulary);
    if (token.kind == TOKEN_END || token.kind == TOKEN_WORD)
        offer_in_context(&request, &context);
    end(&request);
}

void complete_names(struct completions *completions, struct text line, size_t cursor,
                    const struct vocabulary *vocabulary)
{
    line = text_slice(line, 0, cursor);
    struct text item = {0};
    for (struct text rest = line; rest.length > 0;)
        item = name_list_take(&rest);
    bool is_at_cursor = item.length > 0 && item.at + item.length == line.at + line.length;
    size_t start = is_at_cursor ? line.length - item.length + (item.at[0] == '-') : line.length;
    struct request request = begin(completions, line, start, vocabulary);
    offer_names(&request);
    offer_last_names(&request);
    end(&request);
}
