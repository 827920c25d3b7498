#include "core/source/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/source/read_log.h"

static bool read_exactly(int descriptor, uint64_t offset, size_t length, struct buffer *out,
                         struct error *error)
{
    uint8_t *to = buffer_reserve(out, length);
    for (size_t done = 0; done < length;) {
        ssize_t count = pread(descriptor, to + done, length - done, (off_t)(offset + done));
        if (count == 0)
            return FAIL(error, "the file ends too soon");
        if (count < 0 && errno != EINTR)
            return FAIL(error, "%s", strerror(errno));
        done += count < 0 ? 0 : (size_t)count;
    }
    out->length += length;
    return true;
}

/* Returns -1 with errno set on failure: to ESTALE if the name is now another file's. */
static int borrow_descriptor(const struct source *source)
{
    if (source->descriptor >= 0)
        return source->descriptor;
    int descriptor = open(source->path, O_RDONLY | O_NONBLOCK);
    struct stat status;
    if (descriptor < 0 || (fstat(descriptor, &status) == 0 && status.st_dev == source->device &&
                           status.st_ino == source->inode))
        return descriptor;
    close(descriptor);
    errno = ESTALE;
    return -1;
}

static void return_descriptor(const struct source *source, int descriptor)
{
    if (source->descriptor < 0)
        close(descriptor);
}

/* The version is checked after the read, so that a change during the read is seen too. */
bool source_read(const struct source *source, uint64_t offset, size_t length, struct buffer *out,
                 struct error *error)
{
    size_t before = out->length;
    int descriptor = borrow_descriptor(source);
    if (descriptor < 0)
        return FAIL(error, "%s", errno == ESTALE ? SOURCE_REWRITTEN : strerror(errno));
    bool is_read = read_exactly(descriptor, source->base + offset, length, out, error);
    if (source->version && !file_version_holds(source->version, descriptor)) {
        out->length = before;
        is_read = FAIL(error, SOURCE_REWRITTEN);
    }
    return_descriptor(source, descriptor);
    if (is_read && source->log && source->version)
        read_log_add(source->log, source, offset, bytes_from(buffer_bytes(out), before));
    return is_read;
}

bool source_has_grown(const struct source *source)
{
    struct stat status;
    int descriptor = borrow_descriptor(source);
    if (descriptor < 0)
        return true;
    bool has_grown =
        fstat(descriptor, &status) != 0 || (uint64_t)status.st_size > source->version->size;
    return_descriptor(source, descriptor);
    return has_grown;
}

bool source_is_rewritten(const struct source *source)
{
    if (!source->version)
        return false;
    int descriptor = borrow_descriptor(source);
    if (descriptor < 0)
        return errno == ESTALE;
    bool holds = file_version_holds(source->version, descriptor);
    return_descriptor(source, descriptor);
    return !holds;
}

bool spool_open(struct spool *spool, struct error *error)
{
    if (spool->is_open)
        return true;
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder ? folder : "/tmp";
    struct buffer path = {0};
    buffer_format(&path, "%s/mqpeek-XXXXXX", folder);
    spool->descriptor = mkstemp(buffer_string(&path));
    spool->is_open = spool->descriptor >= 0;
    if (spool->is_open)
        unlink(buffer_string(&path));
    else
        error_format(error, "cannot make a spool file in %s: %s (set TMPDIR to another folder)",
                     folder, strerror(errno));
    buffer_free(&path);
    return spool->is_open;
}

bool descriptor_write(int descriptor, struct bytes bytes)
{
    while (bytes.length > 0) {
        ssize_t count = write(descriptor, bytes.at, bytes.length);
        if (count < 0 && errno != EINTR)
            return false;
        bytes = bytes_from(bytes, count < 0 ? 0 : (size_t)count);
    }
    return true;
}

static bool fail_to_write(struct error *error)
{
    return FAIL(error, "cannot write the spool file: %s (set TMPDIR to another folder)",
                strerror(errno));
}

bool spool_append(struct spool *spool, struct bytes bytes, struct error *error)
{
    if (spool->length + bytes.length > SPOOL_LIMIT)
        return FAIL(
            error,
            "it needs more than %d GiB of spool; unpack it to a file first, or sort fewer messages",
            (int)(SPOOL_LIMIT >> 30));
    for (size_t done = 0; done < bytes.length;) {
        ssize_t count = pwrite(spool->descriptor, bytes.at + done, bytes.length - done,
                               (off_t)(spool->length + done));
        if (count < 0 && errno != EINTR)
            return fail_to_write(error);
        done += count < 0 ? 0 : (size_t)count;
    }
    spool->length += bytes.length;
    return true;
}

bool spool_empty(struct spool *spool, struct error *error)
{
    spool->length = 0;
    return ftruncate(spool->descriptor, 0) == 0 || fail_to_write(error);
}

void spool_close(struct spool *spool)
{
    if (spool->is_open)
        close(spool->descriptor);
    *spool = (struct spool){0};
}
