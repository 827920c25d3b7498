#include "core/edit/redact/fold.h"

#include "core/base/hex.h"
#include "core/body/json_token.h"
#include "core/message/markup.h"
#include "core/text/utf8.h"

enum {
    LONGEST_REFERENCE = 12,
    FIRST_ACCENTED = 0xC0,
    FIRST_GREEK = 0x370,
    FULL_WIDTH_SHIFT = 0xFEE0, /* from an ASCII character to its form in East Asian text */
};

/* A reference that only HTML knows, such as &uuml; or &nbsp;, counts as an accented letter. */
static uint32_t take_reference(struct text text, size_t *at)
{
    struct text rest = text_slice(text, *at + 1, LONGEST_REFERENCE);
    size_t length = text_char(rest, 0) == '#';
    uint32_t code;
    while (ascii_is_alphanumeric(text_char(rest, length)))
        length++;
    bool is_reference = text_char(rest, length) == ';';
    *at += is_reference ? length + 2 : 1;
    if (!is_reference)
        return '&';
    return markup_reference(text_slice(rest, 0, length), &code) ? code : FIRST_ACCENTED;
}

/* JSON inside a JSON string has several backslashes before each escape. */
static uint32_t take_backslashes(struct text text, size_t *at)
{
    while (text_char(text, *at + 1) == '\\')
        (*at)++;
    return json_take_escape(text, at);
}

static uint32_t take_character(struct text text, size_t *at, bool reads_escapes)
{
    uint8_t byte = (uint8_t)text_char(text, *at);
    if (reads_escapes && byte == '&')
        return take_reference(text, at);
    if (reads_escapes && byte == '\\')
        return take_backslashes(text, at);
    if (reads_escapes && byte == '%' && bytes_has(text_bytes(text), *at, 3) &&
        hex_decode_all(&byte, bytes_slice(text_bytes(text), *at + 1, 2))) {
        *at += 3;
        return byte < 0x80 ? byte : FIRST_ACCENTED;
    }
    struct character character = utf8_at(text, *at);
    *at += character.length;
    return character.valid ? character.code : FIRST_ACCENTED;
}

/* For ASCII, Greek and Cyrillic. It does not depend on the locale, as towupper() would. */
static uint32_t capital(uint32_t code)
{
    if (code == 0x3C2) /* the sigma that ends a word */
        return 0x3A3;
    if ((code >= 'a' && code <= 'z') || (code >= 0x3B1 && code <= 0x3CB) ||
        (code >= 0x430 && code <= 0x44F))
        return code - 0x20;
    return code >= 0x450 && code <= 0x45F ? code - 0x50 : code;
}

/* The ranges of punctuation and symbols are left out. */
static bool is_letter_or_digit(uint32_t code)
{
    if (code < 0x80)
        return ascii_is_alphanumeric((char)code);
    return (code >= FIRST_ACCENTED && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

static bool is_kept_control(uint32_t code)
{
    return code != 0 && code < ' ' && !ascii_is_space((char)code);
}

/*
 * Accented Latin letters fold to nothing, since code pages differ in just those. So does NUL, which
 * makes UTF-16 readable. Other controls stay, so that no match runs through binary fields.
 */
struct folded_character fold_character(struct buffer *out, struct text text, size_t at,
                                       unsigned flags)
{
    struct folded_character character = {.start = at};
    uint32_t code = take_character(text, &at, flags & FOLD_ESCAPES);
    if (code > FULL_WIDTH_SHIFT + ' ' && code <= FULL_WIDTH_SHIFT + '~')
        code -= FULL_WIDTH_SHIFT;
    character.end = at;
    character.is_letter = is_letter_or_digit(code);
    if (character.is_letter) {
        if (code < FIRST_ACCENTED || code >= FIRST_GREEK)
            utf8_add(out, capital(code));
    } else if (code != 0 && (flags & FOLD_WORDS)) {
        buffer_add(out, " ", text_char(buffer_text(out), out->length - 1) != ' ');
    } else if (is_kept_control(code)) {
        buffer_add_byte(out, (uint8_t)code);
    }
    return character;
}

/* As fold_character() without FOLD_WORDS, up to the first escape or sequence of UTF-8. */
static size_t fold_single_bytes(struct buffer *out, struct text text, size_t at, unsigned flags,
                                size_t *letters)
{
    uint8_t *to = buffer_reserve(out, text.length - at);
    size_t kept = 0;
    size_t count = 0;
    for (; at < text.length; at++) {
        uint8_t byte = (uint8_t)text.at[at];
        if (ascii_is_alphanumeric(byte)) {
            to[kept++] = (uint8_t)ascii_upper(byte);
            count++;
        } else if (byte >= 0x80) {
            if (byte < 0xF8 && byte >= 0xC2 && utf8_is_continuation(text_char(text, at + 1)))
                break;
            count++;
        } else if ((byte == '&' || byte == '\\' || byte == '%') && (flags & FOLD_ESCAPES)) {
            break;
        } else if (is_kept_control(byte)) {
            to[kept++] = byte;
        }
    }
    out->length += kept;
    *letters += count;
    return at;
}

size_t fold_text(struct buffer *out, struct text text, unsigned flags)
{
    size_t letters = 0;
    out->length = 0;
    fold_character(out, TEXT(" "), 0, flags);
    for (size_t at = 0; at < text.length;) {
        if (!(flags & FOLD_WORDS))
            at = fold_single_bytes(out, text, at, flags, &letters);
        if (at == text.length)
            break;
        struct folded_character character = fold_character(out, text, at, flags);
        letters += character.is_letter;
        at = character.end;
    }
    fold_character(out, TEXT(" "), 0, flags);
    return letters;
}

bool fold_may_have_escapes(struct text text)
{
    return bytes_span_without(text_bytes(text), (const uint8_t[]){'&', '\\', '%', '%'}) <
           text.length;
}
