/* Every file format. To add one: its file, and a line here. */
#include "core/capture/amqsbcg/amqsbcg.h"
#include "core/capture/armour.h"
#include "core/capture/binary.h"
#include "core/capture/dmpmqmsg.h"
#include "core/capture/hexdump.h"
#include "core/capture/pcap/pcap.h"
#include "core/capture/recoded.h"
#include "core/source/gzip.h"

static bool detect_gzip(struct head head)
{
    return gzip_starts(head.bytes);
}

static struct stream *open_gzip(struct stream *upstream, struct form *form)
{
    (void)form;
    return gzip_open(upstream);
}

static bool detect_base64(struct head head)
{
    return armour_detect(head, &armour_base64);
}

static struct stream *open_base64(struct stream *upstream, struct form *form)
{
    return armour_open(upstream, form, &armour_base64);
}

static bool detect_hex(struct head head)
{
    return hexdump_detect(head) || armour_detect(head, &armour_hex);
}

static struct stream *open_hex(struct stream *upstream, struct form *form)
{
    return hexdump_detect(head_of(upstream)) ? hexdump_open(upstream, form)
                                             : armour_open(upstream, form, &armour_hex);
}

static const struct wrapper wrapper_gzip = {"gzip", detect_gzip, open_gzip, NULL};
static const struct wrapper wrapper_base64 = {"base64", detect_base64, open_base64, NULL};
static const struct wrapper wrapper_hex = {"hex", detect_hex, open_hex, NULL};

const struct wrapper *const wrappers[] = {
    &wrapper_gzip,   &wrapper_pcap,   &wrapper_utf16, &wrapper_ebcdic,
    &wrapper_pasted, &wrapper_base64, &wrapper_hex,   NULL,
};

const struct reader *const readers[] = {
    &reader_binary, &reader_dmpmqmsg, &reader_amqsbcg, &reader_bare, NULL,
};
