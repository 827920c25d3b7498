#include <math.h>

#include "core/property/snippet.h"

enum { LITERAL_WIDTH = 52 };

/* In octal, because a hex escape would swallow a digit after it. "?" could start a trigraph. */
static void add_literal(struct buffer *out, struct bytes bytes, bool is_text)
{
    size_t line_start = out->length;
    buffer_add_byte(out, '"');
    for (size_t i = 0; i < bytes.length; i++) {
        uint8_t byte = bytes_u8(bytes, i);
        if (out->length - line_start > LITERAL_WIDTH) {
            buffer_add_string(out, "\"\n    \"");
            line_start = out->length;
        }
        if (!is_text || byte < ' ' || byte > '~')
            buffer_format(out, "\\%03o", byte);
        else
            buffer_format(out, "%s%c", strchr("\"\\?", byte) ? "\\" : "", byte);
    }
    buffer_add_byte(out, '"');
}

static void declare_text(struct buffer *out, const char *name, struct bytes bytes, bool is_text)
{
    buffer_format(out, "char %s[] = ", name);
    add_literal(out, bytes, is_text);
    buffer_add_string(out, ";\n");
}

/* Ends the declarations with those that every call has, and fills in the name. */
static void add_name(struct buffer *out, const struct call *call)
{
    declare_text(out, "NameText", text_bytes(call->name), true);
    buffer_add_string(out, "MQCHARV Name = {MQCHARV_DEFAULT};\n"
                           "MQLONG CompCode, Reason;\n"
                           "\n"
                           "Name.VSPtr = NameText;\n"
                           "Name.VSLength = sizeof NameText - 1;\n");
}

static void add_options(struct buffer *out, const char *indent, int32_t options)
{
    buffer_format(out, "%sImpo.Options = ", indent);
    impo_add_options(out, options, " |\n               ", NAMING_C);
    buffer_add_string(out, ";\n");
}

static void add_impo(struct buffer *out, const struct mqimpo *impo)
{
    if (memcmp(impo->struc_id, impo_initial.struc_id, sizeof impo->struc_id) != 0) {
        buffer_add_string(out, "memcpy(Impo.StrucId, ");
        add_literal(out, (struct bytes){(const uint8_t *)impo->struc_id, sizeof impo->struc_id},
                    true);
        buffer_add_string(out, ", 4);\n");
    }
    if (impo->version != impo_initial.version)
        buffer_format(out, "Impo.Version = %d;\n", (int)impo->version);
    add_options(out, "", impo->options);
    if (impo->requested_encoding != impo_initial.requested_encoding)
        buffer_format(out, "Impo.RequestedEncoding = %d;\n", (int)impo->requested_encoding);
    if (impo->requested_ccsid != impo_initial.requested_ccsid)
        buffer_format(out, "Impo.RequestedCCSID = %d;\n", (int)impo->requested_ccsid);
    if (impo_has_name_buffer(impo))
        buffer_format(out,
                      "Impo.ReturnedName.VSPtr = ReturnedName;\n"
                      "Impo.ReturnedName.VSBufSize = %d;\n",
                      snippet_size(impo->returned_name.buffer_size, SNIPPET_NAME_SIZE));
}

static void add_mqinqmp(struct buffer *out, const char *indent, const struct call *call)
{
    buffer_format(out, "%sType = ", indent);
    impo_add_type(out, call->type, NAMING_C);
    buffer_format(out,
                  ";\n%sMQINQMP(Hconn, Hmsg, &Impo, &Name, &PropDesc, &Type, %d, %sValue,\n"
                  "%s        &DataLength, &CompCode, &Reason);\n",
                  indent, snippet_value_length(call), snippet_number(call) ? "&" : "", indent);
}

static void add_loop(struct buffer *out, const struct call *call, int32_t options)
{
    buffer_add_string(out, "for (;;) {\n");
    add_mqinqmp(out, "    ", call);
    buffer_add_string(out, "    if (CompCode == MQCC_FAILED)\n"
                           "        break; /* MQRC_PROPERTY_NOT_AVAILABLE is the normal end */\n"
                           "    /* Use the DataLength bytes of Value here. */\n");
    add_options(out, "    ", options | IMPO_NEXT);
    buffer_add_string(out, "}\n");
}

/* Its name in C, after "MQ". */
static const char *number_type(int32_t type)
{
    return type == TYPE_BOOLEAN ? "BOOL" : impo_type_name(type, NAMING_C) + strlen("MQTYPE_");
}

static void add_inquiry(struct buffer *out, const struct call *call)
{
    struct mqimpo impo = call_inquiry(call).impo;
    buffer_add_string(out, "MQIMPO Impo = {MQIMPO_DEFAULT};\n"
                           "MQPD PropDesc = {MQPD_DEFAULT};\n"
                           "MQLONG Type, DataLength;\n");
    if (snippet_number(call))
        buffer_format(out, "MQ%s Value;\n", number_type(call->type));
    else
        buffer_format(out, "MQBYTE Value[%d];\n",
                      snippet_room(call->value_length, SNIPPET_VALUE_SIZE));
    if (impo_has_name_buffer(&impo))
        buffer_format(out, "char ReturnedName[%d];\n",
                      snippet_room(call->name_length, SNIPPET_NAME_SIZE));
    add_name(out, call);
    add_impo(out, &impo);
    if (call->verb == VERB_ALL)
        add_loop(out, call, impo.options);
    else
        add_mqinqmp(out, "", call);
}

static void declare_number(struct buffer *out, struct value value)
{
    buffer_format(out, "MQ%s Value = ", number_type((int32_t)value.type));
    if (!type_is_real(value.type) && value.integer == INT64_MIN)
        buffer_format(out, "%lld - 1", (long long)value.integer + 1);
    else if (!type_is_real(value.type))
        buffer_add_integer(out, value.integer);
    else if (!isfinite(value.real))
        buffer_add_string(out, isnan(value.real) ? "NAN"
                               : value.real < 0  ? "-INFINITY"
                                                 : "INFINITY");
    else
        value_format(out, value);
    buffer_add_string(out, ";\n");
}

static void add_set(struct buffer *out, const struct call *call)
{
    const struct type_info *type = type_info(call->type);
    bool is_number = type && type->size > 0;
    buffer_add_string(out, "MQSMPO Smpo = {MQSMPO_DEFAULT};\nMQPD PropDesc = {MQPD_DEFAULT};\n");
    if (is_number)
        declare_number(out, call->value);
    else if (call->type == TYPE_STRING)
        declare_text(out, "Value", text_bytes(call->value.text), true);
    else
        declare_text(out, "Value", call->type == TYPE_BYTES ? call->value.bytes : BYTES(""), false);
    add_name(out, call);
    buffer_format(out, "Smpo.Options = MQSMPO_%s;\nMQSETMP(Hconn, Hmsg, &Smpo, &Name, &PropDesc, ",
                  place_info(call->place)->constant);
    impo_add_type(out, call->type, NAMING_C);
    buffer_format(out, ",\n        %s, &CompCode, &Reason);\n",
                  is_number ? "sizeof Value, &Value" : "sizeof Value - 1, Value");
}

static void add_delete(struct buffer *out, const struct call *call)
{
    buffer_add_string(out, "MQDMPO Dmpo = {MQDMPO_DEFAULT};\n");
    add_name(out, call);
    buffer_format(out,
                  "Dmpo.Options = MQDMPO_DEL_%s;\n"
                  "MQDLTMP(Hconn, Hmsg, &Dmpo, &Name, &CompCode, &Reason);\n",
                  call->place == AT_CURSOR ? "PROP_UNDER_CURSOR" : "FIRST");
}

void snippet_c(struct buffer *out, const struct call *call)
{
    buffer_add_string(out, "/* C */\n");
    if (verb_inquires(call->verb))
        add_inquiry(out, call);
    else if (call->verb == VERB_SET)
        add_set(out, call);
    else if (call->verb == VERB_DELETE)
        add_delete(out, call);
    else
        buffer_add_string(out, "/* An MQGET with the handle as its MsgHandle resets it. */\n");
}
