/* The files of an export: how many messages each has, and the command that would load it. */
#ifndef CORE_EXPORT_MANIFEST_H
#define CORE_EXPORT_MANIFEST_H

#include "core/export/replay.h"

struct manifest_file {
    size_t count;
    struct route route; /* empty unless all its messages were going to one place */
};

/* All zeros is empty. */
struct manifest {
    struct arena arena;
    ARRAY(struct manifest_file) files;
    size_t count; /* of all messages */
};

/* Counts a message into a file that is known, or into the next. */
void manifest_add(struct manifest *manifest, size_t file, struct route route);

/* Appends the dmpmqmsg command for a file as a line, quoted for a POSIX shell and safe to show. */
void manifest_add_command(struct buffer *out, struct route route, const char *path);

void manifest_free(struct manifest *manifest);

#endif
