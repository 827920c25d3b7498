/*
 * The walk from the MQMD along the headers to the body. Follows IBM's "Rules for concatenating
 * headers": Format, Encoding and CodedCharSetId describe the next thing, never their own structure.
 */
#include "core/message/message.h"

#include "core/message/headers/cics.h"
#include "core/message/headers/replaced.h"
#include "core/message/headers/tail.h"
#include "core/message/part.h"
#include "core/message/secret.h"
#include "core/message/segment.h"
#include "core/message/sniff.h"
#include "core/message/unlabelled.h"
#include "core/text/utf8.h"

enum { REASON_SOURCE_CCSID_ERROR = 2111, REASON_HEADER_ERROR = 2142 };

static const struct rule rule_chain_length = {"chain-length", 0, false};
static const struct rule rule_header_ccsid = {"header-ccsid", REASON_HEADER_ERROR, false};
static const struct rule rule_embedded = {"ccsid-embedded", REASON_SOURCE_CCSID_ERROR, false};
static const struct rule rule_broker_inherit = {"broker-inherit", REASON_HEADER_ERROR, false};
/* Only advice, because it is the field's initial value, and so is common in real messages. */
static const struct rule rule_undefined = {"ccsid-undefined", REASON_HEADER_ERROR, true};

/* MQ gives each structure its own reason code, whatever is wrong with it. */
static struct rule rule_for(const struct part *part, const char *name)
{
    return (struct rule){name, part->structure->reason, false};
}

/* The code page of a structure's own text: the announced one, if the StrucId agrees with it. */
static struct codepage *page_like(struct message *message, int32_t ccsid, bool ebcdic)
{
    struct codepage *page = codepage_get(&message->pages, ccsid, ORDER_BIG);
    if (page && codepage_is_ebcdic(page) == ebcdic && codepage_ccsid(page)->family != FAMILY_UTF16)
        return page;
    return codepage_of_family(&message->pages, ebcdic);
}

/*
 * Sets every member but `page` and `next`. They are set one by one, because clearing the whole
 * structure takes longer than decoding most headers.
 */
static void start_part(struct part *part, const struct structure *structure, struct range range,
                       struct bytes bytes, int32_t encoding)
{
    part->structure = structure;
    part->name = structure->name;
    part->range = range;
    part->bytes = bytes;
    part->fixed_length = structure->lengths[0];
    part->order = encoding_order(encoding);
    part->encoding = encoding;
    part->damaged = false;
    part->first_property = part->property_count = part->first_folder = part->folder_count = 0;
}

static void read_link(struct message *message, struct part *part, struct label announced)
{
    struct link_offsets link = part->structure->link;
    part->next = (struct label){TEXT(""), announced.encoding, announced.ccsid};
    if (link.format && bytes_has(part->bytes, link.format, FORMAT_SIZE))
        part->next.format = codepage_name(
            part->page, bytes_slice(part->bytes, link.format, FORMAT_SIZE), &message->arena);
    if (!link.encoding || !bytes_has(part->bytes, link.ccsid, sizeof(int32_t)))
        return;
    part->next.encoding = bytes_i32(part->bytes, link.encoding, part->order);
    int32_t ccsid = bytes_i32(part->bytes, link.ccsid, part->order);
    if (ccsid != CCSID_INHERIT && ccsid != CCSID_UNDEFINED)
        part->next.ccsid = ccsid;
}

/* Nothing describes an MQMD: its StrucId gives its character set, and its Version its order. */
static struct label read_mqmd(struct message *message)
{
    struct bytes bytes = buffer_bytes(&message->mqmd);
    struct sighting seen = {0};
    sniff_structure(bytes, &structure_mqmd, &seen);
    int32_t ccsid = bytes_i32(bytes, structure_mqmd.link.ccsid, seen.order);
    struct part *part = &message->descriptor;
    start_part(part, &structure_mqmd, (struct range){true, 0, bytes.length}, bytes,
               encoding_of_order(seen.order));
    part->fixed_length = size_max(bytes.length, structure_length(&structure_mqmd, seen.version));
    part->page = page_like(message, ccsid, seen.ebcdic);
    bool is_replaced = !message->mqmd_rebuilt && replaced_check(message, part);
    read_link(message, part, (struct label){TEXT(""), part->encoding, CCSID_UNDEFINED});
    if (!is_replaced && bytes.length < part->fixed_length) {
        part->damaged = true;
        struct rule rule = rule_for(part, "header-cut");
        message_report(message, &rule, 0, "the MQMD is cut: %zu of its %zu bytes are here",
                       bytes.length, part->fixed_length);
    }
    return part->next;
}

/* Two structures may share a Format; then the StrucId decides. */
static const struct structure *structure_for(struct text format, struct bytes rest)
{
    const struct structure *found = NULL;
    if (!text_starts_with(format, TEXT("MQ")) || text_is(format, "MQSTR"))
        return NULL;
    size_t last = size_min(format.length, FORMAT_SIZE) - 1; /* Formats differ most here */
    for (const struct structure *const *row = structures; *row; row++)
        if ((*row)->format[last] == text_char(format, last) && text_is(format, (*row)->format) &&
            (!found || sniff_id(rest, (*row)->id, sniff_is_ebcdic(rest))))
            found = *row;
    if (!found && text_starts_with(format, TEXT("MQH")))
        return &structure_unknown;
    return found;
}

static bool has_integer_version(const struct structure *structure)
{
    return structure->fields[1].kind == FIXED_INTEGER;
}

/* Takes the announced byte order, unless the Version makes sense only in the other. */
static void choose_order(struct message *message, struct part *part)
{
    enum byte_order other = order_reversed(part->order);
    if (!has_integer_version(part->structure) ||
        !structure_has_version(part->structure, bytes_i32(part->bytes, VERSION_OFFSET, other)))
        return;
    if (encoding_has_order(part->encoding)) {
        struct rule rule = rule_for(part, "header-order");
        message_report(message, &rule, part->range.offset + VERSION_OFFSET,
                       "the %s is %s, but the Encoding before it, %d, says %s", part->name,
                       order_name(other), (int)part->encoding, order_name(part->order));
    }
    part->order = other;
    part->encoding = encoding_of_order(other);
}

static void report_utf16(struct message *message, const struct part *part, int32_t ccsid)
{
    message_report(message, &rule_header_ccsid, part->range.offset,
                   "the %s is announced in CCSID %d, but a header cannot be in UTF-16", part->name,
                   (int)ccsid);
}

/* Takes the announced code page, unless the StrucId is in the other family. */
static void choose_page(struct message *message, struct part *part, int32_t ccsid, bool has_id)
{
    const struct ccsid *announced = codepage_known(&message->pages, ccsid);
    bool ebcdic = sniff_is_ebcdic(part->bytes);
    if (!has_id && announced)
        ebcdic = announced->family == FAMILY_EBCDIC || announced->family == FAMILY_MIXED;
    part->page = page_like(message, ccsid, ebcdic);
    if (!has_id || !announced || codepage_ccsid(part->page) == announced)
        return;
    if (announced->family == FAMILY_UTF16)
        report_utf16(message, part, ccsid);
    else if (codepage_get(&message->pages, ccsid, ORDER_BIG))
        message_report(message, &rule_header_ccsid, part->range.offset,
                       "the %s is in %s, but the CodedCharSetId before it is %d", part->name,
                       ebcdic ? "EBCDIC" : "ASCII", (int)ccsid);
    else if (announced->converter)
        message_report(message, &rule_header_ccsid, part->range.offset,
                       "the %s is in CCSID %d, which this system cannot convert", part->name,
                       (int)ccsid);
}

static void report_wrong_id(struct message *message, struct part *part, bool is_absent,
                            int32_t ccsid)
{
    struct rule rule = rule_for(part, is_absent ? "header-missing" : "header-id");
    struct text id =
        codepage_text(part->page, bytes_slice(part->bytes, 0, ID_SIZE), &message->arena, NULL);
    const struct ccsid *announced = codepage_known(&message->pages, ccsid);
    if (announced && announced->family == FAMILY_UTF16)
        report_utf16(message, part, ccsid);
    if (is_absent)
        message_report(message, &rule, part->range.offset,
                       "Format %s announces an %s, but none follows", part->structure->format,
                       part->name);
    else
        message_report(message, &rule, part->range.offset, "the %s has StrucId '%.*s', not '%-4s'",
                       part->name, TEXT_ARGS(id), part->structure->id);
    part->damaged = true;
}

/*
 * The length of a header that has only fixed fields. IBM's Java classes write a version 1 MQCIH
 * with the StrucLength of version 2, and read it by its Version, so mqpeek does the same.
 */
static size_t length_without_tail(struct message *message, const struct part *part, size_t stated)
{
    struct rule rule = rule_for(part, "header-length");
    if (stated != part->fixed_length)
        message_report(message, &rule, part->range.offset + LENGTH_OFFSET,
                       "the %s has StrucLength %zu, but its Version has %zu bytes", part->name,
                       stated, part->fixed_length);
    return stated == part->structure->lengths[1] ? part->fixed_length : stated;
}

/* A header of unknown layout or Version may have any length. */
static bool may_have_tail(const struct part *part)
{
    const struct structure *structure = part->structure;
    return tail_is_known(structure) || structure == &structure_unknown ||
           !structure_has_version(structure, bytes_i32(part->bytes, VERSION_OFFSET, part->order));
}

/* Narrows the part from the rest of the message to its own bytes. */
static void measure(struct message *message, struct part *part)
{
    size_t length = part->fixed_length;
    size_t here = part->bytes.length;
    if (part->structure->has_length && bytes_has(part->bytes, LENGTH_OFFSET, sizeof(int32_t))) {
        int32_t stated = bytes_i32(part->bytes, LENGTH_OFFSET, part->order);
        if (stated < (int32_t)length) {
            struct rule rule = rule_for(part, "header-length");
            message_report(message, &rule, part->range.offset + LENGTH_OFFSET,
                           "the %s has StrucLength %d, but its fixed fields take %zu", part->name,
                           (int)stated, length);
            part->damaged = true;
        } else if (!part->damaged) {
            length = may_have_tail(part) ? (size_t)stated
                                         : length_without_tail(message, part, (size_t)stated);
        }
    }
    if (length > here) {
        struct rule rule = rule_for(part, "header-cut");
        message_report(message, &rule, part->range.offset + here,
                       "the %s at offset %zu is cut: %zu of its %zu bytes are here", part->name,
                       part->range.offset, here, length);
        part->damaged = true;
    }
    part->bytes = bytes_slice(part->bytes, 0, length);
    part->range.length = part->bytes.length;
}

static bool fits_as_unknown(const struct part *part)
{
    int32_t stated = bytes_i32(part->bytes, LENGTH_OFFSET, part->order);
    return stated >= structure_unknown.lengths[0] && (size_t)stated <= part->bytes.length;
}

/* Checks the StrucId and Version. False if the announced header is not there at all. */
static bool identify(struct message *message, struct part *part, struct label announced)
{
    const struct structure *structure = part->structure;
    bool has_id =
        structure->id[0] && sniff_id(part->bytes, structure->id, sniff_is_ebcdic(part->bytes));
    /* Every segment has the Format of the whole message, but usually only the first its header. */
    if (!has_id && segment_is_later(message))
        return false;
    choose_page(message, part, announced.ccsid, has_id);
    if (structure == &structure_unknown) {
        part->name = arena_copy(&message->arena, announced.format).at;
        return fits_as_unknown(part);
    }
    choose_order(message, part);
    int32_t version = bytes_i32(part->bytes, VERSION_OFFSET, part->order);
    bool has_version = structure_has_version(structure, version);
    if (!has_id && !bytes_has(part->bytes, 0, ID_SIZE) && part->bytes.length > 0)
        return true;
    if (!has_id) {
        bool is_there = sniff_numbers(part->bytes, structure, part->order);
        report_wrong_id(message, part, !is_there, announced.ccsid);
        return is_there;
    }
    if (has_version) {
        part->fixed_length = structure_length(structure, version);
    } else if (has_integer_version(structure) &&
               bytes_has(part->bytes, VERSION_OFFSET, sizeof version)) {
        struct rule rule = rule_for(part, "header-version");
        message_report(message, &rule, part->range.offset + VERSION_OFFSET,
                       "the %s has Version %d, which is not known", part->name, (int)version);
    }
    return true;
}

static bool is_from_broker(const struct message *message)
{
    enum { MQAT_BROKER = 26 };
    return message_has_mqmd(message) &&
           part_integer(&message->descriptor, "PutApplType") == MQAT_BROKER;
}

/* Reports the special values of CodedCharSetId that are not allowed in a header. */
static void check_link_ccsid(struct message *message, const struct part *part)
{
    size_t at = part->structure->link.ccsid;
    if (!at || part->damaged || part->structure == &structure_mqxqh)
        return;
    int32_t ccsid = bytes_i32(part->bytes, at, part->order);
    if (ccsid == CCSID_INHERIT && is_from_broker(message))
        message_report(message, &rule_broker_inherit, part->range.offset + at,
                       "the %s has CodedCharSetId CSINHT (-2), but a broker put the message",
                       part->name);
    else if (ccsid <= CCSID_UNDEFINED && ccsid != CCSID_INHERIT)
        message_report(message, ccsid == CCSID_UNDEFINED ? &rule_undefined : &rule_header_ccsid,
                       part->range.offset + at,
                       "the %s has CodedCharSetId %d, which is not valid in a header", part->name,
                       (int)ccsid);
}

/* Only PCF may follow an MQMD with CCSID -1. In other headers, check_link_ccsid() reports it. */
static void check_announced_ccsid(struct message *message, const struct part *part, int32_t ccsid)
{
    if (ccsid == CCSID_EMBEDDED && (message->headers.count == 0 ||
                                    ARRAY_LAST(&message->headers)->structure == &structure_mqxqh))
        message_report(
            message, &rule_embedded, part->range.offset,
            "the MQMD has CodedCharSetId -1, which is only for PCF, so MQ cannot convert the %s",
            part->name);
}

/* Adds the header that `announced` calls for at `offset`. NULL if the body starts there. */
static const struct part *read_header(struct message *message, struct label announced,
                                      size_t offset)
{
    struct bytes rest = bytes_from(message_data(message), offset);
    const struct structure *structure = structure_for(announced.format, rest);
    if (!structure)
        return NULL;
    if (message->headers.count == CHAIN_LIMIT) {
        message_report(message, &rule_chain_length, offset,
                       "more than %d headers are chained; the rest is shown as the body",
                       CHAIN_LIMIT);
        return NULL;
    }
    struct part *part = ARRAY_NEXT(&message->headers);
    start_part(part, structure, data_range(offset, 0), rest, announced.encoding);
    if (!identify(message, part, announced))
        return NULL;
    if (!replaced_check(message, part))
        measure(message, part);
    check_announced_ccsid(message, part, announced.ccsid);
    announced.encoding = part->encoding;
    announced.ccsid = codepage_known(&message->pages, announced.ccsid) || announced.ccsid <= 0
                          ? codepage_ccsid(part->page)->number
                          : announced.ccsid;
    read_link(message, part, announced);
    check_link_ccsid(message, part);
    message->headers.count++;
    return part;
}

/* Without an MQMD, only the first header's own fields show how that header is coded. */
static bool label_by_first_header(struct message *message, struct label *label)
{
    struct sighting seen;
    if (!sniff_header(message_data(message), &seen))
        return false;
    uint16_t ccsid_offset = seen.structure->link.ccsid;
    int32_t ccsid = ccsid_offset ? bytes_i32(message_data(message), ccsid_offset, seen.order) : 0;
    *label = (struct label){text_of(seen.structure->format), encoding_of_order(seen.order),
                            codepage_ccsid(page_like(message, ccsid, seen.ebcdic))->number};
    return true;
}

/* CCSID 0 is the queue manager's own, which no file records. 65535 is no code page. */
static void assume_body_page(struct message *message)
{
    struct body *body = &message->body;
    enum byte_order order = ORDER_BIG;
    int32_t ccsid = codepage_ccsid(message->descriptor.page)->number;
    if (unlabelled_is_text(body->bytes))
        ccsid = unlabelled_is_utf16(body->bytes, &order) ? CCSID_UTF16
                : utf8_is_valid(body->bytes)             ? CCSID_UTF8
                                                         : CCSID_EBCDIC;
    body->page = codepage_get(&message->pages, ccsid, order);
    body->guess = arena_format(&message->arena, "CCSID %d names no code page; shown as CCSID %d",
                               (int)body->label.ccsid, (int)ccsid)
                      .at;
}

static void set_body(struct message *message, struct label label, size_t offset)
{
    const struct decode_options *options = message->options;
    label.ccsid = options->ccsid ? options->ccsid : label.ccsid;
    label.encoding = options->encoding ? options->encoding : label.encoding;
    message->body.offset = offset;
    message->body.bytes = bytes_from(message_data(message), offset);
    message->body.program_length = cics_program_length(message);
    message->body.label = label;
    message->body.page = codepage_get(&message->pages, label.ccsid, encoding_order(label.encoding));
    if ((label.ccsid == CCSID_UNDEFINED || label.ccsid == CCSID_BINARY) && !options->ccsid &&
        message_has_mqmd(message) && label_is_string(label) && message->body.bytes.length > 0)
        assume_body_page(message);
}

void message_decode(struct message *message)
{
    struct label label;
    size_t first_problem = message->problems.count;
    size_t first_advice = message->advice.count;
    message->is_partial = false;
    message->outside_property_count = message->properties.count;
    message->file_problem_count = message->problems.count;
    message->file_advice_count = message->advice.count;
    if (message_has_mqmd(message))
        label = read_mqmd(message);
    else if (!label_by_first_header(message, &label))
        label = unlabelled_guess(message);

    size_t offset = 0;
    for (const struct part *part; (part = read_header(message, label, offset));) {
        offset += part->range.length;
        label = part->next;
        if (part->damaged)
            label = (struct label){TEXT(""), part->encoding, codepage_ccsid(part->page)->number};
    }
    set_body(message, label, offset);
    segment_find_partial(message, first_problem, first_advice);
    if (!message->options->show_secrets)
        secret_mask_all(message);
}
