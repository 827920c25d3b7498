/* The condition on one field that best separates the two sides of a sample. */
#ifndef CORE_CONTRAST_CANDIDATE_H
#define CORE_CONTRAST_CANDIDATE_H

#include "core/contrast/sample.h"

#define CHANCE_LIMIT 0.01 /* that a contrast of two like sides shows any finding */

/* What may be asked of a field. */
enum comparison {
    COMPARE_NOTHING,
    COMPARE_PRESENCE, /* only whether a message has it */
    COMPARE_VALUES,   /* only its values, among the messages that have it */
    COMPARE_ALL,
};

struct candidate {
    struct text field, where; /* empty if nothing sets the first side apart */
    struct sample_set messages;
    double score;  /* the share of the first side that it picks, less that of the other */
    double chance; /* that one of the conditions tried on this field does as well by chance */
};

/* Reorders the observations. The texts are in the arena. */
struct candidate candidate_find(const struct sample *sample, observation_array *observations,
                                const struct name *name, enum comparison comparison,
                                struct arena *arena);

#endif
