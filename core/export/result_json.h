/* The result of a console call, as JSON. */
#ifndef CORE_EXPORT_RESULT_JSON_H
#define CORE_EXPORT_RESULT_JSON_H

#include "core/property/console.h"

/* Appends one line. `index` is the number of the message, or 0 to leave it out. */
void result_json(struct buffer *out, const struct console_result *result, uint32_t index);

#endif
