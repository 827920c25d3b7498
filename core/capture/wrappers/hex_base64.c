#include "core/capture/wrappers/hex_base64.h"

#include "core/base/hex.h"
#include "core/capture/binary/binary.h"
#include "core/capture/binary/property_lines.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"
#include "core/message/pcf.h"
#include "core/message/unlabelled.h"
#include "core/source/gzip.h"
#include "core/source/line_stream.h"

/* Shorter lines of the right characters may be words: a title or a signature. */
enum { CONVINCING_LINE = 16 };

struct alphabet {
    const char *name;
    unsigned bits;          /* in a digit */
    int (*digit)(int c);    /* its value, or -1 */
    const char *separators; /* that mean nothing inside a line */
    bool ends_short;        /* a line shorter than the first is the last */
};

static int base64_digit(int c)
{
    if (ascii_is_letter(c))
        return c <= 'Z' ? c - 'A' : c - 'a' + 26;
    if (ascii_is_digit(c))
        return c - '0' + 52;
    return c == '+' ? 62 : c == '/' ? 63 : -1;
}

static int any_hex_digit(int c)
{
    return hex_digit(c);
}

const struct alphabet hex_alphabet = {"hex", 4, any_hex_digit, " \t:,", false};
const struct alphabet base64_alphabet = {"base64", 6, base64_digit, "=", true};

/* Consecutive lines that decode as one piece of data. */
struct run {
    const struct alphabet *alphabet;
    uint32_t bits;
    unsigned bit_count;
    size_t width;    /* of its first line */
    bool has_dashes; /* its first line is pairs of hex digits with dashes between them */
    bool is_over;
};

/* "0x", or "\x" as PostgreSQL prints it. */
static bool is_hex_prefix(struct text line, size_t at)
{
    return (text_char(line, at) == '0' || text_char(line, at) == '\\') &&
           ascii_upper(text_char(line, at + 1)) == 'X' && hex_digit(text_char(line, at + 2)) >= 0;
}

/* "C4-D3-C8", as .NET prints bytes, wrapped anywhere. A date or a UUID has longer groups. */
static bool is_dashed_pairs(struct text line)
{
    enum { STEP = 3 };
    size_t first = text_find_char(text_slice(line, 0, STEP), 0, '-');
    for (size_t i = 0; first != NOT_FOUND && i < line.length; i++)
        if ((text_char(line, i) == '-') != (i % STEP == first))
            return false;
    return first != NOT_FOUND;
}

/* Appends the decoded line. False, with nothing changed, if it has other characters. */
static bool decode_line(struct run *run, struct text line, struct buffer *out)
{
    const struct alphabet *alphabet = run->alphabet;
    struct run after = *run;
    uint8_t *to = buffer_reserve(out, line.length);
    if (run->width == 0)
        after.has_dashes = alphabet == &hex_alphabet && is_dashed_pairs(line);
    const char *separators = after.has_dashes && is_dashed_pairs(line) ? "-" : alphabet->separators;
    for (size_t i = 0; i < line.length; i++) {
        if (alphabet == &hex_alphabet && after.bit_count == 0 && is_hex_prefix(line, i))
            i += strlen("0x");
        char c = text_char(line, i);
        int digit = alphabet->digit(c);
        if (digit < 0 && !ascii_is_one_of(c, separators))
            return false;
        if (digit < 0 && alphabet == &hex_alphabet && after.bit_count > 0)
            return false;
        after.bits = digit < 0 ? 0 : after.bits << alphabet->bits | (uint32_t)digit;
        after.bit_count = digit < 0 ? 0 : after.bit_count + alphabet->bits;
        if (after.bit_count >= 8)
            *to++ = (uint8_t)(after.bits >> (after.bit_count -= 8));
    }
    out->length = (size_t)(to - out->at);
    after.width = after.width ? after.width : line.length;
    after.is_over = alphabet->ends_short && (line.length < after.width || text_last(line) == '=');
    *run = after;
    return true;
}

/* A tool that shortens a long value ends it with dots. */
static struct text without_ellipsis(struct text line)
{
    size_t dots = size_less(line.length, strlen("..."));
    return line_has_ellipsis(text_from(line, dots)) ? text_slice(line, 0, dots) : line;
}

/* Decodes the run at the start of `*rest`, and takes it off. */
static struct run take_run(const struct alphabet *alphabet, struct bytes *rest, struct buffer *out)
{
    struct run run = {.alphabet = alphabet};
    for (struct bytes next = *rest; next.length > 0 && !run.is_over; *rest = next) {
        struct text line = line_content(bytes_take_line(&next));
        if (line.length > 0 && !decode_line(&run, without_ellipsis(line), out))
            break;
    }
    return run;
}

bool hex_base64_content_is_known(struct head head)
{
    static const struct capture_options defaults;
    enum byte_order order;
    return binary_starts_with_structure(head.bytes) || gzip_starts(head.bytes) ||
           pcf_sniff(head.bytes, &order) || property_block_at(head.bytes, &defaults).length > 0 ||
           probe_text(head) != PROBE_NOTHING;
}

/*
 * Hex is also valid base64, but most of real base64 is other characters. "A" counts for neither,
 * since zeros give runs of it.
 */
static bool is_mostly_hex(struct bytes text)
{
    size_t hex = 0, other = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = bytes_u8(text, i);
        hex += c != 'A' && (hex_digit(c) >= 0 || ascii_upper(c) == 'X');
        other += hex_digit(c) < 0 && ascii_upper(c) != 'X' && base64_digit(c) >= 0;
    }
    return hex > 3 * other;
}

/* Digits alone are a number, and letters alone are a word. */
static bool has_mixed_characters(const struct alphabet *alphabet, struct bytes text)
{
    bool has_other = false, has_lower = false, has_upper = false;
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = bytes_u8(text, i);
        has_other |= ascii_is_digit(c) || c == '=';
        has_lower |= c >= 'a' && c <= 'z';
        has_upper |= c >= 'A' && c <= 'Z';
    }
    return has_other &&
           (alphabet == &hex_alphabet ? has_lower || has_upper
                                      : has_lower && has_upper && !is_mostly_hex(text));
}

bool hex_base64_is_long_enough(struct bytes decoded)
{
    enum { CONVINCING_TEXT = 8, CONVINCING_BYTES = 48 };
    return decoded.length >= (unlabelled_is_text(decoded) ? CONVINCING_TEXT : CONVINCING_BYTES);
}

const char *hex_base64_decode_value(struct text value, struct buffer *out)
{
    static const struct alphabet *const alphabets[] = {&hex_alphabet, &base64_alphabet};
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        struct run run = {.alphabet = alphabets[i]};
        bool is_whole = true;
        out->length = 0;
        for (struct text rest = text_trimmed(value); is_whole && rest.length > 0;)
            is_whole = decode_line(&run, text_take_word(&rest), out);
        struct bytes bytes = buffer_bytes(out);
        struct head head = {bytes_slice(bytes, 0, HEAD_SIZE), false, false};
        if (is_whole && bytes.length > 0 && run.bit_count < run.alphabet->bits &&
            (run.alphabet == &hex_alphabet || hex_base64_content_is_known(head) ||
             (run.bit_count == 0 && (has_mixed_characters(run.alphabet, text_bytes(value)) ||
                                     unlabelled_is_text(bytes)))))
            return run.alphabet->name;
    }
    return NULL;
}

/* Judges a file that is a single run, and whose data has no MQ structure to recognise. */
static bool is_likely(const struct run *run, struct head head, struct bytes decoded)
{
    if (run->has_dashes && run->width <= strlen("00-1A-2B-FF-FE-3C-4D-5E"))
        return false; /* It is more likely a list of network addresses. */
    return has_mixed_characters(run->alphabet, head.bytes) &&
           (run->bit_count == 0 || !head.is_whole) &&
           !line_has_ellipsis(text_from_bytes(head.bytes)) && hex_base64_is_long_enough(decoded);
}

enum evidence { EVIDENCE_NONE, EVIDENCE_LIKELY, EVIDENCE_SURE };

/* Finds the run that holds the message, and how many lines stand above it. */
static enum evidence find_run(struct head head, const struct alphabet *alphabet,
                              unsigned long *above)
{
    enum evidence evidence = EVIDENCE_NONE;
    struct buffer decoded = {0};
    struct bytes from = head.bytes;
    for (*above = 0; *above <= PREAMBLE_LINE_LIMIT && from.length > 0; ++*above) {
        struct bytes rest = from;
        if (!line_is_text(bytes_take_line(&from)))
            break;
        decoded.length = 0;
        struct run run = take_run(alphabet, &rest, &decoded);
        struct head content = {buffer_bytes(&decoded), head.is_whole, false};
        if (decoded.length > 0 && hex_base64_content_is_known(content))
            evidence = EVIDENCE_SURE;
        else if (*above == 0 && line_content(rest).length == 0 &&
                 is_likely(&run, head, content.bytes))
            evidence = EVIDENCE_LIKELY;
        if (evidence != EVIDENCE_NONE)
            break;
    }
    buffer_free(&decoded);
    return evidence;
}

bool hex_base64_detect(struct head head, const struct alphabet *alphabet)
{
    unsigned long above;
    return !head.is_partial && !probe_is_document(head) &&
           find_run(head, alphabet, &above) != EVIDENCE_NONE;
}

struct decoder {
    struct line_cursor cursor;
    struct file_info *info;
    struct run run;
    struct bytes delimiter;
    unsigned long above; /* lines to pass over */
    unsigned long stray; /* the first line since the run that is not of it, or 0 */
    struct buffer decoded;
};

static bool fail_at(struct stream *stream, unsigned long line)
{
    const struct decoder *decoder = stream->state;
    return FAIL(&stream->error, "line %lu is not %s", line, decoder->run.alphabet->name);
}

/* After a run: more of it, another message, or a signature. */
static bool read_later_line(struct stream *stream, struct text line)
{
    struct decoder *decoder = stream->state;
    struct run run = {.alphabet = decoder->run.alphabet};
    decoder->decoded.length = 0;
    if (line.length < CONVINCING_LINE || !decode_line(&run, line, &decoder->decoded)) {
        decoder->stray = decoder->stray ? decoder->stray : decoder->cursor.number;
        return true;
    }
    if (binary_starts_with_structure(buffer_bytes(&decoder->decoded)))
        buffer_add_bytes(&stream->ready, decoder->delimiter);
    else if (decoder->stray)
        return fail_at(stream, decoder->stray);
    buffer_add_bytes(&stream->ready, buffer_bytes(&decoder->decoded));
    decoder->run = run;
    decoder->stray = 0;
    return true;
}

/* As "0x37 };" does, at the end of an array. */
static bool starts_with_hex(struct decoder *decoder, struct text line)
{
    struct run run = {.alphabet = &hex_alphabet};
    struct text word = text_before(text_before(line, ' '), '}');
    decoder->decoded.length = 0;
    return decoder->run.alphabet == &hex_alphabet && word.length >= strlen("0x37") &&
           decode_line(&run, word, &decoder->decoded);
}

static bool read_line(struct stream *stream, struct bytes whole_line)
{
    struct decoder *decoder = stream->state;
    struct text line = line_content(whole_line);
    if (decoder->cursor.number <= decoder->above || line.length == 0)
        return true;
    if (!decoder->stray && line_has_ellipsis(line)) {
        decoder->info->inexact = INEXACT_ELIDED;
        if (!decoder->run.is_over)
            decode_line(&decoder->run, without_ellipsis(line), &stream->ready);
        decoder->run.bit_count = 0;
        decoder->stray = decoder->cursor.number;
        return true;
    }
    if (decoder->run.is_over || decoder->stray)
        return read_later_line(stream, line);
    if (decode_line(&decoder->run, line, &stream->ready))
        return true;
    decoder->stray = decoder->cursor.number;
    if (starts_with_hex(decoder, line))
        decoder->info->inexact = "a line after the hex may be a part of it";
    /* A prompt has blanks; a line of one long word is part of the run, and damaged. */
    bool is_prompt =
        line.length < CONVINCING_LINE || text_has_char(line, ' ') || text_has_char(line, '$');
    return (is_prompt && decoder->run.width > 0) || fail_at(stream, decoder->stray);
}

static enum stream_status fill(struct stream *stream)
{
    struct decoder *decoder = stream->state;
    const struct run *run = &decoder->run;
    enum stream_status status = line_stream_fill(stream, &decoder->cursor, read_line);
    if (status == STREAM_END && run->bit_count >= run->alphabet->bits)
        return stream_fail(stream, "the %s stops in the middle of a byte", run->alphabet->name);
    return status;
}

static void close_decoder(struct stream *stream)
{
    struct decoder *decoder = stream->state;
    buffer_free(&decoder->decoded);
}

struct stream *hex_base64_open(struct stream *upstream, struct file_info *info,
                               const struct alphabet *alphabet)
{
    static const struct stream_type type = {fill, close_decoder, sizeof(struct decoder)};
    struct stream *stream = stream_new(&type, upstream);
    struct decoder *decoder = stream->state;
    enum evidence evidence = find_run(head_of(upstream), alphabet, &decoder->above);
    if (evidence == EVIDENCE_NONE)
        decoder->above = 0;
    if (!info->options->format)
        buffer_format(&stream->notes, "read as %s; --input bare shows the text itself\n",
                      alphabet->name);
    decoder->info = info;
    decoder->run.alphabet = alphabet;
    decoder->delimiter = binary_delimiter(info->options);
    return stream;
}
