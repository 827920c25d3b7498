#include "core/body/layout/layout.h"

#include "core/body/layout/field_name.h"
#include "core/body/layout/pick.h"

static const struct language *const languages[] = {&language_rpg, &language_dds, &language_cobol};

/* A source, as far as it can be read before a record is picked. */
struct loader {
    struct members members;
    struct builder builder;
    const struct language *language;
    void *parsed;
    record_array records;
};

const char *layout_dialect_word(size_t dialect)
{
    static const char *const words[] = {
        [DIALECT_AUTO] = "auto", [DIALECT_ENTERPRISE] = "enterprise", [DIALECT_ILE] = "ile"};
    return dialect < COUNT_OF(words) ? words[dialect] : NULL;
}

static bool add_members(struct members *members, const struct layout_request *request,
                        struct error *error)
{
    bool is_read = request->source.at
                       ? members_add_text(members, request->path, request->source, error)
                       : members_add_file(members, request->path, error);
    for (size_t i = 0; is_read && i < request->folder_count; i++)
        is_read = members_allow_folder(members, request->folders[i], error);
    return is_read;
}

/* The loader must be closed even if this fails. */
static bool loader_open(struct loader *loader, const struct layout_request *request,
                        struct arena *arena, struct error *error)
{
    *loader = (struct loader){.members.arena = arena};
    loader->builder = (struct builder){.arena = arena, .members = &loader->members, .error = error};
    if (!add_members(&loader->members, request, error))
        return false;
    const struct member *source = loader->members.all.items[0];
    for (size_t i = 0; i < COUNT_OF(languages) && !loader->language; i++)
        if (languages[i]->detect(&source->lines))
            loader->language = languages[i];
    if (loader->language)
        loader->parsed = loader->language->read(&loader->builder, source, &loader->records);
    if (loader->builder.has_failed)
        return false;
    pick_name_unnamed(&loader->builder, &loader->records);
    return loader->records.count > 0 ||
           FAIL(error,
                "%s: found no RPG data structure (dcl-ds, or D specs in their columns), no COBOL "
                "record (level numbers) and no DDS record format (R in column 17)",
                request->path);
}

static void loader_close(struct loader *loader)
{
    if (loader->parsed && loader->language->release)
        loader->language->release(loader->parsed);
    ARRAY_FREE(&loader->records);
    ARRAY_FREE(&loader->builder.dds_files);
    members_free(&loader->members);
}

static void add_probe(probe_array *probes, const struct item *item)
{
    if (probes->count == PROBE_LIMIT)
        return;
    struct layout_probe probe = {item, 0};
    for (; item; item = item->parent)
        probe.offset += item->offset;
    ARRAY_PUSH(probes, probe);
}

static void collect_probes(struct layout *layout)
{
    ARRAY_EACH (each, &layout->items) {
        const struct item *item = *each;
        if (item->counter)
            return;
        if (!item_is_named_field(item) || item->is_alternative)
            continue;
        if (item->storage.kind == ITEM_PACKED || item->storage.kind == ITEM_ZONED)
            add_probe(&layout->probes, item);
        if (item->storage.comp_digits > 0)
            add_probe(&layout->comp_probes, item);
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
        item->line -= members_at_line(builder->members, item->line)->line_base;
    }
    collect_probes(layout);
    field_names_collect(layout);
    return true;
}

/* NULL on failure. The layout's items and texts are in the loader's arena. */
static struct layout *build(struct loader *loader, const struct declared_record *record,
                            enum dialect dialect)
{
    struct builder *builder = &loader->builder;
    struct layout *layout = builder->layout = memory_new(1, sizeof *layout);
    builder->dialect = dialect;
    builder->has_failed = false;
    if (loader->language->build(builder, loader->parsed, record->start) && !builder->has_failed &&
        complete(builder, record->name))
        return layout;
    layout_free(layout);
    return NULL;
}

static bool are_alike(const struct layout *a, const struct layout *b)
{
    for (size_t i = 0; i < a->items.count; i++) {
        const struct item *x = a->items.items[i], *y = b->items.items[i];
        if (x->offset != y->offset || x->storage.size != y->storage.size ||
            x->storage.kind != y->storage.kind)
            return false;
    }
    return true;
}

/* Builds a COBOL record in both dialects, and keeps both only if each message must decide. */
static struct layout *build_dialects(struct loader *loader, const struct declared_record *record,
                                     enum dialect wanted)
{
    struct layout *layouts[] = {[DIALECT_ENTERPRISE] = NULL, [DIALECT_ILE] = NULL};
    enum dialect kept = wanted == DIALECT_ILE ? DIALECT_ILE : DIALECT_ENTERPRISE;
    enum dialect other = wanted == DIALECT_ILE ? DIALECT_ENTERPRISE : DIALECT_ILE;
    /* The error that remains is that of the last. */
    layouts[other] = build(loader, record, other);
    layouts[kept] = build(loader, record, kept);
    bool differ = !layouts[kept] || !layouts[other] || !are_alike(layouts[kept], layouts[other]);
    for (enum dialect each = DIALECT_ENTERPRISE; differ && each <= DIALECT_ILE; each++)
        if (layouts[each])
            layouts[each]->dialect = each;
    if (wanted != DIALECT_AUTO || !differ)
        layout_free(layouts[other]);
    else if (!layouts[kept])
        return layouts[other];
    else
        layouts[kept]->ile = layouts[other];
    return layouts[kept];
}

struct layout *layout_read(const struct layout_request *request, struct error *error)
{
    struct arena arena = {0};
    struct loader loader;
    struct layout *layout = NULL;
    const struct declared_record *record =
        loader_open(&loader, request, &arena, error)
            ? pick_record(&loader.builder, &loader.records, request->record)
            : NULL;
    if (record)
        layout = loader.language->has_dialects ? build_dialects(&loader, record, request->dialect)
                                               : build(&loader, record, DIALECT_AUTO);
    ARRAY_EACH (member, &loader.members.all)
        if (layout && (*member)->folder)
            ARRAY_PUSH(&layout->paths, text_of((*member)->path));
    loader_close(&loader);
    if (layout)
        layout->source_arena = arena;
    else
        arena_free(&arena);
    return layout;
}

void layout_free(struct layout *layout)
{
    if (!layout)
        return;
    if (layout->condition.release)
        layout->condition.release(layout->condition.context);
    layout_free(layout->ile);
    arena_free(&layout->arena);
    arena_free(&layout->source_arena);
    ARRAY_FREE(&layout->items);
    ARRAY_FREE(&layout->counted);
    ARRAY_FREE(&layout->probes);
    ARRAY_FREE(&layout->comp_probes);
    ARRAY_FREE(&layout->field_names);
    ARRAY_FREE(&layout->paths);
    free(layout);
}

void layout_record_names(const struct layout_request *request, struct arena *arena,
                         text_array *names)
{
    struct error ignored;
    struct loader loader;
    if (loader_open(&loader, request, arena, &ignored))
        pick_list(&loader.builder, &loader.records, names);
    loader_close(&loader);
}

struct text layout_name(const struct layout *layout)
{
    return layout->record->name;
}

const char *layout_warning(const struct layout *layout)
{
    return layout->warning;
}

void layout_set_condition(struct layout *layout, struct layout_condition condition)
{
    layout->condition = condition;
}

bool layout_append(struct layout *layout, const struct layout *earlier, struct error *error)
{
    size_t count = 1;
    for (const struct layout *each = earlier; each; each = each->earlier)
        count++;
    if (count > LAYOUT_LIST_LIMIT)
        return FAIL(error, "there are more than %d layouts", LAYOUT_LIST_LIMIT);
    layout->earlier = earlier;
    if (!earlier)
        return true;
    text_array *names = &layout->field_names;
    ARRAY_EACH (name, &earlier->field_names)
        ARRAY_PUSH(names, *name);
    names->count = text_sort_unique(names->items, names->count);
    return true;
}

const struct layout *layout_earlier(const struct layout *layout)
{
    return layout->earlier;
}

const struct path_list *layout_add_paths(const struct layout *layout, const struct path_list *paths,
                                         struct arena *arena)
{
    for (; layout; layout = layout->earlier)
        ARRAY_EACH (path, &layout->paths)
            paths = path_list_add(paths, path->at, arena);
    return paths;
}

size_t layout_field_count(const struct layout *layout)
{
    return layout->field_names.count;
}

struct text layout_field_name(const struct layout *layout, size_t index)
{
    return layout->field_names.items[index];
}
