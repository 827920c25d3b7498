/* Authenticators, which are overwritten in the data so that no later step can show one. */
#ifndef CORE_MESSAGE_SECRET_H
#define CORE_MESSAGE_SECRET_H

#include "core/message/message.h"

/* Masks those of the decoded headers, and of any that the chain has missed. */
void secret_mask_all(struct message *message);

#endif
