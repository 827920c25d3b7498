#include "core/field/name.h"

#include "core/message/headers/folder.h"
#include "core/property/lookup.h"
#include "core/text/spelling.h"

/* A comma in parentheses is between the subscripts of a layout's field. */
struct text name_take_before(struct text *rest, char separator)
{
    bool in_backticks = false;
    bool in_parentheses = false;
    size_t end = 0;
    for (; end < rest->length; end++) {
        char c = rest->at[end];
        in_backticks ^= c == '`';
        if (!in_backticks && (c == '(' || c == '[' || c == ')' || c == ']'))
            in_parentheses = c == '(' || c == '[';
        if (c == separator && !in_backticks && !in_parentheses)
            break;
    }
    struct text item = text_trimmed(text_slice(*rest, 0, end));
    *rest = text_from(*rest, end + 1);
    return item;
}

struct text name_list_take(struct text *rest)
{
    return name_take_before(rest, ',');
}

struct text name_unquoted(struct text written, struct arena *arena)
{
    size_t start = arena->draft.length;
    bool inside = false;
    for (size_t i = 0; i < written.length; i++) {
        bool is_doubled = inside && written.at[i] == '`' && text_char(written, i + 1) == '`';
        i += is_doubled;
        if (written.at[i] != '`' || is_doubled)
            buffer_add_byte(&arena->draft, (uint8_t)written.at[i]);
        else
            inside = !inside;
    }
    return arena_finish(arena, start);
}

struct text name_last(struct text spelling)
{
    struct text last = spelling;
    while (spelling.length > 0)
        last = text_take(&spelling, '.');
    return text_before(text_before(last, '('), '[');
}

/* A selector takes an added name for a property under --strict, as a queue manager would. */
bool name_parse_item(struct name *name, struct text item, const struct decode_options *options,
                     struct arena *arena, struct error *error)
{
    struct decode_options lenient = *options;
    lenient.strict = false;
    if (!name_parse(name, name_unquoted(item, arena), &lenient, arena, error))
        return false;
    if (options->strict && name->kind != NAME_PROPERTY)
        return FAIL(error, "%s is a name that mqpeek adds, and --strict leaves those out",
                    name->spelling.at);
    return true;
}

bool name_parse_list(name_list *names, struct text list, const struct decode_options *options,
                     struct arena *arena, struct error *error)
{
    do {
        struct name name;
        if (!name_parse_item(&name, name_list_take(&list), options, arena, error))
            return false;
        ARRAY_PUSH(names, name);
    } while (list.length > 0);
    return true;
}

/* Flags, encodings and CCSIDs are known by their numbers, and their names would only be long. */
static const struct constant *constant_for(const struct name *name, struct value value)
{
    if (!name->groups || !type_is_integer(value.type))
        return NULL;
    if (name->field && (name->field->sense == SENSE_ENCODING || name->field->sense == SENSE_CCSID))
        return NULL;
    return constant_find(name->groups, value.integer);
}

struct text name_display(const struct name *name, struct value value, struct arena *arena)
{
    const struct constant *constant = constant_for(name, value);
    if (!constant)
        return value_as_text(value, arena);
    size_t start = arena->draft.length;
    buffer_add_integer(&arena->draft, value.integer);
    buffer_add_byte(&arena->draft, ' ');
    buffer_add_string(&arena->draft, constant_short_name(constant));
    return arena_finish(arena, start);
}

/* Looking for it is slow, and no constant has a dot. */
static bool is_constant(struct text spelling)
{
    return text_starts_with(spelling, TEXT("MQ")) && !text_has_char(spelling, '.') &&
           constant_named(spelling);
}

/* A selector reads such a name as one word, subscripts included. */
static bool is_plain_body_name(struct text spelling)
{
    bool in_subscript = false;
    for (size_t i = 0; i < spelling.length; i++) {
        char c = spelling.at[i];
        if (in_subscript ? !ascii_is_digit(c) && c != ',' && c != ')'
                         : !name_is_word_byte(c) && c != '(')
            return false;
        in_subscript = c == '(' || (in_subscript && c != ')');
    }
    return text_starts_with_any_case(spelling, TEXT("Body."));
}

static bool is_plain_word(struct text spelling)
{
    return is_plain_body_name(spelling) ||
           (property_name_check(spelling, NAME_TO_SELECT).reason == RC_NONE &&
            !ascii_is_digit(text_char(spelling, 0)) && !folder_is_keyword(spelling) &&
            !text_starts_with(spelling, TEXT("JMS_IBM_")) && !is_constant(spelling));
}

void name_add_quoted(struct buffer *out, struct text spelling)
{
    if (is_plain_word(spelling))
        buffer_add_text(out, spelling);
    else
        buffer_add_quoted(out, spelling, '`');
}

struct text name_quoted(struct text spelling, struct arena *arena)
{
    size_t start = arena->draft.length;
    name_add_quoted(&arena->draft, spelling);
    return arena_finish(arena, start);
}

static bool note_found(void *is_found, const struct field *field)
{
    (void)field;
    *(bool *)is_found = true;
    return false;
}

static bool count_to_two(void *count, const struct field *field)
{
    (void)field;
    return ++*(size_t *)count < 2;
}

bool name_repeats(const struct name *name, struct message *message)
{
    size_t count = 0;
    if (name->kind == NAME_PROPERTY)
        return property_is_repeated(name->source, message);
    for (size_t i = 0; name->structure && i < message->headers.count; i++)
        count += message->headers.items[i].structure == name->structure;
    if (name->may_repeat)
        name->each(name, message, (struct field_visitor){count_to_two, &count, false});
    return count > 1;
}

bool name_occurs(const struct name *name, struct message *message)
{
    struct value value;
    bool is_found = false;
    if (name->kind == NAME_PROPERTY)
        return property_lookup(name->source, message, &value);
    if (!name->each)
        return name_value(name, message).type != TYPE_NULL;
    name->each(name, message, (struct field_visitor){note_found, &is_found, false});
    return is_found;
}
