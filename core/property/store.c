#include "core/property/store.h"

#include <search.h>

/* What is known of one name. The two slots are cached; NULL means that the list must be searched.
 */
struct record {
    struct text name;
    size_t properties, pairs; /* that have this name */
    size_t members;           /* properties whose names start with it and a dot */
    struct store_slot *only_property;
    struct store_slot *last_member;
};

static int compare_records(const void *a, const void *b)
{
    return bytes_compare(text_bytes(((const struct record *)a)->name),
                         text_bytes(((const struct record *)b)->name));
}

static struct record *find_record(const struct store *store, struct text name)
{
    void *node = tfind(&(struct record){.name = name}, &store->index, compare_records);
    return node ? *(struct record **)node : NULL;
}

static struct record record_of(const struct store *store, struct text name)
{
    const struct record *record = find_record(store, name);
    return record ? *record : (struct record){0};
}

static struct record *make_record(struct store *store, struct text name)
{
    struct record *record = find_record(store, name);
    if (record)
        return record;
    record = arena_new(&store->arena, 1, sizeof *record);
    record->name = name;
    memory_checked(tsearch(record, &store->index, compare_records));
    return record;
}

/* The name up to its last dot; empty if it has none. */
static struct text group_of(struct text name)
{
    while (name.length > 0 && name.at[--name.length] != '.')
        continue;
    return name;
}

static bool is_property(const struct store_slot *slot)
{
    return slot->property.kind == PROPERTY_PLAIN && !slot->derived;
}

static bool is_member(const struct store_slot *slot, struct text group)
{
    return is_property(slot) && text_starts_with(slot->property.name, group) &&
           text_char(slot->property.name, group.length) == '.';
}

/* The count of pairs is never lowered. If it is too high, the only cost is an extra search. */
static void index_pair(struct store *store, struct text name)
{
    size_t start = store->arena.draft.length;
    buffer_add_text(&store->arena.draft, PAIR_PREFIX);
    buffer_add_text(&store->arena.draft, name);
    make_record(store, arena_finish(&store->arena, start))->pairs++;
    make_record(store, name)->pairs++;
}

static void index_property(struct store *store, struct store_slot *slot)
{
    struct text name = slot->property.name;
    struct record *record = make_record(store, name);
    record->only_property = record->properties++ == 0 ? slot : NULL;
    while ((name = group_of(name)).length > 0) {
        record = make_record(store, name);
        bool is_last =
            record->members++ == 0 || !slot->next || record->last_member == slot->previous;
        record->last_member = is_last ? slot : NULL;
    }
}

static void unindex_property(struct store *store, const struct store_slot *slot)
{
    struct text name = slot->property.name;
    struct record *record = make_record(store, name);
    record->properties--;
    record->only_property = NULL;
    while ((name = group_of(name)).length > 0) {
        record = make_record(store, name);
        record->members--;
        if (record->last_member == slot)
            record->last_member = is_member(slot->previous, name) ? slot->previous : NULL;
    }
}

struct store_slot *store_insert(struct store *store, struct store_slot *previous,
                                struct store_slot slot)
{
    struct store_slot *added = arena_take(&store->arena, sizeof *added);
    if (!previous)
        previous = store->last ? store->last : &store->head;
    *added = slot;
    added->previous = previous;
    added->next = previous->next;
    previous->next = added;
    *(added->next ? &added->next->previous : &store->last) = added;
    if (added->property.kind == PROPERTY_PAIR)
        index_pair(store, added->property.name);
    else if (is_property(added))
        index_property(store, added);
    return added;
}

void store_remove(struct store *store, struct store_slot *slot)
{
    if (is_property(slot))
        unindex_property(store, slot);
    slot->previous->next = slot->next;
    *(slot->next ? &slot->next->previous : &store->last) = slot->previous;
}

/* Matches the root without reading its name, which may have ended with the message. */
static int match_any(const void *a, const void *b)
{
    (void)a;
    (void)b;
    return 0;
}

void store_free(struct store *store)
{
    while (store->index)
        tdelete(*(struct record **)store->index, &store->index, match_any);
    arena_free(&store->arena);
    *store = (struct store){0};
}

bool store_matches(const struct store *store, const struct property_key *key,
                   const struct store_slot *slot)
{
    if (!slot->derived)
        return slot->property.kind != PROPERTY_BROKEN && property_matches(key, &slot->property);
    /* A synonym comes from the MQMD only if no element gives its value. */
    if (slot->derived != key->synonym || slot->property.value.type == TYPE_NULL)
        return false;
    for (const struct store_slot *other = store->head.next; key->element.length > 0 && other;
         other = other->next)
        if (!other->derived && store_matches(store, key, other))
            return false;
    return true;
}

struct store_slot *store_next(const struct store *store, const struct property_key *key,
                              const struct store_slot *previous)
{
    struct store_slot *slot = previous->next;
    while (slot && !store_matches(store, key, slot))
        slot = slot->next;
    return slot;
}

struct store_slot *store_first(const struct store *store, const struct property_key *key,
                               struct arena *scratch)
{
    if (!key->is_wildcard && !key->synonym && record_of(store, key->name).pairs == 0) {
        struct record record = record_of(store, property_full_name(key, scratch));
        if (record.properties == 0 || record.only_property)
            return record.only_property;
    }
    return store_next(store, key, &store->head);
}

bool store_would_mix(const struct store *store, struct text name)
{
    if (record_of(store, name).members > 0)
        return true;
    while ((name = group_of(name)).length > 0)
        if (record_of(store, name).properties > 0)
            return true;
    return false;
}

struct store_slot *store_last_relative(struct store *store, struct text name)
{
    while ((name = group_of(name)).length > 0) {
        struct record *record = find_record(store, name);
        if (!record || record->members == 0)
            continue;
        for (struct store_slot *slot = store->last; !record->last_member; slot = slot->previous)
            if (is_member(slot, name))
                record->last_member = slot;
        return record->last_member;
    }
    return NULL;
}
