/* Whether a change adds a name to a message, and which name may have been meant instead. */
#include "core/edit/change/property.h"
#include "core/text/spelling.h"

/* Names are compared between their dots, so that a shared folder does not make x like y. */
static size_t typos_between(struct text word, struct text name)
{
    size_t sum = 0;
    while (word.length > 0 && name.length > 0) {
        size_t typos = spelling_typos(text_take(&word, '.'), text_take(&name, '.'));
        if (typos == SIZE_MAX)
            return SIZE_MAX;
        sum += typos;
    }
    return word.length == 0 && name.length == 0 ? sum : SIZE_MAX;
}

/* A match stops the export, so only a long name may be more than one typo away. */
static bool is_similar(struct text word, struct text name)
{
    enum { LETTERS_PER_TYPO = 5 };
    return typos_between(word, name) <= size_max(name_last(word).length / LETTERS_PER_TYPO, 1);
}

/* The property's name as the user would type it, if that is like the name given; else empty. */
static struct text similar_name(const struct property_change *change,
                                const struct property *property, struct arena *arena)
{
    struct text word = change->adds_pair ? change->new_name : change->key->name;
    if (property->kind == PROPERTY_PAIR)
        return is_similar(word, property->name)
                   ? arena_format(arena, "%.*s%.*s", TEXT_ARGS(PAIR_PREFIX),
                                  TEXT_ARGS(property->name))
                   : TEXT("");
    if (change->adds_pair || property->kind == PROPERTY_BROKEN)
        return TEXT("");
    struct text name = change->key->is_bare ? property_returned_name(property) : property->name;
    return is_similar(word, name) ? arena_copy(arena, name) : TEXT("");
}

static bool was_added(const change_list *changes, const struct change_effect *effects, size_t count,
                      const struct property *property)
{
    for (size_t i = 0; i < count; i++)
        if (effects[i].kind == EFFECT_ADDED &&
            property_change_matches(changes->items[i]->sets, property))
            return true;
    return false;
}

struct change_effect change_predict_effect(const change_list *changes,
                                           const struct change_effect *effects, size_t index,
                                           struct message *message)
{
    const struct property_change *change = changes->items[index]->sets;
    struct change_effect effect = {.kind = EFFECT_CHANGED};
    if (!change)
        return effect;
    message_read_tails(message);
    ARRAY_EACH (property, &message->properties)
        if (property_change_matches(change, property))
            return effect;
    effect.kind = EFFECT_ADDED;
    for (size_t i = 0; i < message->properties.count && !change->type; i++) {
        const struct property *property = &message->properties.items[i];
        if (effect.similar.length == 0 && !was_added(changes, effects, index, property))
            effect.similar = similar_name(change, property, &message->arena);
    }
    return effect;
}
