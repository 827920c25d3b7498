#include "core/capture/input.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WRAPPER_LIMIT = 8 };

static bool is_standard_input(const struct input *input)
{
    return strcmp(input->name, "-") == 0;
}

static void close_descriptor(struct input *input)
{
    if (input->descriptor >= 0 && !is_standard_input(input))
        close(input->descriptor);
    input->descriptor = -1;
}

static void collect_notes(struct input *input)
{
    struct buffer notes = {0};
    for (const struct stream *stream = input->stream; stream; stream = stream->upstream)
        buffer_add_bytes(&notes, buffer_bytes(&stream->notes));
    if (notes.length == 0 && input->size == 0 && !input->failure)
        buffer_add_string(&notes, "it is empty\n");
    input->notes = notes.length > 0 ? buffer_string(&notes) : NULL;
}

static void finish(struct input *input, const char *failure)
{
    input->failure = failure ? memory_copy_string(failure) : NULL;
    collect_notes(input);
    stream_free(input->stream);
    input->stream = NULL;
    if (input->source.descriptor != input->descriptor)
        close_descriptor(input);
    input->state = INPUT_WHOLE;
}

/* A regular file read from its start is a source as it is. A FIFO must not block the open. */
static bool open_file(struct input *input, struct error *error)
{
    bool is_standard = is_standard_input(input);
    input->descriptor = is_standard ? STDIN_FILENO : open(input->name, O_RDONLY | O_NONBLOCK);
    struct stat status;
    if (input->descriptor < 0 || fstat(input->descriptor, &status) != 0)
        return FAIL(error, "%s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return FAIL(error, "%s", strerror(EISDIR));
    if (!is_standard && !S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode))
        return FAIL(error, "it is a device, not a file");
    input->source = (struct source){-1, input->name, status.st_dev, status.st_ino, 0};
    if (S_ISREG(status.st_mode) && (!is_standard || lseek(input->descriptor, 0, SEEK_CUR) == 0))
        input->size = (uint64_t)status.st_size;
    input->stream = stream_of_descriptor(input->descriptor);
    return true;
}

static void start(struct input *input)
{
    struct error error;
    input->descriptor = input->source.descriptor = -1;
    input->state = INPUT_DETECTING;
    if (input->memory.at)
        input->stream = stream_of_memory(input->memory);
    else if (!open_file(input, &error))
        finish(input, error.message);
}

static struct head read_head(struct input *input)
{
    struct stream *stream = input->stream;
    bool is_plain_file = input->size > 0 && input->wrapper_count == 0;
    size_t wanted = is_plain_file && input->size < HEAD_SIZE ? (size_t)input->size : HEAD_SIZE;
    while (stream_ready(stream).length < wanted && stream_fill(stream) == STREAM_MORE)
        continue;
    size_t length = stream_ready(stream).length;
    bool is_whole =
        length <= HEAD_SIZE && (stream_is_over(stream) || (is_plain_file && length >= input->size));
    return (struct head){bytes_slice(stream_ready(stream), 0, HEAD_SIZE), is_whole,
                         !is_whole && length < HEAD_SIZE};
}

static bool is_asked_for(const struct input *input, const char *name)
{
    const char *format = input->form.options->format;
    return format && text_is_any_case(text_of(format), name);
}

static bool wrap(struct input *input, struct head head)
{
    for (const struct wrapper *const *wrapper = wrappers; *wrapper; wrapper++) {
        bool is_forced = input->wrapper_count == 0 && is_asked_for(input, (*wrapper)->name);
        if ((*wrapper)->detect(head) || (is_forced && !head.is_partial)) {
            input->stream = (*wrapper)->open(input->stream, &input->form);
            input->wrapper_count++;
            return true;
        }
    }
    return false;
}

static const struct reader *asked_reader(const struct input *input)
{
    for (const struct reader *const *reader = readers; *reader; reader++)
        if (is_asked_for(input, (*reader)->name))
            return *reader;
    return NULL;
}

static bool choose_reader(struct input *input, struct head head)
{
    const struct reader *asked = asked_reader(input);
    for (const struct reader *const *reader = readers; *reader; reader++) {
        struct form form = input->form;
        if ((!asked || *reader == asked) &&
            ((*reader)->detect(head, &form) || (asked && !head.is_partial))) {
            input->reader = *reader;
            input->form = form;
            return true;
        }
    }
    return false;
}

static void choose_source(struct input *input, struct spool *spool)
{
    struct error error;
    if (input->size > 0 && input->wrapper_count == 0) {
        input->source.descriptor = input->descriptor;
        finish(input, NULL);
        return;
    }
    input->size = 0;
    if (!spool_open(spool, &error)) {
        finish(input, error.message);
        return;
    }
    input->source.descriptor = spool->descriptor;
    input->source.base = spool->length;
    input->state = INPUT_SPOOLING;
}

static void finish_stream(struct input *input)
{
    finish(input, input->stream->status == STREAM_FAILED ? input->stream->error.message : NULL);
}

static void detect(struct input *input, struct spool *spool)
{
    struct head head = read_head(input);
    while (head.bytes.length > 0 && input->wrapper_count <= WRAPPER_LIMIT && wrap(input, head))
        head = read_head(input);
    if (input->wrapper_count > WRAPPER_LIMIT) {
        input->size = 0;
        finish(input, "it is packed too many times over");
    } else if (head.is_whole && head.bytes.length == 0) {
        input->size = 0;
        finish_stream(input);
    } else if (head.bytes.length > 0 && choose_reader(input, head)) {
        choose_source(input, spool);
    }
}

static void spool_more(struct input *input, uint64_t wanted, struct spool *spool)
{
    struct stream *stream = input->stream;
    struct error error;
    do {
        struct bytes ready = stream_ready(stream);
        if (!spool_append(spool, ready, &error)) {
            finish(input, error.message);
            return;
        }
        stream_take(stream, ready.length);
        input->size += ready.length;
        if (stream_is_over(stream)) {
            finish_stream(input);
            return;
        }
    } while (input->size < wanted &&
             (stream_fill(stream) != STREAM_WAIT || stream_ready(stream).length > 0));
}

void input_advance(struct input *input, uint64_t wanted, struct spool *spool)
{
    if (input->state == INPUT_UNOPENED)
        start(input);
    if (input->state == INPUT_DETECTING)
        detect(input, spool);
    if (input->state == INPUT_SPOOLING && input->size < wanted)
        spool_more(input, wanted, spool);
}

void input_release(struct input *input)
{
    if (input->state != INPUT_WHOLE || input->descriptor < 0 || is_standard_input(input))
        return;
    close_descriptor(input);
    input->source.descriptor = -1;
}

void input_free(struct input *input)
{
    if (input->state != INPUT_UNOPENED)
        close_descriptor(input);
    stream_free(input->stream);
    free(input->name);
    free(input->failure);
    free(input->notes);
}
