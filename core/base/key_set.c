#include "core/base/key_set.h"

static struct bytes key_at(const void *keys, uint32_t number)
{
    return key_list_at(keys, number);
}

size_t key_set_add(struct key_set *set, struct bytes key)
{
    if (set->index.slot_count == 0)
        set->hash_key = hash_key_new();
    hash_index_reserve(&set->index, key_set_count(set));
    uint32_t hash = (uint32_t)hash_bytes(set->hash_key, key);
    struct hash_slot *slot = hash_index_find(&set->index, key, hash, key_at, &set->keys);
    if (slot->place == 0) {
        key_list_add(&set->keys, key);
        *slot = (struct hash_slot){hash, (uint32_t)key_set_count(set)};
    }
    return slot->place - 1;
}

size_t key_set_find(const struct key_set *set, struct bytes key)
{
    if (set->index.slot_count == 0)
        return NOT_FOUND;
    uint32_t hash = (uint32_t)hash_bytes(set->hash_key, key);
    uint32_t place = hash_index_find(&set->index, key, hash, key_at, &set->keys)->place;
    return place == 0 ? NOT_FOUND : place - 1;
}

void key_set_free(struct key_set *set)
{
    key_list_free(&set->keys);
    hash_index_free(&set->index);
    *set = (struct key_set){0};
}
