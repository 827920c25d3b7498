#include "core/mq/value.h"

#include <errno.h>
#include <float.h>
#include <math.h>

#include "core/base/hex.h"

const struct type_info value_types[] = {
    {TYPE_STRING, "string", "string", 0},
    {TYPE_INT32, "int32", "i4", 4},
    {TYPE_INT64, "int64", "i8", 8},
    {TYPE_BOOLEAN, "boolean", "boolean", 4},
    {TYPE_FLOAT64, "float64", "r8", 8},
    {TYPE_FLOAT32, "float32", "r4", 4},
    {TYPE_INT16, "int16", "i2", 2},
    {TYPE_INT8, "int8", "i1", 1},
    {TYPE_BYTES, "byte_string", "bin.hex", 0},
    {TYPE_NULL, "null", NULL, 0},
};

const size_t value_type_count = COUNT_OF(value_types);

const struct type_info *type_info(int64_t type)
{
    for (size_t i = 0; i < COUNT_OF(value_types); i++)
        if (value_types[i].type == type)
            return &value_types[i];
    return NULL;
}

const struct type_info *type_of_dt(struct text dt)
{
    for (size_t i = 0; i < COUNT_OF(value_types); i++)
        if (value_types[i].dt && text_char(dt, 0) == value_types[i].dt[0] &&
            text_is(dt, value_types[i].dt))
            return &value_types[i];
    return text_is(dt, "int") ? type_info(TYPE_INT64) : NULL;
}

bool type_holds(enum value_type type, int64_t integer)
{
    int64_t largest = type == TYPE_INT8    ? INT8_MAX
                      : type == TYPE_INT16 ? INT16_MAX
                      : type == TYPE_INT32 ? INT32_MAX
                                           : INT64_MAX;
    return integer <= largest && integer >= -largest - 1;
}

static double read_real(enum value_type type, const char *string, char **end)
{
    return type == TYPE_FLOAT32 ? strtof(string, end) : strtod(string, end);
}

/* Java writes NaN and Infinity, which strtod() reads too. Hex floats are C's alone. */
static bool parse_real(struct text text, struct arena *arena, struct value *value)
{
    const char *string = arena_copy(arena, text).at;
    char *end;
    errno = 0;
    value->real = read_real(value->type, string, &end);
    bool overflowed = errno == ERANGE && isinf(value->real);
    return text.length > 0 && end == string + text.length && !overflowed && !strpbrk(string, "xX");
}

static bool parse_boolean(struct text text, struct value *value)
{
    value->integer = text_is(text, "1") || text_is_any_case(text, "true");
    return value->integer || text_is(text, "0") || text_is_any_case(text, "false");
}

static bool parse_bytes(struct text text, struct arena *arena, struct value *value)
{
    size_t start = arena->draft.length;
    bool fit = hex_decode(&arena->draft, text);
    value->bytes = text_bytes(arena_finish(arena, start));
    return fit;
}

bool value_parse(enum value_type type, struct text text, struct arena *arena, struct value *value)
{
    *value = (struct value){.type = type};
    if (type == TYPE_STRING) {
        value->text = text;
        return true;
    }
    text = text_trimmed(text);
    if (type_is_integer(type))
        return text_to_integer(text, &value->integer) && type_holds(type, value->integer);
    if (type_is_real(type))
        return parse_real(text, arena, value);
    if (type == TYPE_BOOLEAN)
        return parse_boolean(text, value);
    return type == TYPE_BYTES ? parse_bytes(text, arena, value) : text.length == 0;
}

/* Tries the digits that the type always keeps, then more until the text reads back. */
static void format_real(struct buffer *out, struct value value)
{
    size_t start = out->length;
    for (int digits = value.type == TYPE_FLOAT32 ? FLT_DIG : DBL_DIG;; digits++) {
        out->length = start;
        buffer_format(out, "%.*g", digits, value.real);
        if (!isfinite(value.real) || digits == DBL_DECIMAL_DIG ||
            read_real(value.type, buffer_string(out) + start, NULL) == value.real)
            return;
    }
}

void value_format(struct buffer *out, struct value value)
{
    if (value.type == TYPE_STRING)
        buffer_add_text(out, value.text);
    else if (value.type == TYPE_BYTES)
        hex_encode(out, value.bytes);
    else if (value.type == TYPE_BOOLEAN)
        buffer_add_string(out, value.integer ? "true" : "false");
    else if (type_is_integer(value.type))
        buffer_add_integer(out, value.integer);
    else if (type_is_real(value.type))
        format_real(out, value);
}

struct text value_as_text(struct value value, struct arena *arena)
{
    if (value.type == TYPE_STRING)
        return value.text;
    /* Most numbers in a header have one digit. */
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    if (type_is_integer(value.type) && value.integer >= 0 && value.integer <= 9)
        return (struct text){digits[value.integer], 1};
    size_t start = arena->draft.length;
    value_format(&arena->draft, value);
    return arena_finish(arena, start);
}
