#include "core/body/layout/model.h"

size_t item_dimensions(const struct item *item)
{
    size_t dimensions = 0;
    for (; item; item = item->parent)
        dimensions += item->count > 0;
    return dimensions;
}

int name_compare(struct text a, struct text b)
{
    for (size_t i = 0; i < size_max(a.length, b.length); i++) {
        int difference = ascii_upper(text_char(a, i)) - ascii_upper(text_char(b, i));
        if (difference != 0)
            return difference;
    }
    return 0;
}

void builder_error(struct builder *builder, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct text cause = arena_vformat(builder->arena, format, arguments);
    va_end(arguments);
    if (!builder->has_failed)
        error_format(builder->error, "%s:%zu: %s", builder->path, line, cause.at);
    builder->has_failed = true;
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
        if (text_find_char(name, 0, *mark) != NOT_FOUND)
            return FAIL_AT(builder, line, "%.*s is no name: it holds '%c'", TEXT_ARGS(name), *mark);
    return true;
}

struct item *builder_add(struct builder *builder, struct item *parent, struct text name,
                         size_t line)
{
    if (!has_room(builder, parent, line) || !is_nameable(builder, name, line))
        return NULL;
    struct item *item = arena_new(builder->arena, 1, sizeof *item);
    *item = (struct item){.name = name, .line = line, .parent = parent};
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

bool size_from_text(struct text text, size_t *size)
{
    int64_t value;
    if (!ascii_is_digit(text_char(text, 0)) || !text_to_integer(text, &value) ||
        value > EXTENT_LIMIT)
        return false;
    *size = (size_t)value;
    return true;
}
