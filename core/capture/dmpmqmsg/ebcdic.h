/*
 * Dumps written on IBM i and z/OS. Their S and T lines are the message's own bytes, so whatever
 * turned the file into ASCII changed those too, and left the hex as it was.
 */
#ifndef CORE_CAPTURE_DMPMQMSG_EBCDIC_H
#define CORE_CAPTURE_DMPMQMSG_EBCDIC_H

#include "core/capture/file_format.h"

/*
 * Whether the writer was EBCDIC, by the padding of the MQMD's text fields that were in hex (a bit
 * for each in `hex_fields`). If so, converts those fields like the rest.
 */
bool dump_ebcdic_convert_mqmd(struct message *message, const struct file_info *info,
                              uint32_t hex_fields);

/* Turns the data from `start` on, which an S or T line gave, back into EBCDIC. */
void dump_ebcdic_restore(struct message *message, const struct file_info *info, size_t start);

/* Whether the MQMD that is being read gives an EBCDIC CCSID. */
bool dump_ebcdic_is_label(struct message *message);

#endif
