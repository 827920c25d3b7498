#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/base/hex.h"
#include "core/property/convert.h"
#include "core/property/snippet.h"
#include "core/text/utf8.h"

#define MARGIN "       "

enum { PIECE_LENGTH = 24 }; /* of a literal on one line, even if all its quotes are doubled */

/* The length that declares an integer of so many bytes. */
static const int integer_digits[] = {[1] = 3, [2] = 5, [4] = 10, [8] = 20};

static void line(struct buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);

static void line(struct buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add_string(out, MARGIN);
    buffer_vformat(out, format, arguments);
    buffer_add_byte(out, '\n');
    va_end(arguments);
}

static bool is_printable(char c)
{
    return c >= ' ' && c <= '~';
}

/* Takes one literal off `*rest`: a run of plain characters, or any other one in UTF-16. */
static void add_text_piece(struct buffer *out, struct text *rest)
{
    size_t length = 0;
    if (rest->length > 0 && !is_printable(text_char(*rest, 0))) {
        struct character character = utf8_at(*rest, 0);
        unsigned beyond = character.code - 0x10000;
        if (character.code > 0xFFFF)
            buffer_format(out, "%%char(u'%04X%04X')", 0xD800 + (beyond >> 10),
                          0xDC00 + (beyond & 0x3FF));
        else
            buffer_format(out, "%%char(u'%04X')", (unsigned)character.code);
        length = character.length;
    } else {
        buffer_add_byte(out, '\'');
        for (; length < PIECE_LENGTH && is_printable(text_char(*rest, length)); length++)
            buffer_add_repeated(out, (uint8_t)rest->at[length], rest->at[length] == '\'' ? 2 : 1);
        buffer_add_byte(out, '\'');
    }
    *rest = text_from(*rest, length);
}

static void add_hex_piece(struct buffer *out, struct text *rest)
{
    buffer_add_string(out, "x'");
    hex_encode(out, bytes_slice(text_bytes(*rest), 0, PIECE_LENGTH));
    buffer_add_byte(out, '\'');
    *rest = text_from(*rest, PIECE_LENGTH);
}

static void assign(struct buffer *out, const char *target, struct text text, bool in_hex)
{
    buffer_format(out, MARGIN "%s = ", target);
    do {
        (in_hex && text.length > 0 ? add_hex_piece : add_text_piece)(out, &text);
        buffer_add_string(out, text.length > 0 ? " +\n" MARGIN "  " : ";\n");
    } while (text.length > 0);
}

/* The copy files hold fixed-form subfields, so their structures start in fixed form too. */
static void declare_structure(struct buffer *out, const char *name, const char *copy_file)
{
    buffer_format(out, "     D %-16sDS                  Qualified\n     D/COPY %s\n", name,
                  copy_file);
}

/* Ends the declarations with those that every call has, and fills in the name. */
static void add_name(struct buffer *out, const struct call *call)
{
    line(out, "dcl-s NameText varchar(%zu);", size_max(call->name.length, 1));
    line(out, "dcl-s CompCode int(10);");
    line(out, "dcl-s Reason int(10);\n");
    assign(out, "NameText", call->name, false);
    line(out, "Name.VCHRP = %%addr(NameText : *data);");
    line(out, "Name.VCHRL = %%len(NameText);");
}

static void add_options(struct buffer *out, const char *indent, int32_t options)
{
    buffer_format(out, MARGIN "%sMQIMPO.IPOPT = ", indent);
    impo_add_options(out, options, " + ", NAMING_RPG);
    buffer_add_string(out, ";\n");
}

static void add_impo(struct buffer *out, const struct mqimpo *impo)
{
    if (memcmp(impo->struc_id, impo_initial.struc_id, sizeof impo->struc_id) != 0)
        assign(out, "MQIMPO.IPSID", (struct text){impo->struc_id, sizeof impo->struc_id}, false);
    if (impo->version != impo_initial.version)
        line(out, "MQIMPO.IPVER = %d;", (int)impo->version);
    add_options(out, "", impo->options);
    if (impo->requested_encoding != impo_initial.requested_encoding)
        line(out, "MQIMPO.IPREQENC = %d;", (int)impo->requested_encoding);
    if (impo->requested_ccsid != impo_initial.requested_ccsid)
        line(out, "MQIMPO.IPREQCSI = %d;", (int)impo->requested_ccsid);
    if (impo_has_name_buffer(impo)) {
        line(out, "MQIMPO.IPRETNAMCHRP = %%addr(ReturnedName);");
        line(out, "MQIMPO.IPRETNAMVSBS = %d;",
             snippet_size(impo->returned_name.buffer_size, SNIPPET_NAME_SIZE));
    }
}

static void add_mqinqmp(struct buffer *out, const char *indent, const struct call *call)
{
    buffer_format(out, MARGIN "%sType = ", indent);
    impo_add_type(out, call->type, NAMING_RPG);
    buffer_add_string(out, ";\n");
    line(out, "%sMQINQMP(Hconn : Hmsg : MQIMPO : Name : MQPD : Type : %d :", indent,
         snippet_value_length(call));
    line(out, "%s        %%addr(Value) : DataLength : CompCode : Reason);", indent);
}

static void add_loop(struct buffer *out, const struct call *call, int32_t options)
{
    line(out, "dou CompCode = CCFAIL; // RC2471 is the normal end");
    add_mqinqmp(out, "  ", call);
    line(out, "  if CompCode <> CCFAIL;");
    line(out, "    // Use the DataLength bytes of Value here.");
    line(out, "  endif;");
    add_options(out, "  ", options | IMPO_NEXT);
    line(out, "enddo;");
}

static void declare_buffer(struct buffer *out, const struct call *call)
{
    const struct type_info *number = snippet_number(call);
    if (!number)
        line(out, "dcl-s Value char(%d);", snippet_room(call->value_length, SNIPPET_VALUE_SIZE));
    else if (type_is_real(number->type))
        line(out, "dcl-s Value float(%zu);", number->size);
    else
        line(out, "dcl-s Value int(%d);", integer_digits[number->size]);
}

static void add_inquiry(struct buffer *out, const struct call *call)
{
    struct mqimpo impo = call_inquiry(call).impo;
    declare_structure(out, "MQIMPO", "CMQIMPOG");
    declare_structure(out, "MQPD", "CMQPDG");
    line(out, "dcl-s Type int(10);");
    line(out, "dcl-s DataLength int(10);");
    declare_buffer(out, call);
    if (impo_has_name_buffer(&impo))
        line(out, "dcl-s ReturnedName char(%d);",
             snippet_room(call->name_length, SNIPPET_NAME_SIZE));
    add_name(out, call);
    add_impo(out, &impo);
    if (call->verb == VERB_ALL)
        add_loop(out, call, impo.options);
    else
        add_mqinqmp(out, "", call);
}

/* A float literal has at most 16 digits, which is one too few for some doubles. */
static bool has_literal(struct value value)
{
    char literal[sizeof "-1.234567890123456E+308"];
    snprintf(literal, sizeof literal, "%.15E", value.real);
    return isfinite(value.real) &&
           (value.type == TYPE_FLOAT32 || strtod(literal, NULL) == value.real);
}

static void declare_number(struct buffer *out, struct value value)
{
    size_t size = type_info(value.type)->size;
    if (!type_is_real(value.type)) {
        line(out, "dcl-s Value int(%d) inz(%lld);", integer_digits[size], (long long)value.integer);
    } else if (has_literal(value)) {
        line(out, "dcl-s Value float(%zu) inz(%.*E);", size, value.type == TYPE_FLOAT32 ? 8 : 15,
             value.real);
    } else {
        struct buffer bits = {0};
        convert_to_bytes(value, CCSID_UTF8, ENCODING_NORMAL, NULL, &bits);
        buffer_format(out, MARGIN "dcl-s Value char(%zu) inz(x'", size);
        hex_encode(out, buffer_bytes(&bits));
        buffer_add_string(out, "');\n");
        buffer_free(&bits);
    }
}

static void add_set(struct buffer *out, const struct call *call)
{
    const struct type_info *type = type_info(call->type);
    bool is_number = type && type->size > 0;
    struct text text = call->type == TYPE_STRING  ? call->value.text
                       : call->type == TYPE_BYTES ? text_from_bytes(call->value.bytes)
                                                  : TEXT("");
    declare_structure(out, "MQSMPO", "CMQSMPOG");
    declare_structure(out, "MQPD", "CMQPDG");
    if (is_number)
        declare_number(out, call->value);
    else
        line(out, "dcl-s Value varchar(%zu);", size_max(text.length, 1));
    add_name(out, call);
    if (!is_number)
        assign(out, "Value", text, call->type == TYPE_BYTES);
    line(out, "MQSMPO.SPOPT = %d; // MQSMPO_%s", (int)call->place,
         place_info(call->place)->constant);
    buffer_add_string(out, MARGIN "MQSETMP(Hconn : Hmsg : MQSMPO : Name : MQPD : ");
    impo_add_type(out, call->type, NAMING_RPG);
    buffer_add_string(out, " :\n");
    line(out, "        %s : CompCode : Reason);",
         is_number ? "%size(Value) : %addr(Value)" : "%len(Value) : %addr(Value : *data)");
}

static void add_delete(struct buffer *out, const struct call *call)
{
    declare_structure(out, "MQDMPO", "CMQDMPOG");
    add_name(out, call);
    line(out, "MQDMPO.DPOPT = %s;", call->place == AT_CURSOR ? "DPDELC" : "DPDELF");
    line(out, "MQDLTMP(Hconn : Hmsg : MQDMPO : Name : CompCode : Reason);");
}

void snippet_rpg(struct buffer *out, const struct call *call)
{
    line(out, "// ILE RPG");
    if (call->verb == VERB_RESET) {
        line(out, "// An MQGET with the handle as its MsgHandle resets it.");
        return;
    }
    buffer_add_string(out, "     D/COPY CMQG\n");
    declare_structure(out, "Name", "CMQCHRVG");
    if (verb_inquires(call->verb))
        add_inquiry(out, call);
    else if (call->verb == VERB_SET)
        add_set(out, call);
    else
        add_delete(out, call);
}
