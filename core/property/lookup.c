/* Follows IBM's "Property names" and the Name parameter of "MQINQMP". */
#include "core/property/lookup.h"

struct property_key property_key_of(struct text name)
{
    struct property_key key = {.is_wildcard = text_last(name) == '%'};
    key.name = text_slice(name, 0, name.length - key.is_wildcard);
    key.is_bare = !text_has_char(name, '.');
    key.in_descriptor = text_starts_with(name, DESCRIPTOR_PREFIX);
    if (key.is_wildcard)
        return key;
    if (key.in_descriptor)
        key.field = descriptor_field(text_from(name, DESCRIPTOR_PREFIX.length));
    key.synonym = synonym_named(name);
    key.element = text_of(key.synonym ? key.synonym->element : NULL);
    return key;
}

bool property_is_visible(const struct property *property, const struct decode_options *options)
{
    return property->kind == PROPERTY_PLAIN ||
           (property->kind == PROPERTY_PAIR && !options->strict);
}

static bool is_prefixed(struct text whole, struct text prefix, struct text rest)
{
    return whole.length == prefix.length + rest.length && text_starts_with(whole, prefix) &&
           text_equal(text_from(whole, prefix.length), rest);
}

static bool matches_exactly(const struct property_key *key, const struct property *property)
{
    if (property->kind == PROPERTY_PAIR)
        return text_equal(key->name, property->name) ||
               is_prefixed(key->name, PAIR_PREFIX, property->name);
    if (key->is_bare && is_prefixed(property->name, USER_PREFIX, key->name))
        return true;
    return text_equal(property->name, key->element.length > 0 ? key->element : key->name);
}

static bool pair_has_prefix(struct text name, struct text prefix)
{
    if (text_starts_with(prefix, PAIR_PREFIX) &&
        text_starts_with(name, text_from(prefix, PAIR_PREFIX.length)))
        return true;
    return text_starts_with(name, prefix) && !text_equal(prefix, USER_PREFIX);
}

bool property_matches(const struct property_key *key, const struct property *property)
{
    if (!key->is_wildcard)
        return matches_exactly(key, property);
    if (property->kind == PROPERTY_PAIR)
        return pair_has_prefix(property->name, key->name);
    /* Only a wildcard that starts with Root.MQMD matches the MQMD's fields. */
    if (key->is_bare && text_starts_with(property->name, DESCRIPTOR_PREFIX))
        return false;
    return text_starts_with(property->name, key->name) ||
           text_starts_with(property_returned_name(property), key->name);
}

static bool synonym_reaches(const struct property_key *key, struct text folder)
{
    for (const struct synonym *synonym = synonyms; synonym < synonyms + synonym_count; synonym++)
        if (text_equal(text_before(text_of(synonym->element), '.'), folder) &&
            text_starts_with(text_of(synonym->name), key->name))
            return true;
    return false;
}

bool property_key_reaches(const struct property_key *key, struct text folder)
{
    if (folder.length == 0) /* it is too damaged to have a name, so it could be any */
        return !key->in_descriptor;
    if (key->synonym)
        return text_equal(text_before(key->element, '.'), folder);
    if (!key->is_bare)
        return text_equal(text_before(key->name, '.'), folder);
    return text_is(folder, "usr") || (key->is_wildcard && (text_starts_with(folder, key->name) ||
                                                           synonym_reaches(key, folder)));
}

struct text property_full_name(const struct property_key *key, struct arena *arena)
{
    if (key->element.length > 0)
        return key->element;
    size_t start = arena->draft.length;
    buffer_add_text(&arena->draft, key->is_bare ? USER_PREFIX : TEXT(""));
    buffer_add_text(&arena->draft, key->name);
    return arena_finish(arena, start);
}

/* The elements of mqpse can be found by their synonyms, but are returned by their full names. */
static const struct synonym *returned_synonym(const struct property *property)
{
    if (property->kind == PROPERTY_PAIR || text_starts_with(property->name, USER_PREFIX) ||
        text_starts_with(property->name, TEXT("mqpse.")))
        return NULL;
    return synonym_of_element(property->name);
}

struct text property_returned_name(const struct property *property)
{
    const struct synonym *synonym = returned_synonym(property);
    if (synonym)
        return text_of(synonym->name);
    struct text bare = text_from(property->name, USER_PREFIX.length);
    bool is_user = property->kind != PROPERTY_PAIR && text_starts_with(property->name, USER_PREFIX);
    return is_user && !text_has_char(bare, '.') ? bare : property->name;
}

struct value property_value_for(const struct property_key *key, const struct property *property,
                                struct arena *arena)
{
    const struct synonym *synonym = key->is_wildcard ? returned_synonym(property) : key->synonym;
    return synonym && property->kind != PROPERTY_PAIR
               ? synonym_value(synonym, property->value, arena)
               : property->value;
}

/* The first match if `after` is NULL. */
static const struct property *next_match(const struct property_key *key, struct message *message,
                                         const struct property *after)
{
    bool only_in_mqmd = key->in_descriptor || (key->synonym && !key->synonym->element);
    if (only_in_mqmd)
        return NULL;
    message_read_tails(message);
    ARRAY_EACH (property, &message->properties)
        if ((!after || property > after) && property_is_visible(property, message->options) &&
            matches_exactly(key, property))
            return property;
    return NULL;
}

bool property_is_repeated(const struct property_key *key, struct message *message)
{
    const struct property *first = next_match(key, message, NULL);
    return first && next_match(key, message, first);
}

bool property_lookup(const struct property_key *key, struct message *message, struct value *value)
{
    const struct property *property = next_match(key, message, NULL);
    struct descriptor_view view = {message, NULL};
    if (property)
        *value = property_value_for(key, property, &message->arena);
    else if (key->field)
        *value = descriptor_value(&view, key->field);
    else
        *value = key->synonym && key->synonym->derive ? key->synonym->derive(&view) : value_null();
    return property || value->type != TYPE_NULL;
}
