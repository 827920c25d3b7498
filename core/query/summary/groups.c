#include "core/query/summary/groups.h"

#include "core/base/sort.h"

enum { LARGE_COUNT = 1024 };

void tally_add(struct tally *tally, const struct tally *more)
{
    tally->count += more->count;
    tally->clocks |= more->clocks;
    tally->bytes += more->bytes;
    if (!more->has_times)
        return;
    tally->first = tally->has_times && tally->first < more->first ? tally->first : more->first;
    tally->last = tally->has_times && tally->last > more->last ? tally->last : more->last;
    tally->has_times = true;
}

static struct bytes key_at(const void *table, uint32_t number)
{
    return group_key(((const struct group_table *)table)->groups.items[number]);
}

struct group *groups_find(struct group_table *table, struct bytes key, uint32_t hash)
{
    hash_index_reserve(&table->index, table->groups.count);
    struct hash_slot *slot = hash_index_find(&table->index, key, hash, key_at, table);
    if (slot->place > 0)
        return table->groups.items[slot->place - 1];
    struct group *group = arena_take(&table->arena, sizeof *group + key.length);
    *group =
        (struct group){.index = (uint32_t)table->groups.count, .key_length = (uint32_t)key.length};
    memcpy(group->key, key.at, key.length);
    ARRAY_PUSH(&table->groups, group);
    *slot = (struct hash_slot){hash, group->index + 1};
    return group;
}

void groups_close(struct group_table *table)
{
    hash_index_free(&table->index);
}

/* Large groups share band 0; each smaller count has a band of its own. */
static size_t band_of(const struct group *group)
{
    return size_less(LARGE_COUNT, group->tally.count);
}

int groups_compare(const void *left, const void *right)
{
    const struct group *a = *(const struct group *const *)left;
    const struct group *b = *(const struct group *const *)right;
    if (a->tally.count != b->tally.count)
        return a->tally.count > b->tally.count ? -1 : 1;
    return COMPARE(a->index, b->index);
}

/* Few groups can be large. The rest, perhaps millions, are counted into place with no more room. */
void groups_rank(const struct group_table *table, group_array *ranked)
{
    size_t places[LARGE_COUNT + 2] = {0};
    ARRAY_EACH (group, &table->groups)
        places[band_of(*group) + 1]++;
    for (size_t band = 1; band <= LARGE_COUNT; band++)
        places[band] += places[band - 1];
    ARRAY_RESERVE(ranked, table->groups.count);
    ranked->count = table->groups.count;
    ARRAY_EACH (group, &table->groups)
        ranked->items[places[band_of(*group)]++] = *group;
    qsort(ranked->items, places[0], sizeof(const struct group *), groups_compare);
}

void groups_free(struct group_table *table)
{
    ARRAY_FREE(&table->groups);
    hash_index_free(&table->index);
    arena_free(&table->arena);
}
