#include "core/edit/redact/fold.h"

#include "core/base/hex.h"
#include "core/base/padded.h"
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

static inline uint32_t take_narrowed(struct text text, size_t *at, unsigned flags)
{
    uint32_t code = take_character(text, at, flags & FOLD_ESCAPES);
    bool is_full_width = code > FULL_WIDTH_SHIFT + ' ' && code <= FULL_WIDTH_SHIFT + '~';
    return is_full_width ? code - FULL_WIDTH_SHIFT : code;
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
    uint32_t code = take_narrowed(text, &at, flags);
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

/* Where an escape or a sequence of UTF-8 may start. `next` holds the byte after each. */
static inline mask_vector may_be_longer(byte_vector bytes, byte_vector next, unsigned flags)
{
    mask_vector sequences = vector_between(bytes, 0xC2, 0xF7) & vector_between(next, 0x80, 0xBF);
    mask_vector escapes = vector_between(bytes, '%', '&') | vector_equal(bytes, '\\');
    return flags & FOLD_ESCAPES ? sequences | escapes : sequences;
}

/* What each byte folds to if it stands alone, or 0 for nothing. Blanks are not yet merged. */
static inline byte_vector fold_vector(byte_vector bytes, unsigned flags)
{
    byte_vector capitals = bytes - ((byte_vector)vector_between(bytes, 'a', 'z') & ('a' - 'A'));
    mask_vector stays = vector_between(capitals, 'A', 'Z') | vector_between(bytes, '0', '9');
    mask_vector blanks = ~stays & vector_between(bytes, 1, 0x7F);
    mask_vector controls = vector_between(bytes, 1, ' ' - 1) & ~vector_between(bytes, '\t', '\r');
    return flags & FOLD_WORDS ? (capitals & (byte_vector)stays) | ((byte_vector)blanks & ' ')
                              : capitals & (byte_vector)(stays | controls);
}

/* As fold_character(), up to the first character that may be longer than a byte. */
static size_t fold_single_bytes(struct buffer *out, struct bytes text, size_t at, unsigned flags)
{
    uint8_t *to = buffer_reserve(out, text.length - at);
    bool follows_blank = text_last(buffer_text(out)) == ' ';
    for (size_t count = VECTOR_SIZE; count == VECTOR_SIZE; at += count) {
        byte_vector bytes = bytes_load_padded(text, at);
        mask_vector stops = may_be_longer(bytes, bytes_load_padded(text, at + 1), flags);
        byte_vector folded = fold_vector(bytes, flags);
        count = vector_any(stops) ? vector_first(stops) : size_min(text.length - at, VECTOR_SIZE);
        for (size_t i = 0; i < count; i++) {
            bool is_blank = (*to = folded[i]) == ' ';
            to += (folded[i] != 0) & !(is_blank & follows_blank);
            follows_blank = is_blank | (follows_blank & (folded[i] == 0));
        }
    }
    out->length = (size_t)(to - out->at);
    return at;
}

void fold_text(struct buffer *out, struct text text, unsigned flags)
{
    out->length = 0;
    if (flags & FOLD_WORDS)
        buffer_add_byte(out, ' ');
    for (size_t at = 0; (at = fold_single_bytes(out, text_bytes(text), at, flags)) < text.length;)
        at = fold_character(out, text, at, flags).end;
    if (flags & FOLD_WORDS)
        fold_character(out, TEXT(" "), 0, flags);
}

size_t fold_count_letters(struct text text, size_t limit)
{
    size_t letters = 0;
    for (size_t at = 0; at < text.length && letters < limit;)
        letters += is_letter_or_digit(take_narrowed(text, &at, 0));
    return letters;
}

bool fold_may_have_escapes(struct text text)
{
    return bytes_span_without(text_bytes(text), (const uint8_t[]){'&', '\\', '%', '%'}) <
           text.length;
}
