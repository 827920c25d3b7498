/* The files under a directory. */
#ifndef CORE_SOURCE_DIRECTORY_H
#define CORE_SOURCE_DIRECTORY_H

#include <stdbool.h>

/* A file to read, unless one of the reasons is set. */
struct directory_entry {
    const char *path;
    const char *skipped; /* why it is passed over */
    const char *failure; /* why it cannot be read */
};

typedef void directory_visitor(void *context, struct directory_entry entry);

/* Visits all that is under `path`, depth first, in the natural order of names. */
void directory_walk(const char *path, directory_visitor *visit, void *context);

#endif
