/* Finds and numbers the messages in a capture's chunks, which it must get in order. */
#ifndef CORE_CAPTURE_INDEXER_H
#define CORE_CAPTURE_INDEXER_H

#include "core/capture/capture.h"

typedef ARRAY(struct message_ref) ref_array;

/* A chunk's bytes, with enough of what precedes them to go on where the last chunk's search
 * stopped. */
struct window {
    struct chunk chunk;
    uint64_t start;
    struct bytes bytes;
    struct buffer room; /* that holds them */
    bool failed;
    struct error error;
};

/* It starts as all zeros. */
struct indexer {
    struct splitter splitter;
    struct message_ref open; /* the message whose end is not yet seen */
    bool has_open;
    bool is_open_sent; /* it was whole when a pipe paused, so it has been passed on */
    bool abandoned;    /* the present input could not be read */
    uint32_t count;
    struct error failure; /* of a followed file, which ends the scan */
};

/* Reads `window->chunk`. Threads may do this side by side. */
void window_read(struct window *window, const struct capture *capture);

/* Reads the first message, and those after it that are close to it in the file. */
void window_read_run(struct window *window, const struct capture *capture,
                     const struct message_ref *refs, size_t count);

/* Gives the message's bytes, if the window holds all of them. */
bool window_message(const struct window *window, const struct message_ref *ref,
                    struct bytes *stored);

/* Appends the messages that end in the window. Returns why the input ends early, or NULL. */
const char *indexer_add(struct indexer *indexer, const struct capture *capture,
                        const struct window *window, ref_array *refs);

void indexer_free(struct indexer *indexer);

#endif
