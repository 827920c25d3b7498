/* COBOL's condition names: the level 88 entries under an item. */
#ifndef CORE_BODY_LAYOUT_CONDITION_H
#define CORE_BODY_LAYOUT_CONDITION_H

#include "core/body/layout/walk.h"

/* The names that hold for a field or group, with commas between. `value` is null for a group. */
struct text condition_names(const struct record_step *step, struct value value);

#endif
