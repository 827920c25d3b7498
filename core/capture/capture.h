/*
 * The files that are open, as one run of messages numbered from 1. Files are opened when a scan
 * first reaches them. Once the inputs are added, any thread may call anything here.
 */
#ifndef CORE_CAPTURE_CAPTURE_H
#define CORE_CAPTURE_CAPTURE_H

#include <sys/stat.h>

#include "core/capture/file_format.h"

/* Four times the largest message: enough for it in any text format. */
#define STORED_SIZE_LIMIT (UINT32_C(4) * MESSAGE_SIZE_LIMIT)

/* Where a message is. Nothing else is kept, so it is decoded again when needed. */
struct message_ref {
    uint64_t offset;
    uint32_t length; /* in the file; past STORED_SIZE_LIMIT, only known to be too long */
    uint32_t input;
    uint32_t number;
    unsigned occurrence : 28;       /* for a row of --each, from 1; otherwise 0 */
    bool is_first : 1, is_last : 1; /* in its input */
    bool is_cut : 1;                /* the input failed before its end */
    bool is_unclear : 1;            /* the file does not show exactly where it starts or ends */
};

enum { OCCURRENCE_LIMIT = (1 << 28) - 1 }; /* more than a body has bytes */

struct capture;

/* The options' strings must outlive the capture. */
struct capture *capture_new(const struct capture_options *options);
void capture_free(struct capture *capture);

/*
 * Adds a file, all the files under a directory, ARCHIVE:MEMBER, or "-" for standard input. What
 * cannot be read fails when a scan reaches it. An archive is read like a directory, and in either
 * one, bare data is skipped if there is a capture.
 */
void capture_add_path(struct capture *capture, const char *path);

/* Adds bytes that outlive the capture, as a file called `name`. */
void capture_add_memory(struct capture *capture, const char *name, struct bytes bytes);

/* Whether its files are followed, so that a scan of it may never end. */
bool capture_follows(const struct capture *capture);

/* Both are provisional for inputs that no scan has reached, since any of them may be an archive. */
size_t capture_input_count(const struct capture *capture);
const char *capture_input_name(const struct capture *capture, size_t input);

/* A followed file may be many inputs. These two count it once, and are provisional too. */
size_t capture_file_count(const struct capture *capture);
size_t capture_file_index(const struct capture *capture, size_t input);

/* What detection found. Only for an input that a scan has given a message of. */
const struct file_info *capture_input_info(const struct capture *capture, size_t input);
const struct file_format *capture_input_format(const struct capture *capture, size_t input);

/* Whether this is one of the inputs, so that an export never writes over one. */
bool capture_holds_file(const struct capture *capture, const struct stat *file);

/* The name of the input folder that is this folder, or NULL. */
const char *capture_find_folder(const struct capture *capture, const struct stat *folder);

/* Whether the input has been rewritten since it was opened. Appending to it does not count. */
bool capture_is_rewritten(struct capture *capture, size_t input);

/* The name of the first such input, or NULL. */
const char *capture_find_rewritten(struct capture *capture);

/* That of all its inputs: see core/source/read_log.h. */
struct read_log *capture_read_log(const struct capture *capture);

/* A part of one input, for one thread to read. */
struct chunk {
    uint32_t input;
    uint64_t start, end;
    uint64_t input_size; /* 0 for a pipe that has not ended; of a followed file, so far */
    bool is_paused;      /* it ends where a pipe has no more for now */
    bool is_last;        /* of the input; only then are the rest set */
    bool was_followed;   /* so its last message may be only partly written */
    const char *failure, *notes;
    const char *mismatch; /* the failure if the input proves to have no messages, or NULL */
};

/* How far one scan has claimed. It starts as all zeros, and only capture_claim() touches it. */
struct claim_cursor {
    uint32_t input;
    uint64_t offset;
};

enum claim { CLAIM_CHUNK, CLAIM_WAIT, CLAIM_END };

enum claim capture_claim(struct capture *capture, struct claim_cursor *cursor, struct chunk *chunk);

/* After CLAIM_WAIT: sleeps until a pipe has more, or for that long. */
void capture_wait(struct capture *capture, int milliseconds);

/* Appends bytes of a chunk that has been claimed. */
bool capture_read(const struct capture *capture, size_t input, uint64_t offset, size_t length,
                  struct buffer *out, struct error *error);

/* Decodes the message from its bytes in the file. */
void capture_decode(const struct capture *capture, const struct message_ref *ref,
                    struct bytes stored, struct message *message);

/* Reads and decodes the message. If it cannot be read, it is empty and has a problem. */
void capture_load(const struct capture *capture, const struct message_ref *ref,
                  struct message *message);

/* As capture_load(), but a segment is not joined. */
void capture_load_alone(const struct capture *capture, const struct message_ref *ref,
                        struct message *message);

/* As capture_load_alone(), but leaves message_decode() to the caller. */
void capture_load_bytes(const struct capture *capture, const struct message_ref *ref,
                        struct message *message);

struct segment_sets;

/*
 * From now on, loading a segment of a joinable set gives the whole message, and a scan passes over
 * all but the first segment. Takes over what `sets` holds; NULL ends joining. No scan may be
 * running.
 */
void capture_join(struct capture *capture, struct segment_sets *sets);

/* NULL unless segments are being joined. */
const struct segment_sets *capture_joined_sets(const struct capture *capture);

/* The set that the message of that number is joined into, or NULL. */
const struct segment_set *capture_joined_set(const struct capture *capture, uint32_t number);

#endif
