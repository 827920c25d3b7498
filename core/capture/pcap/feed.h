/*
 * libpcap reads only files, and cannot go on from half a record. So a capture that comes through a
 * pipe or gzip is handed to it through a spool file, some whole records at a time.
 */
#ifndef CORE_CAPTURE_PCAP_FEED_H
#define CORE_CAPTURE_PCAP_FEED_H

#include "core/source/source.h"
#include "core/source/stream.h"

enum capture_layout { LAYOUT_UNSEEN, LAYOUT_PCAP, LAYOUT_PCAPNG, LAYOUT_LOST };

/* It starts as all zeros. */
struct feed {
    struct spool spool;
    enum capture_layout layout; /* once it is lost, only the stream's end is known to be an end */
    enum byte_order order;
    size_t heading_size; /* of a pcap's packets */
    bool has_link;       /* the link type has come, without which libpcap cannot start */
    bool is_ready;       /* the spool holds what libpcap can read to its end */
    bool is_last;
};

/* Whether the bytes start a pcap or a pcapng file. */
bool feed_recognises(struct bytes bytes);

/* Moves a little more from the stream's upstream to the spool. */
enum stream_status feed_advance(struct feed *feed, struct stream *stream);

/* Empties the spool, once libpcap has read it all. */
bool feed_restart(struct feed *feed, struct error *error);

#endif
