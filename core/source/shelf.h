/* Bytes put by for later: in memory while they are few, and then in a spool file. */
#ifndef CORE_SOURCE_SHELF_H
#define CORE_SOURCE_SHELF_H

#include "core/source/source.h"

/* All zeros is empty. */
struct shelf {
    struct spool spool;
    struct buffer latest; /* what follows the spool's end */
};

/* Sets `*offset` to where they can be had again. */
bool shelf_put(struct shelf *shelf, struct bytes bytes, uint64_t *offset, struct error *error);

/* Appends what one shelf_put() was given. */
bool shelf_get(const struct shelf *shelf, uint64_t offset, size_t length, struct buffer *out,
               struct error *error);

void shelf_free(struct shelf *shelf);

#endif
