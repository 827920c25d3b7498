/* Frames in, lifted messages out. It needs no libpcap, and holds a bounded amount of memory. */
#ifndef CORE_CAPTURE_PCAP_LIFTER_H
#define CORE_CAPTURE_PCAP_LIFTER_H

#include "core/capture/pcap/packet.h"
#include "core/capture/pcap/tally.h"

/* Past either, the connection that has been silent for longest is forgotten. */
struct lifter_limits {
    size_t connections;
    size_t weight; /* the bytes that they hold between them */
};

#define LIFTER_LIMITS ((struct lifter_limits){65536, (size_t)512 << 20})

struct lifter;

struct lifter *lifter_new(struct lifter_limits limits);

/* Appends the messages that are now ready, in the form that reader_lifted reads. */
void lifter_add(struct lifter *lifter, const struct pcap_frame *frame, struct buffer *out);

/* At the end of the capture: appends the remaining messages. Valid until the lifter is freed. */
const struct loss_tally *lifter_finish(struct lifter *lifter, struct buffer *out);

void lifter_free(struct lifter *lifter);

#endif
