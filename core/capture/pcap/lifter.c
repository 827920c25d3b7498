#include "core/capture/pcap/lifter.h"

#include "core/capture/pcap/channel.h"

enum {
    BUCKET_BITS = 14,
    EXPIRIES_A_FRAME = 4, /* stalled connections that are looked at, in turn */
};

/* The lists that a connection can be on. */
enum list { BY_ACTIVITY, STALLED, LIST_COUNT };

struct connection {
    struct channel channel;
    size_t weight; /* as last added to the total */
    struct connection *next_in_bucket;
    struct {
        struct connection *previous, *next;
    } links[LIST_COUNT];
};

struct lifter {
    struct lifter_limits limits;
    struct loss_tally tally;
    struct backlog backlog;
    size_t count, weight;
    struct {
        struct connection *first, *last;
    } lists[LIST_COUNT];
    struct connection *buckets[1 << BUCKET_BITS];
};

static void unlist(struct lifter *lifter, enum list list, struct connection *connection)
{
    struct connection *previous = connection->links[list].previous;
    struct connection *next = connection->links[list].next;
    if (lifter->lists[list].first == connection)
        lifter->lists[list].first = next;
    if (lifter->lists[list].last == connection)
        lifter->lists[list].last = previous;
    if (previous)
        previous->links[list].next = next;
    if (next)
        next->links[list].previous = previous;
    connection->links[list].previous = connection->links[list].next = NULL;
}

static void list_last(struct lifter *lifter, enum list list, struct connection *connection)
{
    unlist(lifter, list, connection);
    struct connection *last = lifter->lists[list].last;
    connection->links[list].previous = last;
    *(last ? &last->links[list].next : &lifter->lists[list].first) = connection;
    lifter->lists[list].last = connection;
}

static bool is_same(const struct endpoint *a, const struct endpoint *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static uint64_t hash(const struct endpoint *endpoint)
{
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t halves[2];
    memcpy(halves, endpoint->address, sizeof halves);
    uint64_t mixed = ((halves[0] * golden_ratio + halves[1]) * golden_ratio + endpoint->port);
    return (mixed ^ mixed >> 32) * golden_ratio;
}

/* Where the connection between the two is linked, or would be. */
static struct connection **place_of(struct lifter *lifter, const struct endpoint *a,
                                    const struct endpoint *b)
{
    struct connection **place = &lifter->buckets[(hash(a) + hash(b)) >> (64 - BUCKET_BITS)];
    for (; *place; place = &(*place)->next_in_bucket) {
        const struct endpoint *ends = (*place)->channel.ends;
        if ((is_same(&ends[0], a) && is_same(&ends[1], b)) ||
            (is_same(&ends[0], b) && is_same(&ends[1], a)))
            break;
    }
    return place;
}

static void forget(struct lifter *lifter, struct connection *connection)
{
    const struct endpoint *ends = connection->channel.ends;
    *place_of(lifter, &ends[0], &ends[1]) = connection->next_in_bucket;
    unlist(lifter, BY_ACTIVITY, connection);
    unlist(lifter, STALLED, connection);
    lifter->count--;
    lifter->weight -= connection->weight;
    channel_close(&connection->channel);
    free(connection);
}

static size_t side_of(const struct connection *connection, const struct packet *packet)
{
    return !is_same(&connection->channel.ends[0], &packet->source);
}

static struct connection *connection_for(struct lifter *lifter, const struct packet *packet)
{
    struct connection *connection = *place_of(lifter, &packet->source, &packet->destination);
    if (connection) {
        if (!tcp_is_superseded(&connection->channel.tcp, side_of(connection, packet), packet))
            return connection;
        forget(lifter, connection);
    }
    connection = memory_new(1, sizeof *connection);
    channel_open(&connection->channel, packet, &lifter->backlog);
    *place_of(lifter, &packet->source, &packet->destination) = connection;
    lifter->count++;
    return connection;
}

/* Call whenever its channel may have changed. */
static void review(struct lifter *lifter, struct connection *connection)
{
    lifter->weight -= connection->weight;
    connection->weight = channel_weight(&connection->channel);
    lifter->weight += connection->weight;
    if (connection->channel.tcp.held_count > 0)
        list_last(lifter, STALLED, connection);
    else
        unlist(lifter, STALLED, connection);
}

static void expire_holes(struct lifter *lifter, int64_t now_microseconds)
{
    for (size_t i = 0; i < EXPIRIES_A_FRAME && lifter->lists[STALLED].first; i++) {
        struct connection *connection = lifter->lists[STALLED].first;
        tcp_expire(&connection->channel.tcp, now_microseconds);
        review(lifter, connection);
    }
}

static void keep_within_limits(struct lifter *lifter)
{
    struct connection *idlest;
    while ((idlest = lifter->lists[BY_ACTIVITY].first) &&
           (lifter->count > lifter->limits.connections || lifter->weight > lifter->limits.weight)) {
        lifter->tally.lost[LOSS_CONNECTION] += channel_is_live(&idlest->channel);
        forget(lifter, idlest);
    }
}

static void add_packet(struct lifter *lifter, const struct packet *packet)
{
    struct connection *connection = connection_for(lifter, packet);
    list_last(lifter, BY_ACTIVITY, connection);
    tcp_add(&connection->channel.tcp, side_of(connection, packet), packet);
    review(lifter, connection);
    expire_holes(lifter, packet->moment.microseconds);
    keep_within_limits(lifter);
}

struct lifter *lifter_new(struct lifter_limits limits)
{
    struct lifter *lifter = memory_new(1, sizeof *lifter);
    lifter->limits = limits;
    lifter->backlog.tally = &lifter->tally;
    return lifter;
}

void lifter_add(struct lifter *lifter, const struct pcap_frame *frame, struct buffer *out)
{
    struct packet packet;
    enum packet_kind kind = packet_parse(frame, &packet);
    uint64_t *lost = lifter->tally.lost;
    lifter->tally.packets++;
    lost[LOSS_FRAGMENT] += kind == PACKET_FRAGMENT;
    lost[LOSS_BAD_PACKET] += kind == PACKET_MALFORMED;
    lost[LOSS_CUT_PACKET] += kind == PACKET_CUT || packet.missing > 0;
    if (kind != PACKET_TCP)
        return;
    add_packet(lifter, &packet);
    backlog_release(&lifter->backlog, out);
}

static void forget_all(struct lifter *lifter)
{
    while (lifter->lists[BY_ACTIVITY].first)
        forget(lifter, lifter->lists[BY_ACTIVITY].first);
}

const struct loss_tally *lifter_finish(struct lifter *lifter, struct buffer *out)
{
    forget_all(lifter);
    backlog_release(&lifter->backlog, out);
    return &lifter->tally;
}

void lifter_free(struct lifter *lifter)
{
    if (!lifter)
        return;
    forget_all(lifter);
    buffer_free(&lifter->backlog.records);
    free(lifter);
}
