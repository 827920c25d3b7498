/* Bytes at an offset: of a file, or of the spool that holds what a stream gave. */
#ifndef CORE_SOURCE_SOURCE_H
#define CORE_SOURCE_SOURCE_H

#include <sys/types.h>

#include "core/base/buffer.h"
#include "core/source/file_version.h"

#define SPOOL_LIMIT (UINT64_C(64) << 30)

/* Read with pread(), never mapped: a file that shrinks is then an error, not a SIGBUS. */
struct source {
    int descriptor;   /* -1 where the file is opened for each read, to spare descriptors */
    const char *path; /* to open it by */
    dev_t device;
    ino_t inode;
    uint64_t base;                      /* where it starts in the file */
    const struct file_version *version; /* that must still hold; NULL for a spool */
    struct read_log *log;               /* or NULL */
};

/* Appends exactly `length` bytes, unless the file has been rewritten. Any thread may call it. */
bool source_read(const struct source *source, uint64_t offset, size_t length, struct buffer *out,
                 struct error *error);

/* Whether the bytes that the file had when it was opened are gone. Appending does not count. */
bool source_is_rewritten(const struct source *source);

/* Also true if that can no longer be told. The source must have a version. */
bool source_has_grown(const struct source *source);

#define SOURCE_REWRITTEN "the file was rewritten while it was open"

/* A private temporary file, unlinked at once. All zeros is not yet made. */
struct spool {
    bool is_open;
    int descriptor;
    uint64_t length;
};

bool spool_open(struct spool *spool, struct error *error);
/* Leaves the descriptor's position alone. */
bool spool_append(struct spool *spool, struct bytes bytes, struct error *error);
bool spool_empty(struct spool *spool, struct error *error);
void spool_close(struct spool *spool);

/* Writes all of the bytes. False, with errno set, if it cannot. */
bool descriptor_write(int descriptor, struct bytes bytes);

#endif
