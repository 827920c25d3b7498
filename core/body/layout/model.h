/* What both languages are parsed into: a tree of items, each with its place and its coding. */
#ifndef CORE_BODY_LAYOUT_MODEL_H
#define CORE_BODY_LAYOUT_MODEL_H

#include "core/body/layout/record.h"

enum {
    ITEM_LIMIT = 20000, /* in one record, and declarations in one source */
    NESTING_LIMIT = 50,
    DIGIT_LIMIT = 63,
    COUNTED_LIMIT = 64, /* tables with DEPENDING ON */
    PROBE_LIMIT = 8,
    EXTENT_LIMIT = MESSAGE_SIZE_LIMIT, /* bytes of a record */
};

enum item_kind {
    ITEM_GROUP,
    ITEM_TEXT,
    ITEM_VARYING, /* text after its length */
    ITEM_ZONED,
    ITEM_PACKED,
    ITEM_BINARY,
    ITEM_FLOAT,
    ITEM_BYTES,
};

enum sign_place {
    SIGN_NONE,
    SIGN_TRAILING, /* also that of any signed packed or binary number */
    SIGN_LEADING,
    SIGN_TRAILING_SEPARATE,
    SIGN_LEADING_SEPARATE,
};

/* How one element is stored. */
struct storage {
    enum item_kind kind;
    size_t size;
    int scale; /* decimal places; below 0 for zeros that are not stored */
    enum sign_place sign;
    size_t prefix; /* bytes of a varying length */
    bool is_wide;  /* two bytes a character */
    int32_t ccsid; /* of its text, or 0 for the body's */
    struct text declared;
};

/* A value in a level 88 entry. */
struct literal {
    struct text text;
    bool is_bytes;  /* the text is no characters, but the bytes themselves */
    bool is_filler; /* repeated over the whole field, as SPACES */
};

/* One value, or range of values, that has a level 88 name. */
struct condition {
    struct text name;
    struct literal low, high;
    struct condition *next;
};

/* Offsets and sizes are those of a record whose tables are all full. */
struct item {
    struct text name; /* empty for filler */
    size_t line;
    struct storage storage;
    size_t offset;              /* in an element of its parent */
    size_t count, stride;       /* of a table; a count of 0 is no table */
    const struct item *counter; /* the field that says how much of the table is there, or NULL */
    size_t counted_index;       /* among the tables that have one */
    bool holds_counted;         /* such a table is somewhere below it */
    bool is_alternative;        /* another item reads the same bytes in another way */
    bool needs_qualifier;       /* its name alone means something else too */
    struct condition *conditions;
    struct item *parent, *first, *last, *next;
};

/* A decimal field at a fixed offset: it tells a record from an unrelated body. */
struct layout_probe {
    const struct item *item;
    size_t offset;
};

struct layout {
    struct arena arena;
    struct item *record;
    ARRAY(struct item *) items; /* in order of declaration, the record first */
    ARRAY(const struct item *) counted;
    ARRAY(struct layout_probe) probes;
    text_array field_names;
};

static inline size_t item_extent(const struct item *item)
{
    return item->count > 0 ? (item->count - 1) * item->stride + item->storage.size
                           : item->storage.size;
}

static inline bool item_is_named_field(const struct item *item)
{
    return item->name.length > 0 && item->storage.kind != ITEM_GROUP;
}

static inline size_t round_up(size_t size, size_t boundary)
{
    return (size + boundary - 1) / boundary * boundary;
}

/* How many tables it is or lies in. */
size_t item_dimensions(const struct item *item);

/* Orders names without regard to case. */
int name_compare(struct text a, struct text b);

static inline bool name_equal(struct text a, struct text b)
{
    return a.length == b.length && name_compare(a, b) == 0;
}

/* What a parser works with. Its texts live in the layout's arena. */
struct builder {
    struct layout *layout;
    struct arena *arena;
    const char *path;
    struct error *error;
    bool has_failed;
};

/* The layout is then refused, for the first such cause. */
void builder_error(struct builder *builder, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* As FAIL(), for a line of the source. */
#define FAIL_AT(builder, line, ...) (builder_error(builder, line, __VA_ARGS__), false)

/* Adds a group as the last child of `parent`, or as the record if that is NULL. NULL at a limit. */
struct item *builder_add(struct builder *builder, struct item *parent, struct text name,
                         size_t line);

/* Makes the parent long enough for an item that has its place. False if that is too long. */
bool builder_enclose(struct builder *builder, const struct item *item);

/* A whole number from 0 to EXTENT_LIMIT. */
bool size_from_text(struct text text, size_t *size);

#endif
