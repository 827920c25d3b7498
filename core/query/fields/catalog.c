#include "core/query/fields/catalog.h"

#include <pthread.h>
#include <stdatomic.h>

#include "core/base/hash.h"
#include "core/body/reference.h"

enum {
    SLOT_BITS = 15,
    SLOT_COUNT = 1 << SLOT_BITS,
    WHOLE_NAMES = CATALOG_NONE + 1, /* stands for the group of the names that are not paths */
    SHARED_NAMES,
};

struct entry {
    uint32_t group;
    struct text text;
    size_t depth, length; /* of its whole path */
    atomic_bool varies;   /* it was also met with "_" in place of a "-" */
};

/* An entry is complete before its slot is set, so readers need no lock. */
struct catalog {
    uint64_t multiplier;
    uint8_t folded[UINT8_MAX + 1];      /* the same for the characters that one spelling matches */
    _Atomic uint16_t slots[SLOT_COUNT]; /* an entry's number plus 1, or 0 */
    struct entry entries[CATALOG_LIMIT];
    atomic_uint count;
    atomic_bool is_incomplete;
    pthread_mutex_t lock;
    struct arena arena;
};

struct catalog *catalog_new(void)
{
    struct catalog *catalog = memory_new(1, sizeof *catalog);
    catalog->multiplier = hash_multiplier_new();
    for (int c = 0; c <= UINT8_MAX; c++)
        catalog->folded[c] = (uint8_t)(c == '-' ? '_' : ascii_upper(c));
    pthread_mutex_init(&catalog->lock, NULL);
    return catalog;
}

void catalog_free(struct catalog *catalog)
{
    pthread_mutex_destroy(&catalog->lock);
    arena_free(&catalog->arena);
    free(catalog);
}

/* The multiplier is secret, so that no input can be made to fill one run of slots. */
static inline size_t first_slot(const struct catalog *catalog, uint32_t group, struct text text)
{
    uint64_t hash = (group + 1) * catalog->multiplier;
    uint64_t word;
    if (group == WHOLE_NAMES && text.length >= sizeof word) {
        for (size_t i = 0; i < text.length; i += sizeof word) {
            memcpy(&word, text.at + size_min(i, text.length - sizeof word), sizeof word);
            hash = ((hash ^ word) + ((hash ^ word) >> 32)) * catalog->multiplier;
        }
    } else {
        for (size_t i = 0; i < text.length; i++)
            hash = (hash ^ catalog->folded[(uint8_t)text.at[i]]) * catalog->multiplier;
    }
    return (size_t)(hash >> (64 - SLOT_BITS));
}

/* For a step of the entry's length that is spelled differently. */
static bool is_variant(const struct catalog *catalog, struct entry *entry, struct text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (catalog->folded[(uint8_t)entry->text.at[i]] != catalog->folded[(uint8_t)text.at[i]])
            return false;
    if (!path_name_matches(entry->text, text))
        atomic_store(&entry->varies, true);
    return true;
}

/* Leaves `*slot` at the entry, or at the empty slot where it belongs. */
ALWAYS_INLINE uint32_t find(struct catalog *catalog, size_t *slot, uint32_t group, struct text text)
{
    for (;; *slot = (*slot + 1) % SLOT_COUNT) {
        uint32_t number = atomic_load(&catalog->slots[*slot]);
        if (number == 0)
            return CATALOG_NONE;
        struct entry *entry = &catalog->entries[number - 1];
        if (entry->group == group && entry->text.length == text.length &&
            (text_equal(entry->text, text) ||
             (group != WHOLE_NAMES && is_variant(catalog, entry, text))))
            return number - 1;
    }
}

static uint32_t insert(struct catalog *catalog, size_t slot, const struct entry *entry)
{
    pthread_mutex_lock(&catalog->lock);
    uint32_t id = find(catalog, &slot, entry->group, entry->text);
    if (id == CATALOG_NONE && atomic_load(&catalog->count) < CATALOG_LIMIT) {
        id = atomic_fetch_add(&catalog->count, 1);
        catalog->entries[id] =
            (struct entry){entry->group, arena_copy(&catalog->arena, entry->text), entry->depth,
                           .length = entry->length};
        atomic_store(&catalog->slots[slot], (uint16_t)(id + 1));
    }
    pthread_mutex_unlock(&catalog->lock);
    return id;
}

static uint32_t add_new(struct catalog *catalog, size_t slot, uint32_t group, struct text text)
{
    uint32_t id = CATALOG_NONE;
    struct entry entry = {group, text, 1, .length = text.length};
    if (group < CATALOG_LIMIT) {
        entry.depth += catalog->entries[group].depth;
        entry.length += catalog->entries[group].length;
    }
    if (entry.depth <= PATH_STEP_LIMIT && entry.length <= REFERENCE_LIMIT)
        id = insert(catalog, slot, &entry);
    if (id == CATALOG_NONE)
        atomic_store(&catalog->is_incomplete, true);
    return id;
}

ALWAYS_INLINE uint32_t add(struct catalog *catalog, uint32_t group, struct text text)
{
    size_t slot = first_slot(catalog, group, text);
    uint32_t id = find(catalog, &slot, group, text);
    return id != CATALOG_NONE ? id : add_new(catalog, slot, group, text);
}

uint32_t catalog_add_name(struct catalog *catalog, struct text spelling)
{
    return add(catalog, WHOLE_NAMES, spelling);
}

static struct text without_prefix(struct text step)
{
    for (size_t at = size_less(step.length, 1); at > 0; at--)
        if (step.at[at - 1] == ':')
            return text_from(step, at);
    return step;
}

uint32_t catalog_add_step(struct catalog *catalog, uint32_t group, struct text step)
{
    return group == CATALOG_NONE ? CATALOG_NONE : add(catalog, group, without_prefix(step));
}

uint32_t catalog_add_shared_name(struct catalog *catalog, struct text spelling)
{
    return add(catalog, SHARED_NAMES, spelling);
}

struct text catalog_take_step(const struct catalog *catalog, uint32_t *id)
{
    if (*id >= CATALOG_LIMIT || catalog->entries[*id].group >= WHOLE_NAMES)
        return TEXT("");
    const struct entry *entry = &catalog->entries[*id];
    *id = entry->group;
    return entry->text;
}

bool catalog_is_incomplete(const struct catalog *catalog)
{
    return atomic_load(&catalog->is_incomplete);
}

static void add_steps(struct buffer *out, const struct catalog *catalog, uint32_t id)
{
    const struct entry *entry = &catalog->entries[id];
    if (entry->group != CATALOG_TOP)
        add_steps(out, catalog, entry->group);
    size_t start = out->length;
    reference_add_step(out, entry->text);
    for (size_t i = start; i < out->length && atomic_load(&entry->varies); i++)
        out->at[i] = out->at[i] == '-' ? '_' : out->at[i];
}

/* The path from the top that has the last `count` steps of this one, or CATALOG_NONE. */
static uint32_t find_ending(struct catalog *catalog, uint32_t id, size_t count)
{
    const struct entry *entry = &catalog->entries[id];
    uint32_t group = count > 1 ? find_ending(catalog, entry->group, count - 1) : CATALOG_TOP;
    size_t slot = first_slot(catalog, group, entry->text);
    return find(catalog, &slot, group, entry->text);
}

/* Marks each path that is also the end of a longer one. */
static bool *find_ambiguous(struct catalog *catalog, struct arena *arena)
{
    bool *is_ambiguous = arena_new(arena, CATALOG_NONE + 1, sizeof *is_ambiguous);
    for (uint32_t id = 0; id < atomic_load(&catalog->count); id++)
        for (size_t count = 1; count < catalog->entries[id].depth; count++)
            is_ambiguous[find_ending(catalog, id, count)] = true;
    return is_ambiguous;
}

const struct text *catalog_spellings(struct catalog *catalog, const struct decode_options *options,
                                     struct arena *arena)
{
    uint32_t count = atomic_load(&catalog->count);
    struct text *spellings = arena_new(arena, count, sizeof *spellings);
    const bool *is_ambiguous = find_ambiguous(catalog, arena);
    struct buffer steps = {0};
    for (uint32_t id = 0; id < count; id++) {
        const struct entry *entry = &catalog->entries[id];
        spellings[id] = entry->text;
        if (entry->group >= WHOLE_NAMES)
            continue;
        steps.length = 0;
        add_steps(&steps, catalog, id);
        bool needs_top = is_ambiguous[id] || options->layout || catalog_is_incomplete(catalog) ||
                         (entry->depth == 1 && reference_is_reserved(entry->text));
        size_t start = arena->draft.length;
        buffer_add_string(&arena->draft, needs_top ? "Body.$" : "Body");
        buffer_add_bytes(&arena->draft, buffer_bytes(&steps));
        spellings[id] = arena_finish(arena, start);
    }
    buffer_free(&steps);
    return spellings;
}
