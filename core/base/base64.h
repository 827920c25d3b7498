/* Bytes as base64, as RFC 4648 has it. */
#ifndef CORE_BASE_BASE64_H
#define CORE_BASE_BASE64_H

#include "core/base/buffer.h"

/* Appends it with its padding, and without line ends. */
void base64_encode(struct buffer *out, struct bytes bytes);

#endif
