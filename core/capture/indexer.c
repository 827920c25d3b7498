#include "core/capture/indexer.h"

/*
 * The bytes get the same place in a cache line as they have in the file. At the place that malloc()
 * gives a large block, the kernel's copy is six times slower on some processors.
 */
static void fill(struct window *window, const struct capture *capture, uint64_t start, uint64_t end)
{
    struct buffer *room = &window->room;
    size_t length = (size_t)(end - start);
    room->length = 0;
    uintptr_t address = (uintptr_t)buffer_reserve(room, length + CACHE_LINE_SIZE);
    size_t padding = room->length = (size_t)((start - address) % CACHE_LINE_SIZE);
    window->start = start;
    window->failed =
        !capture_read(capture, window->chunk.input, start, length, room, &window->error);
    window->bytes = bytes_from(buffer_bytes(room), padding);
}

void window_read(struct window *window, const struct capture *capture)
{
    uint64_t start = window->chunk.start;
    fill(window, capture, start > SPLIT_LOOKAHEAD ? start - SPLIT_LOOKAHEAD : 0, window->chunk.end);
}

void window_read_run(struct window *window, const struct capture *capture,
                     const struct message_ref *refs, size_t count)
{
    enum { WORTHWHILE_GAP = 8 * 1024 }; /* costs about as much to copy as a read does to start */
    uint64_t end = refs->offset;
    for (const struct message_ref *ref = refs;
         ref < refs + count && ref->input == refs->input && ref->offset >= end &&
         ref->offset - end <= WORTHWHILE_GAP &&
         ref->offset + ref->length - refs->offset <= PIECE_SIZE;
         ref++)
        end = ref->offset + ref->length;
    window->chunk.input = refs->input;
    fill(window, capture, refs->offset, end);
}

bool window_message(const struct window *window, const struct message_ref *ref,
                    struct bytes *stored)
{
    if (ref->input != window->chunk.input || ref->offset < window->start)
        return false;
    *stored = bytes_slice(window->bytes, (size_t)(ref->offset - window->start), ref->length);
    return stored->length == ref->length;
}

static void extend_open(struct indexer *indexer, uint64_t end)
{
    uint64_t length = end > indexer->open.offset ? end - indexer->open.offset : 0;
    indexer->open.length = length > UINT32_MAX ? UINT32_MAX : (uint32_t)length;
}

static void send_open(struct indexer *indexer, ref_array *refs)
{
    if (indexer->has_open && !indexer->is_open_sent)
        ARRAY_PUSH(refs, indexer->open);
    indexer->is_open_sent = false;
}

static void open_message(struct indexer *indexer, uint32_t input, struct boundary start,
                         ref_array *refs)
{
    extend_open(indexer, start.offset);
    indexer->open.is_unclear |= start.is_unclear;
    send_open(indexer, refs);
    indexer->open = (struct message_ref){.offset = start.offset,
                                         .input = input,
                                         .number = ++indexer->count,
                                         .is_first = !indexer->has_open,
                                         .is_unclear = start.is_unclear};
    indexer->has_open = true;
}

static void close_input(struct indexer *indexer, bool is_cut, ref_array *refs)
{
    indexer->open.is_last = true;
    indexer->open.is_cut = is_cut;
    send_open(indexer, refs);
    indexer->has_open = false;
}

/* Returns the failure to report. The message's number is used again. */
static const char *drop_unfinished(struct indexer *indexer, const char *failure, uint64_t size)
{
    uint64_t end = indexer->splitter.end;
    if (!indexer->has_open || indexer->is_open_sent || (end > 0 && end <= size))
        return failure;
    indexer->has_open = false;
    error_format(&indexer->failure, "%s; message %lu may have been unfinished, and is left out",
                 failure, (unsigned long)indexer->count--);
    return indexer->failure.message;
}

/* A pipe may stay silent for ever, so a message that is whole does not wait for the next. */
static void send_if_whole(struct indexer *indexer, uint64_t arrived, ref_array *refs)
{
    struct splitter *splitter = &indexer->splitter;
    if (splitter->end == 0 || splitter->end > arrived)
        return;
    extend_open(indexer, splitter->end);
    send_open(indexer, refs);
    indexer->is_open_sent = splitter->is_sent = true;
}

static void start_input(struct indexer *indexer, const struct file_info *info)
{
    struct splitter *splitter = &indexer->splitter;
    *splitter = (struct splitter){.info = info, .starts = splitter->starts};
    indexer->abandoned = false;
}

static void split(struct indexer *indexer, const struct file_format *format,
                  const struct window *window, ref_array *refs)
{
    struct splitter *splitter = &indexer->splitter;
    splitter->starts.count = 0;
    if (format->split) {
        struct bytes rest = bytes_from(window->bytes, (size_t)(splitter->position - window->start));
        splitter->position += format->split(splitter, rest, window->chunk.is_last);
    } else if (window->chunk.start == 0) {
        splitter_mark(splitter, 0);
    }
    ARRAY_EACH (start, &splitter->starts)
        open_message(indexer, window->chunk.input, *start, refs);
    extend_open(indexer, window->chunk.end);
    if (window->chunk.is_paused)
        send_if_whole(indexer, window->chunk.end, refs);
}

const char *indexer_add(struct indexer *indexer, const struct capture *capture,
                        const struct window *window, ref_array *refs)
{
    const struct chunk *chunk = &window->chunk;
    if (chunk->start == 0)
        start_input(indexer, capture_input_info(capture, chunk->input));
    if (indexer->abandoned)
        return NULL;
    indexer->abandoned = window->failed;
    const char *failure = window->failed ? window->error.message : chunk->failure;
    if (!window->failed && chunk->end > 0)
        split(indexer, capture_input_format(capture, chunk->input), window, refs);
    if (!failure && !indexer->has_open)
        failure = chunk->mismatch;
    if (failure && chunk->was_followed)
        failure = drop_unfinished(indexer, failure, chunk->end);
    if (window->failed || chunk->is_last)
        close_input(indexer, failure != NULL, refs);
    if (!failure && indexer->splitter.has_grown)
        failure = "a message went on after an empty line and a pause, and its end was missed; "
                  "save the input to a file first";
    indexer->splitter.has_grown = false;
    return failure;
}

void indexer_free(struct indexer *indexer)
{
    ARRAY_FREE(&indexer->splitter.starts);
}
