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

/* Orders names like strcmp(), but naturally: "2" before "10", and either case alike. */
int directory_compare(const char *a, const char *b);

/* Visits all that is under `path`, depth first, in that order. */
void directory_walk(const char *path, directory_visitor *visit, void *context);

#endif
