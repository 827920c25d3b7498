/* Small files that are read whole: layouts, keymaps, lessons, bodies. */
#ifndef CORE_BASE_FILE_H
#define CORE_BASE_FILE_H

#include "core/base/buffer.h"

/* Appends the file. Fails, naming it, if it cannot be read or is longer than `limit`. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error);

/* The text without the byte order mark that some editors put before UTF-8. */
struct text file_text(struct bytes contents);

#endif
