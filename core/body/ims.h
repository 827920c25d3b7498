/* The LLZZ segments of an IMS bridge message. Follows IBM's "Writing IMS bridge applications". */
#ifndef CORE_BODY_IMS_H
#define CORE_BODY_IMS_H

#include "core/message/message.h"

/* Whether the body follows an MQIIH, or has the Format MQIMSVS. */
bool ims_is_announced(const struct message *message);

/* Whether the bytes are whole segments to their end, read in that byte order. */
bool ims_is_whole(struct bytes bytes, enum byte_order order);

#endif
