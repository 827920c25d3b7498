/* The names of a redaction, as patterns that match the paths of fields. Private to redaction. */
#ifndef CORE_EDIT_REDACT_PATTERN_H
#define CORE_EDIT_REDACT_PATTERN_H

#include "core/edit/redact.h"

/* It matches a field whose path has these steps in this order, whatever lies between them. */
struct name_pattern {
    struct text steps[PATH_STEP_LIMIT];
    size_t count;
    bool is_prefix;  /* the last step ended with % */
    bool is_of_body; /* it starts with Body */
    size_t item;     /* the name in the list that it stands for */
};

struct redaction {
    struct arena arena;
    struct text list;
    name_list items;
    ARRAY(struct name_pattern) patterns;
    bool hides_body, hides_source;
};

/* The first item of the list that a message could have, but has not; or NULL. */
const char *redaction_first_lacked(const struct redaction *redaction, const bool *has_item);

/* Whether the field is one that it names, or is in a group that it names. */
bool name_pattern_matches(const struct name_pattern *pattern, const struct field *field);

/*
 * Whether the text has the name as a key, as in Card=1, "Card":1 or <Card>1. If so, it gives what
 * seems to be the value, and takes all up to the end of that off `*rest`.
 */
bool name_pattern_take_key(const struct name_pattern *pattern, struct text *rest,
                           struct text *value);

/* Whether a name of a body's field could be meant. */
static inline bool name_pattern_may_be_in_body(const struct name_pattern *pattern)
{
    return pattern->is_of_body || pattern->count == 1;
}

#endif
