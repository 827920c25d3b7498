/* Enterprise COBOL Language Reference, "Levels of data" and "Slack bytes". */
#include "core/body/layout/cobol/copy.h"
#include "core/body/layout/cobol/storage.h"
#include "core/body/layout/dds/field.h"
#include "core/body/layout/language.h"

struct cobol_source {
    word_array words;
    struct cobol_options options;
};

/* A record's entries, in order, and the next to be built. */
struct assembly {
    struct builder *builder;
    struct cobol_options options;
    ARRAY(struct cobol_entry) entries;
    size_t next;
};

static bool is_within(const struct item *item, const struct cobol_word *name)
{
    if (!text_equal_any_case(item->name, name->text))
        return false;
    for (item = item->parent; item && cobol_is_qualifier(name + 1); item = item->parent)
        if (text_equal_any_case(item->name, name[2].text))
            name += 2;
    return !cobol_is_qualifier(name + 1);
}

static bool is_count(const struct item *item)
{
    enum item_kind kind = item->storage.kind;
    return (kind == ITEM_ZONED || kind == ITEM_PACKED || kind == ITEM_BINARY) &&
           item->storage.scale == 0 && item_dimensions(item) == 0;
}

static bool set_counter(struct builder *builder, struct item *table, const struct cobol_word *name)
{
    struct layout *layout = builder->layout;
    size_t matches = 0;
    ARRAY_EACH (item, &layout->items)
        if (is_within(*item, name)) {
            table->counter = *item;
            matches++;
        }
    if (matches != 1)
        return FAIL_AT(builder, name->line, "DEPENDING ON %s: %s field above it has that name",
                       name->text.at, matches == 0 ? "no" : "more than one");
    if (!is_count(table->counter) || table->count == 0)
        return FAIL_AT(builder, name->line,
                       "DEPENDING ON %s: it needs OCCURS, and a whole number outside any table",
                       name->text.at);
    if (layout->counted.count == COUNTED_LIMIT)
        return FAIL_AT(builder, name->line, "more than %d tables have DEPENDING ON", COUNTED_LIMIT);
    table->counted_index = layout->counted.count;
    ARRAY_PUSH(&layout->counted, table);
    for (struct item *group = table->parent; group; group = group->parent)
        group->holds_counted = true;
    return true;
}

/* Only an item that starts where the previous one does can be redefined. */
static bool redefine(struct builder *builder, struct item *item, struct item *previous,
                     const struct cobol_entry *entry)
{
    struct text name = entry->redefines;
    bool is_found = false;
    for (const struct item *other = item->parent->first; previous && other != item;
         other = other->next)
        is_found |= other->offset == previous->offset && text_equal_any_case(other->name, name);
    if (!is_found)
        return FAIL_AT(builder, item->line,
                       "REDEFINES %s: that is not the item before it at this level", name.at);
    item->offset = previous->offset;
    if (!entry->note.is_format)
        item->is_alternative = previous->is_alternative = true;
    return true;
}

static size_t offset_in_record(const struct item *item)
{
    return item ? item->offset + offset_in_record(item->parent) : 0;
}

/* Slack bytes follow the field before, so groups that start with this field move with it. */
static void synchronize(struct item *item, size_t boundary)
{
    size_t offset = offset_in_record(item);
    while (item->parent && item->parent->first == item)
        item = item->parent;
    if (!item->is_alternative)
        item->offset += round_up(offset, boundary) - offset;
}

static struct cobol_entry *take_entry(struct assembly *assembly, size_t above, size_t last)
{
    struct cobol_entry *entry = assembly->entries.items + assembly->next;
    if (assembly->next == assembly->entries.count || entry->level <= above || entry->level > last)
        return NULL;
    assembly->next++;
    return entry;
}

static void take_conditions(struct assembly *assembly, struct item *item)
{
    struct condition **end = &item->conditions;
    for (struct cobol_entry *entry;
         (entry = take_entry(assembly, LEVEL_CONDITION - 1, LEVEL_CONDITION));)
        for (*end = entry->conditions; *end;)
            end = &(*end)->next;
}

static bool build_item(struct assembly *assembly, const struct cobol_entry *entry,
                       struct item *parent, size_t *boundary);

/* A group hands its USAGE, SIGN and SYNC down. `*boundary` rises to the widest that is needed. */
static bool build_children(struct assembly *assembly, const struct cobol_entry *entry,
                           struct item *group, size_t *boundary)
{
    for (struct cobol_entry *child; (child = take_entry(assembly, entry->level, LEVEL_LAST));) {
        if (entry->picture.length > 0 || entry->note.field)
            return FAIL_AT(assembly->builder, child->line,
                           "the item above has a picture, so it cannot have fields");
        child->usage = child->usage ? child->usage : entry->usage;
        child->sign = child->sign != SIGN_NONE ? child->sign : entry->sign;
        child->is_synchronized |= entry->is_synchronized;
        if (!build_item(assembly, child, group, boundary))
            return false;
    }
    return true;
}

static bool build_content(struct assembly *assembly, const struct cobol_entry *entry,
                          struct item *item, size_t *boundary)
{
    take_conditions(assembly, item);
    if (!build_children(assembly, entry, item, boundary))
        return false;
    if (item->first)
        return true;
    if (entry->note.field) {
        item->storage = entry->note.field->storage;
        item->description = entry->note.field->description;
        return true;
    }
    if (!cobol_storage(assembly->builder, assembly->options, entry, &item->storage))
        return false;
    *boundary = cobol_boundary(assembly->builder, assembly->options, entry, &item->storage);
    synchronize(item, *boundary);
    return true;
}

static bool varies(const struct item *item)
{
    return item && (item->counter || item->holds_counted);
}

static bool build_item(struct assembly *assembly, const struct cobol_entry *entry,
                       struct item *parent, size_t *boundary)
{
    struct builder *builder = assembly->builder;
    struct item *previous = parent->last;
    struct item *item = builder_add(builder, parent, entry->name, entry->line);
    size_t own_boundary = 1;
    if (!item)
        return false;
    item->offset = parent->storage.size;
    item->count = entry->occurs;
    if ((entry->redefines.length > 0 && !redefine(builder, item, previous, entry)) ||
        (entry->counter && !set_counter(builder, item, entry->counter)) ||
        !build_content(assembly, entry, item, &own_boundary))
        return false;
    if (item->is_alternative && (varies(item) || varies(previous)))
        return FAIL_AT(builder, item->line, "REDEFINES with DEPENDING ON is not supported");
    if (item->count > 0)
        item->stride = item->storage.size = round_up(item->storage.size, own_boundary);
    *boundary = size_max(*boundary, own_boundary);
    return builder_enclose(builder, item);
}

/* The record's own item is a group. A copybook without level 01, or a lone field, is put in one. */
static bool build_record(struct assembly *assembly)
{
    struct cobol_entry *first = assembly->entries.items;
    struct cobol_entry group = {.line = first->line};
    size_t boundary = 1;
    bool is_group = first->level == LEVEL_RECORD && first->picture.length == 0 &&
                    first->occurs == 0 && assembly->entries.count > 1;
    if (is_group)
        group = assembly->entries.items[assembly->next++];
    else
        first->redefines = TEXT("");
    struct item *record = builder_add(assembly->builder, NULL, group.name, group.line);
    if (!record || !build_content(assembly, &group, record, &boundary))
        return false;
    for (size_t i = assembly->next; i < assembly->entries.count; i++)
        if (assembly->entries.items[i].level != LEVEL_RENAMES &&
            assembly->entries.items[i].level != LEVEL_CONDITION)
            return FAIL_AT(assembly->builder, assembly->entries.items[i].line,
                           "level %zu cannot stand here", assembly->entries.items[i].level);
    return true;
}

static const struct cobol_word *after_period(const struct cobol_word *word)
{
    while (word->text.length > 0)
        word++;
    return word + 1;
}

static bool is_missing_copy(const struct cobol_word *word)
{
    return word->note && word->note->missing;
}

/* Whether the word starts something that cannot be part of the record before it. */
static bool ends_record(const struct cobol_word *word)
{
    static const char *const openers[] = {"01", "1", "77", "78", "FD", "SD", "PROCEDURE"};
    return text_is_among(word->text, openers, COUNT_OF(openers)) ||
           (word->text.length > 0 && text_is_any_case(word[1].text, "SECTION"));
}

/* Whether the entry is a field or a condition, so that the record could end after it. */
static bool is_complete(const struct cobol_entry *entry)
{
    return entry->picture.length > 0 || entry->note.field || entry->level > LEVEL_LAST ||
           (entry->usage && entry->usage->size > 0);
}

/*
 * In a program, a COPY between a complete record and the next usually holds other records.
 * Anywhere else, a member that is missing would have had some of this record's fields.
 */
static bool pass_missing_copy(struct assembly *assembly, const struct cobol_word *copy,
                              const struct cobol_word *end)
{
    const struct cobol_word *next = copy;
    while (next < end && next->text.length == 0)
        next++;
    if (assembly->entries.count == 0 || !is_complete(ARRAY_LAST(&assembly->entries)) ||
        next == end || !ends_record(next))
        return FAIL_AT(assembly->builder, copy->line, "%s", copy->note->missing);
    builder_warn(assembly->builder, copy->line, copy->note->missing,
                 "it adds no fields to the record");
    return true;
}

static bool read_entries(struct assembly *assembly, const struct cobol_word *word,
                         const struct cobol_word *end)
{
    do {
        struct cobol_entry entry;
        if (is_missing_copy(word))
            return pass_missing_copy(assembly, word, end);
        if (word->text.length > 0 && !cobol_entry_parse(assembly->builder, word, &entry))
            return false;
        if (word->text.length > 0)
            ARRAY_PUSH(&assembly->entries, entry);
        word = after_period(word);
    } while (word < end && !ends_record(word));
    return true;
}

/* Entries at the very start, without a level 01 above them, are a record too. */
static bool starts_without_record(const word_array *words)
{
    const struct cobol_word *word = words->items;
    while (word < ARRAY_LAST(words) && word->text.length == 0)
        word++;
    size_t level = cobol_level(word->text);
    return (level > LEVEL_RECORD && level <= LEVEL_LAST) ||
           (word == ARRAY_LAST(words) && is_missing_copy(words->items));
}

static void *read_source(struct builder *builder, const struct member *member,
                         record_array *records)
{
    struct cobol_source *source = arena_new(builder->arena, 1, sizeof *source);
    source->options = cobol_options_of(&member->lines);
    if (!cobol_expand(builder, member, &source->words))
        return source;
    const struct cobol_word *word = source->words.items;
    if (starts_without_record(&source->words))
        ARRAY_PUSH(records, (struct declared_record){.line = 1, .start = word});
    for (; word < ARRAY_LAST(&source->words); word = after_period(word)) {
        if (cobol_level(word->text) != LEVEL_RECORD)
            continue;
        struct text name = text_is_any_case(word[1].text, "FILLER") ? TEXT("") : word[1].text;
        ARRAY_PUSH(records, (struct declared_record){name, .line = word->line, .start = word});
    }
    return source;
}

static bool build(struct builder *builder, const void *parsed, const void *start)
{
    const struct cobol_source *source = parsed;
    struct assembly assembly = {builder, .options = source->options};
    bool is_built = read_entries(&assembly, start, ARRAY_LAST(&source->words)) &&
                    assembly.entries.count > 0 && build_record(&assembly);
    ARRAY_FREE(&assembly.entries);
    return is_built;
}

static void release(void *parsed)
{
    struct cobol_source *source = parsed;
    ARRAY_FREE(&source->words);
}

const struct language language_cobol = {cobol_detect, read_source, build, release,
                                        .has_dialects = true};
