/* The input is what each end of one channel sends. TCP is made up, so the MQ flows get the work. */
#include "tests/fuzz/support/network.h"
#include "tests/fuzz/support/require.h"

enum { FROM_SERVER = 1, AFTER_LOSS = 2 }; /* a piece's flags */
enum { HEADERS_LENGTH = 40 };

struct connection {
    uint32_t sequences[2];
    struct buffer packet;
};

static struct pcap_frame make_frame(void *context, struct piece piece)
{
    static const uint16_t ports[] = {50000, 1414};
    struct connection *connection = context;
    struct buffer *packet = &connection->packet;
    size_t side = piece.flags & FROM_SERVER;
    connection->sequences[side] += piece.flags & AFTER_LOSS;
    packet->length = 0;
    buffer_add_bytes(packet, BYTES("\x45\0"));
    buffer_add_binary(packet, HEADERS_LENGTH + piece.bytes.length, 2, ORDER_BIG);
    buffer_add_bytes(packet, BYTES("\0\0\0\0\x40\x06\0\0\xC0\0\x02\x01\xC0\0\x02\x01"));
    buffer_add_binary(packet, ports[side], 2, ORDER_BIG);
    buffer_add_binary(packet, ports[!side], 2, ORDER_BIG);
    buffer_add_binary(packet, connection->sequences[side], 4, ORDER_BIG);
    buffer_add_binary(packet, connection->sequences[!side], 4, ORDER_BIG);
    buffer_add_bytes(packet, BYTES("\x50\x10\xFF\xFF\0\0\0\0"));
    buffer_add_bytes(packet, piece.bytes);
    connection->sequences[side] += (uint32_t)piece.bytes.length;
    return (struct pcap_frame){.link = LINK_RAW, .bytes = buffer_bytes(packet)};
}

void fuzz(struct bytes input)
{
    struct connection connection = {.sequences = {UINT32_MAX - 500, 1}};
    network_exercise(input, make_frame, &connection);
    buffer_free(&connection.packet);
}
