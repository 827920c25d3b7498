/* A radix sort from the first byte on. It skips the bytes that all keys of a bucket share. */
#include "core/base/key_order.h"

enum {
    SMALL_BUCKET = 24,
    LOOKAHEAD = 64,   /* for shared bytes; unbounded, it could be wasted at every depth */
    DIGIT_COUNT = 257 /* a key's end, then each byte */
};

/* A stretch of the order that is still to be sorted. Its keys are alike for `depth` bytes. */
struct bucket {
    uint32_t *indexes;
    size_t count, depth;
};

struct radix_sort {
    const struct key_list *keys;
    ARRAY(struct bucket) buckets;
    uint32_t *spare;
    uint16_t *digits;
};

void key_list_add(struct key_list *keys, struct bytes key)
{
    buffer_add_bytes(&keys->bytes, key);
    ARRAY_PUSH(&keys->ends, keys->bytes.length);
}

void key_list_clear(struct key_list *keys)
{
    keys->bytes.length = keys->ends.count = 0;
}

void key_list_free(struct key_list *keys)
{
    buffer_free(&keys->bytes);
    ARRAY_FREE(&keys->ends);
}

static struct bytes key_from(const struct key_list *keys, uint32_t index, size_t depth)
{
    size_t start = (index > 0 ? keys->ends.items[index - 1] : 0) + depth;
    return bytes_slice(buffer_bytes(&keys->bytes), start, keys->ends.items[index] - start);
}

struct bytes key_list_at(const struct key_list *keys, uint32_t index)
{
    return key_from(keys, index, 0);
}

static void sort_by_insertion(const struct key_list *keys, struct bucket bucket)
{
    for (size_t next = 1; next < bucket.count; next++) {
        uint32_t index = bucket.indexes[next];
        struct bytes key = key_from(keys, index, bucket.depth);
        size_t at = next;
        for (;
             at > 0 && bytes_compare(key_from(keys, bucket.indexes[at - 1], bucket.depth), key) > 0;
             at--)
            bucket.indexes[at] = bucket.indexes[at - 1];
        bucket.indexes[at] = index;
    }
}

static size_t shared_length(const struct key_list *keys, struct bucket bucket)
{
    struct bytes shared =
        bytes_slice(key_from(keys, bucket.indexes[0], bucket.depth), 0, LOOKAHEAD);
    for (size_t i = 1; i < bucket.count && shared.length > 0; i++) {
        struct bytes key = key_from(keys, bucket.indexes[i], bucket.depth);
        while (!bytes_starts_with(key, shared))
            shared.length--;
    }
    return shared.length;
}

/* Splits the bucket by its next byte. Keys that end here are equal, and need no more sorting. */
static void split_bucket(struct radix_sort *sort, struct bucket bucket)
{
    size_t places[DIGIT_COUNT] = {0};
    for (size_t i = 0; i < bucket.count; i++) {
        struct bytes key = key_from(sort->keys, bucket.indexes[i], bucket.depth);
        sort->digits[i] = (uint16_t)(key.length > 0 ? 1 + bytes_u8(key, 0) : 0);
        places[sort->digits[i]]++;
    }
    for (size_t digit = 0, start = 0; digit < DIGIT_COUNT; digit++) {
        size_t count = places[digit];
        if (digit > 0 && count > 1)
            ARRAY_PUSH(&sort->buckets,
                       (struct bucket){bucket.indexes + start, count, bucket.depth + 1});
        places[digit] = start;
        start += count;
    }
    for (size_t i = 0; i < bucket.count; i++)
        sort->spare[places[sort->digits[i]]++] = bucket.indexes[i];
    memcpy(bucket.indexes, sort->spare, bucket.count * sizeof *bucket.indexes);
}

uint32_t *key_order(const struct key_list *keys)
{
    size_t count = keys->ends.count;
    uint32_t *order = memory_new(count, sizeof *order);
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    struct radix_sort sort = {keys, .spare = memory_new(count, sizeof *sort.spare),
                              .digits = memory_new(count, sizeof *sort.digits)};
    ARRAY_PUSH(&sort.buckets, (struct bucket){order, count, 0});
    while (sort.buckets.count > 0) {
        struct bucket bucket = sort.buckets.items[--sort.buckets.count];
        if (bucket.count <= SMALL_BUCKET) {
            sort_by_insertion(keys, bucket);
        } else {
            bucket.depth += shared_length(keys, bucket);
            split_bucket(&sort, bucket);
        }
    }
    ARRAY_FREE(&sort.buckets);
    free(sort.spare);
    free(sort.digits);
    return order;
}
