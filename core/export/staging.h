/*
 * Files that appear whole or not at all: each is written under a temporary name, private to the
 * user, and renamed when all are complete. None is held open, so there may be any number.
 */
#ifndef CORE_EXPORT_STAGING_H
#define CORE_EXPORT_STAGING_H

#include "core/capture/capture.h"
#include "core/export/litter.h"

struct staged_file {
    char *path;
    struct buffer pending;
    bool replaces;
};

/* Set the first three members, and leave the rest as zeros. */
struct staging {
    struct litter *litter;
    const struct capture *inputs; /* never written over; may be NULL */
    bool force;                   /* other files may be */
    bool is_started;
    bool met_existing; /* it failed only for want of `force` */
    ARRAY(struct staged_file) files;
    size_t pending; /* bytes, of all files */
};

/* The files must all be in `folder`. */
bool staging_start(struct staging *staging, const char *folder, bool may_make_folder,
                   struct error *error);

/* Adds a file to the end of `files`. A symbolic link of that name is replaced, not followed. */
bool staging_add(struct staging *staging, const char *path, struct error *error);

bool staging_write(struct staging *staging, size_t file, struct bytes bytes, struct error *error);

/* Gives every file its name. */
bool staging_commit(struct staging *staging, struct error *error);

/* Removes whatever was not committed. */
void staging_free(struct staging *staging);

#endif
