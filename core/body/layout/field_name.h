/* The names of a layout's fields, as users type them and as mqpeek writes them. */
#ifndef CORE_BODY_LAYOUT_FIELD_NAME_H
#define CORE_BODY_LAYOUT_FIELD_NAME_H

#include "core/body/layout/model.h"

/* Finds the names that need qualifying, and lists the name of every field. */
void field_names_collect(struct layout *layout);

/* Appends a name that record_field_find() resolves to this element. Subscripts count from 0. */
void field_name_add(struct buffer *out, const struct item *item, const uint32_t *subscripts);

/* Appends a name for all its elements. `with_record` starts it with the name of the record. */
void field_name_add_plain(struct buffer *out, const struct item *item, bool with_record);

#endif
