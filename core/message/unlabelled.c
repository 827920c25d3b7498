#include "core/message/unlabelled.h"

#include "core/base/byte_order_mark.h"
#include "core/message/pcf.h"
#include "core/text/utf8.h"

enum { SAMPLE_SIZE = 1024 };

/* What the first bytes would be in each family of code pages. */
struct census {
    size_t total;
    size_t ascii_plain, ebcdic_plain; /* letters, digits and blanks */
    size_t ebcdic_signs;
    size_t ascii_controls, ebcdic_controls; /* other than white space */
};

static bool is_ebcdic_plain(uint8_t byte)
{
    unsigned zone = byte >> 4;
    unsigned digit = byte & 0x0F;
    if (zone == 0xF)
        return digit <= 9;
    return byte == EBCDIC_BLANK || (zone >= 0x8 && zone != 0xB && digit >= 1 && digit <= 9);
}

/* Most of these are ASCII's letters, so they count only where nearly all else fits. */
static bool is_ebcdic_sign(uint8_t byte)
{
    if (byte >= 0x40 && byte < 0x80)
        return (byte & 0x0F) >= 0x0A || byte == 0x50 || byte == 0x60 || byte == 0x61;
    return byte != 0 && strchr("\x05\x0D\x15\x25\xAD\xBA\xBB\xBD\xC0\xD0\xE0", byte);
}

static struct census census_of(struct bytes bytes)
{
    struct census census = {.total = size_min(bytes.length, SAMPLE_SIZE)};
    for (size_t i = 0; i < census.total; i++) {
        uint8_t byte = bytes_u8(bytes, i);
        census.ascii_plain += ascii_is_alphanumeric(byte) || byte == ' ';
        census.ebcdic_plain += is_ebcdic_plain(byte);
        census.ebcdic_signs += is_ebcdic_sign(byte);
        census.ascii_controls += byte < ' ' && !ascii_is_space(byte);
        census.ebcdic_controls += ebcdic_is_control(byte);
    }
    return census;
}

/* A few are a FIX message's separators, or a C string's end. */
static bool has_few_controls(size_t controls, size_t total)
{
    return controls * 5 <= total;
}

static bool is_ebcdic(struct census census)
{
    if ((census.ebcdic_plain + census.ebcdic_signs) * 10 >= census.total * 9)
        return census.ebcdic_plain * 5 >= census.total;
    return census.ebcdic_plain > 2 * census.ascii_plain &&
           census.ebcdic_plain * 5 >= census.total * 2;
}

static bool is_utf8(struct bytes bytes, struct census census)
{
    return has_few_controls(census.ascii_controls, census.total) && utf8_is_valid(bytes);
}

bool unlabelled_is_utf16(struct bytes bytes, enum byte_order *order)
{
    enum { CONVINCING_SIZE = 12 };
    *order = bytes_u8(bytes, 0) == 0 || bytes_u8(bytes, 0) == 0xFE ? ORDER_BIG : ORDER_LITTLE;
    if (bytes_unsigned(bytes, 0, 2, *order) == BYTE_ORDER_MARK)
        return true;
    for (size_t at = 0; at < CONVINCING_SIZE; at += 2) {
        uint64_t code = bytes_unsigned(bytes, at, 2, *order);
        if (code > '~' || (code < ' ' && !ascii_is_space((int)code)))
            return false;
    }
    return true;
}

bool unlabelled_is_text(struct bytes bytes)
{
    struct census census = census_of(bytes);
    enum byte_order order;
    return unlabelled_is_utf16(bytes, &order) ||
           (census.ascii_controls == 0 && is_utf8(bytes, census)) ||
           (census.ebcdic_controls == 0 && is_ebcdic(census));
}

struct guess {
    struct label label;
    const char *words;
};

#define GUESSED(what) "nothing labels this data; it looks like " what

static struct guess guess_text(int32_t ccsid, enum byte_order order, const char *words)
{
    return (struct guess){{TEXT("MQSTR"), encoding_of_order(order), ccsid}, words};
}

static struct guess guess_pcf(enum byte_order order, struct census census)
{
    bool ebcdic = census.ebcdic_plain > census.ascii_plain && order == ORDER_BIG;
    struct label label = {TEXT("MQPCF"), encoding_of_order(order),
                          ebcdic ? CCSID_EBCDIC : CCSID_UTF8};
    return (struct guess){label, ebcdic ? GUESSED("big-endian PCF in EBCDIC, CCSID 500")
                                 : order == ORDER_BIG ? GUESSED("big-endian PCF")
                                                      : GUESSED("little-endian PCF")};
}

static struct guess guess(struct bytes bytes)
{
    struct census census = census_of(bytes);
    enum byte_order order;
    if (pcf_sniff(bytes, &order))
        return guess_pcf(order, census);
    if (unlabelled_is_utf16(bytes, &order))
        return guess_text(CCSID_UTF16, order, GUESSED("UTF-16 text, CCSID 1200"));
    if (is_utf8(bytes, census))
        return guess_text(CCSID_UTF8, ORDER_BIG, GUESSED("ASCII or UTF-8 text, CCSID 1208"));
    if (is_ebcdic(census) && has_few_controls(census.ebcdic_controls, census.total))
        return guess_text(CCSID_EBCDIC, ORDER_BIG, GUESSED("EBCDIC text, read as CCSID 500"));
    if (is_ebcdic(census))
        return (struct guess){{TEXT(""), ENCODING_NORMAL, CCSID_EBCDIC},
                              GUESSED("a record with EBCDIC text, read as CCSID 500")};
    if (census.ascii_controls == 0 && census.ascii_plain * 2 >= census.total)
        return guess_text(CCSID_LATIN1, ORDER_BIG, GUESSED("8-bit text, read as CCSID 819"));
    return (struct guess){{TEXT(""), ENCODING_NORMAL, CCSID_UNDEFINED}, GUESSED("binary data")};
}

struct label unlabelled_guess(struct message *message)
{
    struct guess guessed = guess(message_data(message));
    int32_t named = message->options->ccsid;
    if (named == 0) {
        message->body.guess = guessed.words;
    } else if (guessed.label.format.length == 0 && named != CCSID_BINARY) {
        guessed.label.format = TEXT("MQSTR");
    }
    return guessed.label;
}
