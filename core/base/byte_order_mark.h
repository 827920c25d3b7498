/* The character that may start a Unicode text, to show its encoding. */
#ifndef CORE_BASE_BYTE_ORDER_MARK_H
#define CORE_BASE_BYTE_ORDER_MARK_H

#include "core/base/bytes.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

#define UTF8_BYTE_ORDER_MARK BYTES("\xEF\xBB\xBF")

/* In either byte order. */
static inline bool starts_with_utf16_mark(struct bytes bytes)
{
    return bytes_starts_with(bytes, BYTES("\xFE\xFF")) ||
           bytes_starts_with(bytes, BYTES("\xFF\xFE"));
}

#endif
