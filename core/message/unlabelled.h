/* Data that comes with no MQMD and no header, so that its label must be guessed. */
#ifndef CORE_MESSAGE_UNLABELLED_H
#define CORE_MESSAGE_UNLABELLED_H

#include "core/message/message.h"

/* Guesses a label for the message's data, and says what it guessed in `body.guess`. */
struct label unlabelled_guess(struct message *message);

#endif
