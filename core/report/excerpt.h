/* The start of a body, on one line. */
#ifndef CORE_REPORT_EXCERPT_H
#define CORE_REPORT_EXCERPT_H

#include "core/message/message.h"

/*
 * At most `room` columns wide, and ends with "..." where there is more. A body that is not text is
 * named instead. The text is in the message's arena.
 */
struct text excerpt_of_body(struct message *message, size_t room);

#endif
