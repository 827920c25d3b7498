/* Authenticators and PCF passwords, overwritten in the data so that no later step can show one. */
#ifndef CORE_MESSAGE_SECRET_H
#define CORE_MESSAGE_SECRET_H

#include "core/message/message.h"

#define SECRET_REMARK "masked; see --show-secrets"

/* Masks those of the decoded headers, of any that the chain has missed, and of a PCF body. */
void secret_mask_all(struct message *message);

#endif
