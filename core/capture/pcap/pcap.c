#include "core/capture/pcap/pcap.h"

#include <errno.h>
#include <unistd.h>

#include "core/capture/pcap/frame_file.h"
#include "core/capture/pcap/lifter.h"
#include "core/source/source.h"

enum {
    FILL_WORK_LIMIT = 4 * 1024 * 1024, /* bytes that one fill reads, if it finds no message */
    FRAME_WORK = 64,                   /* what a frame counts for, beyond its bytes */
};

struct lifting {
    struct spool copy; /* libpcap reads a file, so gzip or a pipe is first copied to one */
    struct frame_file *file;
    struct lifter *lifter;
};

/* Follows the IETF's drafts "PCAP Capture File Format" and "PCAP Now Generic". */
static bool has_magic(struct bytes bytes, enum byte_order order)
{
    switch (bytes_unsigned(bytes, 0, sizeof(uint32_t), order)) {
    case 0xA1B2C3D4: /* times in microseconds */
    case 0xA1B23C4D: /* in nanoseconds */
    case 0xA1B2CD34: /* with longer record headers */
        return true;
    case 0x0A0D0D0A: /* pcapng; as text it is only line ends, so its byte-order mark decides */
        return bytes_unsigned(bytes, 8, sizeof(uint32_t), order) == 0x1A2B3C4D;
    default:
        return false;
    }
}

static bool detect_pcap(struct head head)
{
    return has_magic(head.bytes, ORDER_BIG) || has_magic(head.bytes, ORDER_LITTLE);
}

/* Opens the capture that starts `back` bytes before the descriptor's position. */
static enum stream_status open_file(struct stream *stream, int descriptor, uint64_t back)
{
    struct lifting *lifting = stream->state;
    if (lseek(descriptor, -(off_t)back, SEEK_CUR) < 0) {
        error_format(&stream->error, "%s", strerror(errno));
        return STREAM_FAILED;
    }
    lifting->file = frame_file_open(descriptor, &stream->error);
    if (!lifting->file)
        return STREAM_FAILED;
    lifting->lifter = lifter_new(LIFTER_LIMITS);
    return STREAM_MORE;
}

static enum stream_status copy_upstream(struct stream *stream)
{
    struct spool *copy = &((struct lifting *)stream->state)->copy;
    struct stream *upstream = stream->upstream;
    if (!spool_open(copy, &stream->error))
        return STREAM_FAILED;
    for (uint64_t stop = copy->length + FILL_WORK_LIMIT; copy->length < stop;) {
        struct bytes ready = stream_ready(upstream);
        if (!spool_append(copy, ready, &stream->error))
            return STREAM_FAILED;
        stream_take(upstream, ready.length);
        if (stream_is_over(upstream))
            return open_file(stream, copy->descriptor, copy->length);
        if (stream_fill(upstream) == STREAM_WAIT)
            break;
    }
    return STREAM_WAIT;
}

static enum stream_status find_file(struct stream *stream)
{
    if (!frame_file_is_supported(&stream->error))
        return STREAM_FAILED;
    int descriptor = stream_descriptor(stream->upstream);
    if (descriptor < 0 || lseek(descriptor, 0, SEEK_CUR) < 0)
        return copy_upstream(stream);
    return open_file(stream, descriptor, stream_ready(stream->upstream).length);
}

static enum stream_status finish(struct stream *stream, enum frame_status status)
{
    struct lifting *lifting = stream->state;
    const struct loss_tally *tally = lifter_finish(lifting->lifter, &stream->ready);
    if (tally->packets > 0 || status != FRAME_FAILED)
        tally_describe(tally, &stream->notes);
    if (stream->upstream->status == STREAM_FAILED)
        return stream_fill_upstream(stream);
    if (status == FRAME_CUT)
        buffer_add_string(&stream->notes, "the file ends in the middle of a packet\n");
    return status == FRAME_FAILED ? STREAM_FAILED : STREAM_END;
}

/* A long stretch without messages ends in STREAM_WAIT, which lets the user cancel. */
static enum stream_status fill(struct stream *stream)
{
    struct lifting *lifting = stream->state;
    if (!lifting->file)
        return find_file(stream);
    size_t start = stream->ready.length;
    for (size_t work = 0; work < FILL_WORK_LIMIT && stream->ready.length - start < STREAM_BLOCK;) {
        struct pcap_frame frame;
        enum frame_status status = frame_file_read(lifting->file, &frame, &stream->error);
        if (status != FRAME_READ)
            return finish(stream, status);
        lifter_add(lifting->lifter, &frame, &stream->ready);
        work += frame.bytes.length + FRAME_WORK;
    }
    return stream->ready.length - start < STREAM_BLOCK ? STREAM_WAIT : STREAM_MORE;
}

static void close_lifting(struct stream *stream)
{
    struct lifting *lifting = stream->state;
    lifter_free(lifting->lifter);
    frame_file_close(lifting->file);
    spool_close(&lifting->copy);
}

static struct stream *open_pcap(struct stream *upstream, struct form *form)
{
    static const struct stream_type type = {fill, close_lifting, sizeof(struct lifting)};
    (void)form;
    return stream_new(&type, upstream);
}

const struct wrapper wrapper_pcap = {
    .name = "pcap",
    .detect = detect_pcap,
    .open = open_pcap,
    .reader = &reader_lifted,
};
