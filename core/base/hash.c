#include "core/base/hash.h"

#include <time.h>

#include "core/base/vector.h"

struct hash_key hash_key_new(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (struct hash_key){{(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec, (uintptr_t)&now}};
}

uint64_t hash_multiplier_new(void)
{
    return hash_bytes(hash_key_new(), BYTES("")) | 1;
}

static inline uint64_t rotated(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static inline void mix(uint64_t v[4])
{
    v[0] += v[1];
    v[2] += v[3];
    v[1] = rotated(v[1], 13) ^ v[0];
    v[3] = rotated(v[3], 16) ^ v[2];
    v[2] += v[1];
    v[0] = rotated(v[0], 32) + v[3];
    v[1] = rotated(v[1], 17) ^ v[2];
    v[3] = rotated(v[3], 21) ^ v[0];
    v[2] = rotated(v[2], 32);
}

static inline void absorb(uint64_t v[4], uint64_t word)
{
    v[3] ^= word;
    mix(v);
    v[0] ^= word;
}

uint64_t hash_bytes(struct hash_key key, struct bytes bytes)
{
    uint64_t v[4] = {key.words[0] ^ 0x736F6D6570736575, key.words[1] ^ 0x646F72616E646F6D,
                     key.words[0] ^ 0x6C7967656E657261, key.words[1] ^ 0x7465646279746573};
    size_t at = 0;
    for (uint64_t word; bytes_has(bytes, at, sizeof word); at += sizeof word) {
        memcpy(&word, bytes.at + at, sizeof word);
        absorb(v, HOST_IS_BIG_ENDIAN ? __builtin_bswap64(word) : word);
    }
    uint64_t rest = bytes_unsigned(bytes, at, bytes.length - at, ORDER_LITTLE);
    absorb(v, (uint64_t)bytes.length << 56 | rest);
    v[2] ^= 0xFF;
    for (int round = 0; round < 3; round++)
        mix(v);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}
