/*
 * Follows what IBM's amqsbcg0.c prints. Lines of no known kind are passed over, as page headings
 * and prompts must be: the offsets and the stated length show whether anything is lost.
 */
#include "core/capture/amqsbcg/amqsbcg.h"

#include <inttypes.h>

#include "core/base/hex.h"
#include "core/base/sort.h"
#include "core/capture/amqsbcg/fields.h"
#include "core/capture/amqsbcg/line.h"
#include "core/capture/amqsbcg/properties.h"
#include "core/capture/amqsbcg/split.h"
#include "core/capture/descriptor.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"
#include "core/message/sniff.h"

static const struct rule rule_line = {"listing-line", 0, false};
static const struct rule rule_length = {"listing-length", 0, false};
static const struct rule rule_stopped = {"listing-stopped", 0, true};

struct loader {
    const struct stored_message *stored;
    struct message *message;
    struct bytes rest;
    size_t line_at; /* in the stored message */
    enum listing_section section;
    size_t margin; /* of the last heading */
    struct listed_fields mqmd, dead_letter;
    size_t base;   /* of the rows in the data: past a header that is listed as fields */
    size_t filled; /* bytes of missing rows */
    struct stated_length length; /* `listed` is -1 until it is stated */
};

static bool detect(struct head head, struct file_info *info)
{
    enum probe found = probe_text(head);
    if (found == PROBE_EMPTY_LISTING)
        info->notice = "this amqsbcg listing has no messages";
    for (struct bytes rest = head.bytes; found == PROBE_LISTING && rest.length > 0;) {
        struct text line = listing_line_content(bytes_take_line(&rest));
        if (listing_line_is_certain(line))
            break;
        if (text_is(text_take(&line, '\''), "MQOPEN - "))
            file_info_set_name(info->queue, text_before(line, '\''));
    }
    return (found == PROBE_LISTING || found == PROBE_EMPTY_LISTING) && probe_case(head, info);
}

static void report_loss(const struct loader *loader, const char *fault)
{
    line_report(loader->message, &rule_line, loader->stored, loader->line_at, fault);
    loader->message->inexact = "a line of the listing is damaged";
}

static void read_field(struct loader *loader, struct listed_fields *fields, struct text line)
{
    if (!listed_fields_read(fields, line, loader->message))
        report_loss(loader, "has a value that does not fit its field");
}

static void read_mqmd_field(struct loader *loader, struct text line)
{
    if (!message_has_mqmd(loader->message))
        descriptor_start(loader->message);
    loader->mqmd.bytes = loader->message->mqmd.at;
    read_field(loader, &loader->mqmd, line);
}

/* The dead-letter header is listed as fields, and left out of the rows and the lengths. */
static void restore_dead_letter(struct loader *loader)
{
    struct listed_fields *fields = &loader->dead_letter;
    listed_fields_recode(fields, loader->message);
    buffer_add(&loader->message->data, fields->bytes, structure_mqdlh.lengths[0]);
    loader->base = loader->message->data.length;
    for (size_t i = 0; i < structure_mqdlh.field_count; i++) {
        const struct fixed_field *field = &structure_mqdlh.fields[i];
        if (!listed_fields_have(fields, i))
            mark_unknown(loader->message, data_range(field->offset, field->size), INEXACT_MASKED);
    }
}

static void enter(struct loader *loader, enum listing_section section)
{
    if (section >= SECTION_DATA && loader->dead_letter.given && loader->message->data.length == 0)
        restore_dead_letter(loader);
    if (section == SECTION_DEAD_LETTER)
        loader->dead_letter.bytes =
            arena_new(&loader->message->arena, structure_mqdlh.lengths[0], 1);
    loader->section = section;
}

/* Brings the data to where the row belongs. False if it belongs nowhere. */
static bool reach_row(struct loader *loader, size_t offset)
{
    struct message *message = loader->message;
    size_t end = message->data.length - loader->base;
    if (offset < end || loader->filled + (offset - end) > GAP_LIMIT ||
        (loader->length.listed >= 0 && offset > (uint64_t)loader->length.listed)) {
        report_loss(loader, "has an offset that is out of place, and is ignored");
        return false;
    }
    if (offset == end)
        return true;
    if (end > 0 || loader->length.listed >= 0)
        report_loss(loader, "follows rows that are missing or short");
    mark_unknown(message, data_range(message->data.length, offset - end), INEXACT_MASKED);
    buffer_add_repeated(&message->data, 0, offset - end);
    loader->filled += offset - end;
    return true;
}

/* In a multibyte locale a row has up to three bytes more, and the next is indented. */
static void read_row(struct loader *loader, struct text line, size_t offset)
{
    struct text groups = text_before(text_from(line, ROW_OFFSET_DIGITS + 1), '\'');
    if (!reach_row(loader, offset))
        return;
    while ((groups = text_trimmed(groups)).length > 0) {
        struct bytes rest = text_bytes(groups);
        masked_hex_add_data(loader->message, &rest);
        if (rest.length == groups.length) {
            report_loss(loader, "has something that is not hex; the rest of it is lost");
            return;
        }
        groups = text_from_bytes(rest);
    }
}

/* Whether the row starts with just that offset, as amqsbcg prints it. */
static inline bool has_offset(struct bytes row, size_t offset)
{
    return bytes_unsigned(row, 0, ROW_OFFSET_DIGITS, ORDER_BIG) == hex_word((uint32_t)offset) &&
           bytes_starts_with(bytes_from(row, ROW_OFFSET_DIGITS), BYTES(":  "));
}

/* Takes a run of rows of sixteen bytes as amqsbcg prints them, as nearly all are. */
static void take_plain_rows(struct loader *loader)
{
    enum { FIRST = ROW_OFFSET_DIGITS + 3, END = FIRST + HEX_GROUPED_LENGTH };
    struct buffer *data = &loader->message->data;
    struct bytes rest = loader->rest;
    while ((bytes_u8(rest, END) == '\'' || bytes_u8(rest, END) == ' ') &&
           has_offset(rest, data->length - loader->base) &&
           hex_decode_groups(buffer_reserve(data, HEX_GROUPED_BYTES), bytes_from(rest, FIRST))) {
        data->length += HEX_GROUPED_BYTES;
        rest = bytes_from(rest, END);
        bytes_take_line(&rest);
    }
    loader->rest = rest;
}

static void check_for_failure(const struct loader *loader, struct text line)
{
    if (text_starts_with(line, TEXT("MQGET ")) && text_contains(line, TEXT("failed")))
        line_report(loader->message, &rule_stopped, loader->stored, loader->line_at,
                    "says that amqsbcg could not get the next message");
}

static void read_line(struct loader *loader, struct bytes whole_line)
{
    struct text line = listing_line_content(whole_line);
    enum listing_section heading = listing_heading(line);
    size_t offset;
    if (heading != SECTION_NONE) {
        loader->margin = whole_line.length - listing_line_unquoted(whole_line).length;
        enter(loader, heading);
    } else if (listing_row(line, &offset)) {
        enter(loader, SECTION_DATA);
        read_row(loader, line, offset);
        take_plain_rows(loader);
    } else if (listing_length(line, &loader->length)) {
        enter(loader, SECTION_DATA);
    } else if (loader->section <= SECTION_DESCRIPTOR) {
        read_mqmd_field(loader, line);
    } else if (loader->section == SECTION_DEAD_LETTER) {
        read_field(loader, &loader->dead_letter, line);
    } else if (loader->section != SECTION_PROPERTIES) {
        check_for_failure(loader, line);
    } else if (!listed_property_read(loader->message, whole_line, &loader->rest, loader->margin)) {
        report_loss(loader, "has a property whose value cannot be read");
    }
}

/* Where a paste starts below the Format, the Format is taken from the data's first header. */
static void label_by_data(struct message *message)
{
    struct link_offsets link = structure_mqmd.link;
    struct sighting seen;
    if (!sniff_header(message_data(message), &seen))
        return;
    bytes_store(message->mqmd.at + link.encoding, (uint32_t)encoding_of_order(seen.order),
                sizeof(int32_t), ORDER_BIG);
    descriptor_set_bytes(message, structure_field(&structure_mqmd, TEXT("Format")),
                         text_bytes(text_of(seen.structure->format)), ' ');
}

static void finish_mqmd(const struct loader *loader)
{
    struct message *message = loader->message;
    int32_t version = bytes_i32(buffer_bytes(&message->mqmd), VERSION_OFFSET, ORDER_BIG);
    if (!descriptor_finish(message, version))
        line_report(message, &rule_line, loader->stored, 0, DESCRIPTOR_VERSION_FAULT);
    for (size_t i = 0; i < structure_mqmd.field_count; i++) {
        const struct fixed_field *field = &structure_mqmd.fields[i];
        if (field->offset >= message->mqmd.length || listed_fields_have(&loader->mqmd, i))
            continue;
        mark_unknown(message, (struct range){true, field->offset, field->size},
                     "the listing lacks some fields of its MQMD");
        if (field->offset == structure_mqmd.link.format)
            label_by_data(message);
    }
    if (message->unknown.count > 1) /* the MQMD's must come before the data's */
        ARRAY_SORT(&message->unknown, range_compare);
}

static void check_length(const struct loader *loader)
{
    struct message *message = loader->message;
    int64_t here = (int64_t)(message->data.length - loader->base);
    if (loader->length.listed < 0) {
        message->inexact = "the listing lacks the start or the end of this message";
    } else if (here != loader->length.listed) {
        message_report(message, &rule_length, message->data.length,
                       "the listing states %" PRId64 " bytes, but its rows hold %" PRId64,
                       loader->length.listed, here);
        message->inexact = here < loader->length.listed
                               ? "the listing stops before this message's end"
                               : "a line of the listing is damaged";
    } else if (loader->length.listed < loader->length.whole) {
        message->inexact = arena_format(&message->arena,
                                        "amqsbcg listed only %" PRId64 " of its %" PRId64 " bytes",
                                        loader->length.listed, loader->length.whole)
                               .at;
    }
}

static void load(const struct stored_message *stored, struct message *message)
{
    struct loader loader = {
        .stored = stored,
        .message = message,
        .rest = stored->bytes,
        .mqmd.structure = &structure_mqmd,
        .dead_letter.structure = &structure_mqdlh,
        .length.listed = -1,
    };
    while (stored_has_more(stored, &loader.rest)) {
        loader.line_at = stored_position(stored, loader.rest);
        read_line(&loader, bytes_take_line(&loader.rest));
        if (loader.section == SECTION_PROPERTIES) /* where a value may run over any lines */
            stored_extend(stored, &loader.rest);
    }
    enter(&loader, SECTION_SUMMARY);
    if (message_has_mqmd(message))
        finish_mqmd(&loader);
    else if (!message->inexact)
        message->inexact = "the listing lacks this message's MQMD";
    check_length(&loader);
}

const struct file_format file_format_amqsbcg = {.name = "amqsbcg",
                                                .detect = detect,
                                                .split = listing_split,
                                                .load = load,
                                                .takes_pieces = true};
