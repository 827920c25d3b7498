#include "core/query/sorter.h"

enum {
    BLOCK_SIZE = 32 * 1024, /* of the spool, read or written at once */
    LENGTH_SIZE = 4,
    HEADING_SIZE = 2 * LENGTH_SIZE, /* the lengths of a key and its item, which follow */
    ITEM_OVERHEAD = 26,             /* bytes that an item costs to hold and to order */
};

static void flush(struct sorter *sorter, struct buffer *block)
{
    sorter->has_failed =
        sorter->has_failed || !spool_append(&sorter->spool, buffer_bytes(block), &sorter->error);
    block->length = 0;
}

static void spool_run(struct sorter *sorter)
{
    sorter->has_failed = !spool_open(&sorter->spool, &sorter->error);
    uint32_t *order = key_order(&sorter->keys);
    struct buffer block = {0};
    for (size_t i = 0; i < sorter->keys.ends.count; i++) {
        struct bytes key = key_list_at(&sorter->keys, order[i]);
        struct bytes item = key_list_at(&sorter->items, order[i]);
        buffer_add_binary(&block, (uint64_t)key.length << 32 | item.length, HEADING_SIZE,
                          ORDER_BIG);
        buffer_add_bytes(&block, key);
        buffer_add_bytes(&block, item);
        if (block.length >= BLOCK_SIZE)
            flush(sorter, &block);
    }
    flush(sorter, &block);
    ARRAY_PUSH(&sorter->run_ends, sorter->spool.length);
    key_list_clear(&sorter->keys);
    key_list_clear(&sorter->items);
    buffer_free(&block);
    free(order);
}

bool sorter_put(struct sorter *sorter, struct bytes key, struct bytes item)
{
    size_t held = sorter->keys.bytes.length + sorter->items.bytes.length +
                  ITEM_OVERHEAD * sorter->keys.ends.count;
    if (held > sorter->room && !sorter->has_failed)
        spool_run(sorter);
    if (sorter->has_failed)
        return false;
    key_list_add(&sorter->keys, key);
    key_list_add(&sorter->items, item);
    return true;
}

/* A spooled run, being read. */
struct run {
    uint64_t at, end; /* of what is not yet in the block */
    struct buffer block;
    size_t taken; /* of the block */
    struct bytes key, item;
};

/* The next bytes of the run, which last until more are taken. */
static struct bytes take_bytes(struct sorter *sorter, struct run *run, size_t length)
{
    struct bytes rest = bytes_from(buffer_bytes(&run->block), run->taken);
    if (rest.length < length) {
        uint64_t wanted = size_max(length - rest.length, BLOCK_SIZE);
        size_t more = (size_t)(wanted < run->end - run->at ? wanted : run->end - run->at);
        if (rest.length > 0)
            memmove(run->block.at, rest.at, rest.length);
        run->block.length = rest.length;
        run->taken = 0;
        sorter->has_failed |= !source_read(&(struct source){.descriptor = sorter->spool.descriptor},
                                           run->at, more, &run->block, &sorter->error);
        run->at += more;
    }
    run->taken += length;
    return bytes_slice(buffer_bytes(&run->block), run->taken - length, length);
}

/* False at the run's end. */
static bool advance(struct sorter *sorter, struct run *run)
{
    if (run->at == run->end && run->taken == run->block.length)
        return false;
    struct bytes heading = take_bytes(sorter, run, HEADING_SIZE);
    size_t key_length = (size_t)bytes_unsigned(heading, 0, LENGTH_SIZE, ORDER_BIG);
    size_t item_length = (size_t)bytes_unsigned(heading, LENGTH_SIZE, LENGTH_SIZE, ORDER_BIG);
    struct bytes both = take_bytes(sorter, run, key_length + item_length);
    run->key = bytes_slice(both, 0, key_length);
    run->item = bytes_from(both, key_length);
    return true;
}

/* The runs stand in one array, in the order that they were made. */
static bool precedes(const struct run *a, const struct run *b)
{
    int order = bytes_compare(a->key, b->key);
    return order < 0 || (order == 0 && a < b);
}

static void sift_down(struct run **heap, size_t count, size_t at)
{
    struct run *sinking = heap[at];
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && precedes(heap[child + 1], heap[child]);
        if (precedes(sinking, heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

static void merge_runs(struct sorter *sorter, item_taker *take, void *context)
{
    size_t count = sorter->run_ends.count;
    struct run *runs = memory_new(count, sizeof *runs);
    struct run **heap = memory_new(count, sizeof(struct run *));
    for (size_t i = count; i-- > 0;) {
        runs[i].at = i > 0 ? sorter->run_ends.items[i - 1] : 0;
        runs[i].end = sorter->run_ends.items[i];
        heap[i] = &runs[i];
        advance(sorter, heap[i]);
        sift_down(heap, count, i);
    }
    for (size_t left = count; left > 0 && !sorter->has_failed && take(context, heap[0]->item);) {
        if (!advance(sorter, heap[0]))
            heap[0] = heap[--left];
        sift_down(heap, left, 0);
    }
    for (size_t i = 0; i < count; i++)
        buffer_free(&runs[i].block);
    free(runs);
    free(heap);
}

static void give_held(const struct sorter *sorter, item_taker *take, void *context)
{
    uint32_t *order = key_order(&sorter->keys);
    for (size_t i = 0; i < sorter->keys.ends.count; i++)
        if (!take(context, key_list_at(&sorter->items, order[i])))
            break;
    free(order);
}

bool sorter_give(struct sorter *sorter, item_taker *take, void *context)
{
    bool has_runs = sorter->run_ends.count > 0;
    if (!sorter->has_failed && has_runs)
        spool_run(sorter);
    else if (!sorter->has_failed)
        give_held(sorter, take, context);
    key_list_free(&sorter->keys);
    key_list_free(&sorter->items);
    if (!sorter->has_failed && has_runs)
        merge_runs(sorter, take, context);
    return !sorter->has_failed;
}

void sorter_free(struct sorter *sorter)
{
    key_list_free(&sorter->keys);
    key_list_free(&sorter->items);
    spool_close(&sorter->spool);
    ARRAY_FREE(&sorter->run_ends);
}
