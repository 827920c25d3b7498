/*
 * IBM MQ, "Machine encodings"; z/Architecture Principles of Operation, "Decimal-number formats"
 * and "Hexadecimal-floating-point number representation".
 */
#include "core/body/layout/decode.h"

#include <float.h>
#include <math.h>

#include "core/base/decimal.h"

enum { GUESS_LENGTH = 256, NO_DIGIT = 0xF };

static const char bad_digit[] = "bad digit";
static const char bad_sign[] = "bad sign";

struct number {
    char digits[DIGIT_LIMIT + 1];
    size_t length;
    bool negative;
};

/* For a body whose CCSID says nothing, as IBM i's 65535: by its blanks and digits. */
static bool seems_ebcdic(struct bytes bytes)
{
    size_t ebcdic = 0, ascii = 0;
    for (size_t i = 0; i < size_min(bytes.length, GUESS_LENGTH); i++) {
        uint8_t byte = bytes_u8(bytes, i);
        ebcdic += byte == EBCDIC_BLANK || byte >= 0xC1;
        ascii += byte == ' ' || ascii_is_alphanumeric(byte);
    }
    return ebcdic >= ascii;
}

struct decoder decoder_of(struct message *message)
{
    const struct body *body = &message->body;
    struct codepage *page =
        body->page ? body->page : codepage_of_family(&message->pages, seems_ebcdic(body->bytes));
    return (struct decoder){message, page, body->label.encoding};
}

static enum record_type binary_type(const struct storage *storage, size_t size)
{
    bool may_overflow = storage->sign == SIGN_NONE && size == sizeof(int64_t);
    return storage->scale != 0 || may_overflow ? RECORD_DECIMAL : RECORD_INTEGER;
}

enum record_type storage_type(const struct storage *storage)
{
    switch (storage->kind) {
    case ITEM_ZONED:
        return RECORD_DECIMAL;
    case ITEM_PACKED:
        /* COMP has the same type in each dialect, so filters and JSON do not depend on that. */
        return storage->comp_digits > 0 && storage->comp_digits <= BINARY_DIGIT_LIMIT
                   ? binary_type(storage, binary_size(storage->comp_digits))
                   : RECORD_DECIMAL;
    case ITEM_BINARY:
        return binary_type(storage, storage->size);
    case ITEM_FLOAT:
        return RECORD_REAL;
    default:
        return storage->kind == ITEM_BYTES || storage->ccsid == CCSID_BINARY ? RECORD_BYTES
                                                                             : RECORD_TEXT;
    }
}

static bool add_digit(struct number *number, int digit)
{
    number->digits[number->length++] = (char)('0' + digit);
    return digit >= 0 && digit <= 9;
}

/* A, C, E and F are plus; B and D are minus. */
static bool set_sign(struct number *number, int nibble)
{
    number->negative = nibble == 0xB || nibble == 0xD;
    return nibble >= 0xA;
}

static const char *unpack(const struct storage *storage, struct bytes bytes, bool reversed,
                          struct number *number)
{
    bool sound = true;
    uint8_t byte = 0;
    number->length = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        byte = bytes_u8(bytes, reversed ? bytes.length - 1 - i : i);
        sound &= add_digit(number, byte >> 4);
        if (i + 1 < bytes.length)
            sound &= add_digit(number, byte & 0xF);
    }
    bool signed_well =
        set_sign(number, byte & 0xF) && (storage->sign != SIGN_NONE || !number->negative);
    return !sound ? bad_digit : !signed_well ? bad_sign : NULL;
}

static bool is_reversed(const struct decoder *decoder)
{
    return (decoder->encoding & ENCODING_DECIMAL_MASK) == ENCODING_DECIMAL_REVERSED;
}

/*
 * The Encoding of Linux and Windows says that packed bytes are reversed, yet their COBOL compilers
 * do not reverse them. The sign shows which end is which: no bytes are sound both ways round.
 */
static const char *read_packed(const struct decoder *decoder, const struct storage *storage,
                               struct bytes bytes, struct number *number)
{
    bool reversed = is_reversed(decoder);
    if (reversed && !unpack(storage, bytes, false, number))
        return NULL;
    return unpack(storage, bytes, reversed, number);
}

/* An EBCDIC overpunch converted as text, or the 0x70 zone of the ASCII compilers. */
static int ascii_overpunch(uint8_t byte, struct number *number)
{
    static const char spellings[] = "0123456789{ABCDEFGHI}JKLMNOPQRpqrstuvwxy";
    size_t at = text_find_char(text_of(spellings), 0, (char)byte);
    number->negative = at >= 20;
    return at == NOT_FOUND ? NO_DIGIT : (int)(at % 10);
}

static const char *read_overpunch(bool ebcdic, uint8_t byte, struct number *number)
{
    if (!ebcdic)
        return add_digit(number, ascii_overpunch(byte, number)) ? NULL : bad_sign;
    bool signed_well = set_sign(number, byte >> 4);
    return !add_digit(number, byte & 0xF) ? bad_digit : !signed_well ? bad_sign : NULL;
}

static const char *read_separate_sign(const struct codepage *page, uint8_t byte,
                                      struct number *number)
{
    uint32_t sign = codepage_character(page, byte);
    number->negative = sign == '-';
    return sign == '+' || sign == '-' ? NULL : bad_sign;
}

static const char *read_zoned(const struct decoder *decoder, const struct storage *storage,
                              struct bytes bytes, struct number *number)
{
    enum sign_place sign = storage->sign;
    bool ebcdic = codepage_is_ebcdic(decoder->page);
    bool leads = sign == SIGN_LEADING || sign == SIGN_LEADING_SEPARATE;
    size_t sign_at = sign == SIGN_NONE ? NOT_FOUND : leads ? 0 : bytes.length - 1;
    const char *fault = NULL;
    number->length = 0;
    number->negative = false;
    for (size_t i = 0; i < bytes.length && !fault; i++) {
        uint8_t byte = bytes_u8(bytes, i);
        if (i != sign_at)
            fault = add_digit(number, byte - (ebcdic ? 0xF0 : '0')) ? NULL : bad_digit;
        else if (sign == SIGN_LEADING || sign == SIGN_TRAILING)
            fault = read_overpunch(ebcdic, byte, number);
        else
            fault = read_separate_sign(decoder->page, byte, number);
    }
    return fault;
}

static const char *read_decimal(const struct decoder *decoder, const struct storage *storage,
                                struct bytes bytes, struct number *number)
{
    return storage->kind == ITEM_PACKED ? read_packed(decoder, storage, bytes, number)
                                        : read_zoned(decoder, storage, bytes, number);
}

size_t decode_bad_digit(const struct decoder *decoder, const struct storage *storage,
                        struct bytes bytes)
{
    struct number number;
    if (storage->kind != ITEM_PACKED && storage->kind != ITEM_ZONED)
        return NOT_FOUND;
    if (read_decimal(decoder, storage, bytes, &number) != bad_digit)
        return NOT_FOUND;
    size_t digit = 0;
    while (digit + 1 < number.length && ascii_is_digit(number.digits[digit]))
        digit++;
    if (storage->kind == ITEM_ZONED)
        return digit + (storage->sign == SIGN_LEADING_SEPARATE);
    return is_reversed(decoder) ? bytes.length - 1 - digit / 2 : digit / 2;
}

static struct value decimal_value(const struct decoder *decoder, bool negative, struct text digits,
                                  int scale)
{
    struct arena *arena = &decoder->message->arena;
    size_t start = arena->draft.length;
    decimal_format(&arena->draft, negative, digits, scale);
    return value_text(arena_finish(arena, start));
}

static struct field_reading decode_decimal(const struct decoder *decoder,
                                           const struct storage *storage, struct bytes bytes)
{
    struct number number;
    const char *fault = read_decimal(decoder, storage, bytes, &number);
    if (fault)
        return (struct field_reading){value_null(), fault};
    struct text digits = {number.digits, number.length};
    struct value value = decimal_value(decoder, number.negative, digits, storage->scale);
    int64_t integer;
    if (storage->comp_digits > 0 && storage_type(storage) == RECORD_INTEGER &&
        text_to_integer(value.text, &integer))
        value = value_integer(TYPE_INT64, integer);
    return (struct field_reading){value, NULL};
}

static struct value binary_value(const struct decoder *decoder, const struct storage *storage,
                                 struct bytes bytes)
{
    enum byte_order order = encoding_order(decoder->encoding);
    uint64_t bits = storage->sign == SIGN_NONE
                        ? bytes_unsigned(bytes, 0, bytes.length, order)
                        : (uint64_t)bytes_signed(bytes, 0, bytes.length, order);
    if (storage_type(storage) == RECORD_INTEGER)
        return value_integer(TYPE_INT64, (int64_t)bits);
    bool negative = storage->sign != SIGN_NONE && (int64_t)bits < 0;
    char digits[sizeof "18446744073709551615"];
    size_t at = sizeof digits;
    for (bits = negative ? -bits : bits; bits > 0; bits /= 10)
        digits[--at] = (char)('0' + bits % 10);
    return decimal_value(decoder, negative, (struct text){digits + at, sizeof digits - at},
                         storage->scale);
}

/* A sign, a power of 16 in excess 64, and a fraction. */
static struct value s390_value(struct bytes bytes)
{
    size_t width = bytes.length - 1;
    int exponent = 4 * ((bytes_u8(bytes, 0) & 0x7F) - 64) - 8 * (int)width;
    double size = ldexp((double)bytes_unsigned(bytes, 1, width, ORDER_BIG), exponent);
    bool is_short = bytes.length == sizeof(float) && size <= FLT_MAX && (float)size == size;
    return (struct value){.type = is_short ? TYPE_FLOAT32 : TYPE_FLOAT64,
                          .real = bytes_u8(bytes, 0) & 0x80 ? -size : size};
}

static struct value ieee_value(struct bytes bytes, enum byte_order order)
{
    uint64_t bits = bytes_unsigned(bytes, 0, bytes.length, order);
    uint32_t short_bits = (uint32_t)bits;
    double real;
    float short_real;
    memcpy(&real, &bits, sizeof real);
    memcpy(&short_real, &short_bits, sizeof short_real);
    return bytes.length == sizeof real ? (struct value){.type = TYPE_FLOAT64, .real = real}
                                       : (struct value){.type = TYPE_FLOAT32, .real = short_real};
}

static struct field_reading decode_float(const struct decoder *decoder, struct bytes bytes)
{
    switch (decoder->encoding & ENCODING_FLOAT_MASK) {
    case ENCODING_FLOAT_S390:
        return (struct field_reading){s390_value(bytes), NULL};
    case ENCODING_FLOAT_IEEE_NORMAL:
        return (struct field_reading){ieee_value(bytes, ORDER_BIG), NULL};
    case ENCODING_FLOAT_IEEE_REVERSED:
        return (struct field_reading){ieee_value(bytes, ORDER_LITTLE), NULL};
    case 0:
        return (struct field_reading){ieee_value(bytes, encoding_order(decoder->encoding)), NULL};
    default:
        return (struct field_reading){value_null(), "unsupported float encoding"};
    }
}

static struct field_reading decode_text(const struct decoder *decoder,
                                        const struct storage *storage, struct bytes bytes)
{
    if (storage_type(storage) == RECORD_BYTES)
        return (struct field_reading){value_bytes(bytes), NULL};
    struct message *message = decoder->message;
    struct codepage *page = storage->ccsid == 0 ? decoder->page
                                                : codepage_get(&message->pages, storage->ccsid,
                                                               encoding_order(decoder->encoding));
    if (!page)
        return (struct field_reading){value_null(), "unsupported CCSID"};
    struct text text = codepage_text(page, bytes, &message->arena, NULL);
    while (storage->kind == ITEM_TEXT && text.length > 0 &&
           (text.at[text.length - 1] == ' ' || text.at[text.length - 1] == '\0'))
        text.length--;
    return (struct field_reading){value_text(text), NULL};
}

static struct field_reading decode_varying(const struct decoder *decoder,
                                           const struct storage *storage, struct bytes bytes)
{
    if (bytes.length < storage->prefix)
        return (struct field_reading){value_null(), NULL};
    size_t length = bytes_unsigned(bytes, 0, storage->prefix, encoding_order(decoder->encoding))
                    << storage->is_wide;
    if (length > storage->size - storage->prefix)
        return (struct field_reading){value_null(), "bad length"};
    return decode_text(decoder, storage, bytes_slice(bytes, storage->prefix, length));
}

static bool is_masked(const struct message *message, struct bytes bytes)
{
    return message->unknown.count > 0 && bytes.length > 0 &&
           message_masks(message, data_range((size_t)(bytes.at - message->data.at), bytes.length));
}

struct field_reading decode_field(const struct decoder *decoder, const struct storage *storage,
                                  struct bytes bytes)
{
    if (is_masked(decoder->message, bytes))
        return (struct field_reading){value_null(), NULL};
    if (storage->kind == ITEM_VARYING)
        return decode_varying(decoder, storage, bytes);
    if (bytes.length < (storage->kind == ITEM_TEXT ? 1 : storage->size))
        return (struct field_reading){value_null(), NULL};
    switch (storage->kind) {
    case ITEM_ZONED:
    case ITEM_PACKED:
        return decode_decimal(decoder, storage, bytes);
    case ITEM_BINARY:
        return (struct field_reading){binary_value(decoder, storage, bytes), NULL};
    case ITEM_FLOAT:
        return decode_float(decoder, bytes);
    default:
        return decode_text(decoder, storage, bytes);
    }
}

const char *decode_fault(const struct decoder *decoder, const struct storage *storage,
                         struct bytes bytes)
{
    struct number number;
    if (is_masked(decoder->message, bytes))
        return NULL;
    if (storage->kind == ITEM_ZONED || storage->kind == ITEM_PACKED)
        return bytes.length < storage->size ? NULL : read_decimal(decoder, storage, bytes, &number);
    bool can_fail =
        storage->kind == ITEM_VARYING || storage->kind == ITEM_FLOAT || storage->ccsid != 0;
    return can_fail ? decode_field(decoder, storage, bytes).fault : NULL;
}
