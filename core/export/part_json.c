#include "core/export/part_json.h"

#include "core/export/json.h"
#include "core/message/part.h"

void part_json_add(struct buffer *out, const char *key, struct message *message,
                   const struct part *part)
{
    json_key(out, key);
    json_open(out, '{');
    for (size_t i = 0; i < part->structure->field_count; i++) {
        const struct fixed_field *field = &part->structure->fields[i];
        if (part_has(part, field)) {
            const struct value value = message_field_value(message, part, field);
            json_key(out, field->name);
            json_value_at(out, &value);
        } else if (part_cuts(part, field)) {
            /* It goes under its own key, so that no script takes it for the whole value. */
            json_key(out, "cut");
            json_open(out, '{');
            json_key(out, field->name);
            json_value(out, part_cut_value(part, field, &message->arena));
            json_close(out, '}');
        }
    }
    json_close(out, '}');
}
