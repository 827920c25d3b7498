#include "core/source/read_log.h"

#include <pthread.h>
#include <stdatomic.h>

#include "core/base/hash.h"
#include "core/base/memory.h"

struct logged_read {
    const struct source *source;
    uint64_t offset, checksum;
    size_t length;
};

struct read_log {
    atomic_uint users;
    pthread_mutex_t lock;
    ARRAY(struct logged_read) reads;
};

struct read_log *read_log_new(void)
{
    struct read_log *log = memory_new(1, sizeof *log);
    pthread_mutex_init(&log->lock, NULL);
    return log;
}

void read_log_free(struct read_log *log)
{
    pthread_mutex_destroy(&log->lock);
    ARRAY_FREE(&log->reads);
    free(log);
}

void read_log_start(struct read_log *log)
{
    log->users++;
}

void read_log_stop(struct read_log *log)
{
    pthread_mutex_lock(&log->lock);
    if (--log->users == 0)
        ARRAY_FREE(&log->reads);
    pthread_mutex_unlock(&log->lock);
}

/* Fletcher's sums of pairs of words. zlib's checksums would take longer than the export's decoding.
 */
static uint64_t checksum(struct bytes bytes)
{
    uint64_t __attribute__((vector_size(16))) pair, sums = {0}, sums_of_sums = {0};
    size_t at = 0;
    for (; at + sizeof pair <= bytes.length; at += sizeof pair) {
        memcpy(&pair, bytes.at + at, sizeof pair);
        sums += pair;
        sums_of_sums += sums;
    }
    uint64_t totals[] = {sums[0], sums[1], sums_of_sums[0], sums_of_sums[1]};
    return hash_bytes((struct hash_key){{0}}, (struct bytes){(uint8_t *)totals, sizeof totals}) +
           hash_bytes((struct hash_key){{0}}, bytes_from(bytes, at));
}

void read_log_add(struct read_log *log, const struct source *source, uint64_t offset,
                  struct bytes bytes)
{
    if (log->users == 0)
        return;
    struct logged_read read = {source, offset, checksum(bytes), bytes.length};
    pthread_mutex_lock(&log->lock);
    ARRAY_PUSH(&log->reads, read);
    pthread_mutex_unlock(&log->lock);
}

static bool is_unchanged(const struct logged_read *read, struct buffer *bytes)
{
    struct source unlogged = *read->source;
    struct error error;
    unlogged.log = NULL;
    bytes->length = 0;
    return source_read(&unlogged, read->offset, read->length, bytes, &error) &&
           checksum(buffer_bytes(bytes)) == read->checksum;
}

const struct source *read_log_find_changed(struct read_log *log)
{
    const struct source *source = NULL;
    struct buffer bytes = {0};
    bool has_grown = false;
    bool is_changed = false;
    pthread_mutex_lock(&log->lock);
    for (size_t i = 0; i < log->reads.count && !is_changed; i++) {
        const struct logged_read *read = &log->reads.items[i];
        if (read->source != source)
            has_grown = source_has_grown(read->source);
        source = read->source;
        is_changed = has_grown && !is_unchanged(read, &bytes);
    }
    pthread_mutex_unlock(&log->lock);
    buffer_free(&bytes);
    return is_changed ? source : NULL;
}
