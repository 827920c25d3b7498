#include "core/query/fields/tally.h"

#include "core/base/hash.h"

enum {
    FIRST_SLOT_BITS = 2,
    SAMPLE_SLOT_BITS = 14, /* gives an error of about 1% */
    CACHED_SLOT_BITS = 10,
    SLOTS_PER_CANDIDATE = 16,
};

/*
 * Boyer and Moore's majority vote, among the values whose hash leads to this candidate. It finds a
 * value that becomes common only after the field has become a sample.
 */
struct candidate {
    struct value_count counted;
    uint32_t votes;
};

struct tally_table *tally_table_new(size_t room)
{
    struct tally_table *table = memory_new(1, sizeof *table);
    table->room = room;
    table->multiplier = hash_multiplier_new();
    return table;
}

void tally_table_free(struct tally_table *table)
{
    ARRAY_EACH (id, &table->order) {
        struct field_tally *tally = &table->fields[*id];
        for (size_t i = 0; i < COMMON_LIMIT; i++)
            free(tally->common[i].record);
        free(tally->slots);
        free(tally->candidates);
    }
    ARRAY_FREE(&table->order);
    free(table);
}

static size_t slot_count(const struct field_tally *tally)
{
    return tally->slots ? (size_t)1 << tally->slot_bits : 0;
}

static size_t candidate_count(const struct field_tally *tally)
{
    return size_max(slot_count(tally) / SLOTS_PER_CANDIDATE, 1);
}

static bool is_full(const struct field_tally *tally)
{
    return tally->used >= slot_count(tally) - slot_count(tally) / 4;
}

static bool is_in_sample(const struct field_tally *tally, uint64_t hash)
{
    return tally->sample_bits == 0 || hash >> (64 - tally->sample_bits) == 0;
}

/* The hashes are the same in every run, so a secret multiplier spreads them over the slots. */
static size_t first_slot(const struct tally_table *table, const struct field_tally *tally,
                         uint64_t hash)
{
    return (size_t)(hash * table->multiplier >> (64 - tally->slot_bits));
}

static struct value_count *slot_for(const struct tally_table *table,
                                    const struct field_tally *tally, uint64_t hash)
{
    size_t at = first_slot(table, tally, hash);
    while (tally->slots[at].count > 0 && tally->slots[at].hash != hash)
        at = (at + 1) & (slot_count(tally) - 1);
    return &tally->slots[at];
}

static size_t sample_size(const struct field_tally *tally)
{
    size_t size = 0;
    for (size_t i = 0; i < slot_count(tally); i++)
        size += tally->slots[i].count > 0 && is_in_sample(tally, tally->slots[i].hash);
    return size;
}

/* Halves the sample until it leaves room in a table of the new size. */
static void resize(struct tally_table *table, struct field_tally *tally, uint32_t slot_bits)
{
    size_t count = (size_t)1 << slot_bits;
    while (slot_bits <= tally->slot_bits && sample_size(tally) > count / 2 &&
           tally->sample_bits < 63)
        tally->sample_bits++;
    struct field_tally old = *tally;
    tally->slots = memory_new(count, sizeof *tally->slots);
    tally->slot_bits = slot_bits;
    tally->used = 0;
    for (size_t i = 0; i < slot_count(&old); i++) {
        if (old.slots[i].count > 0 && is_in_sample(tally, old.slots[i].hash)) {
            *slot_for(table, tally, old.slots[i].hash) = old.slots[i];
            tally->used++;
        }
    }
    table->size += (count - slot_count(&old)) * sizeof *tally->slots;
    free(old.slots);
}

static struct field_tally *largest_of(struct tally_table *table)
{
    struct field_tally *largest = &table->fields[table->order.items[0]];
    ARRAY_EACH (id, &table->order)
        if (table->fields[*id].slot_bits > largest->slot_bits)
            largest = &table->fields[*id];
    return largest;
}

static void cut_to_sample(struct tally_table *table, struct field_tally *tally)
{
    resize(table, tally, (uint32_t)size_min(tally->slot_bits - 1, SAMPLE_SLOT_BITS));
    free(tally->candidates);
    tally->candidates = memory_new(candidate_count(tally), sizeof *tally->candidates);
}

/* While a table grows, both its old and its new slots take room. */
static void make_room(struct tally_table *table, struct field_tally *tally)
{
    while (field_tally_is_exact(tally) &&
           table->size + 2 * slot_count(tally) * sizeof *tally->slots > table->room &&
           largest_of(table)->slot_bits > FIRST_SLOT_BITS)
        cut_to_sample(table, largest_of(table));
    if (!tally->slots)
        resize(table, tally, FIRST_SLOT_BITS);
    else if (is_full(tally))
        resize(table, tally, tally->slot_bits + field_tally_is_exact(tally));
}

/* False if this message has been counted already. */
static bool count_once(struct value_count *counted, uint32_t message)
{
    if (counted->message == message)
        return false;
    counted->message = message;
    counted->count++;
    return true;
}

static struct value_count count_in_table(struct tally_table *table, struct field_tally *tally,
                                         uint64_t hash)
{
    struct value_count *slot = slot_for(table, tally, hash);
    tally->used += slot->count == 0;
    slot->hash = hash;
    count_once(slot, table->messages);
    return *slot;
}

/* Returns a count that the value has at least. */
static struct value_count vote(struct field_tally *tally, uint64_t hash, uint32_t message)
{
    struct candidate *candidate = &tally->candidates[hash & (candidate_count(tally) - 1)];
    struct value_count first = {hash, 1, message};
    if (candidate->votes > 0 && candidate->counted.hash == hash) {
        candidate->votes += count_once(&candidate->counted, message);
        return candidate->counted;
    }
    if (candidate->votes-- <= 1)
        *candidate = (struct candidate){first, 1};
    return first;
}

static void promote(struct field_tally *tally, size_t rank)
{
    for (struct common_value *value = &tally->common[rank];
         value > tally->common && value->counted.count > value[-1].counted.count; value--) {
        struct common_value passed = value[-1];
        value[-1] = *value;
        *value = passed;
    }
}

static void add_common(struct field_tally *tally, const struct value_record *record,
                       struct value_count counted, bool is_lower_bound)
{
    struct common_value *last = &tally->common[COMMON_LIMIT - 1];
    if (counted.count <= last->counted.count)
        return;
    size_t size = value_record_size(record->length);
    free(last->record);
    *last = (struct common_value){counted, is_lower_bound, memory_new(1, size)};
    memcpy(last->record, record, size);
    promote(tally, COMMON_LIMIT - 1);
}

static void count_value(struct tally_table *table, struct field_tally *tally,
                        const struct value_record *record)
{
    if (is_full(tally))
        make_room(table, tally);
    bool is_sampled = is_in_sample(tally, record->hash);
    struct value_count counted = is_sampled ? count_in_table(table, tally, record->hash)
                                            : vote(tally, record->hash, table->messages);
    for (size_t rank = 0; rank < COMMON_LIMIT; rank++) {
        struct common_value *common = &tally->common[rank];
        if (common->counted.hash == record->hash && common->record) {
            count_once(&common->counted, table->messages);
            promote(tally, rank);
            return;
        }
    }
    add_common(tally, record, counted, !is_sampled);
}

/* Large tables are not in the processor's cache, so their slots are all asked for at once. */
static void prefetch(const struct tally_table *table, struct bytes records)
{
    for (const struct value_record *record; (record = values_take(&records));) {
        const struct field_tally *tally = &table->fields[record->id];
        if (tally->slot_bits > CACHED_SLOT_BITS)
            __builtin_prefetch(&tally->slots[first_slot(table, tally, record->hash)]);
    }
}

static void *copy_of(const void *items, size_t size)
{
    return items ? memcpy(memory_new(1, size), items, size) : NULL;
}

static void copy_tally(struct tally_table *table, struct shared_name name)
{
    const struct field_tally *earlier = &table->fields[name.earlier_path];
    struct field_tally *tally = &table->fields[name.id];
    while (table->size + slot_count(earlier) * sizeof *tally->slots > table->room &&
           largest_of(table)->slot_bits > FIRST_SLOT_BITS)
        cut_to_sample(table, largest_of(table));
    *tally = *earlier;
    tally->slots = copy_of(tally->slots, slot_count(tally) * sizeof *tally->slots);
    tally->candidates =
        copy_of(tally->candidates, candidate_count(tally) * sizeof *tally->candidates);
    for (struct common_value *common = tally->common;
         common < tally->common + COMMON_LIMIT && common->record; common++)
        common->record = copy_of(common->record, value_record_size(common->record->length));
    table->size += slot_count(tally) * sizeof *tally->slots;
    ARRAY_PUSH(&table->order, (uint16_t)name.id);
}

static void count_record(struct tally_table *table, uint32_t id, const struct value_record *record)
{
    struct field_tally *tally = &table->fields[id];
    bool is_first = tally->message != table->messages;
    if (!is_first && (record->flags & VALUE_ONLY_IF_FIRST))
        return;
    if (tally->count == 0)
        ARRAY_PUSH(&table->order, (uint16_t)id);
    tally->count += is_first;
    tally->message = table->messages;
    tally->types |= record->type;
    tally->is_stored |= !(record->flags & VALUE_IS_IMPLIED);
    count_value(table, tally, record);
}

void tally_table_add(struct tally_table *table, struct bytes records)
{
    prefetch(table, records);
    table->messages++;
    for (const struct value_record *record; (record = values_take(&records));) {
        struct shared_name names[PATH_STEP_LIMIT];
        size_t count =
            table->endings ? endings_add(table->endings, record->id, table->messages, names) : 0;
        count_record(table, record->id, record);
        for (size_t i = 0; i < count; i++) {
            if (names[i].earlier_path != CATALOG_NONE)
                copy_tally(table, names[i]);
            count_record(table, names[i].id, record);
        }
    }
}

uint64_t field_tally_distinct(const struct field_tally *tally)
{
    return (uint64_t)tally->used << tally->sample_bits;
}
