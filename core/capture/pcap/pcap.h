/* Network captures. The wrapper lifts messages out of the packets; the reader reads its output. */
#ifndef CORE_CAPTURE_PCAP_PCAP_H
#define CORE_CAPTURE_PCAP_PCAP_H

#include "core/capture/reader.h"

extern const struct wrapper wrapper_pcap;
extern const struct reader reader_lifted;

#endif
