/* One file of a capture: opening it, finding its format, and spooling it where it is a stream. */
#ifndef CORE_CAPTURE_INPUT_H
#define CORE_CAPTURE_INPUT_H

#include "core/capture/detection.h"
#include "core/source/unpacker.h"

enum input_state { INPUT_UNOPENED, INPUT_DETECTING, INPUT_SPOOLING, INPUT_WHOLE };

enum { ARCHIVE_DEPTH_LIMIT = 4 };

/* What has come out of one file, with all the archives in it. The limits apply to these. */
struct archive_totals {
    uint64_t file_size;
    uint64_t unpacked[ARCHIVE_DEPTH_LIMIT]; /* at each depth */
    size_t members;
};

/* A folder may have 100,000 of these, so the small members stand together. */
struct input {
    enum input_state state;
    int descriptor;      /* or -1 */
    uint32_t file_index; /* set when it is reached */
    uint8_t depth;       /* the number of archives around it */
    bool is_followed;    /* a regular file is waited for at its end */
    bool skips_bare;   /* it is among captures, so bare data is more likely a log than a message */
    bool shares_found; /* an earlier input owns `found` */

    char *name;           /* its path; "-" is standard input */
    struct bytes memory;  /* its bytes, if it is built in */
    uint64_t part_offset; /* where it starts in its file, if it is only a part */
    /* An earlier input that stands for the same file, so that the file is counted once; or NULL. */
    const struct input *same_file;
    char *wanted; /* if only a part of this archive is to be read: its path, as NAME:MEMBER */
    /* For a member of an archive. */
    const struct input *archive;
    uint64_t member_offset;
    struct archive_totals *totals; /* the outermost archive owns them */

    struct file_version version; /* of a regular file; else all zeros */
    /* Made when it is opened. Fixed, but for the stream, once it is past INPUT_DETECTING. */
    struct detection *found;
    struct source source;
    /* Fixed once it is INPUT_WHOLE. */
    uint64_t size;
    uint64_t file_size; /* before any wrapper is undone */
    char *failure;      /* why not all of it could be read, or NULL */
    char *notes;        /* lines about what was skipped, or NULL */
    char *mismatch;     /* what to say if the format that the user named finds nothing, or NULL */
};

typedef ARRAY(struct input *) input_array;

struct input *input_new(const char *name);

/* For a path that the user gave, which may be that of a member in an archive. */
struct input *input_of_path(const char *path);

/* Makes it whole and empty without opening it. Either reason may be NULL. */
void input_pass_over(struct input *input, const char *note, const char *failure);

/*
 * Works until `wanted` bytes can be read, or the input is whole, or a pipe has no more for now.
 * Inputs share the spool, so each must be whole before the next is begun.
 */
void input_advance(struct input *input, const struct capture_options *options, uint64_t wanted,
                   struct spool *spool);

enum input_kind {
    INPUT_KIND_TEXT,    /* a dump or listing, with no wrapper */
    INPUT_KIND_CAPTURE, /* any other file of messages, or an archive */
    INPUT_KIND_OTHER,   /* bare data, or a file that is empty or cannot be read */
};

/* Opens a regular file or a member, and finds its format. */
enum input_kind input_detect(struct input *input, const struct capture_options *options);

/* The same, but the input stays unopened. */
enum input_kind input_peek(const struct input *input, const struct capture_options *options);

/* After input_detect(): makes it whole, with these bytes in place of the file's. */
void input_finish_part(struct input *input, struct source source, uint64_t size);

/* The inputs from `first` on are of one folder. If any is a capture, bare data will be skipped. */
void inputs_skip_bare(input_array *inputs, size_t first, const struct capture_options *options);

/* Whether it is an archive whose members can be read, once it is whole. */
static inline bool input_is_archive(const struct input *input)
{
    return input->found->archive != PACKING_NONE;
}

static inline struct packed_file input_packed_file(const struct input *input)
{
    return (struct packed_file){input->found->archive, input->source, input->size};
}

/* Whether it is whole, and its messages can no longer be trusted. */
bool input_is_rewritten(const struct input *input);

/* Shares the earlier input's detection results if they are equal, as is usual in a directory. */
void input_share_findings(struct input *input, const struct input *earlier);

/* Gives up its descriptor; its file is then opened for each read. Call before any read. */
void input_release(struct input *input);

void input_free(struct input *input);

#endif
