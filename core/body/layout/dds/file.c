/* IBM i, "DDS for physical and logical files": position 29, REF, REFFLD and FORMAT. */
#include "core/body/layout/dds/file.h"

enum { RECORD_LIMIT = 32766 };

/* A field is resolved only when it is needed, so a missing reference file may not matter. */
struct resolution {
    enum { UNRESOLVED, RESOLVING, RESOLVED } state;
    const char *fault;
};

struct dds_file {
    const struct member *member; /* NULL if it was not found */
    struct dds_source source;
    struct dds_field *fields; /* one of each for each entry of the source */
    struct resolution *resolutions;
    const struct dds_entry **by_name;
    const char *fault;
};

static int compare_entries(const void *a, const void *b)
{
    return name_compare((*(const struct dds_entry *const *)a)->name,
                        (*(const struct dds_entry *const *)b)->name);
}

static const char *sort_fields(struct builder *builder, struct dds_file *file)
{
    size_t count = file->source.field_count;
    file->fields = arena_new(builder->arena, count, sizeof *file->fields);
    file->resolutions = arena_new(builder->arena, count, sizeof *file->resolutions);
    file->by_name = arena_new(builder->arena, count, sizeof *file->by_name);
    for (size_t i = 0; i < count; i++)
        file->by_name[i] = &file->source.fields[i];
    qsort(file->by_name, count, sizeof *file->by_name, compare_entries);
    for (size_t i = 1; i < count; i++) {
        const struct dds_entry *a = file->by_name[i - 1], *b = file->by_name[i];
        if (text_equal_any_case(a->name, b->name))
            return builder_describe(builder, size_max(a->line, b->line), "%.*s is declared twice",
                                    TEXT_ARGS(a->name));
    }
    return NULL;
}

static struct dds_file *file_of(struct builder *builder, const struct member *member)
{
    ARRAY_EACH (lookup, &builder->dds_files)
        if (lookup->file->member == member)
            return lookup->file;
    struct dds_file *file = arena_new(builder->arena, 1, sizeof *file);
    file->member = member;
    file->fault = dds_source_read(builder, member, &file->source);
    if (!file->fault)
        file->fault = sort_fields(builder, file);
    return file;
}

/* Takes "first/" off the front, if it is there. */
static struct text take_qualifier(struct text *name)
{
    return text_find_char(*name, 0, '/') == NOT_FOUND ? TEXT("") : text_take(name, '/');
}

/* As with a library list, a name always means the same file. */
static struct dds_file *file_named(struct builder *builder, size_t line, struct text name)
{
    ARRAY_EACH (lookup, &builder->dds_files)
        if (name.length > 0 && text_equal_any_case(lookup->name, name))
            return lookup->file;
    const char *fault = NULL;
    const struct member *member = builder_find_member(builder, line, MEMBER_DDS, name, &fault);
    struct dds_file *file =
        member ? file_of(builder, member) : arena_new(builder->arena, 1, sizeof *file);
    if (!member)
        file->fault = fault;
    if (!builder->has_failed)
        ARRAY_PUSH(&builder->dds_files, (struct dds_lookup){name, file});
    return file;
}

static const char *check_format(struct builder *builder, const struct dds_file *file,
                                struct text format)
{
    if (file->fault || format.length == 0 || text_equal_any_case(format, file->source.format.name))
        return file->fault;
    return arena_format(builder->arena, "%s has the record format %.*s, not %.*s",
                        file->member->path, TEXT_ARGS(file->source.format.name), TEXT_ARGS(format))
        .at;
}

/* Follows FORMAT and PFILE to the file that has the fields. Returns NULL, or the fault. */
static const char *find_fields(struct builder *builder, struct dds_file **file)
{
    for (size_t depth = 0; !(*file)->fault; depth++) {
        const struct dds_entry *format = &(*file)->source.format;
        struct keyword keyword;
        if (keyword_find(format->keywords, "JFILE", NULL))
            return builder_describe(builder, format->line, "a join logical file is not supported");
        if (!keyword_find(format->keywords, "FORMAT", &keyword) &&
            !keyword_find(format->keywords, "PFILE", &keyword))
            return NULL;
        if ((*file)->source.field_count > 0 || depth == COPY_DEPTH_LIMIT)
            return builder_describe(builder, format->line, "%.*s %s", TEXT_ARGS(keyword.name),
                                    depth == COPY_DEPTH_LIMIT
                                        ? "leads in a circle"
                                        : "with a list of fields is not supported");
        *file = file_named(builder, format->line, text_take_word(&keyword.arguments));
        if (!(*file)->member)
            return builder_describe(builder, format->line, "%s", (*file)->fault);
    }
    return (*file)->fault;
}

/* What an entry refers to. An empty `file` means its own source. */
struct reference {
    struct text file, format, field;
};

static struct reference reference_of(const struct dds_source *source, const struct dds_entry *entry)
{
    struct reference reference = {.field = entry->name};
    struct keyword keyword;
    if (keyword_find(source->file.keywords, "REF", &keyword)) {
        reference.file = text_take_word(&keyword.arguments);
        reference.format = keyword.arguments;
    }
    if (!keyword_find(entry->keywords, "REFFLD", &keyword))
        return reference;
    reference.field = text_take_word(&keyword.arguments);
    struct text format = take_qualifier(&reference.field);
    if (keyword.arguments.length > 0 || format.length > 0)
        reference.format = format;
    if (keyword.arguments.length > 0)
        reference.file = text_is_any_case(keyword.arguments, "*SRC") ? TEXT("") : keyword.arguments;
    return reference;
}

static const char *resolve(struct builder *builder, struct dds_file *file, size_t index,
                           size_t depth);

static const char *copy_referenced(struct builder *builder, struct dds_file *file,
                                   const struct dds_entry *entry, size_t depth,
                                   struct dds_field *field)
{
    struct reference reference = reference_of(&file->source, entry);
    bool is_local = reference.file.length == 0;
    struct dds_file *other = is_local ? file : file_named(builder, entry->line, reference.file);
    const char *fault = check_format(builder, other, reference.format);
    if (fault || (fault = find_fields(builder, &other)))
        return builder_describe(builder, entry->line, "%.*s: %s", TEXT_ARGS(entry->name), fault);
    const struct dds_entry *wanted = &(struct dds_entry){.name = reference.field};
    const struct dds_entry **found = bsearch(&wanted, other->by_name, other->source.field_count,
                                             sizeof *other->by_name, compare_entries);
    if (!found || (is_local && *found >= entry))
        return builder_describe(builder, entry->line, "%.*s: %s has no field %.*s%s",
                                TEXT_ARGS(entry->name), other->member->path,
                                TEXT_ARGS(reference.field), is_local ? " above this one" : "");
    size_t index = (size_t)(*found - other->source.fields);
    fault = resolve(builder, other, index, depth + 1);
    *field = other->fields[index];
    return fault;
}

static const char *resolve(struct builder *builder, struct dds_file *file, size_t index,
                           size_t depth)
{
    const struct dds_entry *entry = &file->source.fields[index];
    struct resolution *resolution = &file->resolutions[index];
    struct dds_field *field = &file->fields[index];
    if (resolution->state == RESOLVED)
        return resolution->fault;
    if (resolution->state == RESOLVING || depth > COPY_DEPTH_LIMIT)
        return builder_describe(
            builder, entry->line, "%.*s: the references %s", TEXT_ARGS(entry->name),
            depth > COPY_DEPTH_LIMIT ? "are nested too deep" : "lead in a circle");
    resolution->state = RESOLVING;
    if (entry->is_reference)
        resolution->fault = copy_referenced(builder, file, entry, depth, field);
    const char *cause =
        resolution->fault
            ? NULL
            : dds_field_define(field, entry, file->source.file.keywords, builder->arena);
    if (cause)
        resolution->fault =
            builder_describe(builder, entry->line, "%.*s: %s", TEXT_ARGS(entry->name), cause);
    resolution->state = RESOLVED;
    return resolution->fault;
}

static struct dds_format format_of(struct builder *builder, struct dds_file *file)
{
    struct dds_format format = {.name = file->source.format.name};
    format.fault = find_fields(builder, &file);
    for (size_t i = 0; !format.fault && i < file->source.field_count; i++) {
        format.fault = resolve(builder, file, i, 0);
        format.size += file->fields[i].storage.size;
    }
    if (!format.fault && (format.size == 0 || format.size > RECORD_LIMIT))
        format.fault = builder_describe(builder, file->source.format.line,
                                        "the record has %zu bytes, but must have 1 to %d",
                                        format.size, RECORD_LIMIT);
    format.fields = file->fields;
    format.field_count = format.fault ? 0 : file->source.field_count;
    return format;
}

struct dds_format dds_format_of(struct builder *builder, const struct member *member)
{
    struct dds_file *file = file_of(builder, member);
    ARRAY_PUSH(&builder->dds_files, (struct dds_lookup){.file = file});
    const struct dds_entry *format = &file->source.format;
    struct keyword keyword;
    if (!keyword_find(format->keywords, "PFILE", &keyword))
        return format_of(builder, file);
    return (struct dds_format){
        .name = format->name,
        .fault = builder_describe(builder, format->line,
                                  "this is a logical file; give the DDS of the physical file %.*s",
                                  TEXT_ARGS(keyword.arguments))};
}

struct dds_format dds_format_find(struct builder *builder, size_t line, struct text file,
                                  struct text format)
{
    struct dds_file *found = file_named(builder, line, file);
    const char *fault = check_format(builder, found, format);
    if (fault)
        return (struct dds_format){.name = found->source.format.name, .fault = fault};
    return format_of(builder, found);
}
