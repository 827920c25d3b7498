#include "core/body/document_change.h"

#include "core/body/body.h"
#include "core/body/view.h"
#include "core/message/markup.h"
#include "core/text/utf8.h"

/* The bytes of a sign, such as a comma or a quote. */
static size_t sign_width(const struct field *field)
{
    return codepage_ccsid(field->page)->family == FAMILY_UTF16 ? 2 : 1;
}

/* The sign at that offset of the data. Any white space is a blank. */
static char sign_at(struct message *message, const struct field *field, size_t offset)
{
    struct buffer *out = &message->arena.draft;
    size_t start = out->length;
    codepage_decode(field->page, message_bytes(message, data_range(offset, sign_width(field))),
                    out);
    struct text text = text_from(buffer_text(out), start);
    out->length = start;
    return (char)(view_skip_space(text, 0) > 0 ? ' ' : text_char(text, 0));
}

static size_t skip_space_back(struct message *message, const struct field *field, size_t end)
{
    while (end > message->body.offset && sign_at(message, field, end - sign_width(field)) == ' ')
        end -= sign_width(field);
    return end;
}

static size_t skip_space(struct message *message, const struct field *field, size_t at)
{
    while (sign_at(message, field, at) == ' ')
        at += sign_width(field);
    return at;
}

/* It takes the comma before it along, or else the one after it. */
static struct range json_removal(const struct field_change *change, const struct field *field)
{
    struct message *message = change->message;
    size_t width = sign_width(field);
    size_t start = field->range.offset;
    size_t end = start + field->range.length;
    struct range last = change->patches.count > 0 ? ARRAY_LAST(&change->patches)->range
                                                  : data_range(message->body.offset, 0);
    size_t before = skip_space_back(message, field, start);
    size_t after = skip_space(message, field, end);
    if (before > last.offset + last.length && sign_at(message, field, before - width) == ',')
        start = before - width;
    else if (sign_at(message, field, after) == ',')
        end = skip_space(message, field, after + width);
    return data_range(start, end - start);
}

static size_t skip_digits(struct text text, size_t at)
{
    size_t end = at;
    while (ascii_is_digit(text_char(text, end)))
        end++;
    return end > at ? end : text.length + 1;
}

/* By the grammar of RFC 8259, which is stricter than the scanner. */
static bool is_json_number(struct text text)
{
    size_t at = text_char(text, 0) == '-';
    at = text_char(text, at) == '0' ? at + 1 : skip_digits(text, at);
    if (text_char(text, at) == '.')
        at = skip_digits(text, at + 1);
    if (ascii_upper(text_char(text, at)) == 'E')
        at = skip_digits(
            text, at + 1 + (text_char(text, at + 1) == '-' || text_char(text, at + 1) == '+'));
    return at == text.length;
}

static void add_json_string(struct buffer *out, struct text text)
{
    buffer_add_byte(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        uint8_t byte = (uint8_t)text.at[i];
        if (byte == '"' || byte == '\\')
            buffer_add_byte(out, '\\');
        if (byte < ' ')
            buffer_format(out, "\\u%04x", byte);
        else
            buffer_add_byte(out, byte);
    }
    buffer_add_byte(out, '"');
}

/* A value keeps its JSON type unless another is asked for. A null takes any. */
static const char *add_json(struct field_change *change, const struct field *field,
                            struct buffer *out)
{
    struct text text = change->value;
    bool is_number = is_json_number(text);
    bool is_boolean = text_is(text, "true") || text_is(text, "false");
    enum value_type type = field->syntax == SYNTAX_JSON_STRING ? TYPE_STRING
                           : field->value.type == TYPE_STRING  ? TYPE_FLOAT64
                           : field->value.type != TYPE_NULL    ? field->value.type
                           : is_number                         ? TYPE_FLOAT64
                           : is_boolean                        ? TYPE_BOOLEAN
                           : text_is(text, "null")             ? TYPE_NULL
                                                               : TYPE_STRING;
    struct value value;
    const char *fault =
        change->type ? field_change_parse(change, change->type->type, &value) : NULL;
    type = change->type ? change->type->type : type;
    if (fault)
        return fault;
    if (type == TYPE_STRING || type == TYPE_BYTES)
        add_json_string(out, text);
    else if (type == TYPE_NULL)
        buffer_add_string(out, "null");
    else if (type == TYPE_BOOLEAN ? is_boolean : is_number)
        buffer_add_text(out, text);
    else
        return type == TYPE_BOOLEAN
                   ? "the JSON needs true or false here; NAME:string= makes it text"
                   : "the JSON needs a number here; NAME:string= makes it text";
    return NULL;
}

/* A parser may go by the declaration or by the CCSID, and MQ's conversion changes only the CCSID.
 */
static bool has_doubtful_encoding(struct message *message, const struct field *field)
{
    struct text text = body_text(message, NULL);
    struct text start = text_from(text, view_content_start(text));
    if (!text_starts_with(start, TEXT("<?xml")))
        return false;
    struct text declared =
        markup_attribute(text_before(text_from(start, strlen("<?xml")), '?'), "encoding");
    return declared.at && !(text_is_any_case(declared, "UTF-8") &&
                            codepage_ccsid(field->page)->family == FAMILY_UTF8);
}

/*
 * A parser would change a CR, and in an attribute a tab or LF too, so those are references. So are
 * the line ends of EBCDIC and XML 1.1, and with `keeps_to_ascii` all other characters.
 */
static const char *add_xml_text(struct buffer *out, struct text text, bool is_attribute,
                                bool keeps_to_ascii)
{
    enum { NO_BREAK_SPACE = 0xA0, LINE_SEPARATOR = 0x2028 };
    struct character character;
    for (size_t i = 0; i < text.length; i += character.length) {
        character = utf8_at(text, i);
        uint32_t c = character.code;
        bool is_space = c == '\t' || c == '\n' || c == '\r';
        bool is_unsafe = c > '~' && (keeps_to_ascii || c < NO_BREAK_SPACE || c == LINE_SEPARATOR);
        if (c < ' ' && !is_space)
            return "XML cannot hold a control character";
        if (!character.valid || c == 0xFFFE || c == 0xFFFF)
            return "the value is not text that XML can hold";
        if (c == '<' || c == '>' || c == '&')
            buffer_add_string(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
        else if (is_attribute && (c == '"' || c == '\''))
            buffer_add_string(out, c == '"' ? "&quot;" : "&apos;");
        else if (c == '\r' || (is_attribute && is_space) || is_unsafe)
            buffer_format(out, "&#%d;", (int)c);
        else
            utf8_add(out, c);
    }
    return NULL;
}

/* The entries of a JMS map have types. */
static const char *add_xml(struct field_change *change, const struct field *field,
                           struct buffer *out)
{
    struct value value;
    if (change->type)
        return "only a value of JSON can be given a type";
    const char *fault = field_change_parse(change, field->value.type, &value);
    if (fault)
        return fault;
    if (value.type == TYPE_BOOLEAN)
        value.type = TYPE_INT32;
    struct text text = value_as_text(value, &change->message->arena);
    buffer_add(out, ">", field->syntax == SYNTAX_XML_EMPTY);
    fault = add_xml_text(out, text, field->syntax == SYNTAX_XML_ATTRIBUTE,
                         has_doubtful_encoding(change->message, field));
    if (field->syntax == SYNTAX_XML_EMPTY)
        buffer_format(out, "</%.*s>", TEXT_ARGS(field->name));
    return fault;
}

/* The quotes of a JSON string are replaced with it, and so is the "/>" of an empty element. */
static struct range replaced_range(const struct field *field)
{
    struct range range = field->value_range;
    size_t width = sign_width(field);
    if (field->syntax == SYNTAX_JSON_STRING)
        return data_range(range.offset - width, range.length + 2 * width);
    return field->syntax == SYNTAX_XML_EMPTY ? data_range(range.offset - 2 * width, 2 * width)
                                             : range;
}

static const char *remove_field(struct field_change *change, const struct field *field,
                                bool is_json)
{
    struct range range = is_json ? json_removal(change, field) : field->range;
    if (!is_json && field->kind == FIELD_GROUP && !field->parent->parent)
        return "XML needs its root element";
    if (field->syntax == SYNTAX_XML_ATTRIBUTE) {
        range.offset = skip_space_back(change->message, field, range.offset);
        range.length += field->range.offset - range.offset;
    }
    ARRAY_PUSH(&change->patches, (struct patch){.range = range});
    return NULL;
}

const char *document_change(struct field_change *change, const struct field *field)
{
    bool is_json = field->syntax == SYNTAX_JSON_STRING || field->syntax == SYNTAX_JSON_BARE;
    size_t start = change->message->arena.draft.length;
    if (field->is_compressed)
        return "the body is compressed";
    if (field->syntax == SYNTAX_DELIMITED || field->syntax == SYNTAX_XML_MARKUP)
        return "a value of this kind cannot be changed; --body-file replaces the body";
    if (change->removes)
        return remove_field(change, field, is_json);
    if (field->syntax == SYNTAX_XML_TEXT && field->value_range.length == 0 &&
        field->value_range.offset == field->range.offset + field->range.length)
        return "the entry has no end tag, and so no place for a value";
    struct buffer text = {0};
    const char *fault = is_json ? add_json(change, field, &text) : add_xml(change, field, &text);
    if (!fault)
        fault = field_change_encode(change, field->page, buffer_text(&text));
    field_change_replace(change, replaced_range(field), start);
    buffer_free(&text);
    return fault;
}
