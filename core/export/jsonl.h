/* A message as one line of JSON. docs/export.md lists the keys. */
#ifndef CORE_EXPORT_JSONL_H
#define CORE_EXPORT_JSONL_H

#include "core/export/redaction.h"

/* `redaction` is the one that has been applied to the message, or NULL. */
void jsonl_add(struct buffer *out, struct message *message, const struct redaction *redaction);

#endif
