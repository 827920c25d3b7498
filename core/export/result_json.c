#include "core/export/result_json.h"

#include "core/export/json_member.h"

static void add_name(struct buffer *out, const struct console_result *result)
{
    const struct inquiry_reply *reply = &result->reply;
    if (reply->has_name) {
        json_member_text(out, "name", reply->match.name);
        json_member(out, "name_hex", value_bytes(reply->name_bytes));
        json_member(out, reply->match.is_pair ? "pair" : "element",
                    value_text(reply->match.element));
    }
    json_member_integer(out, "name_length", result->after.returned_name.length);
    json_member_integer(out, "name_ccsid", result->after.returned_name.ccsid);
}

static void add_value(struct buffer *out, const struct console_result *result)
{
    const struct inquiry_reply *reply = &result->reply;
    json_member_text(out, "type", text_of(type_info(reply->match.value.type)->name));
    if (reply->has_value)
        json_member(out, "value", reply->match.value);
    if (reply->has_bytes)
        json_member(out, "hex", value_bytes(reply->value_bytes));
    json_member_integer(out, "length", (int64_t)reply->data_length);
    if (reply->has_ccsid)
        json_member_integer(out, "ccsid", result->after.returned_ccsid);
    json_member_integer(out, "encoding", result->after.returned_encoding);
    if (impo_type_string(&result->after).length > 0)
        json_member_text(out, "type_string", impo_type_string(&result->after));
    json_member_integer(out, "support", reply->descriptor.support);
    json_member_integer(out, "context", reply->descriptor.context);
    json_member_integer(out, "copy_options", reply->descriptor.copy_options);
}

void result_json(struct buffer *out, const struct console_result *result, uint32_t index)
{
    json_open(out, '{');
    if (index > 0)
        json_member_integer(out, "index", index);
    json_member_integer(out, "cc", result->cc);
    json_member_integer(out, "reason", result->reason);
    if (result->reply.is_described && impo_has_name_buffer(&result->after))
        add_name(out, result);
    if (result->reply.is_described)
        add_value(out, result);
    json_member_text(out, "why", result->why);
    json_close(out, '}');
    buffer_add_byte(out, '\n');
}
