/* What the values in a header mean, in words. */
#ifndef CORE_MESSAGE_MEANING_H
#define CORE_MESSAGE_MEANING_H

#include "core/message/message.h"
#include "core/mq/constant.h"

/* Empty where the value speaks for itself. The part must have the field. */
struct text meaning_of_field(struct message *message, const struct part *part,
                             const struct fixed_field *field, const struct value *value,
                             enum naming naming);

/* One line that sums a part up. */
struct text meaning_of_part(struct message *message, const struct part *part);

/* Appends "big-endian, System/390 floats". */
void meaning_add_encoding(struct buffer *out, int32_t encoding);

/* Appends "EBCDIC Germany, Austria", or what a special value stands for. */
void meaning_add_ccsid(struct buffer *out, int32_t ccsid, enum naming naming);

/* Appends the name of a reason or feedback code, or the range that it lies in. */
void meaning_add_reason(struct buffer *out, const char *groups, int64_t code, enum naming naming);

#endif
