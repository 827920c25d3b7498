/* The input is captured frames. A piece's flags give its link layer, and how much was cut off. */
#include "tests/fuzz/support/network.h"
#include "tests/fuzz/support/require.h"

static struct pcap_frame make_frame(void *context, struct piece piece)
{
    (void)context;
    return (struct pcap_frame){.link = (enum link_layer)(piece.flags % (LINK_RAW + 1)),
                               .bytes = piece.bytes,
                               .uncaptured = piece.flags / (LINK_RAW + 1)};
}

void fuzz(struct bytes input)
{
    network_exercise(input, make_frame, NULL);
}
