/* Follows the loader of qload, the open ancestor of dmpmqmsg, but reports where that would stop. */
#include "core/capture/dmpmqmsg.h"

#include <inttypes.h>

#include "core/base/hex.h"
#include "core/capture/descriptor.h"
#include "core/capture/dump_line.h"
#include "core/capture/dump_split.h"

/* The form's flags. */
enum { NO_EMPTY_LINES = 1 };

static const struct rule rule_line = {"dump-line", 0, false};

struct loader {
    const struct record *record;
    struct message *message;
    size_t line_at; /* in the record */
    enum dump_line previous, previous_data;
    size_t next_code;
    uint32_t fields_given; /* a bit for each of the MQMD's fields */
    size_t stray_at;       /* of an unknown line that may yet prove to be inside the message */
};

static void read_name(struct text line, const char *key, char name[MQ_NAME_SIZE + 1])
{
    struct text value = text_from(line, 1);
    if (text_char(line, 0) != '*' || !text_is_any_case(text_trimmed(text_take(&value, '=')), key))
        return;
    value = text_slice(text_trimmed(value), 0, MQ_NAME_SIZE);
    memcpy(name, value.at, value.length);
    name[value.length] = '\0';
}

static bool is_banner(struct text line)
{
    struct text rest = text_from(line, 2);
    struct text tool = text_take(&rest, ' ');
    return text_starts_with(line, TEXT("* ")) &&
           (text_is_any_case(tool, "DMPMQMSG") || text_is_any_case(tool, "QLOAD"));
}

/* A banner, or two lines in a row that can only be a dump's. */
static bool detect(struct head head, struct form *form)
{
    const struct bytes byte_order_mark = BYTES("\xEF\xBB\xBF");
    form->start = bytes_starts_with(head.bytes, byte_order_mark) ? byte_order_mark.length : 0;
    bool found = false;
    bool after_certain = false;
    enum dump_line previous = DUMP_EMPTY;
    for (struct bytes rest = bytes_from(head.bytes, form->start); rest.length > 0;) {
        struct bytes line = bytes_take_line(&rest);
        enum dump_line kind = dump_line_kind(line);
        if (found && kind == DUMP_ATTRIBUTE && previous != DUMP_ATTRIBUTE && after_certain) {
            form->flags = dump_line_is_data(previous) ? NO_EMPTY_LINES : 0;
            break;
        }
        read_name(text_from_bytes(line), "Queue", form->queue);
        read_name(text_from_bytes(line), "Qmgr", form->queue_manager);
        found |= is_banner(text_from_bytes(line)) ||
                 (after_certain && (dump_line_is_certain(line) || dump_line_is_data(kind)));
        if (kind != DUMP_EMPTY)
            after_certain = dump_line_is_certain(line) || (found && dump_line_is_data(kind));
        previous = kind;
    }
    return found;
}

static void report_at(const struct loader *loader, size_t line_at, const char *fault)
{
    enum { QUOTED_LENGTH = 24 };
    struct bytes rest = bytes_slice(loader->record->bytes, line_at, QUOTED_LENGTH);
    struct text start = text_from_bytes(bytes_take_line(&rest));
    message_report(loader->message, &rule_line, loader->message->data.length,
                   "the line at file offset %" PRIu64 " (%.*s%s) %s",
                   loader->record->offset + line_at, TEXT_ARGS(start),
                   start.length == QUOTED_LENGTH ? "..." : "", fault);
}

static void report(const struct loader *loader, const char *fault)
{
    report_at(loader, loader->line_at, fault);
}

/* For damage that loses part of the message. */
static void report_loss(const struct loader *loader, const char *fault)
{
    report(loader, fault);
    loader->message->inexact = "a line of the dump is damaged";
}

static bool set_hex(struct message *message, const struct field *field, struct text value)
{
    struct buffer *bytes = &message->arena.draft;
    bool sound = hex_decode(bytes, value);
    sound &= descriptor_set_bytes(message, field, buffer_bytes(bytes), 0);
    bytes->length = 0;
    return sound;
}

static bool set_integer(struct message *message, const struct field *field, struct text value)
{
    int64_t number;
    if (!text_to_integer(value, &number) || number < INT32_MIN || number > UINT32_MAX)
        return false;
    descriptor_set_integer(message, field, (int32_t)number);
    return true;
}

static bool set_field(struct message *message, const struct dump_code *code, struct text value)
{
    const struct field *field = &structure_mqmd.fields[code->field];
    if (field->kind == FIELD_TEXT && !code->is_hex)
        return descriptor_set_bytes(
            message, field, text_bytes(value.length > field->size ? text_unpadded(value) : value),
            ' ');
    value = text_trimmed(value);
    if (value.length == 0)
        return true;
    return code->is_hex ? set_hex(message, field, value) : set_integer(message, field, value);
}

static void read_attribute(struct loader *loader, struct bytes line)
{
    const struct dump_code *code = dump_code_of(line, &loader->next_code);
    if (!message_has_mqmd(loader->message))
        descriptor_start(loader->message);
    if (!code) {
        report(loader, "has a code that is not known, and is ignored");
        return;
    }
    loader->fields_given |= UINT32_C(1) << code->field;
    if (!set_field(loader->message, code, text_from_bytes(bytes_from(line, DUMP_VALUE_COLUMN))))
        report_loss(loader, "has a value that does not fit its field");
}

/* Takes a run of X lines as dmpmqmsg writes them, nearly all of most dumps, without a look ahead.
 */
static void read_plain_hex_lines(struct buffer *data, struct bytes *rest)
{
    while (bytes_starts_with(*rest, BYTES("X "))) {
        size_t length = data->length;
        size_t end = DUMP_DATA_COLUMN + hex_decode_run(data, bytes_from(*rest, DUMP_DATA_COLUMN));
        bool is_even = end % 2 == 0;
        end += bytes_u8(*rest, end) == '\r';
        if (!is_even || bytes_u8(*rest, end) != '\n') {
            data->length = length;
            return;
        }
        *rest = bytes_from(*rest, end + 1);
    }
}

static void read_hex(struct loader *loader, struct bytes line)
{
    struct text digits = text_trimmed(text_from_bytes(bytes_from(line, 1)));
    size_t count = hex_decode_run(&loader->message->data, text_bytes(digits));
    struct text after = text_trimmed(text_from(digits, count));
    bool is_text_column = text_char(after, 0) == '<';
    if (after.length > 0 && !is_text_column)
        report_loss(loader, "has something that is not hex; the rest of it is lost");
    else if (count % 2 != 0)
        report_loss(loader, "has an odd number of hex digits");
}

static void read_string(struct loader *loader, struct bytes line)
{
    struct buffer *data = &loader->message->data;
    struct bytes text = bytes_from(line, DUMP_DATA_COLUMN);
    if (bytes_u8(text, 0) != '"') {
        buffer_add_text(data, text_unpadded(text_from_bytes(text)));
        return;
    }
    uint8_t *to = buffer_reserve(data, text.length);
    size_t at = 1;
    bool is_sound = true;
    for (uint8_t byte; at < text.length && (byte = bytes_u8(text, at)) != '"'; at++) {
        uint8_t next = byte == '~' ? bytes_u8(text, at + 1) : 0;
        bool is_escape = next == '"' || next == '~';
        is_sound &= byte != '~' || is_escape;
        *to++ = is_escape ? next : byte;
        at += is_escape;
    }
    data->length = (size_t)(to - data->at);
    if (at >= text.length)
        report_loss(loader, "has no closing quote");
    else if (!is_sound)
        report_loss(loader, "has a \"~\" that escapes nothing");
}

/* The writer drops a line end between two T lines, and only there can one be put back. */
static void read_text(struct loader *loader, struct bytes line)
{
    if (loader->previous_data == DUMP_TEXT)
        buffer_add_byte(&loader->message->data, '\n');
    buffer_add_bytes(&loader->message->data, bytes_from(line, DUMP_DATA_COLUMN));
    loader->message->inexact = "T lines (dmpmqmsg -dt) drop CRs and some line feeds";
}

static bool is_trailer(struct bytes line)
{
    return bytes_starts_with(line, BYTES("Read ")) || bytes_starts_with(line, BYTES("Written "));
}

/* After the empty line that ends a message, a prompt or a signature is no damage. */
static void read_other(struct loader *loader, struct bytes line)
{
    if (loader->stray_at != NOT_FOUND || is_trailer(line))
        return;
    if (loader->previous == DUMP_EMPTY && dump_line_is_data(loader->previous_data))
        loader->stray_at = loader->line_at;
    else
        report_loss(loader, "is of no known kind, and is ignored");
}

static void read_line(struct loader *loader, struct bytes line, enum dump_line kind)
{
    if (dump_line_is_data(kind) && loader->stray_at != NOT_FOUND) {
        if (!dump_line_is_certain(line))
            return;
        report_at(loader, loader->stray_at, "is of no known kind, and is ignored");
        loader->message->inexact = "a line of the dump is damaged";
        loader->stray_at = NOT_FOUND;
    }
    if (kind == DUMP_ATTRIBUTE)
        read_attribute(loader, line);
    else if (kind == DUMP_HEX)
        read_hex(loader, line);
    else if (kind == DUMP_STRING)
        read_string(loader, line);
    else if (kind == DUMP_TEXT)
        read_text(loader, line);
    else if (kind == DUMP_OTHER)
        read_other(loader, line);
    loader->previous = kind;
    if (dump_line_is_data(kind))
        loader->previous_data = kind;
}

/* A version 1 MQMD is written whole but for its Version. */
static void finish_mqmd(const struct loader *loader)
{
    const uint32_t version_1_fields = (UINT32_C(1) << DUMP_V1_FIELDS) - 4;
    int32_t version = bytes_i32(buffer_bytes(&loader->message->mqmd), VERSION_OFFSET, ORDER_BIG);
    if (!descriptor_finish(loader->message, loader->fields_given == version_1_fields ? 1 : version))
        report_at(loader, 0, "opens an MQMD whose Version is neither 1 nor 2; it is read as 2");
}

/* No length or count is stored, so only these signs show that a dump is cut. */
static void check_ends(const struct loader *loader)
{
    const struct record *record = loader->record;
    struct message *message = loader->message;
    struct bytes rest = record->bytes;
    if (!dump_line_is_data(loader->previous_data)) {
        report_at(loader, 0, "opens a message that has no data line: the dump is cut");
        message->inexact = "the dump stops before this message's data";
    } else if (record->is_first && dump_line_is_data(dump_line_kind(bytes_take_line(&rest)))) {
        message->inexact = "the dump starts in the middle of this message";
    } else if (record->is_last && !record->is_first && !(record->form->flags & NO_EMPTY_LINES) &&
               dump_line_is_data(loader->previous) &&
               bytes_u8(record->bytes, record->bytes.length - 1) != '\n') {
        message->inexact = "the dump stops in mid-line, so this message may be cut";
    }
}

static void load(const struct record *record, struct message *message)
{
    struct loader loader = {.record = record, .message = message, .stray_at = NOT_FOUND};
    for (struct bytes rest = record->bytes; rest.length > 0;) {
        loader.line_at = record->bytes.length - rest.length;
        struct bytes line = bytes_take_line(&rest);
        read_line(&loader, line, dump_line_kind(line));
        if (loader.previous == DUMP_HEX)
            read_plain_hex_lines(&message->data, &rest);
    }
    if (message_has_mqmd(message))
        finish_mqmd(&loader);
    check_ends(&loader);
}

const struct reader reader_dmpmqmsg = {"dmpmqmsg", "a dump by dmpmqmsg or qload", detect,
                                       dump_split, load};
