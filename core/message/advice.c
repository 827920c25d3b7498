#include "core/message/advice.h"

#include "core/message/headers/rfh.h"
#include "core/message/identifier.h"
#include "core/message/part.h"
#include "core/message/sniff.h"
#include "core/text/prose.h"

enum {
    REASON_SOURCE_CCSID_ERROR = 2111,
    REASON_PROPERTY_NAME_ERROR = 2442,
    REASON_PROP_TYPE_NOT_SUPPORTED = 2467
};

static const struct rule rule_alignment = {"length-alignment", 0, true};
static const struct rule rule_pair_name = {"rfh-name", 0, true};
static const struct rule rule_ignored = {"rfh-ignored", 0, true};
static const struct rule rule_flags = {"rfh-flags", 0, true};
static const struct rule rule_encoding = {"encoding-value", 0, true};
static const struct rule rule_format_blank = {"format-blank", 0, true};
static const struct rule rule_format_nul = {"format-nul", 0, true};
static const struct rule rule_unannounced = {"header-unannounced", 0, true};
static const struct rule rule_hidden = {"property-hidden", 0, true};
static const struct rule rule_name = {"property-name", REASON_PROPERTY_NAME_ERROR, true};
static const struct rule rule_type = {"property-type", REASON_PROP_TYPE_NOT_SUPPORTED, true};
static const struct rule rule_body_ccsid = {"body-ccsid", REASON_SOURCE_CCSID_ERROR, true};

/* The MQMD is not part of the data, so advice about it is given at offset 0. */
static size_t data_offset(const struct part *part, size_t offset)
{
    return part->range.in_mqmd ? 0 : part->range.offset + offset;
}

static void advise_on_rfh(struct message *message, const struct part *part)
{
    const struct fixed_field *flags = structure_field(part->structure, TEXT("Flags"));
    if (part_integer(part, flags->name) != 0)
        message_report(message, &rule_flags, data_offset(part, flags->offset),
                       "the MQRFH has Flags (RFFLG) %d, but only 0 is allowed",
                       (int)part_integer(part, flags->name));
    size_t pairs = rfh_ignored_pair_count(message, part);
    if (pairs > 0)
        message_report(message, &rule_ignored, rfh_ignored_range(part).offset,
                       "MQ ignores %zu pair%s after the NUL in the MQRFH NameValueString; "
                       "separate pairs with blanks (IBM's Java class MQRFH writes NULs)",
                       pairs, prose_plural(pairs));
}

/* Each of its three parts may also be 0, which means undefined. */
static bool is_encoding(int32_t encoding)
{
    return (encoding & ~(ENCODING_INTEGER_MASK | ENCODING_DECIMAL_MASK | ENCODING_FLOAT_MASK)) ==
               0 &&
           (encoding & ENCODING_INTEGER_MASK) <= ENCODING_INTEGER_REVERSED &&
           (encoding & ENCODING_DECIMAL_MASK) <= ENCODING_DECIMAL_REVERSED &&
           (encoding & ENCODING_FLOAT_MASK) <= ENCODING_FLOAT_TNS;
}

/* IBM i programmers know the fields of an MQRFH by their RPG names. */
static const char *in_rfh(const struct part *part, const char *rpg_name)
{
    return part->structure == &structure_mqrfh ? rpg_name : "";
}

static void advise_on_link(struct message *message, const struct part *part)
{
    struct link_offsets link = part->structure->link;
    if (link.encoding && !is_encoding(part->next.encoding))
        message_report(message, &rule_encoding, data_offset(part, link.encoding),
                       "the %s has Encoding%s %d, which is not a valid encoding", part->name,
                       in_rfh(part, " (RFENC)"), (int)part->next.encoding);
    if (!link.format)
        return;
    if (bytes_find_byte(bytes_slice(part->bytes, link.format, FORMAT_SIZE), 0, 0) != NOT_FOUND)
        message_report(message, &rule_format_nul, data_offset(part, link.format),
                       "the %s Format is padded with NULs, not blanks", part->name);
    if (text_has_char(part->next.format, ' '))
        message_report(message, &rule_format_blank, data_offset(part, link.format),
                       "the %s has Format%s '%.*s', but blanks are allowed only at its end",
                       part->name, in_rfh(part, " (RFFMT)"), TEXT_ARGS(part->next.format));
}

static void advise_on_part(struct message *message, const struct part *part)
{
    if (part->damaged)
        return;
    advise_on_link(message, part);
    if (part->structure->has_length && part->bytes.length % 4 != 0)
        message_report(message, &rule_alignment, data_offset(part, LENGTH_OFFSET),
                       "the %s has StrucLength%s %zu, which is not a multiple of four", part->name,
                       in_rfh(part, " (RFLEN)"), part->bytes.length);
    if (part->structure == &structure_mqrfh)
        advise_on_rfh(message, part);
    for (size_t i = 0; i < part->folder_count; i++) {
        struct range folder = message->folders.items[part->first_folder + i].range;
        if (folder.length % 4 != 0)
            message_report(message, &rule_alignment, folder.offset - sizeof(int32_t),
                           "a NameValueLength is %zu, which is not a multiple of four",
                           folder.length);
    }
}

static bool is_portable(struct text name)
{
    for (size_t i = 0; i < name.length; i++) {
        char c = name.at[i];
        if (!ascii_is_letter(c) && c != '_' &&
            (i == 0 || (!ascii_is_digit(c) && c != '-' && c != '.')))
            return false;
    }
    return name.length > 0;
}

static void advise_on_property(struct message *message, const struct property *property)
{
    size_t offset = property->range.offset;
    if (property->kind == PROPERTY_PAIR && !is_portable(property->name))
        message_report(message, &rule_pair_name, offset,
                       "the name '%.*s' has characters that are not portable",
                       TEXT_ARGS(property->name));
    else if (property->kind == PROPERTY_HIDDEN)
        message_report(message, &rule_hidden, offset, "MQ does not return %.*s as a property",
                       TEXT_ARGS(property->name));
    else if (property->kind == PROPERTY_PLAIN && property->unknown_dt.length > 0)
        message_report(message, &rule_type, offset, "%.*s has dt '%.*s', which is not a known type",
                       TEXT_ARGS(property->name), TEXT_ARGS(property->unknown_dt));
    if (property->kind == PROPERTY_PLAIN && (!identifier_has_valid_characters(property->name) ||
                                             identifier_has_leading_digit(property->name)))
        message_report(message, &rule_name, offset, "MQSETMP refuses the name %.*s",
                       TEXT_ARGS(property->name));
}

static void advise_on_body(struct message *message)
{
    const struct body *body = &message->body;
    struct sighting seen;
    if (label_is_string(body->label) && !body->page && body->bytes.length > 0 &&
        body->label.ccsid != CCSID_BINARY)
        message_report(message, &rule_body_ccsid, body->offset,
                       "the body is a string in CCSID %d, which %s", (int)body->label.ccsid,
                       ccsid_find(body->label.ccsid) ? "this system cannot convert"
                                                     : "mqpeek does not know");
    if (message->problems.count == 0 && sniff_may_be_structure(body->bytes) &&
        sniff_header(body->bytes, &seen))
        message_report(message, &rule_unannounced, body->offset,
                       "the body starts with an %s, but its Format is '%.*s', not %s",
                       seen.structure->name, TEXT_ARGS(body->label.format), seen.structure->format);
}

void advice_collect(struct message *message)
{
    if (message_has_mqmd(message))
        advise_on_part(message, &message->descriptor);
    ARRAY_EACH (header, &message->headers)
        advise_on_part(message, header);
    ARRAY_EACH (property, &message->properties)
        advise_on_property(message, property);
    advise_on_body(message);
}
