/* A body read through the user's layout. Each function does nothing where there is none. */
#ifndef CORE_BODY_LAYOUT_RECORD_H
#define CORE_BODY_LAYOUT_RECORD_H

#include "core/body/layout/layout.h"
#include "core/message/outline.h"

enum { SUBSCRIPT_LIMIT = 8 }; /* tables within tables; COBOL's own limit is 7 */

/* The values that a field gives. Any field may also give null. */
enum record_type {
    RECORD_TEXT,    /* TYPE_STRING, without its padding; also dates, times and indicators */
    RECORD_DECIMAL, /* TYPE_STRING that spells an exact number, as "-12.50": see decimal.h */
    RECORD_INTEGER, /* TYPE_INT64 */
    RECORD_REAL,    /* TYPE_FLOAT32 or TYPE_FLOAT64 */
    RECORD_BYTES,   /* TYPE_BYTES */
};

enum { RECORD_LEVEL_LIMIT = SUBSCRIPT_LIMIT + 2 };

/* Something that a subscript can count: the record, a table, or a field that is neither. */
struct record_level {
    const struct item *item;
    uint32_t subscript; /* from 1; 0 for every occurrence */
};

/* What a name means in one layout. */
struct record_element {
    const struct layout *layout;
    size_t level_count;
    struct record_level levels[RECORD_LEVEL_LIMIT]; /* the record first, the item itself last */
};

/* A resolved name. It may be copied, needs no freeing, and lasts as long as its layouts. */
struct record_field {
    enum record_type type;
    bool is_known;   /* a layout has an item of that name, even if it cannot be used so */
    bool is_group;   /* so it has no value */
    bool may_repeat; /* its subscripts leave more than one occurrence */
    size_t count;    /* of the layouts that have it */
    struct record_element elements[LAYOUT_LIST_LIMIT];
};

/*
 * Resolves what follows "Body.": NAME, GROUP.NAME, LINE(2).QTY, QTY(2), CELL(2,3), RECORD(2).NAME,
 * or the same with [ ]. Case is ignored, and _ stands for -. Any layout of the list may have the
 * field. Without subscripts it means every record and every element. A table's subscript picks
 * from the first such table that has elements.
 */
bool record_field_find(const struct layout *layout, struct text name, struct record_field *field,
                       struct error *error);

/* The same, but it also accepts a group or the record. */
bool record_item_find(const struct layout *layout, struct text name, struct record_field *field,
                      struct error *error);

/*
 * Visits each occurrence until `visit` returns false; text lives in the message's arena. A value is
 * null where its bytes are bad. There is none if the body is plainly no such record.
 */
void record_field_each(const struct record_field *field, struct message *message,
                       bool (*visit)(void *context, struct value value), void *context);

/* As path_matches(), with RECORD_LEVEL_LIMIT counters. It gives a match the name's type. */
bool record_field_matches(const struct record_field *name, struct message *message,
                          struct field *field, uint32_t *counts);

/* Appends the name of every occurrence of a field, as "Body.LINE.QTY"; nothing for filler. */
void record_add_plain_name(struct buffer *out, const struct message *message,
                           const struct item *item);

bool record_item_is_decimal(const struct item *item);

/*
 * Yields the fields of each record. Bytes that the layout does not describe are FIELD_UNDECODED,
 * unless `has_format` says that the body's own format has given fields for them.
 */
void record_walk_fields(struct field_walk *walk, bool has_format);

/* Reports bad fields and a wrong length as problems. Call it once for a message. */
void record_examine(struct message *message);

#endif
