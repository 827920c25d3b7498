/* A body's records in JSON: groups as objects, tables as lists, decimals as exact strings. */
#ifndef CORE_EXPORT_RECORD_JSON_H
#define CORE_EXPORT_RECORD_JSON_H

#include "core/message/message.h"

/*
 * Appends members to the open `body` object: `fields`, the first record, and where there are
 * several, `records`, a list of them all. Nothing where there is no layout.
 */
void record_json_add(struct buffer *out, struct message *message);

#endif
