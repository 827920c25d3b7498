/* Many bytes at a time, through the compiler's vector extensions: x86, POWER and ARM alike. */
#ifndef CORE_BASE_VECTOR_H
#define CORE_BASE_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Only loops_wide.c asks for the wide ones. */
#ifdef VECTORS_ARE_WIDE
enum { VECTOR_SIZE = 32 };
#else
enum { VECTOR_SIZE = 16 };
#endif

#define HOST_IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* For the few functions that must be fitted to each caller's loop or constants. */
#define ALWAYS_INLINE __attribute__((always_inline)) static inline

typedef uint8_t byte_vector __attribute__((vector_size(VECTOR_SIZE)));
/* The result of comparing vectors: all ones in each byte where the comparison holds. */
typedef int8_t mask_vector __attribute__((vector_size(VECTOR_SIZE)));
typedef uint64_t word_vector __attribute__((vector_size(VECTOR_SIZE)));

static inline byte_vector vector_load(const void *at)
{
    byte_vector vector;
    memcpy(&vector, at, sizeof vector);
    return vector;
}

static inline mask_vector vector_equal(byte_vector vector, uint8_t byte)
{
    return (mask_vector)(vector == byte);
}

/* Where low <= byte <= high; not all 256. It compares signed, which takes x86 one step, not two. */
static inline mask_vector vector_between(byte_vector vector, uint8_t low, uint8_t high)
{
    return (mask_vector)(vector + (uint8_t)(0x80 - low)) < (int8_t)(INT8_MIN + (high - low) + 1);
}

#ifdef __SSE2__

/* A bit for each byte that is not 0, which x86 gathers in one instruction. */
static inline unsigned vector_bits(mask_vector mask)
{
#ifdef VECTORS_ARE_WIDE
    return (unsigned)_mm256_movemask_epi8((__m256i)(mask != 0));
#else
    return (unsigned)_mm_movemask_epi8((__m128i)(mask != 0));
#endif
}

static inline bool vector_any(mask_vector mask)
{
    return vector_bits(mask) != 0;
}

static inline size_t vector_first(mask_vector mask)
{
    return (unsigned)__builtin_ctz(vector_bits(mask));
}

#else

static inline bool vector_any(mask_vector mask)
{
    word_vector words = (word_vector)mask;
    return (words[0] | words[1]) != 0;
}

/* The place of the first byte that is not 0. There must be one. */
static inline size_t vector_first(mask_vector mask)
{
    word_vector words = (word_vector)mask;
    uint64_t word = words[0] ? words[0] : words[1];
    int bit = HOST_IS_BIG_ENDIAN ? __builtin_clzll(word) : __builtin_ctzll(word);
    return (words[0] ? 0 : sizeof word) + (size_t)bit / 8;
}

#endif

#endif
