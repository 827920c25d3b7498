/* A file for each value of a field, under names that are safe and that cannot collide. */
#ifndef CORE_EXPORT_SPLIT_H
#define CORE_EXPORT_SPLIT_H

#include "core/base/key_set.h"
#include "core/export/atomic_files.h"

/* Its files are those of `atomic`, which the caller sets up, commits and frees. */
struct split {
    struct atomic_files *atomic;
    struct text folder;
    const char *extension;
    struct key_set values;     /* each has the number of its file */
    struct key_set names;      /* in capitals */
    ARRAY(uint32_t) name_uses; /* how many files have wanted each name */
};

/* Makes the folder if there is none. It must be freed even if this fails. */
bool split_start(struct split *split, struct atomic_files *atomic, const char *folder,
                 const char *extension, struct error *error);

/* Appends the key of a value. For a queue, the key includes its queue manager. */
void split_add_key(struct buffer *out, struct value value, struct text queue_manager);

/* Finds the file for a key, or adds one. */
bool split_file(struct split *split, struct bytes key, size_t *file, struct error *error);

/* After the commit: how many more files with its extension the folder holds. */
size_t split_count_others(const struct split *split);

void split_free(struct split *split);

#endif
