/* Binary files: messages as they lie in memory, as rfhutil and mqcapture save them. */
#ifndef CORE_CAPTURE_BINARY_H
#define CORE_CAPTURE_BINARY_H

#include "core/capture/reader.h"

/* Starts with an MQMD or a header. */
extern const struct reader reader_binary;

/* Anything at all, as one message's data. */
extern const struct reader reader_bare;

#endif
