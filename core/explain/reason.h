/* Why a reason or feedback code arises, and what to do about it. */
#ifndef CORE_EXPLAIN_REASON_H
#define CORE_EXPLAIN_REASON_H

#include <stdint.h>

struct reason_advice {
    int32_t first, last; /* the codes that it covers */
    const char *cause;   /* in whole sentences */
    const char *action;
};

/* NULL for a code that mqpeek has no advice on. */
const struct reason_advice *explain_reason(int64_t code);

#endif
