/* What every language is parsed into: a tree of items, each with its offset and its storage. */
#ifndef CORE_BODY_LAYOUT_MODEL_H
#define CORE_BODY_LAYOUT_MODEL_H

#include "core/body/layout/record.h"

enum {
    ITEM_LIMIT = 20000, /* in one record */
    NESTING_LIMIT = 50,
    DIGIT_LIMIT = 63,
    BINARY_DIGIT_LIMIT = 18,
    COUNTED_LIMIT = 64, /* tables with DEPENDING ON */
    PROBE_LIMIT = 8,
    ILE_POINTER_SIZE = 16,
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
    size_t digits; /* that a packed number is declared with */
    int scale;     /* decimal places; below 0 for zeros that are not stored */
    enum sign_place sign;
    size_t prefix; /* bytes of a varying length */
    bool is_wide;  /* two bytes a character */
    int32_t ccsid; /* of its text, or 0 for the body's */
    struct text declared;
    /* Only for COBOL's COMP, which is binary in one dialect and packed in the other. */
    size_t comp_digits;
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
    struct text name;        /* empty for filler */
    struct text alias;       /* a second name, which is also a C string; or empty */
    struct text description; /* from TEXT and COLHDG in DDS, or empty */
    size_t line;
    size_t index; /* in the layout's `items`; it is the same in each dialect */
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

/* A number at a fixed offset, whose bytes show whether a layout fits a body. */
struct layout_probe {
    const struct item *item;
    size_t offset;
};

typedef ARRAY(struct layout_probe) probe_array;

struct layout {
    struct arena arena;
    struct arena source_arena; /* the source and the items, of both dialects */
    struct item *record;
    ARRAY(struct item *) items; /* in order of declaration, the record first */
    ARRAY(const struct item *) counted;
    probe_array probes;      /* the first zoned and packed fields */
    probe_array comp_probes; /* the first COMP fields */
    text_array field_names;  /* also those of the earlier layouts */
    enum dialect dialect;    /* DIALECT_AUTO where the dialects do not differ */
    struct layout *ile;      /* the same record in ILE COBOL, if each message decides; or NULL */
    const char *warning;     /* or NULL */
    text_array paths;        /* of the files that were read */
    struct layout_condition condition;
    const struct layout *earlier; /* in its list, or NULL */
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

/* The bytes that COBOL and DDS give a binary number of 1 to 18 digits. */
static inline size_t binary_size(size_t digits)
{
    return digits <= 4 ? 2 : digits <= 9 ? 4 : 8;
}

/* How many tables it is or lies in. */
size_t item_dimensions(const struct item *item);

/* Orders names without regard to case. */
int name_compare(struct text a, struct text b);

/* A whole number from 0 to EXTENT_LIMIT. */
bool size_from_text(struct text text, size_t *size);

#endif
