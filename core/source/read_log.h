/*
 * A checksum of each read. A large file that grows is only sampled for other changes, so this is
 * the proof that all the reads of some piece of work saw one version of it.
 */
#ifndef CORE_SOURCE_READ_LOG_H
#define CORE_SOURCE_READ_LOG_H

#include "core/source/source.h"

struct read_log *read_log_new(void);
void read_log_free(struct read_log *log);

/* Reads are logged while some user has started and not stopped. Any thread may call these. */
void read_log_start(struct read_log *log);
void read_log_stop(struct read_log *log);

/* The source must outlive the logging. */
void read_log_add(struct read_log *log, const struct source *source, uint64_t offset,
                  struct bytes bytes);

/* A source that now has other bytes than were read, or NULL. Only files that grew are read again.
 */
const struct source *read_log_find_changed(struct read_log *log);

#endif
