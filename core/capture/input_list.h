/*
 * The inputs of a capture, in order. The list grows while it is read, as archives are opened and
 * followed folders gain files. So an input gets its index only when a scan reaches it.
 */
#ifndef CORE_CAPTURE_INPUT_LIST_H
#define CORE_CAPTURE_INPUT_LIST_H

#include <stdatomic.h>

#include "core/base/arena.h"
#include "core/capture/input.h"

/* It starts as all zeros. One thread at a time may change it, while others get reached inputs. */
struct input_list {
    input_array named; /* what the user's paths held; fixed once a scan has started */
    size_t named_taken;
    input_array inserted; /* they come before the rest of those, and the last here is next */
    input_array owned;    /* all that were ever inserted */
    _Atomic(struct input **) reached;
    atomic_size_t reached_count, waiting_count;
    atomic_size_t file_count; /* of both those, not counting further inputs of one file */
    uint32_t files_reached;
    size_t reached_capacity;
    struct arena tables; /* keeps each outgrown table, which another thread may still be reading */
};

/* These two take ownership. Inserted inputs come next, in the order given. */
void input_list_add(struct input_list *list, struct input *input);
void input_list_insert(struct input_list *list, const input_array *inputs);

/* The first input that has no index yet, or NULL. */
struct input *input_list_next(const struct input_list *list);

/* Gives that input the next index, or passes it without giving it one. */
void input_list_reach(struct input_list *list);
void input_list_pass(struct input_list *list);

static inline size_t input_list_reached(const struct input_list *list)
{
    return atomic_load(&list->reached_count);
}

static inline struct input *input_list_at(const struct input_list *list, size_t index)
{
    return atomic_load(&list->reached)[index];
}

void input_list_free(struct input_list *list);

#endif
