#include "core/capture/binary/property_lines.h"

#include "core/capture/external_properties.h"
#include "core/message/headers/folder.h"
#include "core/message/markup.h"
#include "core/message/sniff.h"

#define DEFAULT_DELIMITER BYTES("$%$%$")

static const struct rule rule_line = {"property-line", 0, false};

/* name(attributes)=value */
struct property_line {
    struct bytes name;
    struct text attributes;
    size_t value_at;
};

static bool is_name_byte(uint8_t byte)
{
    return ascii_is_alphanumeric(byte) || byte >= 0x80 || ascii_is_one_of((char)byte, "._$-");
}

static bool parse_line(struct bytes bytes, struct property_line *line)
{
    enum { ATTRIBUTES_LIMIT = 32 };
    size_t at = 0;
    while (at < PROPERTY_NAME_LIMIT && is_name_byte(bytes_u8(bytes, at)))
        at++;
    *line = (struct property_line){.name = bytes_slice(bytes, 0, at)};
    if (bytes_u8(bytes, at) == '(') {
        line->attributes =
            text_before(text_from_bytes(bytes_slice(bytes, at + 1, ATTRIBUTES_LIMIT)), ')');
        at += line->attributes.length + strlen("()");
    }
    line->value_at = at + 1;
    return line->name.length > 0 && bytes_u8(bytes, at) == '=';
}

bool property_line_starts(struct bytes bytes)
{
    struct property_line line;
    return parse_line(bytes, &line);
}

struct bytes property_delimiter(const struct capture_options *options)
{
    return options->property_delimiter.length > 0 ? options->property_delimiter : DEFAULT_DELIMITER;
}

struct property_block property_block_at(struct bytes bytes, const struct capture_options *options)
{
    struct bytes delimiter = property_delimiter(options);
    struct sighting seen;
    if (!bytes_starts_with(bytes, delimiter) && !property_line_starts(bytes))
        return (struct property_block){0};
    for (struct bytes rest = bytes; rest.length > 0;) {
        struct bytes lines = bytes_slice(bytes, 0, bytes.length - rest.length);
        if (bytes_starts_with(rest, delimiter))
            return (struct property_block){lines, lines.length + delimiter.length};
        if (sniff_structure(rest, &structure_mqmd, &seen))
            return (struct property_block){lines, lines.length};
        if (bytes_find_byte(bytes_take_line(&rest), 0, 0) != NOT_FOUND)
            break;
    }
    return (struct property_block){0};
}

/* Nothing is escaped, so a value runs on over any lines that cannot be properties. */
static struct bytes take_value(struct bytes *rest)
{
    size_t end = bytes_find_byte(*rest, 0, '\n');
    while (end < rest->length - 1 && !property_line_starts(bytes_from(*rest, end + 1)))
        end = bytes_find_byte(*rest, end + 1, '\n');
    struct bytes value = bytes_slice(*rest, 0, end);
    *rest = bytes_from(*rest, value.length + 1);
    return value;
}

static struct value typed_value(struct message *message, const struct property_line *line,
                                struct text text)
{
    if (text_is(markup_attribute(line->attributes, "xsi:nil"), "true"))
        return value_null();
    struct text dt = markup_attribute(line->attributes, "dt");
    const struct type_info *type = dt.length > 0 ? type_of_dt(dt) : type_info(TYPE_STRING);
    struct value value;
    if (type && value_parse(type->type, text, &message->arena, &value))
        return value;
    message_report(message, &rule_line, 0, "the property %.*s is no %.*s; it is read as a string",
                   TEXT_ARGS(text_from_bytes(line->name)), TEXT_ARGS(dt));
    return value_text(text);
}

void property_block_load(struct property_block block, struct message *message)
{
    struct bytes rest = block.lines;
    for (struct property_line line; parse_line(rest, &line);) {
        rest = bytes_from(rest, line.value_at);
        struct text text = external_property_text(message, take_value(&rest));
        external_property_add(message, line.name, typed_value(message, &line, text));
    }
}
