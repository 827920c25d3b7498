#include "core/contrast/sample.h"

#include "core/base/hash.h"
#include "core/base/sort.h"

enum {
    STORED_ROOM = 8 * 1024 * 1024, /* bytes in the file, for the sample of one side */
    SMALLEST_SAMPLE = 50,
    VALUE_ROOM = 48 * 1024 * 1024,
    /* What a message may take even when the room is used up. */
    LEAST_MESSAGE_ROOM = 4 * 1024,
};

/* The hash has no key, so that each run takes the same sample. */
static uint64_t hash_of(const struct message_ref *ref)
{
    return hash_word(ref->number * UINT64_C(0x9E3779B97F4A7C15));
}

static int by_hash(const void *first, const void *second)
{
    uint64_t a = hash_of(first), b = hash_of(second);
    return COMPARE(a, b);
}

static int by_number(const void *first, const void *second)
{
    const struct message_ref *a = first, *b = second;
    return COMPARE(a->number, b->number);
}

static void cut_down(struct reservoir *reservoir, size_t count)
{
    ref_array *refs = &reservoir->refs;
    if (refs->count <= count)
        return;
    ARRAY_SORT(refs, by_hash);
    refs->count = count;
    reservoir->cutoff = hash_of(ARRAY_LAST(refs));
}

void reservoir_offer(struct reservoir *reservoir, const struct message_ref *ref)
{
    reservoir->offered++;
    reservoir->bytes += ref->length;
    if (reservoir->cutoff != 0 && hash_of(ref) > reservoir->cutoff)
        return;
    ARRAY_PUSH(&reservoir->refs, *ref);
    if (reservoir->refs.count == (size_t)2 * SAMPLE_LIMIT)
        cut_down(reservoir, SAMPLE_LIMIT);
}

void reservoir_close(struct reservoir *reservoir)
{
    if (reservoir->offered == 0)
        return;
    size_t fitting = (size_t)(STORED_ROOM / (reservoir->bytes / reservoir->offered + 1));
    cut_down(reservoir, size_min(size_max(fitting, SMALLEST_SAMPLE), SAMPLE_LIMIT));
    ARRAY_SORT(&reservoir->refs, by_number);
}

/* Gives the field's latest value to its shared names too. Returns the bytes that this takes. */
static size_t share_latest(struct sample *sample, uint32_t id)
{
    struct observation latest = *ARRAY_LAST(&sample->fields[id]);
    struct shared_name names[PATH_STEP_LIMIT];
    size_t count = endings_add(sample->endings, id, latest.message + 1, names);
    size_t added = count;
    for (size_t i = 0; i < count; i++) {
        observation_array *shared = &sample->fields[names[i].id];
        if (names[i].earlier_path != CATALOG_NONE) {
            ARRAY_EACH (earlier, &sample->fields[names[i].earlier_path])
                ARRAY_PUSH(shared, *earlier);
            added += shared->count;
        }
        ARRAY_PUSH(shared, latest);
    }
    return added * sizeof latest;
}

void sample_add(struct sample *sample, enum side side, struct bytes records)
{
    size_t room =
        size_max(size_less(VALUE_ROOM, sample->bytes) / SMALLEST_SAMPLE, LEAST_MESSAGE_ROOM);
    uint32_t message = sample_size(sample);
    size_t used = 0;
    sample->sizes[side]++;
    for (const struct value_record *record; (record = values_take(&records));) {
        observation_array *field = &sample->fields[record->id];
        bool is_repeat = field->count > 0 && ARRAY_LAST(field)->message == message;
        if (record->type == TYPE_NULL || (is_repeat && (record->flags & VALUE_ONLY_IF_FIRST)))
            continue;
        /* The first value of each field is always kept, so that none seems to be absent. */
        if (is_repeat && used > room) {
            sample->is_cut = true;
            continue;
        }
        size_t size = value_record_size(record->length);
        ARRAY_PUSH(field, (struct observation){
                              memcpy(arena_take(&sample->arena, size), record, size), message});
        used += size + sizeof(struct observation);
        sample->bytes += share_latest(sample, record->id);
    }
    sample->bytes += used;
}

void sample_free(struct sample *sample)
{
    for (size_t i = 0; i < CATALOG_LIMIT; i++)
        ARRAY_FREE(&sample->fields[i]);
    arena_free(&sample->arena);
}
