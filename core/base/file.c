#include "core/base/file.h"

#include <errno.h>
#include <stdio.h>

enum { BLOCK_SIZE = 64 * 1024 };

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, "%s: %s", path, strerror(errno));
    size_t total = 0;
    for (size_t count = BLOCK_SIZE; count == BLOCK_SIZE && total <= limit; total += count) {
        count = fread(buffer_reserve(out, BLOCK_SIZE), 1, BLOCK_SIZE, file);
        out->length += count;
    }
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        return FAIL(error, "%s: %s", path, strerror(failure));
    return total <= limit || FAIL(error, "%s: it is over the limit of %zu KiB", path, limit >> 10);
}

struct text file_text(struct bytes contents)
{
    const struct bytes mark = BYTES("\xEF\xBB\xBF");
    return text_from_bytes(
        bytes_from(contents, bytes_starts_with(contents, mark) ? mark.length : 0));
}
