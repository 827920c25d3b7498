#include "core/base/base64.h"

void base64_encode(struct buffer *out, struct bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = (bytes.length + 2) / 3 * 4;
    size_t padding = (3 - bytes.length % 3) % 3;
    uint8_t *to = buffer_reserve(out, length);
    for (size_t at = 0; at < bytes.length; at += 3) {
        uint32_t bits = (uint32_t)bytes_u8(bytes, at) << 16 |
                        (uint32_t)bytes_u8(bytes, at + 1) << 8 | bytes_u8(bytes, at + 2);
        *to++ = (uint8_t)digits[bits >> 18];
        *to++ = (uint8_t)digits[bits >> 12 & 63];
        *to++ = (uint8_t)digits[bits >> 6 & 63];
        *to++ = (uint8_t)digits[bits & 63];
    }
    memset(to - padding, '=', padding);
    out->length += length;
}
