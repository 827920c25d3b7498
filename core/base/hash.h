/* SipHash-1-3, after Aumasson and Bernstein: without the key, no input can be made to collide. */
#ifndef CORE_BASE_HASH_H
#define CORE_BASE_HASH_H

#include "core/base/bytes.h"

struct hash_key {
    uint64_t words[2];
};

/* A key that whoever wrote the input could not have known. */
struct hash_key hash_key_new(void);

uint64_t hash_bytes(struct hash_key key, struct bytes bytes);

/* An odd number that is as secret as a key, for tables that hash by multiplying. */
uint64_t hash_multiplier_new(void);

/* The finalizer of Steele, Lea and Flood's SplitMix64. It has no key, and no two words collide. */
static inline uint64_t hash_word(uint64_t word)
{
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

#endif
