/* loops.c once more, for the x86-64 processors that have AVX2. */
#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#define VECTORS_ARE_WIDE
#include "core/base/loops.c" /* NOLINT(bugprone-suspicious-include): that is this file's purpose */

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
