#include "core/capture/input.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/capture/amqsbcg/amqsbcg.h"
#include "core/capture/binary/binary.h"
#include "core/capture/dmpmqmsg/dmpmqmsg.h"
#include "core/source/follow.h"
#include "core/source/growth.h"
#include "core/source/path.h"

struct input *input_new(const char *name)
{
    struct input *input = memory_new(1, sizeof *input);
    input->name = memory_copy_string(name);
    return input;
}

struct input *input_of_path(const char *path)
{
    struct input *input = input_new(path);
    size_t length = path_file_length(path);
    if (path[length] != '\0') {
        input->wanted = memory_copy_string(path);
        input->name[length] = '\0';
    }
    return input;
}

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
    const struct detection *found = input->found;
    struct buffer notes = {0};
    for (const struct stream *stream = found->stream; stream; stream = stream->upstream)
        buffer_add_bytes(&notes, buffer_bytes(&stream->notes));
    if (found->info.notice)
        buffer_format(&notes, "%s\n", found->info.notice);
    if (notes.length == 0 && input->size == 0 && !input->failure)
        buffer_add_string(&notes, "it is empty\n");
    input->notes = notes.length > 0 ? buffer_string(&notes) : NULL;
}

static void describe_mismatch(struct input *input)
{
    struct buffer words = {0};
    buffer_format(&words, "it has no %s messages; without --input it is read as %s",
                  input->found->format->name, input->found->likelier);
    input->mismatch = buffer_string(&words);
}

static void finish(struct input *input, const char *failure)
{
    input->failure = failure ? memory_copy_string(failure) : NULL;
    collect_notes(input);
    if (input->found->format && input->found->likelier)
        describe_mismatch(input);
    if (input->found->stream)
        input->file_size = input->version.size > 0 ? input->version.size
                                                   : stream_origin(input->found->stream)->total;
    stream_free(input->found->stream);
    input->found->stream = NULL;
    if (input->source.descriptor != input->descriptor)
        close_descriptor(input);
    input->state = INPUT_WHOLE;
}

static void begin(struct input *input, const struct capture_options *options)
{
    input->descriptor = input->source.descriptor = -1;
    input->state = INPUT_DETECTING;
    input->found = memory_new(1, sizeof *input->found);
    input->found->info.options = options;
    input->found->expects_archive = input->wanted != NULL;
}

void input_pass_over(struct input *input, const char *note, const char *failure)
{
    begin(input, NULL);
    input->found->info.notice = note;
    finish(input, failure);
}

/* A regular file that is read from its start needs no spool. A FIFO must not block the open. */
static bool open_file(struct input *input, struct error *error)
{
    bool is_standard = is_standard_input(input);
    input->descriptor = is_standard ? STDIN_FILENO : open(input->name, O_RDONLY | O_NONBLOCK);
    struct stat status;
    if (input->descriptor < 0 || fstat(input->descriptor, &status) != 0)
        return FAIL(error, "%s", strerror(errno));
    if (!is_standard && !S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode))
        return FAIL(error, "it is a device, not a file");
    input->source = (struct source){-1, input->name, status.st_dev, status.st_ino, .base = 0};
    input->is_followed &= S_ISREG(status.st_mode);
    if (input->is_followed) {
        input->found->stream = follow_open(input->descriptor, input->name);
        return true;
    }
    if (S_ISREG(status.st_mode) && (!is_standard || lseek(input->descriptor, 0, SEEK_CUR) == 0))
        input->version = file_version_of(input->descriptor, &status);
    input->size = input->version.size;
    input->found->stream = stream_of_descriptor(input->descriptor, input->size);
    return true;
}

static void start(struct input *input, const struct capture_options *options)
{
    struct error error;
    begin(input, options);
    if (input->archive) {
        struct packed_file file = input_packed_file(input->archive);
        input->found->stream = unpacker_stream(&file, input->member_offset);
    } else if (input->memory.at) {
        input->found->stream = stream_of_memory(input->memory);
    } else if (!open_file(input, &error)) {
        finish(input, error.message);
    }
}

static void choose_source(struct input *input, struct spool *spool)
{
    struct error error;
    if (input->size > 0 && input->found->wrapper_count == 0) {
        input->source.descriptor = input->descriptor;
        input->source.version = &input->version;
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
    const struct stream *stream = input->found->stream;
    if (input->version.size > 0 && !file_version_holds(&input->version, input->descriptor))
        finish(input, SOURCE_REWRITTEN);
    else
        finish(input, stream->status == STREAM_FAILED ? stream->error.message : NULL);
}

static bool can_be_followed(const struct detection *found, struct error *error)
{
    if (found->archive != PACKING_NONE)
        return FAIL(error, "it is %s, so it cannot be followed",
                    packings[found->archive].description);
    return (found->format != &file_format_bare && found->format != &file_format_binary) ||
           FAIL(error,
                "it is %s data, which does not show where a message ends, so it cannot be followed",
                found->format->name);
}

static bool can_be_read(const struct input *input, struct error *error)
{
    const struct detection *found = input->found;
    if (input->is_followed && !can_be_followed(found, error))
        return false;
    if (!input_is_archive(input))
        return !input->wanted || FAIL(error, "it is not an archive, so it has no member %s",
                                      input->wanted + strlen(input->name) + 1);
    if (input->depth == ARCHIVE_DEPTH_LIMIT)
        return FAIL(error,
                    "it is over the limit of %d archives inside one another; unpack it first",
                    ARCHIVE_DEPTH_LIMIT);
    return unpacker_is_available(found->archive, error);
}

static void detect(struct input *input, struct spool *spool)
{
    struct error error;
    if (!detection_advance(input->found))
        return;
    if (!can_be_read(input, &error)) {
        input->found->archive = PACKING_NONE;
        input->size = 0;
        finish(input, error.message);
        return;
    }
    if (input->skips_bare && input->found->format == &file_format_bare) {
        input->found->format = NULL;
        input->found->info.notice =
            "skipped: it is not in an MQ file format; to read it as one message, name it alone";
    }
    if (input->found->format || input_is_archive(input)) {
        choose_source(input, spool);
        return;
    }
    input->size = 0;
    if (input->found->info.refusal)
        finish(input, input->found->info.refusal);
    else
        finish_stream(input);
}

static bool count_unpacked(const struct input *input, size_t length, struct error *error)
{
    if (!input->archive)
        return true;
    uint64_t *unpacked = &input->totals->unpacked[input->depth - 1];
    *unpacked += length;
    return growth_check(input->totals->file_size, *unpacked, error);
}

static void spool_more(struct input *input, uint64_t wanted, struct spool *spool)
{
    struct stream *stream = input->found->stream;
    struct error error;
    do {
        struct bytes ready = stream_ready(stream);
        if (!count_unpacked(input, ready.length, &error) || !spool_append(spool, ready, &error)) {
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

void input_advance(struct input *input, const struct capture_options *options, uint64_t wanted,
                   struct spool *spool)
{
    if (input->state == INPUT_UNOPENED)
        start(input, options);
    if (input->state == INPUT_DETECTING)
        detect(input, spool);
    if (input->state == INPUT_SPOOLING && input->size < wanted)
        spool_more(input, wanted, spool);
}

enum input_kind input_detect(struct input *input, const struct capture_options *options)
{
    start(input, options);
    if (input->state != INPUT_DETECTING || !detection_advance(input->found))
        return INPUT_KIND_OTHER;
    const struct file_format *format = input->found->format;
    if (input->found->wrapper_count == 0 &&
        (format == &file_format_dmpmqmsg || format == &file_format_amqsbcg))
        return INPUT_KIND_TEXT;
    return input_is_archive(input) || (format && format != &file_format_bare) ? INPUT_KIND_CAPTURE
                                                                              : INPUT_KIND_OTHER;
}

enum input_kind input_peek(const struct input *input, const struct capture_options *options)
{
    struct input *copy = input_new(input->name);
    copy->archive = input->archive;
    copy->member_offset = input->member_offset;
    enum input_kind kind = input_detect(copy, options);
    input_free(copy);
    return kind;
}

void input_finish_part(struct input *input, struct source source, uint64_t size)
{
    input->source = source;
    input->size = size;
    if (input->part_offset > 0) /* it was given with the first part */
        input->found->info.notice = NULL;
    finish(input, NULL);
}

void inputs_skip_bare(input_array *inputs, size_t first, const struct capture_options *options)
{
    bool has_capture = false;
    for (size_t i = first; !options->format && !has_capture && i < inputs->count; i++)
        has_capture = inputs->items[i]->skips_bare ||
                      (inputs->items[i]->state == INPUT_UNOPENED &&
                       input_peek(inputs->items[i], options) != INPUT_KIND_OTHER);
    for (size_t i = first; i < inputs->count; i++)
        inputs->items[i]->skips_bare = has_capture;
}

/* Once a spool has the whole file, what happens to the file does no harm. */
bool input_is_rewritten(const struct input *input)
{
    return input->state == INPUT_WHOLE && (text_is(text_of(input->failure), SOURCE_REWRITTEN) ||
                                           source_is_rewritten(&input->source));
}

void input_share_findings(struct input *input, const struct input *earlier)
{
    if (input->state != INPUT_WHOLE || earlier->state != INPUT_WHOLE || input->shares_found ||
        !detection_equal(input->found, earlier->found))
        return;
    detection_free(input->found);
    input->found = earlier->found;
    input->shares_found = true;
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
    if (!input->shares_found)
        detection_free(input->found);
    free(input->name);
    free(input->wanted);
    free(input->failure);
    free(input->notes);
    free(input->mismatch);
    if (!input->archive)
        free(input->totals);
    free(input);
}
