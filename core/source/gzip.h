/* Unpacking gzip (RFC 1952), of one member or several. */
#ifndef CORE_SOURCE_GZIP_H
#define CORE_SOURCE_GZIP_H

#include "core/source/stream.h"

/* Past the allowance, the output may be at most this many times the file's own size. */
enum { GZIP_ALLOWANCE = 256 * 1024 * 1024, GZIP_GROWTH_LIMIT = 500 };

bool gzip_starts(struct bytes bytes);
struct stream *gzip_open(struct stream *upstream);

#endif
