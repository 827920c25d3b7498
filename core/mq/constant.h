/* IBM's names for MQ values, in C and in RPG. */
#ifndef CORE_MQ_CONSTANT_H
#define CORE_MQ_CONSTANT_H

#include "core/base/buffer.h"

enum { GROUP_NAME_SIZE = 24 };

struct constant {
    char group[GROUP_NAME_SIZE]; /* as "MQRC"; padded with NULs, to be compared a word at a time */
    int32_t value;
    const char *c_name;
    const char *rpg_name; /* NULL where IBM's references show none */
    const char *text;     /* the value of a character constant, unpadded; else NULL */
    const char *values;   /* for a PCF parameter id: the groups that name its values; else NULL */
};

/* Sorted by group, then value. Of names that share a value, IBM's own pick comes first. */
extern const struct constant constants[];
extern const size_t constant_count;

enum naming { NAMING_C, NAMING_RPG };

/*
 * A `groups` argument is one group, several to try in turn ("MQRC+MQFB"), or a group of bit
 * flags ("flags:MQRO").
 */
const struct constant *constant_find(const char *groups, int64_t value);
const struct constant *constant_find_text(const char *groups, struct text text);

/* By C or RPG name, in any case. */
const struct constant *constant_named(struct text name);

/* The C name where there is no RPG name. */
const char *constant_name(const struct constant *constant, enum naming naming);

/* The C name without its group: "Q_FULL". */
const char *constant_short_name(const struct constant *constant);

/* Appends the value's name, or its flags' names joined by " + ". Nothing if it has none. */
void constant_describe(struct buffer *out, const char *groups, int64_t value, enum naming naming);

/* The groups without any "flags:" before them. Both take NULL, which is none. */
const char *constant_groups(const char *groups);
bool constant_is_among(const struct constant *constant, const char *groups);

#endif
