/*
 * One TCP connection, put back in order. Each side's bytes are delivered once, and only after the
 * other side's bytes that they acknowledge: so a reply never comes before its request, and a hole
 * is made known before anything that was sent in answer to it.
 */
#ifndef CORE_CAPTURE_PCAP_TCP_H
#define CORE_CAPTURE_PCAP_TCP_H

#include "core/capture/pcap/packet.h"

/* What may wait behind a hole, in one connection, before the hole is taken as lost. */
enum { TCP_HELD_SIZE_LIMIT = 16 * 1024 * 1024, TCP_HELD_COUNT_LIMIT = 8192 };

/* A side is 0 or 1. */
struct tcp_listener {
    void (*data)(void *context, size_t side, struct bytes bytes, struct moment moment);
    void (*hole)(void *context, size_t side, size_t length);
    void (*end)(void *context, size_t side);
};

struct tcp_side {
    bool is_started; /* `first` and `next` are known */
    bool has_syn;    /* so `first` is the first byte that was sent */
    uint32_t first, next;
    bool is_acknowledged;
    uint32_t acknowledged; /* the furthest, by the other side */
    bool is_ended;
    ARRAY(struct packet) held; /* in order of sequence, from `first_held`; payloads are owned */
    size_t first_held;
};

/* Set the first two, and leave the rest zero. */
struct tcp {
    const struct tcp_listener *listener;
    void *context;
    struct tcp_side sides[2];
    size_t held_count, held_size;
};

/* Whether the packet must be of a later connection between the same ports. */
bool tcp_is_superseded(const struct tcp *tcp, size_t side, const struct packet *packet);

void tcp_add(struct tcp *tcp, size_t side, const struct packet *packet);

/*
 * Gives up the holes that have been open for a second and that the receiver has acknowledged:
 * those bytes will not be sent again.
 */
void tcp_expire(struct tcp *tcp, int64_t now_microseconds);

/* Gives up every hole, delivers what is held, and frees it. */
void tcp_finish(struct tcp *tcp);

#endif
