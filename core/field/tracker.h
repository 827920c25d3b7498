/*
 * Which of some names a scan has met. Any word may be the name of a property or of a field in a
 * body, so a wrong name is no error: it can only be reported after the messages are read.
 */
#ifndef CORE_FIELD_TRACKER_H
#define CORE_FIELD_TRACKER_H

#include <stdatomic.h>

#include "core/field/name.h"

enum { TYPES_ALL = (TYPE_STRING << 1) - TYPE_NULL }; /* the numbers of value types are bits */

struct tracked_name {
    struct name name;
    unsigned wanted_types; /* it is looked for until it has had one of these */
    bool is_required;      /* the work must not be done without it */
    atomic_uint types;     /* that it has had; 0 if no message had it */
};

/* A name of which only one value is used in each row. */
struct tracked_column {
    struct name name;
    bool is_key;              /* it groups, sorts or splits the rows, and is no cell */
    atomic_bool has_repeated; /* some row had more values than that */
};

/* It starts as all zeros. Add the names before the scan. */
struct tracker {
    ARRAY(struct tracked_name) names;
    ARRAY(struct tracked_column) columns;
};

/* What the name points to must outlive the tracker. */
void tracker_add(struct tracker *tracker, const struct name *name, unsigned wanted_types);

/* Adds the name only if its spelling has not already shown that such a field exists. */
void tracker_add_unchecked(struct tracker *tracker, const struct name *name);

/* As tracker_add_unchecked(), and it also notes whether a row has several values of the name. */
void tracker_add_column(struct tracker *tracker, const struct name *name);

/* Only notes whether a row has several values of a name that groups, sorts or splits the rows. */
void tracker_add_key(struct tracker *tracker, const struct name *name);

void tracker_free(struct tracker *tracker);

/* Any thread may call these. */
void tracker_observe(const struct tracker *tracker, struct message *message);
bool tracker_has_met_all(const struct tracker *tracker);
bool tracker_lacks_required(const struct tracker *tracker);

static inline bool tracker_is_empty(const struct tracker *tracker)
{
    return tracker->names.count == 0 && tracker->columns.count == 0;
}

static inline bool tracked_is_missing(struct tracked_name *tracked)
{
    return atomic_load(&tracked->types) == 0;
}

#endif
