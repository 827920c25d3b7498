/* Writing the text files of dmpmqmsg, in the one form that every loader takes. */
#ifndef CORE_EXPORT_DUMP_H
#define CORE_EXPORT_DUMP_H

#include "core/export/replay.h"

/* The machine that will load the file. */
enum dump_target { TARGET_UNIX, TARGET_WINDOWS, TARGET_EBCDIC };

/* NULL past the last. */
const char *dump_target_name(size_t target);

struct dump_style {
    enum dump_target target;
    bool is_shown;       /* on a terminal, so that controls in names must be escaped */
    uint8_t ebcdic[128]; /* for each ASCII character */
};

struct dump_style dump_style_for(enum dump_target target, bool is_shown);

/*
 * The lines that open a file. `origin` is the queue that it is to seem taken from; it may be empty.
 */
void dump_add_banner(struct buffer *out, const struct dump_style *style, struct route origin);

/* Also finds what a dump cannot carry: a line end in a name is a fault, and is written as "?". */
void dump_prepare(struct replay *replay, struct message *message, const struct dump_style *style,
                  struct replay_options options);

void dump_add(struct buffer *out, const struct dump_style *style, const struct replay *replay);

#endif
