/* Pairs the two messages of each configuration change, and finds the attributes that differ. */
#ifndef CORE_QUERY_SUMMARY_CHANGES_H
#define CORE_QUERY_SUMMARY_CHANGES_H

#include "core/base/hash.h"
#include "core/base/key_set.h"
#include "core/message/pcf_admin.h"
#include "core/query/summary/groups.h"

/* The texts are safe to show. A value is NULL in the half that lacks the attribute. */
struct difference {
    const char *attribute;
    const char *values[2]; /* by enum admin_half */
};

/* Each array is indexed by enum admin_half. */
struct value_change {
    const char *object;
    uint32_t numbers[2]; /* of the messages; 0 for a half that was not found */
    ARRAY(struct difference) differences;

    const struct group *groups[2];
    uint32_t next[2];      /* the change before it in that group, from 1 */
    struct buffer waiting; /* the attributes of a half that is still alone */
};

/* The latest change with each key, from 1. */
struct latest_changes {
    struct key_set keys;
    ARRAY(uint32_t) numbers;
};

/* All zeros is none. */
struct changes {
    ARRAY(struct value_change) list;
    struct latest_changes of_pairs;  /* by CorrelId, object type and name */
    struct latest_changes of_groups; /* by the group's address */
    struct arena arena;
};

/* Appends what changes_add() needs, if the message is half of a change. Any thread may call it. */
void changes_render(struct message *message, struct buffer *out);

/* `group` is where the summary counts the message. */
void changes_add(struct changes *changes, const struct group *group, uint32_t number,
                 struct bytes rendered);

/* A group's changes, the latest first: give NULL, and then each result, until that is NULL. */
const struct value_change *changes_next(const struct changes *changes, const struct group *group,
                                        const struct value_change *previous);

/* Appends "MQIA_MAX_Q_DEPTH: 5000 -> 10000" for each difference, or why there is none. */
void change_describe(const struct value_change *change, const char *separator, struct buffer *out);

void changes_free(struct changes *changes);

#endif
