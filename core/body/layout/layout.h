/*
 * A record layout, from an RPG data structure, a COBOL copybook or the DDS of a physical file.
 * It is read-only once made, so threads share it. Errors read "FILE:LINE: cause".
 */
#ifndef CORE_BODY_LAYOUT_LAYOUT_H
#define CORE_BODY_LAYOUT_LAYOUT_H

#include "core/base/arena.h"
#include "core/source/path.h"

enum {
    LAYOUT_SOURCE_LIMIT = 8 * 1024 * 1024,
    LAYOUT_LIST_LIMIT = 64,
};

struct layout;
struct message;

typedef ARRAY(struct text) text_array;

/* COBOL compilers store COMP and POINTER differently. With DIALECT_AUTO, each message decides. */
enum dialect { DIALECT_AUTO, DIALECT_ENTERPRISE, DIALECT_ILE };

/* The word that the user types for each dialect; NULL past the last. */
const char *layout_dialect_word(size_t dialect);

struct layout_request {
    const char *path;
    struct bytes source; /* if this is set, it is used in place of the file */
    const char *record;  /* NAME or PROC.NAME, in any case; may be NULL if there is only one */
    const char *const *folders; /* where members are sought, after the file's own folder */
    size_t folder_count;
    enum dialect dialect;
};

/* NULL on failure. With several records and none picked, the error lists them. */
struct layout *layout_read(const struct layout_request *request, struct error *error);

/* Takes NULL too. */
void layout_free(struct layout *layout);

/* Appends the name by which each record of the source is picked; none if it cannot be read. */
void layout_record_names(const struct layout_request *request, struct arena *arena,
                         text_array *names);

/* The name of the record that was picked. */
struct text layout_name(const struct layout *layout);

/* What was assumed because a member is missing, or NULL. The user should be told. */
const char *layout_warning(const struct layout *layout);

/* Says which messages a layout is for. It is supplied from above, where selectors are known. */
struct layout_condition {
    bool (*holds)(const void *context, struct message *message);
    void (*release)(void *context); /* called when the layout is freed */
    void *context;
};

void layout_set_condition(struct layout *layout, struct layout_condition condition);

/*
 * A list of layouts is known by its last one. A message gets the first whose condition holds, or
 * else the last that has no condition. This puts a new layout after `earlier`, which may be NULL
 * and is neither changed nor freed with it.
 */
bool layout_append(struct layout *layout, const struct layout *earlier, struct error *error);

/* The layout before it in its list, or NULL. */
const struct layout *layout_earlier(const struct layout *layout);

/* Returns `paths` with every file that was read for the list, which may be NULL. */
const struct path_list *layout_add_paths(const struct layout *layout, const struct path_list *paths,
                                         struct arena *arena);

/* What may follow "Body." in the list; of a table, the first element: "LINE(1).QTY". */
size_t layout_field_count(const struct layout *layout);
struct text layout_field_name(const struct layout *layout, size_t index);

#endif
