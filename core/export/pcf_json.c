#include "core/export/pcf_json.h"

#include "core/export/json_member.h"
#include "core/export/part_json.h"
#include "core/message/pcf_body.h"

static void add_name(struct buffer *out, const char *key, const struct constant *constant)
{
    json_key(out, key);
    if (constant)
        json_string(out, constant->c_name);
    else
        json_null(out);
}

static void add_header(struct buffer *out, const struct pcf_reader *reader)
{
    const struct part *header = &reader->header;
    part_json_add(out, "fields", reader->message, header);
    if (reader->failed)
        return;
    add_name(out, "type", constant_find("MQCFT", part_integer(header, "Type")));
    add_name(out, "command", pcf_command(reader));
    add_name(out, "reason", constant_find("MQRC+MQRCCF", part_integer(header, "Reason")));
}

static void add_unless_empty(struct buffer *out, const char *key, struct text text)
{
    if (text.length > 0)
        json_member_text(out, key, text);
}

static void add_value(struct buffer *out, const struct pcf_reader *reader,
                      const struct pcf_parameter *parameter, const struct constant *id)
{
    add_unless_empty(out, "operator", pcf_operator(reader, parameter));
    json_key(out, "value");
    if (pcf_is_list(parameter)) {
        json_open(out, '[');
        for (size_t i = 0; i < parameter->count; i++)
            json_value(out, pcf_value(reader, parameter, i));
        json_close(out, ']');
        return;
    }
    struct value value = pcf_value(reader, parameter, 0);
    json_value(out, value);
    add_unless_empty(out, "meaning", pcf_meaning(reader, id, value, NAMING_C));
}

/* Ends a list of parameters, and the object that holds it. */
static void close_parameters(struct buffer *out, size_t times)
{
    for (; times > 0; times--) {
        json_close(out, ']');
        json_close(out, '}');
    }
}

/* A group is left open for its members. */
static void add_parameter(struct buffer *out, const struct pcf_reader *reader,
                          const struct pcf_parameter *parameter)
{
    const struct constant *id = pcf_id(reader, parameter);
    json_open(out, '{');
    json_member_integer(out, "id", parameter->id);
    add_name(out, "name", id);
    json_member_text(out, "type",
                     text_of(parameter->layout ? parameter->layout->type_name : "unknown"));
    if (pcf_is_group(parameter)) {
        json_member_open(out, "parameters", '[');
    } else {
        add_value(out, reader, parameter, id);
        json_close(out, '}');
    }
}

static void add_pcf(struct buffer *out, struct pcf_reader *reader)
{
    size_t open_groups = 0;
    json_member_open(out, "pcf", '{');
    add_header(out, reader);
    json_member_open(out, "parameters", '[');
    for (struct pcf_parameter parameter; pcf_next(reader, &parameter);) {
        close_parameters(out, open_groups - parameter.depth);
        add_parameter(out, reader, &parameter);
        open_groups = parameter.depth + pcf_is_group(&parameter);
    }
    close_parameters(out, open_groups + 1);
}

void pcf_json_body(struct buffer *out, struct message *message)
{
    if (!pcf_body_is_present(message))
        return;
    struct pcf_reader reader = pcf_body_open(message);
    add_pcf(out, &reader);
}

void pcf_json_header(struct buffer *out, struct message *message, const struct part *header)
{
    if (header->structure != &structure_mqeph)
        return;
    struct pcf_reader reader = pcf_open_embedded(message, header);
    add_pcf(out, &reader);
}
