/* From a captured frame to the TCP packet in it. */
#ifndef CORE_CAPTURE_PCAP_PACKET_H
#define CORE_CAPTURE_PCAP_PACKET_H

#include "core/base/buffer.h"

enum link_layer { LINK_ETHERNET, LINK_COOKED, LINK_COOKED_2, LINK_LOOPBACK, LINK_RAW };

enum { MICROSECONDS_A_SECOND = 1000000 };

/* When a frame was captured. */
struct moment {
    uint64_t frame; /* from 1, as Wireshark numbers them */
    int64_t microseconds;
};

struct pcap_frame {
    enum link_layer link;
    struct bytes bytes;
    size_t uncaptured; /* how much longer it was on the wire */
    struct moment moment;
};

/* It has no padding, so it can be hashed and compared as bytes. */
struct endpoint {
    uint8_t address[16]; /* an IPv4 address takes the first four */
    uint16_t port;
    uint16_t ip_version;
};

enum { TCP_FIN = 0x01, TCP_SYN = 0x02, TCP_RST = 0x04, TCP_ACK = 0x10 };

struct packet {
    struct endpoint source, destination;
    uint32_t sequence, acknowledged;
    uint8_t flags;
    struct bytes payload;
    size_t missing; /* bytes of payload that were cut off */
    struct moment moment;
};

enum packet_kind {
    PACKET_TCP,
    PACKET_OTHER,
    PACKET_FRAGMENT,
    PACKET_CUT, /* within its headers */
    PACKET_MALFORMED,
};

/* The packet is whole only for PACKET_TCP. */
enum packet_kind packet_parse(const struct pcap_frame *frame, struct packet *packet);

/* Room for "[address]:port" and a NUL. */
enum { ENDPOINT_TEXT_SIZE = 56 };

void endpoint_format(const struct endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE]);

#endif
