/* What could stand at the cursor of a prompt for a selector, or for a list of field names. */
#ifndef CORE_QUERY_SELECTOR_COMPLETE_H
#define CORE_QUERY_SELECTOR_COMPLETE_H

#include "core/property/complete.h"

/*
 * Each fills the list anew; letter case is ignored in finding the words. One that ends in a dot is
 * a group, as "MQDLH.", and goes on. `message`, whose properties are offered too, may be NULL.
 */
void complete_selector(struct completions *completions, struct text line, size_t cursor,
                       const struct decode_options *options, struct message *message);

/* For a list such as "Region,-MQDLH.Reason". */
void complete_names(struct completions *completions, struct text line, size_t cursor,
                    const struct decode_options *options, struct message *message);

#endif
