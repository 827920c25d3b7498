/* Every file format. To add one: its file, and a line here. */
#include "core/capture/binary.h"
#include "core/capture/dmpmqmsg.h"
#include "core/capture/pcap/pcap.h"

const struct wrapper *const wrappers[] = {
    &wrapper_pcap,
    NULL,
};

const struct reader *const readers[] = {
    &reader_lifted, &reader_binary, &reader_dmpmqmsg, &reader_bare, NULL,
};
