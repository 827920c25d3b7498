#include "core/source/shelf.h"

enum { MEMORY_LIMIT = 12 * 1024 * 1024 };

bool shelf_put(struct shelf *shelf, struct bytes bytes, uint64_t *offset, struct error *error)
{
    if (shelf->latest.length > MEMORY_LIMIT) {
        if (!spool_open(&shelf->spool, error) ||
            !spool_append(&shelf->spool, buffer_bytes(&shelf->latest), error))
            return false;
        shelf->latest.length = 0;
    }
    *offset = shelf->spool.length + shelf->latest.length;
    buffer_add_bytes(&shelf->latest, bytes);
    return true;
}

bool shelf_get(const struct shelf *shelf, uint64_t offset, size_t length, struct buffer *out,
               struct error *error)
{
    if (offset < shelf->spool.length)
        return source_read(&(struct source){.descriptor = shelf->spool.descriptor}, offset, length,
                           out, error);
    buffer_add_bytes(out, bytes_slice(buffer_bytes(&shelf->latest),
                                      (size_t)(offset - shelf->spool.length), length));
    return true;
}

void shelf_free(struct shelf *shelf)
{
    spool_close(&shelf->spool);
    buffer_free(&shelf->latest);
}
