/* Visiting the items of a record, in order of declaration. */
#ifndef CORE_BODY_LAYOUT_WALK_H
#define CORE_BODY_LAYOUT_WALK_H

#include "core/body/layout/place.h"

enum record_step_kind {
    STEP_FIELD,
    STEP_GROUP,
    STEP_TABLE, /* its elements are fields or groups with the same item */
};

struct record_step {
    const struct layout_record *record;
    enum record_step_kind kind;
    const struct item *item;
    size_t number;              /* of an element in its table, from 1; otherwise 0 */
    const uint32_t *subscripts; /* from 0, the outermost first */
    struct range range;         /* in the message's data */
    struct bytes bytes;         /* as many as the body has */
};

struct record_visitor {
    /* Returns false to end the walk; the groups and tables that are open are still left. */
    bool (*enter)(void *context, const struct record_step *step);
    /* After a group or a table. May be NULL. */
    void (*leave)(void *context, const struct record_step *step);
    void *context;
};

/* Visits what lies below the record's own level, as far as the body has it. False if ended. */
bool record_walk(const struct layout_record *record, const struct record_visitor *visitor);

#endif
