/* The frames of a pcap or pcapng file, through libpcap where the platform has it. */
#ifndef CORE_CAPTURE_PCAP_FRAME_FILE_H
#define CORE_CAPTURE_PCAP_FRAME_FILE_H

#include "core/capture/pcap/packet.h"

struct frame_file;

enum frame_status {
    FRAME_READ,
    FRAME_END,
    FRAME_CUT, /* the file ends within a record */
    FRAME_FAILED,
};

/* False, with the reason, if this build cannot read such files. */
bool frame_file_is_supported(struct error *error);

/* Reads on from the descriptor's position, through a copy of it. NULL if it cannot. */
struct frame_file *frame_file_open(int descriptor, struct error *error);

/* The frame is valid until the next call. */
enum frame_status frame_file_read(struct frame_file *file, struct pcap_frame *frame,
                                  struct error *error);

/* After FRAME_END: goes on at the start of the file, which now holds the next records. */
void frame_file_rewind(struct frame_file *file);

void frame_file_close(struct frame_file *file);

#endif
