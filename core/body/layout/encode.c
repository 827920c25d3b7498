/* The inverse of decode.c. Nothing is rounded or cut: a value that does not fit is refused. */
#include "core/body/layout/encode.h"

#include "core/base/decimal.h"

enum { SIGN_PLUS = 0xC, SIGN_MINUS = 0xD, SIGN_UNSIGNED = 0xF, LOWEST_SIGN = 0xA };

static const char does_not_fit[] = "the value does not fit";

/* One field being written, at the end of the arena's draft. */
struct encoder {
    struct field_change *change;
    const struct decoder *decoder;
    const struct storage *storage;
    struct bytes old;
    struct buffer *out;
};

/* A number without its point. Each digit is from 0 to 9, and the lowest comes first. */
struct digits {
    uint8_t at[DIGIT_LIMIT + 1];
    size_t count;
    bool is_negative;
};

static const char *read_digits(const struct encoder *encoder, struct digits *digits)
{
    struct decimal number;
    *digits = (struct digits){0};
    if (encoder->change->removes)
        return NULL;
    if (!decimal_split(text_trimmed(encoder->change->value), &number))
        return "the value is not a number";
    if (number.sign == 0)
        return NULL;
    int64_t place = number.exponent + encoder->storage->scale;
    digits->is_negative = number.sign < 0;
    digits->count = (size_t)place;
    if (place > DIGIT_LIMIT || (digits->is_negative && encoder->storage->sign == SIGN_NONE))
        return does_not_fit;
    for (size_t i = 0; i < number.digits.length; i++) {
        if (number.digits.at[i] == '.')
            continue;
        if (--place < 0)
            return "the value has too many decimal places";
        digits->at[place] = (uint8_t)(number.digits.at[i] - '0');
    }
    return NULL;
}

/* IBM i writes F for plus, where z/OS writes C. */
static unsigned sign_nibble(const struct encoder *encoder, const struct digits *digits,
                            unsigned old)
{
    if (digits->is_negative)
        return SIGN_MINUS;
    return encoder->storage->sign == SIGN_NONE || old == SIGN_UNSIGNED ? SIGN_UNSIGNED : SIGN_PLUS;
}

/* The bytes are reversed only if the Encoding says so and the old sign is not at the usual end. */
static void add_packed(const struct encoder *encoder, const struct digits *digits)
{
    size_t size = encoder->storage->size;
    bool is_reversed =
        (encoder->decoder->encoding & ENCODING_DECIMAL_MASK) == ENCODING_DECIMAL_REVERSED &&
        (bytes_u8(encoder->old, size - 1) & 0xF) < LOWEST_SIGN;
    unsigned sign =
        sign_nibble(encoder, digits, bytes_u8(encoder->old, is_reversed ? 0 : size - 1) & 0xFU);
    for (size_t i = 0; i < size; i++) {
        size_t from_end = is_reversed ? i : size - 1 - i;
        unsigned low = from_end == 0 ? sign : digits->at[2 * from_end - 1];
        buffer_add_byte(encoder->out, (uint8_t)((unsigned)digits->at[2 * from_end] << 4 | low));
    }
}

/* In ASCII it is either an EBCDIC overpunch converted as text, or has the zone 0x70 for minus. */
static uint8_t signed_digit(const struct encoder *encoder, const struct digits *digits,
                            uint8_t digit, uint8_t old)
{
    static const char converted[] = "{ABCDEFGHI}JKLMNOPQR";
    if (codepage_is_ebcdic(encoder->decoder->page))
        return (uint8_t)(sign_nibble(encoder, digits, old >> 4) << 4 | digit);
    if (text_find_char(text_of(converted), 0, (char)old) != NOT_FOUND)
        return (uint8_t)converted[digit + (digits->is_negative ? 10 : 0)];
    return (uint8_t)((digits->is_negative ? 'p' : '0') + digit);
}

static bool has_separate_sign(const struct storage *storage)
{
    return storage->sign == SIGN_LEADING_SEPARATE || storage->sign == SIGN_TRAILING_SEPARATE;
}

static void add_zoned(const struct encoder *encoder, const struct digits *digits)
{
    enum { EBCDIC_ZERO = 0xF0, EBCDIC_PLUS = 0x4E, EBCDIC_MINUS = 0x60 };
    const struct storage *storage = encoder->storage;
    bool is_ebcdic = codepage_is_ebcdic(encoder->decoder->page);
    bool leads = storage->sign == SIGN_LEADING || storage->sign == SIGN_LEADING_SEPARATE;
    size_t sign_at = storage->sign == SIGN_NONE ? NOT_FOUND : leads ? 0 : storage->size - 1;
    size_t place = storage->size - has_separate_sign(storage);
    for (size_t i = 0; i < storage->size; i++) {
        uint8_t byte = is_ebcdic ? EBCDIC_PLUS : '+';
        if (i != sign_at)
            byte = (uint8_t)((is_ebcdic ? EBCDIC_ZERO : '0') + digits->at[--place]);
        else if (!has_separate_sign(storage))
            byte = signed_digit(encoder, digits, digits->at[--place], bytes_u8(encoder->old, i));
        else if (digits->is_negative)
            byte = is_ebcdic ? EBCDIC_MINUS : '-';
        buffer_add_byte(encoder->out, byte);
    }
}

static const char *add_binary(const struct encoder *encoder, const struct digits *digits)
{
    const struct storage *storage = encoder->storage;
    uint64_t largest = UINT64_MAX >> (64 - 8 * storage->size);
    uint64_t number = 0;
    if (storage->sign != SIGN_NONE)
        largest = largest / 2 + digits->is_negative;
    for (size_t i = digits->count; i > 0; i--) {
        if (number > (largest - digits->at[i - 1]) / 10)
            return does_not_fit;
        number = number * 10 + digits->at[i - 1];
    }
    buffer_add_binary(encoder->out, digits->is_negative ? -number : number, storage->size,
                      encoding_order(encoder->decoder->encoding));
    return NULL;
}

static const char *add_number(const struct encoder *encoder)
{
    const struct storage *storage = encoder->storage;
    struct digits digits;
    const char *fault = read_digits(encoder, &digits);
    if (fault || storage->kind == ITEM_BINARY)
        return fault ? fault : add_binary(encoder, &digits);
    size_t room = storage->kind == ITEM_PACKED ? 2 * storage->size - 1
                                               : storage->size - has_separate_sign(storage);
    if (digits.count > (storage->digits > 0 ? storage->digits : room))
        return does_not_fit;
    (storage->kind == ITEM_PACKED ? add_packed : add_zoned)(encoder, &digits);
    return NULL;
}

/* Zero is all zero bytes in every format. */
static const char *add_float(const struct encoder *encoder)
{
    int32_t encoding = encoder->decoder->encoding;
    int32_t format = encoding & ENCODING_FLOAT_MASK;
    size_t size = encoder->storage->size;
    struct value value = {.type = TYPE_FLOAT64, .real = 0};
    uint64_t bits;
    uint32_t short_bits;
    if (!encoder->change->removes && format > ENCODING_FLOAT_IEEE_REVERSED)
        return "only IEEE floats can be written";
    const char *fault =
        encoder->change->removes
            ? NULL
            : field_change_parse(encoder->change, size == sizeof bits ? TYPE_FLOAT64 : TYPE_FLOAT32,
                                 &value);
    if (fault)
        return fault;
    memcpy(&bits, &value.real, sizeof bits);
    if (size != sizeof bits) {
        memcpy(&short_bits, &(float){(float)value.real}, sizeof short_bits);
        bits = short_bits;
    }
    bool is_little =
        format ? format == ENCODING_FLOAT_IEEE_REVERSED : encoding_order(encoding) == ORDER_LITTLE;
    buffer_add_binary(encoder->out, bits, size, is_little ? ORDER_LITTLE : ORDER_BIG);
    return NULL;
}

/* Text or bytes, after their length if the field has one. Blanks pad text, and zeros bytes. */
static const char *add_characters(const struct encoder *encoder)
{
    const struct storage *storage = encoder->storage;
    struct field_change *change = encoder->change;
    struct buffer *out = encoder->out;
    enum byte_order order = encoding_order(encoder->decoder->encoding);
    bool is_text = storage_type(storage) == RECORD_TEXT;
    struct codepage *page = storage->ccsid == 0
                                ? encoder->decoder->page
                                : codepage_get(&change->message->pages, storage->ccsid, order);
    struct value value = value_bytes(BYTES(""));
    size_t start = out->length;
    size_t end = start + storage->size;
    buffer_add_repeated(out, 0, storage->prefix);
    const char *fault = change->removes ? NULL
                        : is_text       ? field_change_encode(change, page, change->value)
                                        : field_change_parse(change, TYPE_BYTES, &value);
    if (fault)
        return fault;
    buffer_add_bytes(out, value.bytes);
    if (storage->prefix > 0)
        bytes_store(out->at + start, (out->length - start - storage->prefix) >> storage->is_wide,
                    storage->prefix, order);
    while (out->length < end && is_text && page && codepage_encode(page, TEXT(" "), out))
        continue;
    buffer_add_repeated(out, 0, size_less(end, out->length));
    return out->length > end ? does_not_fit : NULL;
}

const char *encode_field(struct field_change *change, const struct record_step *step)
{
    struct arena *arena = &change->message->arena;
    const struct storage *storage = &step->item->storage;
    struct encoder encoder = {change, &step->record->decoder, storage, step->bytes, &arena->draft};
    size_t start = arena->draft.length;
    if (step->bytes.length < storage->size)
        return "the body ends inside the field";
    if (change->type)
        return "a field of a layout keeps its type";
    bool is_number =
        storage->kind == ITEM_ZONED || storage->kind == ITEM_PACKED || storage->kind == ITEM_BINARY;
    const char *fault = is_number                     ? add_number(&encoder)
                        : storage->kind == ITEM_FLOAT ? add_float(&encoder)
                                                      : add_characters(&encoder);
    if (!fault) {
        field_change_replace(change, step->range, start);
        return NULL;
    }
    arena->draft.length = start;
    return arena_format(arena, "%s; the field is %s", fault, storage->declared.at).at;
}
