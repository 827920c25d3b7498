/* A body read through the user's layout. Each function does nothing where there is none. */
#ifndef CORE_BODY_LAYOUT_RECORD_H
#define CORE_BODY_LAYOUT_RECORD_H

#include "core/message/outline.h"

/* Adds a node for each field. */
void record_outline(struct outline *outline);

#endif
