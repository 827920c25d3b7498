/* The text files of dmpmqmsg and qload. */
#ifndef CORE_CAPTURE_DMPMQMSG_H
#define CORE_CAPTURE_DMPMQMSG_H

#include "core/capture/reader.h"

extern const struct reader reader_dmpmqmsg;

#endif
