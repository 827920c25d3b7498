#include "core/base/file.h"

#include <errno.h>
#include <stdio.h>

#include "core/base/byte_order_mark.h"

enum { BLOCK_SIZE = 64 * 1024 };

static bool read_to_end(FILE *file, const char *path, size_t limit, struct buffer *out,
                        struct error *error)
{
    size_t total = 0;
    for (size_t count = BLOCK_SIZE; count == BLOCK_SIZE && total <= limit; total += count) {
        count = fread(buffer_reserve(out, BLOCK_SIZE), 1, BLOCK_SIZE, file);
        out->length += count;
    }
    if (ferror(file))
        return FAIL(error, "%s: %s", path, strerror(errno));
    return total <= limit || FAIL(error, "%s: it is over the limit of %zu KiB", path, limit >> 10);
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, "%s: %s", path, strerror(errno));
    bool is_read = read_to_end(file, path, limit, out, error);
    fclose(file);
    return is_read;
}

bool file_check_text(const char *path, struct bytes start, struct error *error)
{
    return !starts_with_utf16_mark(start) ||
           FAIL(error, "%s: it is UTF-16; save it as UTF-8", path);
}

bool file_read_text(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    return file_read(path, limit, out, error) && file_check_text(path, buffer_bytes(out), error);
}

bool file_read_standard_input(size_t limit, struct buffer *out, struct error *error)
{
    return read_to_end(stdin, "standard input", limit, out, error) &&
           file_check_text("standard input", buffer_bytes(out), error);
}

struct text file_text(struct bytes contents)
{
    const struct bytes mark = UTF8_BYTE_ORDER_MARK;
    return text_from_bytes(
        bytes_from(contents, bytes_starts_with(contents, mark) ? mark.length : 0));
}
