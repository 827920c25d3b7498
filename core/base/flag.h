/* A flag that several threads may set. */
#ifndef CORE_BASE_FLAG_H
#define CORE_BASE_FLAG_H

#include <stdatomic.h>
#include <stdbool.h>

/* Writes only the first time, since the threads would otherwise compete for its cache line. */
static inline void flag_set(atomic_bool *flag)
{
    if (!atomic_load(flag))
        atomic_store(flag, true);
}

#endif
