/* The properties section of an amqsbcg listing. */
#ifndef CORE_CAPTURE_AMQSBCG_PROPERTIES_H
#define CORE_CAPTURE_AMQSBCG_PROPERTIES_H

#include "core/message/message.h"

/*
 * Adds the line's property, if it has one. A string may run on into `*rest`, whose lines have a
 * margin of that width. False if the value is damaged.
 */
bool listed_property_read(struct message *message, struct bytes line, struct bytes *rest,
                          size_t margin);

#endif
