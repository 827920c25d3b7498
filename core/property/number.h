/* Numbers as MQ's manuals and error logs write them. */
#ifndef CORE_PROPERTY_NUMBER_H
#define CORE_PROPERTY_NUMBER_H

#include "core/base/text.h"

/* The whole text as 2053, 0x805 or X'00000805'. Hex has at most 8 digits. */
bool number_read(struct text text, int64_t *number);

#endif
