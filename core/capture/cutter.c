#include "core/capture/cutter.h"

void window_read(struct window *window, const struct capture *capture)
{
    const struct chunk *chunk = &window->chunk;
    window->start = chunk->start > SPLIT_LOOKAHEAD ? chunk->start - SPLIT_LOOKAHEAD : 0;
    window->bytes.length = 0;
    window->failed =
        !capture_read(capture, chunk->input, window->start, (size_t)(chunk->end - window->start),
                      &window->bytes, &window->error);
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
    window->start = refs->offset;
    window->bytes.length = 0;
    window->failed = !capture_read(capture, refs->input, window->start,
                                   (size_t)(end - window->start), &window->bytes, &window->error);
}

bool window_record(const struct window *window, const struct message_ref *ref, struct bytes *record)
{
    if (ref->input != window->chunk.input || ref->offset < window->start)
        return false;
    *record = bytes_slice(buffer_bytes(&window->bytes), (size_t)(ref->offset - window->start),
                          ref->length);
    return record->length == ref->length;
}

static void extend_open(struct cutter *cutter, uint64_t end)
{
    uint64_t length = end > cutter->open.offset ? end - cutter->open.offset : 0;
    cutter->open.length = length > UINT32_MAX ? UINT32_MAX : (uint32_t)length;
}

static void open_message(struct cutter *cutter, uint32_t input, uint64_t start, ref_array *refs)
{
    if (cutter->has_open) {
        extend_open(cutter, start);
        ARRAY_PUSH(refs, cutter->open);
    }
    cutter->open = (struct message_ref){
        .offset = start, .input = input, .number = ++cutter->count, .is_first = !cutter->has_open};
    cutter->has_open = true;
}

static void close_input(struct cutter *cutter, bool is_cut, ref_array *refs)
{
    cutter->open.is_last = true;
    cutter->open.is_cut = is_cut;
    cutter->open.is_spaced = cutter->splitter.is_spaced;
    if (cutter->has_open)
        ARRAY_PUSH(refs, cutter->open);
    cutter->has_open = false;
}

static void start_input(struct cutter *cutter, const struct form *form)
{
    struct splitter *splitter = &cutter->splitter;
    splitter->form = form;
    splitter->position = 0;
    memset(splitter->state, 0, sizeof splitter->state);
    splitter->is_spaced = false;
    cutter->abandoned = false;
}

static void split(struct cutter *cutter, const struct reader *reader, const struct window *window,
                  ref_array *refs)
{
    struct splitter *splitter = &cutter->splitter;
    splitter->starts.count = 0;
    if (reader->split) {
        struct bytes rest =
            bytes_from(buffer_bytes(&window->bytes), (size_t)(splitter->position - window->start));
        splitter->position += reader->split(splitter, rest, window->chunk.is_last);
    } else if (window->chunk.start == 0) {
        splitter_mark(splitter, 0);
    }
    ARRAY_EACH (start, &splitter->starts)
        open_message(cutter, window->chunk.input, *start, refs);
    extend_open(cutter, window->chunk.end);
}

const char *cutter_cut(struct cutter *cutter, const struct capture *capture,
                       const struct window *window, ref_array *refs)
{
    const struct chunk *chunk = &window->chunk;
    if (chunk->start == 0)
        start_input(cutter, capture_input_form(capture, chunk->input));
    if (cutter->abandoned)
        return NULL;
    cutter->abandoned = window->failed;
    const char *failure = window->failed ? window->error.message : chunk->failure;
    if (!window->failed && chunk->end > 0)
        split(cutter, capture_input_reader(capture, chunk->input), window, refs);
    if (!failure && !cutter->has_open)
        failure = chunk->mismatch;
    if (window->failed || chunk->is_last)
        close_input(cutter, failure != NULL, refs);
    return failure;
}

void cutter_free(struct cutter *cutter)
{
    ARRAY_FREE(&cutter->splitter.starts);
}
