#include "core/body/layout/layout.h"

struct layout *layout_parse(struct bytes source, const char *path, const char *record,
                            struct error *error)
{
    (void)source, (void)record;
    error_format(error, "%s: layouts cannot be read yet", path);
    return NULL;
}

bool layout_read_source(const char *path, struct buffer *source, struct error *error)
{
    return layout_parse(buffer_bytes(source), path, NULL, error);
}

struct layout *layout_load(const char *path, const char *record, struct error *error)
{
    return layout_parse(BYTES(""), path, record, error);
}

void layout_free(struct layout *layout)
{
    free(layout);
}

void layout_record_names(struct bytes source, const char *path, struct arena *arena,
                         name_array *names)
{
    (void)source, (void)path, (void)arena, (void)names;
}

struct text layout_name(const struct layout *layout)
{
    return layout_field_name(layout, 0);
}

size_t layout_field_count(const struct layout *layout)
{
    return layout_name(layout).length;
}

struct text layout_field_name(const struct layout *layout, size_t index)
{
    (void)layout, (void)index;
    return TEXT("");
}
