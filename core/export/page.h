/* A message as a page of text that is safe to show: its tree, its body, then its problems. */
#ifndef CORE_EXPORT_PAGE_H
#define CORE_EXPORT_PAGE_H

#include "core/export/redaction.h"

/* `redaction` is the one that has been applied to the message, or NULL. */
void page_add(struct buffer *out, struct message *message, const struct redaction *redaction);

#endif
