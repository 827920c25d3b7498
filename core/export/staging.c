#include "core/export/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "core/source/source.h"

enum { FILE_PENDING_LIMIT = 256 * 1024, TOTAL_PENDING_LIMIT = 32 * 1024 * 1024 };

bool staging_start(struct staging *staging, const char *folder, bool may_make_folder,
                   struct error *error)
{
    staging->is_started = litter_start(staging->litter, folder, may_make_folder, error);
    return staging->is_started;
}

static bool fail_to_write(const struct staged_file *file, struct error *error)
{
    return FAIL(error, "cannot write %s: %s", file->path, strerror(errno));
}

static bool check_name(struct staging *staging, struct staged_file *file, struct error *error)
{
    struct stat status;
    file->replaces = lstat(file->path, &status) == 0;
    if (!file->replaces)
        return errno == ENOENT || fail_to_write(file, error);
    bool is_file = S_ISREG(status.st_mode) || S_ISLNK(status.st_mode);
    if (staging->inputs && stat(file->path, &status) == 0 &&
        capture_holds_file(staging->inputs, &status))
        return FAIL(error, "%s is an input, and is never written over", file->path);
    if (!is_file)
        return FAIL(error, "%s exists, and is not a file", file->path);
    staging->met_existing = !staging->force;
    return staging->force || FAIL(error, "%s exists", file->path);
}

bool staging_add(struct staging *staging, const char *path, struct error *error)
{
    litter_add(staging->litter);
    ARRAY_PUSH(&staging->files, (struct staged_file){.path = memory_copy_string(path)});
    return check_name(staging, ARRAY_LAST(&staging->files), error);
}

/* Writes what is pending, then `more`. Some file systems report a full disk only on close(). */
static bool flush(struct staging *staging, size_t index, struct bytes more, bool must_last,
                  struct error *error)
{
    struct staged_file *file = &staging->files.items[index];
    char path[LITTER_PATH_SIZE];
    litter_path(staging->litter, index, path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return fail_to_write(file, error);
    bool written = (descriptor_write(descriptor, buffer_bytes(&file->pending)) &&
                    descriptor_write(descriptor, more) && (!must_last || fsync(descriptor) == 0)) ||
                   fail_to_write(file, error);
    if (close(descriptor) != 0 && written)
        written = fail_to_write(file, error);
    staging->pending -= file->pending.length;
    buffer_free(&file->pending);
    return written;
}

static bool flush_all(struct staging *staging, struct error *error)
{
    for (size_t i = 0; i < staging->files.count; i++)
        if (staging->files.items[i].pending.length > 0 &&
            !flush(staging, i, BYTES(""), false, error))
            return false;
    return true;
}

bool staging_write(struct staging *staging, size_t file, struct bytes bytes, struct error *error)
{
    struct buffer *pending = &staging->files.items[file].pending;
    if (pending->length + bytes.length > FILE_PENDING_LIMIT)
        return flush(staging, file, bytes, false, error);
    buffer_add_bytes(pending, bytes);
    staging->pending += bytes.length;
    return staging->pending < TOTAL_PENDING_LIMIT || flush_all(staging, error);
}

/* Names are checked again, as time has passed. An old file goes only once the new is on disk. */
bool staging_commit(struct staging *staging, struct error *error)
{
    for (size_t i = 0; i < staging->files.count; i++) {
        struct staged_file *file = &staging->files.items[i];
        if (!check_name(staging, file, error) ||
            !flush(staging, i, BYTES(""), file->replaces, error))
            return false;
    }
    for (size_t i = 0; i < staging->files.count; i++) {
        char path[LITTER_PATH_SIZE];
        litter_path(staging->litter, i, path);
        if (rename(path, staging->files.items[i].path) != 0)
            return fail_to_write(&staging->files.items[i], error);
    }
    return true;
}

void staging_free(struct staging *staging)
{
    if (staging->is_started)
        litter_sweep(staging->litter);
    staging->is_started = false;
    ARRAY_EACH (file, &staging->files) {
        free(file->path);
        buffer_free(&file->pending);
    }
    ARRAY_FREE(&staging->files);
}
