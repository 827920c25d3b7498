/* Data that comes with no MQMD and no header, so that its label must be guessed. */
#ifndef CORE_MESSAGE_UNLABELLED_H
#define CORE_MESSAGE_UNLABELLED_H

#include "core/message/message.h"

/* Guesses a label for the message's data, and says what it guessed in `body.guess`. */
struct label unlabelled_guess(struct message *message);

/* By a byte order mark, or by first characters that are all ASCII. */
bool unlabelled_is_utf16(struct bytes bytes, enum byte_order *order);

/* Whether the bytes are plainly text, in UTF-8, UTF-16 or EBCDIC. */
bool unlabelled_is_text(struct bytes bytes);

#endif
