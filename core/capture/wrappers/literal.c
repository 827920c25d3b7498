#include "core/capture/wrappers/literal.h"

#include "core/base/hex.h"
#include "core/capture/binary/binary.h"
#include "core/capture/lines.h"
#include "core/text/utf8.h"

#define CUT "the paste stops before the end of its bytes"
#define DAMAGED "a part of the paste cannot be read as bytes"
#define DECODED "it was printed as characters, so a character set may have changed its bytes"
#define NODE_BUFFER TEXT("<Buffer ")

struct reader {
    struct literal *literal;
    struct text rest;
    bool has_characters; /* the string holds Unicode characters, not bytes */
    bool is_wrapped;     /* a line ends inside its quotes */
};

static char peek(const struct reader *reader)
{
    return text_char(reader->rest, 0);
}

static void advance(struct reader *reader, size_t count)
{
    reader->rest = text_from(reader->rest, count);
}

static bool accept(struct reader *reader, struct text word)
{
    bool is_there = text_starts_with(reader->rest, word);
    advance(reader, is_there ? word.length : 0);
    return is_there;
}

/* The first reason is kept, because later faults may follow from it. */
static void mark_inexact(struct reader *reader, const char *reason)
{
    if (!reader->literal->inexact)
        reader->literal->inexact = reason;
}

/* Skips white space, the margins of quoted mail, and comments. */
static void skip_space(struct reader *reader)
{
    for (;;) {
        if (peek(reader) == '\n')
            reader->rest = text_from_bytes(line_without_margin(text_bytes(reader->rest)));
        else if (ascii_is_space(peek(reader)))
            advance(reader, 1);
        else if (accept(reader, TEXT("//")) || accept(reader, TEXT("# ")))
            advance(reader, text_find_char(reader->rest, 0, '\n'));
        else if (accept(reader, TEXT("/*")))
            advance(reader, bytes_find(text_bytes(reader->rest), 0, BYTES("*/")));
        else if (!accept(reader, TEXT("*/")))
            return;
    }
}

/* Takes at most `limit` digits, and returns how many there were. */
static size_t take_digits(struct reader *reader, int radix, size_t limit, uint32_t *value)
{
    size_t count = 0;
    *value = 0;
    for (int digit; count < limit && (digit = hex_digit(peek(reader))) >= 0 && digit < radix;
         count++, advance(reader, 1))
        *value = *value * (uint32_t)radix + (uint32_t)digit;
    return count;
}

/* A number from -128 to 255, perhaps after a cast. If there is none, nothing is taken. */
static bool take_number(struct reader *reader, int radix, uint8_t *byte)
{
    struct reader after = *reader;
    uint32_t value;
    if (accept(&after, TEXT("(byte)")) || accept(&after, TEXT("(char)")))
        accept(&after, TEXT(" "));
    bool is_negative = accept(&after, TEXT("-"));
    if (accept(&after, TEXT("0x")) || accept(&after, TEXT("0X")))
        radix = 16;
    /* 010 is 8 in source code, but 10 in a padded column. */
    bool is_ambiguous = radix == 10 && peek(&after) == '0';
    size_t digits = take_digits(&after, radix, strlen("255"), &value);
    if (digits == 0 || value > (is_negative ? 128U : 255U) || ascii_is_digit(peek(&after)) ||
        ascii_is_letter(peek(&after)))
        return false;
    if (is_ambiguous && value > 7)
        mark_inexact(reader, "a number starts with 0, so it may be octal or decimal");
    *byte = (uint8_t)(is_negative ? 0U - value : value);
    *reader = after;
    return true;
}

/* `closer` is NUL for a list without brackets. */
static void read_list(struct reader *reader, int radix, char closer)
{
    struct text end = reader->rest;
    bool awaits_number = false;
    uint8_t byte;
    reader->literal->form = "a list of bytes";
    for (skip_space(reader); take_number(reader, radix, &byte); skip_space(reader)) {
        buffer_add_byte(&reader->literal->bytes, byte);
        end = reader->rest;
        skip_space(reader);
        awaits_number = accept(reader, TEXT(","));
    }
    if (closer && accept(reader, (struct text){&closer, 1}))
        return;
    if (closer || awaits_number)
        mark_inexact(reader,
                     reader->rest.length == 0 || line_has_ellipsis(text_slice(reader->rest, 0, 4))
                         ? CUT
                         : DAMAGED);
    reader->literal->is_open_ended = true;
    reader->rest = end;
}

static void add_unknown(struct literal *literal, size_t length)
{
    ARRAY_PUSH(&literal->unknown, data_range(literal->bytes.length, length));
    buffer_add_repeated(&literal->bytes, 0, length);
}

/* Only ASCII is certain. The rest is stored as Latin-1 or UTF-8 would have given it. */
static void add_character(struct reader *reader, uint32_t code)
{
    enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CHARACTER = 0x10FFFF };
    struct literal *literal = reader->literal;
    if (code > INT8_MAX)
        mark_inexact(reader, DECODED);
    if (code <= UINT8_MAX)
        buffer_add_byte(&literal->bytes, (uint8_t)code);
    else if (code == REPLACEMENT_CHARACTER || code > LAST_CHARACTER)
        add_unknown(literal, 1);
    else if (code >= FIRST_SURROGATE && code <= LAST_SURROGATE)
        add_unknown(literal, UTF8_LONGEST / 2);
    else
        utf8_add(&literal->bytes, code);
}

/* Reads what follows a backslash. False if it is no escape of Python, C, Java or JSON. */
static bool read_escape(struct reader *reader)
{
    static const char letters[] = "abefnrtv\\'\"/?", values[] = "\a\b\033\f\n\r\t\v\\'\"/?";
    char kind = peek(reader);
    uint32_t value;
    if (accept(reader, TEXT("\n")) || accept(reader, TEXT("\r\n")))
        return true;
    if (ascii_is_one_of(kind, letters)) {
        advance(reader, 1);
        value = (uint8_t)values[strchr(letters, kind) - letters];
    } else if (ascii_is_one_of(kind, "xuU")) {
        size_t digits = kind == 'x' ? 2 : kind == 'u' ? 4 : 8;
        advance(reader, 1);
        reader->has_characters |= kind != 'x';
        if (take_digits(reader, 16, digits, &value) != digits)
            return false;
    } else if (take_digits(reader, 8, strlen("377"), &value) == 0 || value > UINT8_MAX) {
        return false;
    }
    if (reader->has_characters)
        add_character(reader, value);
    else
        buffer_add_byte(&reader->literal->bytes, (uint8_t)value);
    return true;
}

static void read_plain_character(struct reader *reader)
{
    struct character character = utf8_at(reader->rest, 0);
    if (ascii_is_one_of(peek(reader), ".\xE2") && line_has_ellipsis(text_slice(reader->rest, 0, 3)))
        mark_inexact(reader, INEXACT_ELIDED);
    if (character.code > INT8_MAX)
        mark_inexact(reader, DECODED);
    if (reader->has_characters || character.code == REPLACEMENT_CHARACTER)
        add_character(reader, character.code);
    else
        buffer_add_text(&reader->literal->bytes, text_slice(reader->rest, 0, character.length));
    advance(reader, character.length);
}

/* Reads up to the closing quote. Where `quote` is a line feed, the end of the text will do. */
static void read_characters(struct reader *reader, char quote)
{
    while (reader->rest.length > 0 && peek(reader) != quote) {
        if (ascii_is_one_of(peek(reader), "\r\n")) {
            reader->is_wrapped |= peek(reader) == '\n';
            advance(reader, 1);
        } else if (!accept(reader, TEXT("\\"))) {
            read_plain_character(reader);
        } else if (!read_escape(reader)) {
            mark_inexact(reader, DAMAGED);
        }
    }
    if (quote != '\n' && !accept(reader, (struct text){&quote, 1}))
        mark_inexact(reader, CUT);
}

static bool starts_string(struct text text)
{
    return ascii_is_one_of(text_char(text, ascii_is_one_of(text_char(text, 0), "bBuxX")), "'\"");
}

static void read_string(struct reader *reader)
{
    reader->has_characters |= peek(reader) == 'u';
    advance(reader, ascii_is_letter(peek(reader)));
    char quote = peek(reader);
    advance(reader, 1);
    read_characters(reader, quote);
}

/* Replaces the string with the bytes that it spells. False if it is not hex. */
static bool decode_hex(struct reader *reader, bool insists)
{
    struct buffer *bytes = &reader->literal->bytes;
    struct buffer digits = {0};
    for (size_t at = 0; at < bytes->length; at++)
        if (!ascii_is_space(bytes->at[at]))
            buffer_add_byte(&digits, bytes->at[at]);
    struct buffer decoded = {0};
    size_t count = hex_decode_run(&decoded, buffer_bytes(&digits));
    bool is_hex =
        insists || count == digits.length || binary_starts_with_structure(buffer_bytes(&decoded));
    if (is_hex) {
        if (count != digits.length || count % 2 != 0)
            mark_inexact(reader, DAMAGED);
        bytes->length = 0;
        buffer_add_bytes(bytes, buffer_bytes(&decoded));
        reader->literal->unknown.count = 0;
    }
    buffer_free(&digits);
    buffer_free(&decoded);
    return is_hex;
}

/* Whether the string at the start of the text holds the start of a message. */
static bool starts_message(struct text text)
{
    enum { SAMPLE_SIZE = 256 };
    struct literal sample = {0};
    struct reader reader = {&sample, .rest = text_slice(text, 0, SAMPLE_SIZE)};
    read_string(&reader);
    decode_hex(&reader, false);
    bool starts = binary_starts_with_structure(buffer_bytes(&sample.bytes));
    literal_free(&sample);
    return starts;
}

/* Moves to the next string, if it continues this one. */
static bool reach_next_string(struct reader *reader, bool is_in_expression)
{
    struct reader next = *reader;
    skip_space(&next);
    bool has_operator = accept(&next, TEXT("+")) || accept(&next, TEXT("||")) ||
                        accept(&next, TEXT("\\")) || accept(&next, TEXT("&"));
    skip_space(&next);
    if (!starts_string(next.rest)) {
        if (has_operator)
            mark_inexact(reader, CUT);
        return false;
    }
    if (!has_operator && !is_in_expression) {
        if (starts_message(next.rest))
            return false;
        if (reader->literal->is_typed)
            mark_inexact(reader, "its strings were joined, but they may be separate messages");
    }
    *reader = next;
    return true;
}

static void read_strings(struct reader *reader, bool is_in_expression)
{
    struct literal *literal = reader->literal;
    int prefix = ascii_upper(peek(reader));
    literal->is_typed = prefix == 'B' || prefix == 'X';
    do
        read_string(reader);
    while (reach_next_string(reader, is_in_expression));
    bool is_hex = prefix != 'B' && decode_hex(reader, prefix == 'X');
    literal->form = is_hex ? "quoted hex" : "a string with escapes";
    if (reader->is_wrapped && !is_hex)
        mark_inexact(reader, "a line ends inside its quotes, so blanks may be lost or added there");
}

static bool starts_list(struct text text)
{
    struct literal unused = {0};
    struct reader reader = {&unused, .rest = text_from(text, 1)};
    uint8_t byte;
    if (!ascii_is_one_of(text_char(text, 0), "[{("))
        return text_starts_with(text, NODE_BUFFER);
    skip_space(&reader);
    /* One number in brackets is the size of an array. */
    return take_number(&reader, 10, &byte) && ascii_is_one_of(peek(&reader), ", \r\n");
}

size_t literal_find(struct text text)
{
    enum { LONGEST_LEAD = 200, LOOKAHEAD = 200 };
    for (size_t at = 0; at < size_min(text.length, LONGEST_LEAD) && text.at[at] != '\n'; at++) {
        struct text rest = text_slice(text, at, LOOKAHEAD);
        bool is_in_word = at > 0 && ascii_is_letter(text.at[at - 1]);
        if ((starts_string(rest) && !is_in_word) || starts_list(rest))
            return at;
    }
    return NOT_FOUND;
}

void literal_read(struct literal *literal, struct text *text, bool is_in_expression)
{
    struct reader reader = {literal, .rest = *text};
    char first = peek(&reader);
    if (starts_string(*text)) {
        read_strings(&reader, is_in_expression);
    } else if (accept(&reader, NODE_BUFFER)) {
        read_list(&reader, 16, '>');
    } else if (starts_list(*text)) {
        advance(&reader, 1);
        read_list(&reader, 10, (char)(first == '[' ? ']' : first == '{' ? '}' : ')'));
    } else if (ascii_is_digit(first) || first == '-') {
        read_list(&reader, 10, '\0');
    } else {
        literal->form = "a string with escapes";
        literal->is_open_ended = true;
        read_characters(&reader, '\n');
    }
    *text = reader.rest;
}

void literal_free(struct literal *literal)
{
    buffer_free(&literal->bytes);
    ARRAY_FREE(&literal->unknown);
}
