/* PCF as JSON. */
#ifndef CORE_EXPORT_PCF_JSON_H
#define CORE_EXPORT_PCF_JSON_H

#include "core/message/message.h"

/* Each appends the key "pcf" and its value to an open object, or nothing where there is no PCF. */
void pcf_json_body(struct buffer *out, struct message *message);
void pcf_json_header(struct buffer *out, struct message *message, const struct part *header);

#endif
