#include "core/capture/wrappers/text_encoding.h"

#include "core/capture/probe.h"
#include "core/capture/wrappers/hex_base64.h"
#include "core/capture/wrappers/hexdump.h"
#include "core/capture/wrappers/literal_paste.h"
#include "core/message/unlabelled.h"
#include "core/text/converter.h"
#include "core/text/utf8.h"

struct recoder {
    struct converter converter;
    size_t stored_length; /* where lines are padded to one length and have no ends; else 0 */
};

/* Whether the head, as `open` would convert it, is in one of the text formats. */
static bool holds_text_format(struct head head,
                              struct stream *(*open)(struct stream *, struct file_info *))
{
    struct file_info info = {0};
    struct stream *bytes = stream_of_memory(head.bytes);
    stream_fill(bytes);
    struct stream *text = open(bytes, &info);
    while (stream_fill(text) == STREAM_MORE)
        continue;
    head.bytes = stream_ready(text);
    bool holds = probe_text(head) != PROBE_NOTHING || hexdump_detect(head) ||
                 wrapper_literal.detect(head) || hex_base64_detect(head, &hex_alphabet) ||
                 hex_base64_detect(head, &base64_alphabet);
    stream_free(text);
    return holds;
}

static void close_recoder(struct stream *stream)
{
    struct recoder *recoder = stream->state;
    converter_close(&recoder->converter);
}

static struct stream *open_recoder(const struct stream_type *type, struct stream *upstream,
                                   int32_t to, const char *from)
{
    struct stream *stream = stream_new(type, upstream);
    struct recoder *recoder = stream->state;
    if (!from || !converter_open(&recoder->converter, ccsid_find(to)->converter, from))
        stream->status = stream_fail(stream, "this system's iconv cannot convert its text");
    return stream;
}

static enum stream_status fill_utf16(struct stream *stream)
{
    struct recoder *recoder = stream->state;
    struct bytes ready = stream_ready(stream->upstream);
    struct bytes rest = ready;
    if (converter_run(&recoder->converter, &rest, &stream->ready) == CONVERSION_INVALID) {
        utf8_add(&stream->ready, REPLACEMENT_CHARACTER);
        rest = bytes_from(rest, 2);
    }
    stream_take(stream->upstream, ready.length - rest.length);
    return rest.length < ready.length ? STREAM_MORE : stream_pull(stream);
}

static struct stream *open_utf16(struct stream *upstream, struct file_info *info)
{
    static const struct stream_type type = {fill_utf16, close_recoder, sizeof(struct recoder)};
    (void)info;
    uint8_t first = bytes_u8(stream_ready(upstream), 0);
    return open_recoder(&type, upstream, CCSID_UTF8,
                        first == 0 || first == 0xFE ? "UTF-16BE" : "UTF-16LE");
}

static bool detect_utf16(struct head head)
{
    enum byte_order order;
    return unlabelled_is_utf16(head.bytes, &order) && holds_text_format(head, open_utf16);
}

static bool fits_records(struct bytes bytes, size_t length)
{
    for (size_t end = length; end <= bytes.length; end += length)
        if (bytes_u8(bytes, end - 1) != EBCDIC_BLANK)
            return false;
    return true;
}

/* The shortest length at which every record ends in padding; 0 if the lines have ends. */
static size_t record_length_of(struct bytes head)
{
    enum { SHORTEST = 71 }; /* holds the longest line of an MQMD, and a blank */
    if (bytes_find_byte(head, 0, EBCDIC_NEW_LINE) != NOT_FOUND ||
        bytes_find_byte(head, 0, EBCDIC_LINE_FEED) != NOT_FOUND)
        return 0;
    for (size_t length = SHORTEST; length <= head.length / 2; length++)
        if (fits_records(head, length))
            return length;
    return 0;
}

static void convert_lines(struct stream *stream, struct bytes text)
{
    struct recoder *recoder = stream->state;
    struct buffer *out = &stream->ready;
    size_t at = out->length;
    converter_run(&recoder->converter, &text, out);
    while ((at = bytes_find_byte(buffer_bytes(out), at, NEXT_LINE)) != NOT_FOUND)
        out->at[at] = '\n';
}

static enum stream_status fill_ebcdic(struct stream *stream)
{
    const struct recoder *recoder = stream->state;
    size_t length = recoder->stored_length;
    struct bytes ready = stream_ready(stream->upstream);
    if (length > 0 && !stream_is_over(stream->upstream))
        ready.length -= ready.length % length;
    if (length == 0)
        convert_lines(stream, ready);
    for (size_t at = 0; length > 0 && at < ready.length; at += length) {
        struct bytes line = bytes_slice(ready, at, length);
        while (bytes_u8(line, line.length - 1) == EBCDIC_BLANK)
            line.length--;
        convert_lines(stream, line);
        buffer_add_byte(&stream->ready, '\n');
    }
    stream_take(stream->upstream, ready.length);
    return ready.length > 0 ? STREAM_MORE : stream_pull(stream);
}

static struct stream *open_ebcdic(struct stream *upstream, struct file_info *info)
{
    static const struct stream_type type = {fill_ebcdic, close_recoder, sizeof(struct recoder)};
    struct stream *stream =
        open_recoder(&type, upstream, CCSID_LATIN1, ccsid_find(CCSID_EBCDIC_FILE)->converter);
    struct recoder *recoder = stream->state;
    recoder->stored_length = record_length_of(bytes_slice(stream_ready(upstream), 0, HEAD_SIZE));
    info->from_ebcdic = true;
    return stream;
}

/* EBCDIC text does not start with an ASCII letter or digit, or with an EBCDIC control. */
static bool may_be_ebcdic(struct bytes bytes)
{
    enum { SAMPLE_SIZE = 64 };
    bool has_letter = false;
    for (size_t i = 0; i < size_min(bytes.length, SAMPLE_SIZE); i++) {
        uint8_t byte = bytes_u8(bytes, i);
        if (byte == 0 || byte == ' ' || ascii_is_digit(byte))
            return false;
        has_letter |= byte > 0x80 || byte == EBCDIC_BLANK;
    }
    return has_letter;
}

/* Only a whole head can show the length of records. */
static bool detect_ebcdic(struct head head)
{
    return may_be_ebcdic(head.bytes) && !(head.is_partial && record_length_of(head.bytes) > 0) &&
           holds_text_format(head, open_ebcdic);
}

#define NO_BREAK_SPACE BYTES("\xC2\xA0")

static bool has_lone_returns(struct head head)
{
    return !head.is_partial && bytes_find_byte(head.bytes, 0, '\n') == NOT_FOUND &&
           bytes_find_byte(head.bytes, 0, '\r') != NOT_FOUND;
}

/* Before the first MsgId, such a character cannot come from a message's own text. */
static bool has_no_break_spaces(struct head head)
{
    size_t first = bytes_find(head.bytes, 0, NO_BREAK_SPACE);
    if (first == NOT_FOUND)
        return false;
    size_t id = size_min(bytes_find(head.bytes, 0, BYTES("MsgId")),
                         bytes_find(head.bytes, 0, BYTES("A MSI")));
    return id != NOT_FOUND && first < id;
}

static enum stream_status fill_pasted(struct stream *stream)
{
    const bool *returns_end_lines = stream->state;
    struct bytes ready = stream_ready(stream->upstream);
    if (!stream_is_over(stream->upstream) &&
        bytes_u8(ready, ready.length - 1) == NO_BREAK_SPACE.at[0])
        ready.length--;
    for (size_t at = 0; at < ready.length; at++) {
        uint8_t byte = bytes_u8(ready, at);
        bool is_space = bytes_starts_with(bytes_from(ready, at), NO_BREAK_SPACE);
        buffer_add_byte(&stream->ready, is_space                             ? ' '
                                        : byte == '\r' && *returns_end_lines ? '\n'
                                                                             : byte);
        at += is_space;
    }
    stream_take(stream->upstream, ready.length);
    return ready.length > 0 ? STREAM_MORE : stream_pull(stream);
}

static struct stream *open_pasted(struct stream *upstream, struct file_info *info)
{
    static const struct stream_type type = {fill_pasted, NULL, sizeof(bool)};
    struct stream *stream = stream_new(&type, upstream);
    (void)info;
    if (has_no_break_spaces(head_of(upstream)))
        buffer_add_string(&stream->notes, "its no-break spaces were read as blanks\n");
    *(bool *)stream->state = has_lone_returns(head_of(upstream));
    return stream;
}

static bool detect_pasted(struct head head)
{
    return (has_lone_returns(head) || has_no_break_spaces(head)) &&
           holds_text_format(head, open_pasted);
}

const struct wrapper wrapper_pasted = {"pasted", detect_pasted, open_pasted, NULL};
const struct wrapper wrapper_utf16 = {"utf-16", detect_utf16, open_utf16, NULL};
const struct wrapper wrapper_ebcdic = {"ebcdic", detect_ebcdic, open_ebcdic, NULL};
