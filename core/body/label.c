#include "core/body/label.h"

#include "core/base/byte_order_mark.h"
#include "core/body/body.h"
#include "core/body/ims.h"
#include "core/message/pcf_body.h"
#include "core/text/utf8.h"

enum { SHORTEST_SAMPLE = 4, SAMPLE_SIZE = 256, REASON_NOT_CONVERTED = 2119 };

/* Pages in which a text made mostly of bytes above 127 is no language's. */
static const int32_t western_pages[] = {367, 437, 819, 850, 858, 923, 1051, 1208, 1252, 5348};

static bool is_between(uint8_t byte, uint8_t low, uint8_t high)
{
    return byte >= low && byte <= high;
}

static bool is_ebcdic_alphanumeric(uint8_t byte)
{
    uint8_t capital = byte | 0x40;
    return is_between(byte, 0xF0, 0xF9) || is_between(capital, 0xC1, 0xC9) ||
           is_between(capital, 0xD1, 0xD9) || is_between(capital, 0xE2, 0xE9);
}

static bool is_western(int32_t ccsid)
{
    for (size_t i = 0; i < COUNT_OF(western_pages); i++)
        if (western_pages[i] == ccsid)
            return true;
    return false;
}

/* But for a last character that the end of the sample may have cut. */
static bool is_utf8(struct bytes sample)
{
    size_t end = sample.length;
    while (sample.length == SAMPLE_SIZE && sample.length - end < UTF8_LONGEST &&
           bytes_u8(sample, end - 1) >= 0x80 && bytes_u8(sample, --end) < 0xC0)
        continue;
    return utf8_is_valid(bytes_slice(sample, 0, end));
}

/* Cyrillic or kana can pass for EBCDIC letters, so there a run of EBCDIC blanks must show too. */
static bool is_ebcdic_text(struct bytes sample, int32_t ccsid)
{
    size_t letters = 0;
    size_t blanks = 0;
    for (size_t i = 0; i < sample.length; i++) {
        uint8_t byte = bytes_u8(sample, i);
        if (ebcdic_is_control(byte))
            return false;
        letters += is_ebcdic_alphanumeric(byte);
        blanks += byte == EBCDIC_BLANK;
    }
    return letters >= SHORTEST_SAMPLE && 2 * letters > sample.length - blanks && !is_utf8(sample) &&
           (is_western(ccsid) || bytes_find(sample, 0, BYTES("\x40\x40")) != NOT_FOUND);
}

/* Hebrew and Greek EBCDIC lie among ASCII's letters, but not among its digits and blank. */
static bool is_ascii_text(struct bytes sample)
{
    size_t telling = 0;
    size_t ebcdic_blanks = 0;
    if (!is_utf8(sample))
        return false;
    for (size_t i = 0; i < sample.length; i++) {
        uint8_t byte = bytes_u8(sample, i);
        if ((byte < ' ' && !ascii_is_space(byte)) || (i == 0 && is_between(byte, 0x80, 0xC1)))
            return false;
        telling += byte >= ' ' && ebcdic_is_control(byte);
        ebcdic_blanks += byte == EBCDIC_BLANK;
    }
    return telling > ebcdic_blanks;
}

/* Whether nearly all of it is Latin letters and the like, as UTF-16 in that order. */
static bool is_utf16_text(struct bytes sample, enum byte_order order)
{
    size_t units = sample.length / 2;
    size_t others = 0;
    for (size_t i = 0; i < units && 8 * others <= units; i++) {
        uint64_t code = bytes_unsigned(sample, 2 * i, 2, order);
        others += code > 0xFF || (code < ' ' && !ascii_is_space((int)code));
    }
    return units >= SHORTEST_SAMPLE && 8 * others <= units;
}

static bool is_utf8_beyond_ascii(struct bytes sample)
{
    return utf8_at(text_from_bytes(sample), bytes_ascii_run(sample)).length > 1 && is_utf8(sample);
}

static bool suggest(struct likely_label *likely, int32_t ccsid, int32_t encoding, const char *found)
{
    *likely = (struct likely_label){ccsid, encoding, found};
    return true;
}

static bool text_contradicts(const struct body *body, struct likely_label *likely)
{
    struct bytes sample = bytes_slice(body->bytes, 0, SAMPLE_SIZE);
    enum byte_order order = encoding_order(body->label.encoding);
    enum byte_order other = order_reversed(order);
    bool says_utf16 = codepage_ccsid(body->page)->family == FAMILY_UTF16;
    if (says_utf16 && starts_with_utf16_mark(sample))
        return false;
    if (bytes_u8(sample, other == ORDER_LITTLE) == 0 && is_utf16_text(sample, other))
        return suggest(likely, says_utf16 ? 0 : CCSID_UTF16, encoding_of_order(other),
                       other == ORDER_BIG ? "big-endian UTF-16" : "little-endian UTF-16");
    if (says_utf16)
        return false;
    if (bytes_u8(sample, order == ORDER_LITTLE) == 0 && is_utf16_text(sample, order))
        return suggest(likely, CCSID_UTF16, 0, "UTF-16");
    if (codepage_is_ebcdic(body->page))
        return is_ascii_text(sample) && suggest(likely, CCSID_UTF8, 0, "ASCII text");
    if (codepage_is_single_byte(body->page) && is_western(body->label.ccsid) &&
        is_utf8_beyond_ascii(sample))
        return suggest(likely, CCSID_UTF8, 0, "UTF-8 text");
    return is_ebcdic_text(sample, body->label.ccsid) &&
           suggest(likely, CCSID_EBCDIC_FILE, 0, "EBCDIC text");
}

bool label_is_contradicted(const struct message *message, struct likely_label *likely)
{
    const struct body *body = &message->body;
    enum byte_order said = encoding_order(body->label.encoding);
    enum byte_order other = order_reversed(said);
    enum byte_order found;
    if (ims_is_announced(message))
        return !ims_is_whole(body->bytes, said) && ims_is_whole(body->bytes, other) &&
               suggest(likely, 0, encoding_of_order(other),
                       other == ORDER_BIG ? "big-endian segments" : "little-endian segments");
    if (body_is_string(message))
        return body->page && !body->guess && text_contradicts(body, likely);
    return pcf_body_is_announced(message) && pcf_sniff(body->bytes, &found) && found == other &&
           suggest(likely, 0, encoding_of_order(other),
                   other == ORDER_BIG ? "big-endian PCF" : "little-endian PCF");
}

struct codepage *label_likely_page(struct message *message)
{
    const struct body *body = &message->body;
    struct likely_label likely;
    if (!body->page || !text_contradicts(body, &likely))
        return NULL;
    return codepage_get(&message->pages, likely.ccsid ? likely.ccsid : body->label.ccsid,
                        encoding_order(likely.encoding ? likely.encoding : body->label.encoding));
}

/* A label that the user has put in place of the message's own is no fault of the message. */
static struct rule rule_for(const struct message *message, const char *name, int32_t reason)
{
    return (struct rule){name, reason, message->options->ccsid || message->options->encoding};
}

static void report_contradiction(struct message *message, struct likely_label likely)
{
    const struct body *body = &message->body;
    struct arena *arena = &message->arena;
    struct rule rule = rule_for(message, "body-label", 0);
    /* UTF-8 is valid Latin-1 too, if odd. */
    rule.is_advice |= likely.ccsid == CCSID_UTF8 && !codepage_is_ebcdic(body->page);
    struct text ccsid = arena_format(arena, " --ccsid %d", (int)likely.ccsid);
    struct text encoding = arena_format(arena, " --encoding %d", (int)likely.encoding);
    message_report(message, &rule, body->offset, "%s labelled %s %d; try%s%s", likely.found,
                   likely.ccsid ? "CCSID" : "Encoding",
                   (int)(likely.ccsid ? body->label.ccsid : body->label.encoding),
                   likely.ccsid ? ccsid.at : "", likely.encoding ? encoding.at : "");
}

void label_examine(struct message *message)
{
    const struct body *body = &message->body;
    struct likely_label likely;
    if (label_is_contradicted(message, &likely)) {
        report_contradiction(message, likely);
        return;
    }
    if (!body->page || body->guess || message->inexact || !body_is_string(message) ||
        ims_is_announced(message))
        return;
    struct rule rule = rule_for(message, "body-text", REASON_NOT_CONVERTED);
    size_t at = codepage_find_invalid(body->page, body->bytes, &message->arena.draft);
    if (at != NOT_FOUND)
        message_report(message, &rule, body->offset + at,
                       "the body has bytes that are no text in CCSID %d", (int)body->label.ccsid);
}
