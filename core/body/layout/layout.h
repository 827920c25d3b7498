/*
 * A record layout, from an RPG data structure or a COBOL copybook. It is read-only once made, so
 * threads share it. Errors read "FILE:LINE: cause".
 */
#ifndef CORE_BODY_LAYOUT_LAYOUT_H
#define CORE_BODY_LAYOUT_LAYOUT_H

#include "core/base/arena.h"

enum { LAYOUT_SOURCE_LIMIT = 8 * 1024 * 1024 };

struct layout;

typedef ARRAY(struct text) text_array;

/*
 * `path` is only a label here. `record` picks one by name, in any case; it may be NULL where the
 * source has just one. NULL on failure; with several records and none picked, the error lists them.
 */
struct layout *layout_parse(struct bytes source, const char *path, const char *record,
                            struct error *error);

/* As layout_parse(), from a file. */
struct layout *layout_load(const char *path, const char *record, struct error *error);

/* Takes NULL too. */
void layout_free(struct layout *layout);

/* Appends the names of the records in a source; none if it cannot be read. */
void layout_record_names(struct bytes source, const char *path, struct arena *arena,
                         text_array *names);

/* Of the record that was picked. */
struct text layout_name(const struct layout *layout);

/* What may follow "Body.", in order; of a table, the first element: "LINE(1).QTY". */
size_t layout_field_count(const struct layout *layout);
struct text layout_field_name(const struct layout *layout, size_t index);

#endif
