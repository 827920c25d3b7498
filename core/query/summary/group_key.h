/*
 * The values of a group, as the bytes of its key. Each is its type, as a bit's place, then its
 * eight bytes or its length and bytes.
 */
#ifndef CORE_QUERY_SUMMARY_GROUP_KEY_H
#define CORE_QUERY_SUMMARY_GROUP_KEY_H

#include "core/field/name.h"

/* Numbers that a selector finds equal must share a group, whatever their types. */
struct value group_key_normalised(struct value value);

void group_key_add(struct buffer *key, struct value value);

/* Takes the first value off `*key`. Text and bytes point into the key. */
struct value group_key_take(struct bytes *key);

#endif
