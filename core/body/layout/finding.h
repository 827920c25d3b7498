/* What is wrong with a record, in the words that both the tree and the list of problems use. */
#ifndef CORE_BODY_LAYOUT_FINDING_H
#define CORE_BODY_LAYOUT_FINDING_H

#include "core/body/layout/walk.h"

struct record_finding {
    const struct rule *rule; /* NULL where nothing is wrong */
    struct range range;
    struct text text; /* in the message's arena */
};

/* That the body is taken for something else. */
struct record_finding finding_of_unrelated(const struct layout_record *first);

/* That it is shorter or longer than its records, or that a bad count leaves its length open. */
struct record_finding finding_of_length(const struct layout_record *first,
                                        struct division division);

/* The bytes of a bad field, as X'40404040'. */
struct text finding_bytes(const struct record_step *step);

/* The fault, with its likely cause where the bytes show one. */
struct text finding_fault(const struct record_step *step, const char *fault);

#endif
