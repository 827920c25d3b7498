/* Distinct byte strings, numbered from 0 as they arrive. Keys are compared whole, not by hash. */
#ifndef CORE_BASE_KEY_SET_H
#define CORE_BASE_KEY_SET_H

#include "core/base/hash.h"
#include "core/base/hash_index.h"
#include "core/base/key_order.h"

/* All zeros is empty. */
struct key_set {
    struct key_list keys;
    struct hash_index index;
    struct hash_key hash_key;
};

static inline size_t key_set_count(const struct key_set *set)
{
    return set->keys.ends.count;
}

/* Returns the key's number. A new key gets the number that key_set_count() had before. */
size_t key_set_add(struct key_set *set, struct bytes key);

/* The key's number, or NOT_FOUND. Threads may share this while none adds. */
size_t key_set_find(const struct key_set *set, struct bytes key);

void key_set_free(struct key_set *set);

#endif
