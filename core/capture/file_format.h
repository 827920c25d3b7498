/*
 * The file formats. A wrapper turns one stream into another (gzip, UTF-16); a format finds the
 * messages in the result, and gives each one's MQMD and data. file_format.c lists both kinds.
 */
#ifndef CORE_CAPTURE_FILE_FORMAT_H
#define CORE_CAPTURE_FILE_FORMAT_H

#include "core/capture/stored_message.h"
#include "core/message/message.h"
#include "core/mq/object_name.h"
#include "core/source/stream.h"

enum {
    HEAD_SIZE = 64 * 1024,       /* that detection looks at */
    SPLIT_LOOKAHEAD = 16 * 1024, /* the most that a splitter may leave for its next window */
    GAP_LIMIT = 1024 * 1024,     /* bytes of missing rows that one message may have filled in */
};

/* What the user said about the files. All zeros detects everything. */
struct capture_options {
    const char *format; /* the name of a format or wrapper, or NULL */
    struct bytes delimiter, property_delimiter;
    const char *inexact; /* why the bytes were in doubt before they became a file, or NULL */
    bool follows;        /* files and folders are waited for at their end, as a pipe is */
};

/* What detection learnt about one file. */
struct file_info {
    const struct capture_options *options;
    unsigned flags;   /* the format's own */
    bool from_ebcdic; /* the text was EBCDIC, and a wrapper has turned it into Latin-1 */
    char queue[MQ_NAME_SIZE + 1], queue_manager[MQ_NAME_SIZE + 1]; /* or empty */
    bool is_asked_for;                                             /* the user named the format */
    const char *notice;                                            /* for the user, or NULL */
    const char *refusal;        /* why the file is not read, or NULL */
    const char *inexact;        /* why none of its messages is exact, or NULL */
    ARRAY(struct range) masked; /* bytes that a hex dump did not give */
};

void file_info_set_name(char name[MQ_NAME_SIZE + 1], struct text value);

/* The start of a file. */
struct head {
    struct bytes bytes;
    bool is_whole;   /* the file has no more */
    bool is_partial; /* a pipe has given less than HEAD_SIZE so far: say yes only if sure */
};

struct head head_of(const struct stream *stream);

/* Where one message ends and the next starts. */
struct boundary {
    uint64_t offset;
    bool is_unclear; /* some bytes before it may belong to the message after it */
};

/* The search for messages in one file. It sees the file once, in order, a window at a time. */
struct splitter {
    const struct file_info *info;
    uint64_t position; /* of the window in the file */
    uint64_t state[4]; /* the format's own; zeros at first */
    ARRAY(struct boundary) starts;
    /* So that a pipe's newest message need not wait for the next one: */
    uint64_t end;   /* where the last marked message ends, if the format shows that; else 0 */
    bool is_sent;   /* it has been passed on already */
    bool has_grown; /* and yet more of it has come */
};

/* Notes that a message starts at this offset of the window. It ends where the next one starts. */
static inline void splitter_mark(struct splitter *splitter, size_t offset)
{
    ARRAY_PUSH(&splitter->starts, (struct boundary){.offset = splitter->position + offset});
    splitter->end = 0;
    splitter->is_sent = false;
}

struct file_format {
    const char *name;
    /* Fills in `info`, and says whether the file is of this format. */
    bool (*detect)(struct head head, struct file_info *info);
    /*
     * Marks the messages that start in the window. Returns how much it is done with: the rest, at
     * most SPLIT_LOOKAHEAD, starts the next window. NULL where a file is one message.
     */
    size_t (*split)(struct splitter *splitter, struct bytes window, bool is_last);
    /* Fills in the cleared message's "from the capture" fields, and reports the file's damage. */
    void (*load)(const struct stored_message *stored, struct message *message);
    bool takes_pieces; /* `load` goes by lines, and asks for the next piece */
    bool is_framed;    /* its messages come whole, so a later failure has not cut one */
};

struct wrapper {
    const char *name;
    bool (*detect)(struct head head);
    /* Takes over `upstream`, whose head is still ready. */
    struct stream *(*open)(struct stream *upstream, struct file_info *info);
    const struct file_format
        *format; /* of its output, if only that format can read it; else NULL */
};

/* Each in the order of detection, and ended by NULL. */
extern const struct wrapper *const wrappers[];
extern const struct file_format *const file_formats[];

#endif
