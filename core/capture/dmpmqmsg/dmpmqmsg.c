/* Follows the loader of qload, the open ancestor of dmpmqmsg, but reports where that would stop. */
#include "core/capture/dmpmqmsg/dmpmqmsg.h"

#include "core/base/hex.h"
#include "core/capture/descriptor.h"
#include "core/capture/dmpmqmsg/attributes.h"
#include "core/capture/dmpmqmsg/ebcdic.h"
#include "core/capture/dmpmqmsg/line.h"
#include "core/capture/dmpmqmsg/split.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"

static const struct rule rule_line = {"dump-line", 0, false};

/* The file's flags. */
enum { HAS_BANNER = 1, STARTS_WITH_MQMD = 2 };

struct loader {
    const struct stored_message *stored;
    struct message *message;
    size_t line_at; /* in the stored message */
    enum dump_line previous, previous_data;
    struct attributes attributes;
    bool is_ebcdic;        /* the dump was written in EBCDIC; known from the first data line on */
    size_t stray_at;       /* of an unknown line that may yet prove to be inside the message */
    bool has_mqmd_line;    /* an A or N line */
    bool is_single_spaced; /* two of the message's lines are adjacent */
    size_t empty_lines;    /* straight after the last data line */
    bool has_other_lines;  /* since the last data line */
    bool has_totals;       /* the tool's closing lines follow */
    bool has_banner;       /* another dump follows */
};

/* Reads the comments above the first message, such as "* Queue = NAME". */
static void read_comments(struct bytes rest, struct file_info *info)
{
    for (struct bytes line = {0}; rest.length > 0 && !dump_line_is_certain(line);) {
        line = line_unquoted(bytes_take_line(&rest));
        struct text value = text_from_bytes(bytes_from(line, 1));
        struct text key = text_trimmed(text_take(&value, '='));
        if (dump_line_is_banner(line))
            info->flags |= HAS_BANNER;
        else if (bytes_u8(line, 0) == '*' && text_is_any_case(key, "Queue"))
            file_info_set_name(info->queue, value);
        else if (bytes_u8(line, 0) == '*' && text_is_any_case(key, "Qmgr"))
            file_info_set_name(info->queue_manager, value);
        else if (dump_line_is_certain(line) && !dump_line_is_data(dump_line_kind(line)))
            info->flags |= STARTS_WITH_MQMD;
    }
}

static bool detect(struct head head, struct file_info *info)
{
    enum probe found = probe_text(head);
    if (found != PROBE_DUMP && found != PROBE_EMPTY_DUMP)
        return false;
    read_comments(head.bytes, info);
    if (found == PROBE_EMPTY_DUMP && head.is_whole)
        info->notice = "this dump has no messages: the queue had none, or dmpmqmsg ran with -ds";
    return probe_case(head, info);
}

static void report_at(const struct loader *loader, size_t line_at, const char *fault)
{
    line_report(loader->message, &rule_line, loader->stored, line_at, fault);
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

static void read_attribute(struct loader *loader, struct bytes line)
{
    enum attribute_result result = attributes_read_line(&loader->attributes, loader->message, line);
    if (result == ATTRIBUTE_UNKNOWN)
        report(loader, "has a code that is not known, and is ignored");
    else if (result == ATTRIBUTE_UNFIT)
        report_loss(loader, "has a value that does not fit its field");
}

static struct bytes take_line(struct loader *loader, struct bytes *rest)
{
    loader->line_at = stored_position(loader->stored, *rest);
    return bytes_take_line(rest);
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

static inline size_t find_quote_or_tilde(struct bytes text)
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
    size_t at;
    while (bytes_u8(text, at = find_quote_or_tilde(text)) == '~') {
        uint8_t next = bytes_u8(text, at + 1);
        bool is_escape = next == '"' || next == '~';
        is_sound &= is_escape;
        buffer_add_bytes(data, bytes_slice(text, 0, at));
        buffer_add_byte(data, is_escape ? next : '~');
        text = bytes_from(text, at + 1 + is_escape);
    }
    buffer_add_bytes(data, bytes_slice(text, 0, at));
    if (at == text.length)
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

/* The lines that the tool prints when it has finished, such as "Read    - Files: 0". */
static bool is_totals(struct bytes line)
{
    return bytes_starts_with(line, BYTES("Read ")) || bytes_starts_with(line, BYTES("Written "));
}

/* After the empty line that ends a message, a prompt or a signature is no damage. */
static void read_other(struct loader *loader, struct bytes line)
{
    if (loader->stray_at != NOT_FOUND || is_totals(line))
        return;
    if (dump_line_is_data(loader->previous_data) &&
        (loader->previous == DUMP_EMPTY || loader->previous == DUMP_COMMENT ||
         (loader->stored->is_last && line_may_be_prompt(line))))
        loader->stray_at = loader->line_at;
    else
        report_loss(loader, "is of no known kind, and is ignored");
}

/* The MQMD is complete at the first data line, and shows whether its writer was EBCDIC. */
static void note_data_line(struct loader *loader, enum dump_line kind)
{
    if (!dump_line_is_data(loader->previous_data))
        loader->is_ebcdic = dump_ebcdic_convert_mqmd(loader->message, loader->stored->info,
                                                     loader->attributes.hex_texts);
    loader->is_single_spaced |= loader->previous != DUMP_EMPTY;
    loader->previous = loader->previous_data = kind;
    loader->empty_lines = 0;
    loader->has_other_lines = loader->has_totals = loader->has_banner = false;
}

static void read_data(struct loader *loader, struct bytes line, enum dump_line kind)
{
    struct message *message = loader->message;
    size_t start = message->data.length;
    if (kind == DUMP_HEX)
        read_hex(loader, line);
    else if (kind == DUMP_STRING)
        read_string(loader, line);
    else
        read_text(loader, line);
    note_data_line(loader, kind);
    if (kind != DUMP_HEX && loader->is_ebcdic)
        dump_ebcdic_restore(message, loader->stored->info, start);
    else if (kind != DUMP_HEX && !loader->attributes.hex_texts && message->data.length > start &&
             dump_ebcdic_is_label(message))
        message->inexact = "its S or T lines may have been translated from EBCDIC in a transfer";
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
    else if (dump_line_is_data(kind))
        read_data(loader, line, kind);
    else if (kind == DUMP_OTHER)
        read_other(loader, line);
    loader->has_mqmd_line |= kind == DUMP_ATTRIBUTE || kind == DUMP_NO_MQMD;
    loader->previous = kind;
}

/* Notes a line that is not data, in case no more data follows it. */
static void note_ending(struct loader *loader, struct bytes line, enum dump_line kind,
                        bool is_ended)
{
    if (kind == DUMP_EMPTY) {
        loader->empty_lines += is_ended && !loader->has_other_lines;
        return;
    }
    loader->has_totals |= !loader->has_other_lines && is_totals(line);
    loader->has_banner |= dump_line_is_banner(line);
    loader->has_other_lines = true;
}

/* The tool ends each message with an empty line. In a double-spaced paste, every line has one. */
static bool shows_its_end(const struct loader *loader)
{
    return loader->has_totals || loader->empty_lines > (loader->is_single_spaced ? 0U : 1U);
}

/*
 * The loader takes any subset of the A lines, so few of them mean a cut only at the file's start.
 * That can be past the first message: a cut "A AIX" line reads as a message of one X line.
 */
static bool shows_its_start(const struct loader *loader)
{
    unsigned proofs = HAS_BANNER | (loader->stored->is_first ? 0 : STARTS_WITH_MQMD);
    return loader->has_mqmd_line &&
           (loader->stored->info->flags & proofs || !message_has_mqmd(loader->message) ||
            attributes_show_version(&loader->attributes));
}

/* A dump stores no lengths, so its first and last messages are exact only with proof. */
static void check_ends(const struct loader *loader)
{
    const struct stored_message *stored = loader->stored;
    struct message *message = loader->message;
    if (!dump_line_is_data(loader->previous_data)) {
        report_at(loader, 0, "starts a message that has no data line: the dump is cut");
        message->inexact = "the dump stops before this message's data";
    } else if (!shows_its_start(loader)) {
        message->inexact =
            "the dump may start in the middle of this message: it has no banner or A VER line";
    } else if ((stored->is_last || loader->has_banner) && !shows_its_end(loader)) {
        message->inexact =
            "the dump may stop in the middle of this message: no empty line follows it";
    }
}

static void load(const struct stored_message *stored, struct message *message)
{
    struct loader loader = {.stored = stored, .message = message, .stray_at = NOT_FOUND};
    for (struct bytes rest = stored->bytes; stored_has_more(stored, &rest);) {
        struct bytes start = rest;
        struct bytes line = line_unquoted(take_line(&loader, &rest));
        enum dump_line kind = dump_line_kind(line);
        if (!dump_line_is_data(kind))
            note_ending(&loader, line, kind,
                        bytes_u8(start, start.length - rest.length - 1) == '\n');
        read_line(&loader, line, kind);
        if (loader.previous == DUMP_ATTRIBUTE)
            attributes_take_plain(&loader.attributes, message, &rest);
        size_t left = rest.length;
        if (loader.stray_at == NOT_FOUND)
            read_plain_hex_lines(&message->data, &rest);
        if (rest.length < left)
            note_data_line(&loader, DUMP_HEX);
    }
    if (message_has_mqmd(message) && !attributes_finish(&loader.attributes, message))
        report_at(&loader, 0, DESCRIPTOR_VERSION_FAULT);
    check_ends(&loader);
}

const struct file_format file_format_dmpmqmsg = {
    .name = "dmpmqmsg", .detect = detect, .split = dump_split, .load = load, .takes_pieces = true};
