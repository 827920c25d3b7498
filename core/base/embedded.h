/* The files that are compiled into the program, under their paths in the source tree. */
#ifndef CORE_BASE_EMBEDDED_H
#define CORE_BASE_EMBEDDED_H

#include "core/base/text.h"

struct embedded_file {
    const char *path;
    struct bytes bytes; /* a zero byte follows them */
};

/* In path order, ended by a NULL path. The build writes it with scripts/embed.sh. */
extern const struct embedded_file embedded_files[];

/* The file `name` in `folder` (as "keymaps/"), or NULL. */
const struct embedded_file *embedded_find(const char *folder, struct text name);

/* The name of each file in the folder in turn; NULL past the last. */
const char *embedded_name(const char *folder, size_t index);

#endif
