/* Hex dumps with offsets: xxd, hexdump, od, and the hex views of rfhutil and Wireshark. */
#ifndef CORE_CAPTURE_HEXDUMP_H
#define CORE_CAPTURE_HEXDUMP_H

#include "core/capture/reader.h"

bool hexdump_detect(struct head head);
struct stream *hexdump_open(struct stream *upstream, struct form *form);

#endif
