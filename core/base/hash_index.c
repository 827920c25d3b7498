#include "core/base/hash_index.h"

#include "core/base/memory.h"

enum { FIRST_SLOT_COUNT = 64 };

void hash_index_grow(struct hash_index *index)
{
    size_t count = size_max(2 * index->slot_count, FIRST_SLOT_COUNT);
    struct hash_slot *slots = memory_new(count, sizeof *slots);
    for (size_t i = 0; i < index->slot_count; i++) {
        if (index->slots[i].place == 0)
            continue;
        size_t at = index->slots[i].hash & (count - 1);
        while (slots[at].place != 0)
            at = (at + 1) & (count - 1);
        slots[at] = index->slots[i];
    }
    free(index->slots);
    *index = (struct hash_index){slots, count};
}

void hash_index_free(struct hash_index *index)
{
    free(index->slots);
    *index = (struct hash_index){0};
}
