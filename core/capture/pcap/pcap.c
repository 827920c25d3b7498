#include "core/capture/pcap/pcap.h"

static bool detect_pcap(struct head head)
{
    return bytes_starts_with(head.bytes, BYTES("\xD4\xC3\xB2\xA1"));
}

static enum stream_status refuse(struct stream *stream)
{
    error_format(&stream->error, "it is a network capture, and this mqpeek has no libpcap");
    return STREAM_FAILED;
}

static struct stream *open_pcap(struct stream *upstream, struct form *form)
{
    static const struct stream_type type = {refuse, NULL, 0};
    (void)form;
    return stream_new(&type, upstream);
}

static bool detect_lifted(struct head head, struct form *form)
{
    (void)head;
    (void)form;
    return false;
}

const struct wrapper wrapper_pcap = {"pcap", "a network capture", detect_pcap, open_pcap};
const struct reader reader_lifted = {"lifted", NULL, detect_lifted, NULL, NULL};
