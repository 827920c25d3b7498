/* Loading a vector where fewer bytes may be left. */
#ifndef CORE_BASE_PADDED_H
#define CORE_BASE_PADDED_H

#include "core/base/bytes.h"

/* The bytes at `offset`, with NULs for those past the end. */
static inline byte_vector bytes_load_padded(struct bytes bytes, size_t offset)
{
    if (bytes_has(bytes, offset, VECTOR_SIZE))
        return vector_load(bytes.at + offset);
    uint8_t padded[VECTOR_SIZE] = {0};
    if (offset < bytes.length)
        memcpy(padded, bytes.at + offset, bytes.length - offset);
    return vector_load(padded);
}

#endif
