#include "core/message/part.h"

#include "core/mq/timestamp.h"

struct value part_cut_value(const struct part *part, const struct fixed_field *field,
                            struct arena *arena)
{
    struct bytes bytes = part_bytes(part, field);
    return field->kind == FIXED_TEXT ? value_text(codepage_name(part->page, bytes, arena))
                                     : value_bytes(bytes);
}

int32_t part_integer(const struct part *part, const char *name)
{
    const struct fixed_field *field = structure_field(part->structure, text_of(name));
    return field && part_has(part, field) ? bytes_i32(part_bytes(part, field), 0, part->order) : 0;
}

/* In every structure that has them, the time is the field after the date. */
bool part_put_time(const struct part *part, struct arena *arena, int64_t *milliseconds)
{
    for (size_t i = part->structure->field_count; i-- > 1;) {
        const struct fixed_field *time = &part->structure->fields[i];
        if (time->sense == SENSE_TIME && part_has(part, time))
            return timestamp_of(part_value(part, time - 1, arena).text,
                                part_value(part, time, arena).text, milliseconds);
    }
    return false;
}

struct part part_within(const struct part *outer, const struct structure *structure, size_t offset,
                        size_t length)
{
    struct bytes bytes = bytes_slice(outer->bytes, offset, length);
    return (struct part){
        .structure = structure,
        .name = structure->name,
        .range = part_range(outer, offset, bytes.length),
        .bytes = bytes,
        .fixed_length = length,
        .order = outer->order,
        .encoding = outer->encoding,
        .page = outer->page,
        .next = outer->next,
    };
}

struct part part_embedded_mqmd(const struct part *mqxqh)
{
    return part_within(mqxqh, &structure_mqmd, structure_mqxqh.lengths[0] - (size_t)MQMD_V1_LENGTH,
                       MQMD_V1_LENGTH);
}

bool part_original_mqmd(const struct message *message, struct part *mqmd)
{
    const struct part *mqxqh = message_part(message, &structure_mqxqh);
    if (mqxqh || message_has_mqmd(message))
        *mqmd = mqxqh ? part_embedded_mqmd(mqxqh) : message->descriptor;
    return mqxqh || message_has_mqmd(message);
}
