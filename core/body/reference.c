#include "core/body/reference.h"

#include "core/body/body.h"
#include "core/body/content.h"

typedef ARRAY(struct text) text_array;

/* The same for all names that one step of a path matches. */
static struct text folded(struct text name, struct arena *arena)
{
    size_t start = arena->draft.length;
    for (size_t i = 0; i < name.length; i++) {
        buffer_add_byte(&arena->draft, name.at[i] == '-' ? '_' : (uint8_t)ascii_upper(name.at[i]));
        if (name.at[i] == ':')
            arena->draft.length = start;
    }
    return arena_finish(arena, start);
}

/* The nearest field, from this one outwards, that is a step of its path; or NULL. */
static const struct field *step_of(const struct field *field)
{
    while (field->parent && field->name.length == 0)
        field = field->parent;
    return field->parent ? field : NULL;
}

static enum field_action collect(struct field_walk *walk, struct field *field)
{
    text_array *names = walk->context;
    if (field->kind != FIELD_LIST && field->parent && step_of(field->parent) &&
        field->name.length <= REFERENCE_LIMIT)
        ARRAY_PUSH(names, folded(field->name, &walk->message->arena));
    return WALK_ON;
}

static void find_inner_names(struct inner_names *inner, struct message *message)
{
    text_array names = {0};
    body_walk(&(struct field_walk){message, FIELD_VALUE, &names, collect, .skips_ranges = true});
    size_t count = text_sort_unique(names.items, names.count);
    *inner =
        (struct inner_names){true, arena_new(&message->arena, count, sizeof *inner->names), count};
    for (size_t i = 0; i < count; i++)
        inner->names[i] = names.items[i];
    ARRAY_FREE(&names);
}

static int compare_names(const void *first, const void *second)
{
    return bytes_compare(text_bytes(*(const struct text *)first),
                         text_bytes(*(const struct text *)second));
}

/*
 * A path that starts with this name could also match deeper in the body, or mean something else.
 * A long body is not looked through.
 */
static bool is_ambiguous(struct message *message, struct text first, bool is_only_step)
{
    if (message->options->layout ||
        body_content(message, OUTLINE_TEXT_LIMIT)->bytes.length > OUTLINE_TEXT_LIMIT ||
        (is_only_step && reference_is_reserved(first)))
        return true;
    struct inner_names *inner = body_inner_names(message);
    if (!inner->is_known)
        find_inner_names(inner, message);
    struct text key = folded(first, &message->arena);
    return bsearch(&key, inner->names, inner->count, sizeof key, compare_names) != NULL;
}

static bool is_xml(const struct field *field)
{
    return field->syntax >= SYNTAX_XML_TEXT && field->syntax <= SYNTAX_XML_MARKUP;
}

/* A prefix is left out, because the next message may use another for the same XML namespace. */
static struct text step_name(const struct field *step)
{
    size_t colon = is_xml(step) ? text_find_char(step->name, 0, ':') : NOT_FOUND;
    return colon < step->name.length - 1 ? text_from(step->name, colon + 1) : step->name;
}

void reference_add_step(struct buffer *out, struct text name)
{
    buffer_add_string(out, text_is(name, "$") ? ".\\" : ".");
    for (size_t i = 0; i < name.length; i++) {
        if (ascii_is_one_of(name.at[i], ".([\\"))
            buffer_add_byte(out, '\\');
        buffer_add_byte(out, (uint8_t)name.at[i]);
    }
}

static void add_steps(struct buffer *out, const struct field *step)
{
    if (!step)
        return;
    add_steps(out, step_of(step->parent));
    reference_add_step(out, step_name(step));
}

static bool is_xml_markup(const struct field *field)
{
    return is_xml(field) && text_char(field->name, 0) == '#';
}

bool reference_is_path(const struct field *field)
{
    return field->format && field->format->add_name == reference_add && !is_xml_markup(field);
}

void reference_add(struct buffer *out, struct message *message, const struct field *field)
{
    const struct field *last = step_of(field);
    if (!last || is_xml_markup(field))
        return;
    const struct field *first = last;
    size_t length = 0;
    size_t count = 0;
    for (const struct field *step = last; step; step = step_of(step->parent), count++) {
        length += step->name.length;
        first = step;
    }
    if (length > REFERENCE_LIMIT || count > PATH_STEP_LIMIT)
        return;
    buffer_add_string(out,
                      is_ambiguous(message, step_name(first), first == last) ? "Body.$" : "Body");
    add_steps(out, last);
}
