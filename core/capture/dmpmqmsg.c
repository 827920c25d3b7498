/* Follows the loader of qload, the open ancestor of dmpmqmsg, but reports where that would stop. */
#include "core/capture/dmpmqmsg.h"

#include "core/base/hex.h"
#include "core/capture/descriptor.h"
#include "core/capture/dump_ebcdic.h"
#include "core/capture/dump_line.h"
#include "core/capture/dump_split.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"

static const struct rule rule_line = {"dump-line", 0, false};

struct loader {
    const struct record *record;
    struct message *message;
    size_t line_at; /* in the record */
    enum dump_line previous, previous_data;
    size_t next_code;
    uint32_t fields_given; /* a bit for each of the MQMD's fields */
    uint32_t hex_texts;    /* likewise: text fields that were spelt in hex */
    bool is_ebcdic;        /* the writer was; known from the first data line on */
    size_t stray_at;       /* of an unknown line that may yet prove to be inside the message */
};

/* The comments above the first message: "* Queue = NAME". */
static void read_names(struct bytes rest, struct form *form)
{
    for (struct bytes line = {0}; rest.length > 0 && !dump_line_is_certain(line);) {
        line = line_unquoted(bytes_take_line(&rest));
        struct text value = text_from_bytes(bytes_from(line, 1));
        struct text key = text_trimmed(text_take(&value, '='));
        if (bytes_u8(line, 0) == '*' && text_is_any_case(key, "Queue"))
            form_set_name(form->queue, value);
        else if (bytes_u8(line, 0) == '*' && text_is_any_case(key, "Qmgr"))
            form_set_name(form->queue_manager, value);
    }
}

static bool detect(struct head head, struct form *form)
{
    enum probe found = probe_text(head);
    if (found != PROBE_DUMP && found != PROBE_EMPTY_DUMP)
        return false;
    read_names(head.bytes, form);
    if (found == PROBE_EMPTY_DUMP && head.is_whole)
        form->notice = "this dump has no messages: the queue had none, or dmpmqmsg ran with -ds";
    return probe_case(head, form);
}

static void report_at(const struct loader *loader, size_t line_at, const char *fault)
{
    line_report(loader->message, &rule_line, loader->record, line_at, fault);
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

static bool set_integer(struct message *message, const struct field *field, struct text value)
{
    int64_t number;
    if (!text_to_integer(value, &number) || number < INT32_MIN || number > UINT32_MAX)
        return false;
    descriptor_set_integer(message, field, (int32_t)number);
    return true;
}

/* Blanks and a stray CR that a transfer or an editor has added. */
static struct text without_line_padding(struct text value)
{
    while (ascii_is_space(text_char(value, value.length - 1)))
        value.length--;
    return value;
}

static inline bool set_field(struct message *message, const struct dump_code *code,
                             struct text value)
{
    const struct field *field = &structure_mqmd.fields[code->field];
    if (field->kind == FIELD_TEXT && !code->is_hex)
        return descriptor_set_bytes(
            message, field,
            text_bytes(value.length > field->size ? without_line_padding(value) : value), ' ');
    value = text_trimmed(value);
    if (value.length == 0)
        return true;
    return code->is_hex ? descriptor_set_hex(message, field, value)
                        : set_integer(message, field, value);
}

static inline void read_attribute(struct loader *loader, const struct dump_code *code,
                                  struct bytes line)
{
    if (!message_has_mqmd(loader->message))
        descriptor_start(loader->message);
    if (!code) {
        report(loader, "has a code that is not known, and is ignored");
        return;
    }
    loader->fields_given |= UINT32_C(1) << code->field;
    if (code->is_hex && structure_mqmd.fields[code->field].kind == FIELD_TEXT)
        loader->hex_texts |= UINT32_C(1) << code->field;
    if (!set_field(loader->message, code, text_from_bytes(bytes_from(line, DUMP_VALUE_COLUMN))))
        report_loss(loader, "has a value that does not fit its field");
}

static struct bytes take_line(struct loader *loader, struct bytes *rest)
{
    loader->line_at = loader->record->bytes.length - rest->length;
    return bytes_take_line(rest);
}

/* Takes a run of A lines in dmpmqmsg's own order, where each code is known before it is read. */
static void read_plain_attributes(struct loader *loader, struct bytes *rest)
{
    struct bytes lines = *rest;
    for (; loader->next_code < DUMP_WRITTEN_CODES &&
           dump_code_opens(&dump_codes[loader->next_code], lines);
         loader->next_code++)
        read_attribute(loader, &dump_codes[loader->next_code], take_line(loader, &lines));
    *rest = lines;
}

/*
 * Takes a run of X lines as dmpmqmsg writes them, as most lines are. They are taken to be as wide
 * as the first, so that the processor need not wait to learn where each next one starts.
 */
static void read_plain_hex_lines(struct buffer *data, struct bytes *rest)
{
    for (size_t taken = 1; taken > 0 && bytes_starts_with(*rest, BYTES("X "));) {
        struct bytes after = *rest;
        size_t digits = bytes_take_line(&after).length - HEX_ROW_MARGIN;
        size_t length = rest->length - after.length;
        taken =
            bytes_u8(*rest, length - 1) == '\n' ? hex_decode_rows(data, *rest, digits, length) : 0;
        *rest = bytes_from(*rest, taken);
    }
}

static void read_hex(struct loader *loader, struct bytes line)
{
    struct bytes digits = text_bytes(text_trimmed(text_from_bytes(bytes_from(line, 1))));
    masked_hex_add_data(loader->message, &digits);
    struct text after = text_trimmed(text_from_bytes(digits));
    bool is_text_column = text_char(after, 0) == '<';
    if (hex_digit(bytes_u8(digits, 0)) >= 0)
        report_loss(loader, "has an odd number of hex digits");
    else if (after.length > 0 && !is_text_column)
        report_loss(loader, "has something that is not hex; the rest of it is lost");
}

static size_t find_quote_or_tilde(struct bytes text)
{
    return bytes_span_without(text, (const uint8_t[]){'"', '~', '"', '~'});
}

static void read_string(struct loader *loader, struct bytes line)
{
    struct buffer *data = &loader->message->data;
    struct bytes text = bytes_from(line, DUMP_DATA_COLUMN);
    if (bytes_u8(text, 0) != '"') {
        buffer_add_text(data, text_unpadded(text_from_bytes(text)));
        return;
    }
    bool is_sound = true;
    text = bytes_from(text, 1);
    for (size_t at; bytes_u8(text, at = find_quote_or_tilde(text)) == '~';) {
        uint8_t next = bytes_u8(text, at + 1);
        bool is_escape = next == '"' || next == '~';
        is_sound &= is_escape;
        buffer_add_bytes(data, bytes_slice(text, 0, at));
        buffer_add_byte(data, is_escape ? next : '~');
        text = bytes_from(text, at + 1 + is_escape);
    }
    struct bytes last = bytes_before(text, '"');
    buffer_add_bytes(data, last);
    if (last.length == text.length)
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

/* A shell's prompt, or a ticket's markup, straight after the last line of a paste. */
static bool is_prompt(const struct loader *loader, struct bytes line)
{
    for (const char *sign = "$#>`}"; *sign && loader->record->is_last; sign++)
        if (bytes_find_byte(line, 0, (uint8_t)*sign) != NOT_FOUND)
            return true;
    return false;
}

/* After the empty line that ends a message, a prompt or a signature is no damage. */
static void read_other(struct loader *loader, struct bytes line)
{
    if (loader->stray_at != NOT_FOUND || is_trailer(line))
        return;
    if (dump_line_is_data(loader->previous_data) &&
        (loader->previous == DUMP_EMPTY || is_prompt(loader, line)))
        loader->stray_at = loader->line_at;
    else
        report_loss(loader, "is of no known kind, and is ignored");
}

static void read_data(struct loader *loader, struct bytes line, enum dump_line kind)
{
    struct message *message = loader->message;
    const struct form *form = loader->record->form;
    size_t start = message->data.length;
    if (!dump_line_is_data(loader->previous_data))
        loader->is_ebcdic = dump_ebcdic_settle_mqmd(message, form, loader->hex_texts);
    if (kind == DUMP_HEX)
        read_hex(loader, line);
    else if (kind == DUMP_STRING)
        read_string(loader, line);
    else
        read_text(loader, line);
    if (kind != DUMP_HEX && loader->is_ebcdic)
        dump_ebcdic_restore(message, form, start);
    loader->previous_data = kind;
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
        read_attribute(loader, dump_code_of(line, &loader->next_code), line);
    else if (dump_line_is_data(kind))
        read_data(loader, line, kind);
    else if (kind == DUMP_OTHER)
        read_other(loader, line);
    loader->previous = kind;
}

/* A version 1 MQMD is written whole but for its Version. */
static void finish_mqmd(const struct loader *loader)
{
    const uint32_t version_1_fields = (UINT32_C(1) << DUMP_V1_FIELDS) - 4;
    int32_t version = bytes_i32(buffer_bytes(&loader->message->mqmd), VERSION_OFFSET, ORDER_BIG);
    if (!descriptor_finish(loader->message, loader->fields_given == version_1_fields ? 1 : version))
        report_at(loader, 0, DESCRIPTOR_VERSION_FAULT);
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
    } else if (record->is_first &&
               dump_line_is_data(dump_line_kind(line_unquoted(bytes_take_line(&rest))))) {
        message->inexact = "the dump starts in the middle of this message";
    } else if (record->is_last && record->is_spaced && dump_line_is_data(loader->previous) &&
               bytes_u8(record->bytes, record->bytes.length - 1) != '\n') {
        message->inexact = "the dump stops in mid-line, so this message may be cut";
    }
}

static void load(const struct record *record, struct message *message)
{
    struct loader loader = {.record = record, .message = message, .stray_at = NOT_FOUND};
    for (struct bytes rest = record->bytes; rest.length > 0;) {
        struct bytes line = line_unquoted(take_line(&loader, &rest));
        read_line(&loader, line, dump_line_kind(line));
        if (loader.previous == DUMP_ATTRIBUTE)
            read_plain_attributes(&loader, &rest);
        size_t left = rest.length;
        if (dump_line_is_data(loader.previous))
            read_plain_hex_lines(&message->data, &rest);
        if (rest.length < left)
            loader.previous = loader.previous_data = DUMP_HEX;
    }
    if (message_has_mqmd(message))
        finish_mqmd(&loader);
    check_ends(&loader);
}

const struct reader reader_dmpmqmsg = {
    .name = "dmpmqmsg", .detect = detect, .split = dump_split, .load = load};
