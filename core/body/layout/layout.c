#include "core/body/layout/layout.h"

#include "core/base/file.h"
#include "core/body/layout/field_name.h"
#include "core/body/layout/language.h"

static const struct language *const languages[] = {&language_rpg, &language_cobol};

/* A source, as far as it can be read before a record is picked. */
struct survey {
    line_array lines;
    const struct language *language;
    text_array names;
};

/* A copy file often holds just the fields. Its record goes by the file's name. */
static void name_the_nameless(struct builder *builder, text_array *names)
{
    const char *slash = strrchr(builder->path, '/');
    struct text stem = text_before(text_of(slash ? slash + 1 : builder->path), '.');
    size_t nameless = 0;
    ARRAY_EACH (name, names)
        if (name->length == 0)
            *name = nameless++ == 0
                        ? arena_copy(builder->arena, stem.length > 0 ? stem : TEXT("record"))
                        : arena_format(builder->arena, "%.*s%zu", TEXT_ARGS(stem), nameless);
}

static bool take_survey(struct builder *builder, struct bytes source, struct survey *survey)
{
    if (source.length > LAYOUT_SOURCE_LIMIT)
        return FAIL(builder->error, "%s: it is over the limit of %d KiB", builder->path,
                    LAYOUT_SOURCE_LIMIT >> 10);
    if (!lines_read(source, builder->arena, &survey->lines))
        return FAIL(builder->error, "%s: not text, so no RPG or COBOL source", builder->path);
    for (size_t i = 0; i < COUNT_OF(languages) && !survey->language; i++)
        if (languages[i]->suits(&survey->lines))
            survey->language = languages[i];
    if (survey->language && !survey->language->list(builder, &survey->lines, &survey->names))
        return false;
    name_the_nameless(builder, &survey->names);
    return survey->names.count > 0 ||
           FAIL(builder->error,
                "%s: found no RPG data structure (dcl-ds, or D specs in their columns) and no "
                "COBOL record (level numbers)",
                builder->path);
}

static const char *joined(struct arena *arena, const text_array *names)
{
    size_t start = arena->draft.length;
    ARRAY_EACH (name, names)
        buffer_format(&arena->draft, "%s%.*s", name > names->items ? ", " : "", TEXT_ARGS(*name));
    return arena_finish(arena, start).at;
}

static bool pick(struct builder *builder, const text_array *names, const char *wanted,
                 size_t *index)
{
    size_t matches = 0;
    for (size_t i = 0; i < names->count; i++)
        if (!wanted || text_is_any_case(names->items[i], wanted)) {
            *index = i;
            matches++;
        }
    if (matches == 1)
        return true;
    if (!wanted)
        return FAIL(builder->error, "%s: has %zu records; pick one by name: %s", builder->path,
                    matches, joined(builder->arena, names));
    if (matches > 1)
        return FAIL(builder->error, "%s: %zu records are named %s", builder->path, matches, wanted);
    return FAIL(builder->error, "%s: has no record %s, only: %s", builder->path, wanted,
                joined(builder->arena, names));
}

static void collect_probes(struct layout *layout)
{
    ARRAY_EACH (each, &layout->items) {
        const struct item *item = *each;
        if (item->counter || layout->probes.count == PROBE_LIMIT)
            return;
        if (!item_is_named_field(item) || item->is_alternative ||
            (item->storage.kind != ITEM_PACKED && item->storage.kind != ITEM_ZONED))
            continue;
        struct layout_probe probe = {item, 0};
        for (; item; item = item->parent)
            probe.offset += item->offset;
        ARRAY_PUSH(&layout->probes, probe);
    }
}

/* Works out what follows from the items, whatever their language. */
static bool complete(struct builder *builder, struct text name)
{
    struct layout *layout = builder->layout;
    layout->record->name = name;
    ARRAY_EACH (each, &layout->items) {
        struct item *item = *each;
        if (item_dimensions(item) > SUBSCRIPT_LIMIT)
            return FAIL_AT(builder, item->line, "tables are nested more than %d deep",
                           SUBSCRIPT_LIMIT);
        item->is_alternative |= item->parent && item->parent->is_alternative;
    }
    collect_probes(layout);
    field_names_settle(layout);
    return true;
}

struct layout *layout_parse(struct bytes source, const char *path, const char *record,
                            struct error *error)
{
    struct layout *layout = memory_new(1, sizeof *layout);
    struct builder builder = {layout, &layout->arena, path, error, false};
    struct survey survey = {0};
    size_t index = 0;
    bool built = take_survey(&builder, source, &survey) &&
                 pick(&builder, &survey.names, record, &index) &&
                 survey.language->build(&builder, &survey.lines, index) && !builder.has_failed &&
                 complete(&builder, survey.names.items[index]);
    ARRAY_FREE(&survey.lines);
    ARRAY_FREE(&survey.names);
    if (built)
        return layout;
    layout_free(layout);
    return NULL;
}

struct layout *layout_load(const char *path, const char *record, struct error *error)
{
    struct buffer source = {0};
    struct layout *layout = NULL;
    if (file_read(path, LAYOUT_SOURCE_LIMIT, &source, error))
        layout = layout_parse(buffer_bytes(&source), path, record, error);
    buffer_free(&source);
    return layout;
}

void layout_free(struct layout *layout)
{
    if (!layout)
        return;
    arena_free(&layout->arena);
    ARRAY_FREE(&layout->items);
    ARRAY_FREE(&layout->counted);
    ARRAY_FREE(&layout->probes);
    ARRAY_FREE(&layout->field_names);
    free(layout);
}

void layout_record_names(struct bytes source, const char *path, struct arena *arena,
                         text_array *names)
{
    struct error ignored;
    struct builder builder = {NULL, arena, path, &ignored, false};
    struct survey survey = {0};
    if (take_survey(&builder, source, &survey))
        ARRAY_EACH (name, &survey.names)
            ARRAY_PUSH(names, *name);
    ARRAY_FREE(&survey.lines);
    ARRAY_FREE(&survey.names);
}

struct text layout_name(const struct layout *layout)
{
    return layout->record->name;
}

size_t layout_field_count(const struct layout *layout)
{
    return layout->field_names.count;
}

struct text layout_field_name(const struct layout *layout, size_t index)
{
    return layout->field_names.items[index];
}
