/* The slots of a hash table. The table's owner stores the keys, and numbers them from 0. */
#ifndef CORE_BASE_HASH_INDEX_H
#define CORE_BASE_HASH_INDEX_H

#include "core/base/bytes.h"

struct hash_slot {
    uint32_t hash;
    uint32_t place; /* the key's number plus one; 0 where the slot is free */
};

/* All zeros is empty. */
struct hash_index {
    struct hash_slot *slots;
    size_t slot_count; /* a power of two */
};

void hash_index_grow(struct hash_index *index);
void hash_index_free(struct hash_index *index);

/* Makes room for one more key. */
static inline void hash_index_reserve(struct hash_index *index, size_t key_count)
{
    if (4 * key_count >= 3 * index->slot_count)
        hash_index_grow(index);
}

typedef struct bytes key_getter(const void *owner, uint32_t number);

/* The slot that holds the key, or else the free one where it belongs. The index must have slots. */
ALWAYS_INLINE struct hash_slot *hash_index_find(const struct hash_index *index, struct bytes key,
                                                uint32_t hash, key_getter *key_at,
                                                const void *owner)
{
    for (size_t at = hash;; at++) {
        struct hash_slot *slot = &index->slots[at & (index->slot_count - 1)];
        if (slot->place == 0 ||
            (slot->hash == hash && bytes_equal(key_at(owner, slot->place - 1), key)))
            return slot;
    }
}

#endif
