#include "core/field/namespace.h"

#include "core/text/spelling.h"

/* In the order in which they are tried and listed. */
static const struct namespace_row *const namespaces[NAMESPACE_COUNT] = {
    [NAMESPACE_MESSAGE] = &message_namespace, [NAMESPACE_BODY] = &body_namespace,
    [NAMESPACE_HEADER] = &header_namespace,   [NAMESPACE_WIRE] = &wire_namespace,
    [NAMESPACE_ADMIN] = &admin_namespace,     [NAMESPACE_RULE] = &rule_namespace,
    [NAMESPACE_OTHER] = &other_namespace,     [NAMESPACE_PROPERTY] = &property_namespace,
};

enum parse_result builtin_parse(const struct builtin_field *table, struct name *name)
{
    for (; table->spelling; table++) {
        if (text_is_any_case(name->spelling, table->spelling)) {
            name->kind = table->kind;
            name->read = table->read;
            return PARSE_FOUND;
        }
    }
    return PARSE_UNKNOWN;
}

void builtin_list(const struct builtin_field *table, const struct name_visitor *visitor)
{
    for (; table->spelling; table++)
        visitor->visit(visitor->context, text_of(table->spelling));
}

/* Whether it is surely meant as an added name, and not as a property in some folder. */
static bool is_reserved(const struct name_request *request)
{
    struct text prefix = request->prefix;
    if (prefix.length == request->name->spelling.length)
        return text_starts_with(prefix, TEXT("MQ")) && structure_named(prefix);
    for (size_t i = 0; i < NAMESPACE_COUNT; i++)
        if (namespaces[i]->prefix && text_is(prefix, namespaces[i]->prefix))
            return true;
    return text_starts_with(prefix, TEXT("MQ")) || structure_named(prefix);
}

static bool refuse_unknown(const struct name_request *request)
{
    struct text spelling = request->name->spelling;
    const struct structure *structure = structure_named(request->prefix);
    if (structure && request->member.length == 0)
        return FAIL(request->error, "%s is a structure; name one of its fields, as %s.%s",
                    structure->name, structure->name, structure->key_fields[0]);
    struct text nearest = name_nearest(spelling, request->options, request->arena);
    if (nearest.length == 0)
        return FAIL(request->error, "there is no field %s", spelling.at);
    return FAIL(request->error, "there is no field %s; did you mean %s?", spelling.at,
                name_quoted(nearest, request->arena).at);
}

/* Under --strict every name is a property's, as it is to a queue manager. */
bool name_parse(struct name *name, struct text spelling, const struct decode_options *options,
                struct arena *arena, struct error *error)
{
    *name = (struct name){.spelling = arena_copy(arena, spelling)};
    struct name_request request = {name, {0}, name->spelling, options, arena, error};
    request.prefix = text_take(&request.member, '.');
    if (spelling.length == 0)
        return FAIL(error, "a field name is missing");
    for (enum namespace_id id = 0; id < NAMESPACE_PROPERTY && !options->strict; id++) {
        const struct namespace_row *row = namespaces[id];
        if (row->prefix && !text_is_any_case(request.prefix, row->prefix))
            continue;
        name->space = id;
        enum parse_result result = row->parse(&request);
        if (result != PARSE_UNKNOWN)
            return result == PARSE_FOUND;
    }
    if (!options->strict && is_reserved(&request))
        return refuse_unknown(&request);
    name->space = NAMESPACE_PROPERTY;
    return property_namespace.parse(&request) == PARSE_FOUND;
}

void name_each(const struct name_visitor *visitor, const struct decode_options *options,
               struct arena *arena)
{
    for (size_t i = 0; i < NAMESPACE_COUNT && !options->strict; i++)
        if (namespaces[i]->list)
            namespaces[i]->list(visitor, options, arena);
}

/* The likeliest fault is in the member; then in the group; then that the group is left out. */
struct guesses {
    struct text group;
    struct spelling member;
    struct text in_group;
    struct spelling whole;
    struct text elsewhere;
};

static void guess(void *context, struct text spelling)
{
    struct guesses *guesses = context;
    struct text member = spelling;
    struct text group = text_take(&member, '.');
    if (guesses->group.length == group.length && text_starts_with_any_case(guesses->group, group)) {
        spelling_offer(&guesses->member, member);
        if (guesses->member.nearest.at == member.at)
            guesses->in_group = spelling;
    }
    if (text_is_any_case(guesses->member.word, member.at)) {
        if (guesses->group.length > 0)
            spelling_offer(&guesses->whole, spelling);
        if (guesses->elsewhere.length == 0)
            guesses->elsewhere = spelling;
    }
}

struct text name_nearest(struct text word, const struct decode_options *options,
                         struct arena *arena)
{
    size_t dot = text_find_char(word, 0, '.');
    struct guesses guesses = {
        .group = text_slice(word, 0, dot == NOT_FOUND ? 0 : dot),
        .member.word = dot == NOT_FOUND ? word : text_from(word, dot + 1),
        .whole.word = word,
    };
    name_each(&(struct name_visitor){guess, &guesses, true}, options, arena);
    if (guesses.in_group.length > 0)
        return guesses.in_group;
    return guesses.whole.nearest.length > 0 ? guesses.whole.nearest : guesses.elsewhere;
}
