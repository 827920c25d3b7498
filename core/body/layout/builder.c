#include "core/body/layout/builder.h"

static const char *describe(struct builder *builder, size_t line, const char *format,
                            va_list arguments) PRINTF_LIKE(3, 0);

static const char *describe(struct builder *builder, size_t line, const char *format,
                            va_list arguments)
{
    const struct member *member = members_at_line(builder->members, line);
    struct text cause = arena_vformat(builder->arena, format, arguments);
    return arena_format(builder->arena, "%s:%zu: %s", member->path, line - member->line_base,
                        cause.at)
        .at;
}

const char *builder_describe(struct builder *builder, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *fault = describe(builder, line, format, arguments);
    va_end(arguments);
    return fault;
}

bool builder_fail(struct builder *builder, const char *fault)
{
    if (!builder->has_failed)
        error_format(builder->error, "%s", fault);
    builder->has_failed = true;
    return false;
}

void builder_error(struct builder *builder, size_t line, const char *format, ...)
{
    if (builder->has_failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    builder_fail(builder, describe(builder, line, format, arguments));
    va_end(arguments);
}

void builder_warn(struct builder *builder, size_t line, const char *missing, const char *assumption)
{
    if (!builder->layout->warning)
        builder->layout->warning =
            builder_describe(builder, line, "%s; assuming that %s", missing, assumption);
}

bool builder_spend(struct builder *builder, size_t line, size_t bytes)
{
    builder->copied += bytes;
    return builder->copied <= COPIED_TEXT_LIMIT ||
           FAIL_AT(builder, line, "the copied text is over the limit of %d MiB",
                   COPIED_TEXT_LIMIT >> 20);
}

const struct member *builder_find_member(struct builder *builder, size_t line,
                                         enum member_kind kind, struct text name,
                                         const char **fault)
{
    struct error error = {"an earlier error ended the search"};
    const struct member *member = NULL;
    if (++builder->searches > MEMBER_SEARCH_LIMIT)
        builder_error(builder, line, "other files are named more than %d times",
                      MEMBER_SEARCH_LIMIT);
    if (!builder->has_failed)
        member = members_find(builder->members, members_at_line(builder->members, line), kind, name,
                              &error);
    if (member && builder_spend(builder, line, member->size))
        return member;
    *fault = arena_copy(builder->arena, text_of(error.message)).at;
    return NULL;
}

static bool has_room(struct builder *builder, const struct item *parent, size_t line)
{
    size_t depth = 0;
    for (; parent; parent = parent->parent)
        depth++;
    if (depth >= NESTING_LIMIT)
        return FAIL_AT(builder, line, "structures are nested more than %d deep", NESTING_LIMIT);
    if (builder->layout->items.count >= ITEM_LIMIT)
        return FAIL_AT(builder, line, "the record has more than %d fields", ITEM_LIMIT);
    return true;
}

/* These mean something in Body.GROUP(1).NAME, so a field that held one could never be named. */
static bool is_nameable(struct builder *builder, struct text name, size_t line)
{
    for (const char *mark = ".(["; *mark; mark++)
        if (text_has_char(name, *mark))
            return FAIL_AT(builder, line, "%.*s is not a valid name: it has a '%c'",
                           TEXT_ARGS(name), *mark);
    return true;
}

struct item *builder_add(struct builder *builder, struct item *parent, struct text name,
                         size_t line)
{
    if (!has_room(builder, parent, line) || !is_nameable(builder, name, line))
        return NULL;
    struct item *item = arena_new(builder->arena, 1, sizeof *item);
    *item = (struct item){
        .name = name, .line = line, .index = builder->layout->items.count, .parent = parent};
    ARRAY_PUSH(&builder->layout->items, item);
    if (!parent)
        return builder->layout->record = item;
    *(parent->last ? &parent->last->next : &parent->first) = item;
    return parent->last = item;
}

bool builder_enclose(struct builder *builder, const struct item *item)
{
    size_t end = item->offset + item_extent(item);
    if (end > EXTENT_LIMIT)
        return FAIL_AT(builder, item->line, "the record is longer than any message can be");
    if (item->parent)
        item->parent->storage.size = size_max(item->parent->storage.size, end);
    return true;
}
