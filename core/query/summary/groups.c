#include "core/query/summary/groups.h"

enum { FIRST_SLOT_COUNT = 64, DIGIT_BITS = 8, DIGIT_VALUES = 1 << DIGIT_BITS };

struct group_slot {
    uint32_t hash;
    uint32_t number; /* the group's index plus one; 0 where the slot is free */
};

void tally_add(struct tally *tally, const struct tally *more)
{
    tally->count += more->count;
    tally->bytes += more->bytes;
    if (!more->has_times)
        return;
    tally->first = tally->has_times && tally->first < more->first ? tally->first : more->first;
    tally->last = tally->has_times && tally->last > more->last ? tally->last : more->last;
    tally->has_times = true;
}

static void grow(struct group_table *table)
{
    size_t count = size_max(2 * table->slot_count, FIRST_SLOT_COUNT);
    struct group_slot *slots = memory_new(count, sizeof *slots);
    for (size_t i = 0; i < table->slot_count; i++) {
        if (table->slots[i].number == 0)
            continue;
        size_t at = table->slots[i].hash & (count - 1);
        while (slots[at].number != 0)
            at = (at + 1) & (count - 1);
        slots[at] = table->slots[i];
    }
    free(table->slots);
    table->slots = slots;
    table->slot_count = count;
}

struct group *groups_find(struct group_table *table, struct bytes key, uint32_t hash)
{
    if (4 * table->groups.count >= 3 * table->slot_count)
        grow(table);
    size_t mask = table->slot_count - 1;
    size_t at = hash & mask;
    for (; table->slots[at].number != 0; at = (at + 1) & mask) {
        size_t index = table->slots[at].number - 1;
        if (table->slots[at].hash == hash &&
            bytes_equal(group_key(table->groups.items[index]), key))
            return table->groups.items[index];
    }
    struct group *group = arena_take(&table->arena, sizeof *group + key.length);
    *group =
        (struct group){.index = (uint32_t)table->groups.count, .key_length = (uint32_t)key.length};
    memcpy(group->key, key.at, key.length);
    ARRAY_PUSH(&table->groups, group);
    table->slots[at] = (struct group_slot){hash, group->index + 1};
    return group;
}

static size_t digit_of(const struct group *group, unsigned shift)
{
    return ~group->tally.count >> shift & (DIGIT_VALUES - 1);
}

static void sort_by_digit(const group_array *from, const struct group **to, unsigned shift)
{
    size_t places[DIGIT_VALUES + 1] = {0};
    ARRAY_EACH (group, from)
        places[digit_of(*group, shift) + 1]++;
    for (size_t digit = 1; digit < DIGIT_VALUES; digit++)
        places[digit] += places[digit - 1];
    ARRAY_EACH (group, from)
        to[places[digit_of(*group, shift)]++] = *group;
}

/* A radix sort, which is stable, and linear where a browser ranks a million groups as it scans. */
void groups_rank(const struct group_table *table, group_array *ranked)
{
    uint32_t bits = 0;
    ranked->count = 0;
    ARRAY_EACH (group, &table->groups) {
        ARRAY_PUSH(ranked, *group);
        bits |= (*group)->tally.count;
    }
    for (unsigned shift = 0; bits > 0; shift += DIGIT_BITS, bits >>= DIGIT_BITS) {
        const struct group **sorted = memory_new(ranked->capacity, sizeof(const struct group *));
        sort_by_digit(ranked, sorted, shift);
        free(ranked->items);
        ranked->items = sorted;
    }
}

void groups_free(struct group_table *table)
{
    ARRAY_FREE(&table->groups);
    free(table->slots);
    arena_free(&table->arena);
}
