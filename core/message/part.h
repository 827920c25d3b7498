/* The fields of an MQMD or a header. */
#ifndef CORE_MESSAGE_PART_H
#define CORE_MESSAGE_PART_H

#include "core/message/message.h"

/* False if its version lacks the field, or it is cut before the field's end. */
static inline bool part_has(const struct part *part, const struct fixed_field *field)
{
    return field->offset + (size_t)field->size <= size_min(part->fixed_length, part->bytes.length);
}

/* Whether the message ends inside the field. The field then has bytes to show, but no value. */
static inline bool part_cuts(const struct part *part, const struct fixed_field *field)
{
    return field->offset < size_min(part->fixed_length, part->bytes.length) &&
           !part_has(part, field);
}

static inline struct bytes part_bytes(const struct part *part, const struct fixed_field *field)
{
    return bytes_slice(part->bytes, field->offset, field->size);
}

static inline struct range part_range(const struct part *part, size_t offset, size_t length)
{
    return (struct range){part->range.in_mqmd, part->range.offset + offset, length};
}

/* Null where it lacks the field. Text comes without its padding. */
static inline struct value part_value(const struct part *part, const struct fixed_field *field,
                                      struct arena *arena)
{
    if (!part_has(part, field))
        return value_null();
    struct bytes bytes = part_bytes(part, field);
    if (field->kind == FIXED_INTEGER)
        return value_integer(TYPE_INT32, bytes_i32(bytes, 0, part->order));
    if (field->kind == FIXED_TEXT)
        return value_text(codepage_name(part->page, bytes, arena));
    return value_bytes(bytes);
}

/* As part_value(), but a redacted number is null, and not 0. */
static inline struct value message_field_value(struct message *message, const struct part *part,
                                               const struct fixed_field *field)
{
    if (message_redacts(message, part_range(part, field->offset, field->size)))
        return value_redacted(part_value(part, field, &message->arena));
    return part_value(part, field, &message->arena);
}

/* What is left of a field that is cut: the text of a text field, and the bytes of any other. */
struct value part_cut_value(const struct part *part, const struct fixed_field *field,
                            struct arena *arena);

/* By name, for code that is not run for every message. 0 where it lacks the field. */
int32_t part_integer(const struct part *part, const char *name);

/* The PutDate and PutTime of an MQMD or MQDLH. False if it has none, or they are no time. */
bool part_put_time(const struct part *part, struct arena *arena, int64_t *milliseconds);

/* A structure that stands inside `outer` and is coded like it, as the MQMD in an MQXQH. */
struct part part_within(const struct part *outer, const struct structure *structure, size_t offset,
                        size_t length);

/* The version 1 MQMD inside an MQXQH. */
struct part part_embedded_mqmd(const struct part *mqxqh);

/* The application's MQMD: behind an MQXQH, the outer one is the channel's. False if it has none. */
bool part_original_mqmd(const struct message *message, struct part *mqmd);

#endif
