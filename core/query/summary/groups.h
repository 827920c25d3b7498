/* Figures kept by key, in a hash table. */
#ifndef CORE_QUERY_SUMMARY_GROUPS_H
#define CORE_QUERY_SUMMARY_GROUPS_H

#include "core/base/arena.h"
#include "core/base/hash_index.h"

/* A dead letter's time is when it was dead-lettered; another message's, when it was put. */
enum summary_clock { CLOCK_DEAD, CLOCK_PUT, CLOCK_COUNT };

/* All zeros is no messages. Times are in milliseconds since 1970. */
struct tally {
    uint32_t count;
    bool has_times; /* false while none of its messages has had a time */
    uint8_t clocks; /* a bit for each enum summary_clock that its messages go by */
    uint64_t bytes;
    int64_t first, last;
};

void tally_add(struct tally *tally, const struct tally *more);

/* It stays where it is until its table is freed. */
struct group {
    struct tally tally;
    uint32_t index; /* in the order that groups were first seen */
    uint32_t key_length;
    uint8_t key[];
};

typedef ARRAY(const struct group *) group_array;

/* All zeros is empty. */
struct group_table {
    ARRAY(struct group *) groups;
    struct hash_index index;
    struct arena arena;
};

static inline struct bytes group_key(const struct group *group)
{
    return (struct bytes){group->key, group->key_length};
}

/* Finds the group, or adds an empty one. */
struct group *groups_find(struct group_table *table, struct bytes key, uint32_t hash);

/* Frees what only groups_find() needs, which may not be called again. */
void groups_close(struct group_table *table);

/* For qsort() of a group_array: the order of groups_rank(). */
int groups_compare(const void *left, const void *right);

/* Replaces `ranked` by all the groups, largest first; equals in the order seen. */
void groups_rank(const struct group_table *table, group_array *ranked);

void groups_free(struct group_table *table);

#endif
