/* From one token to a literal or a name. */
#include "core/base/decimal.h"
#include "core/base/hex.h"
#include "core/property/lookup.h"
#include "core/query/selector/parser.h"
#include "core/text/spelling.h"
#include "core/text/utf8.h"

static struct text without_suffix(struct text numeral, const char *suffixes)
{
    bool has_suffix = strchr(suffixes, numeral.at[numeral.length - 1]) != NULL;
    return text_slice(numeral, 0, numeral.length - has_suffix);
}

static bool read_integer(struct expression *literal, struct text digits, unsigned base,
                         bool negative)
{
    uint64_t magnitude = 0;
    for (size_t i = 0; i < digits.length; i++) {
        int digit = hex_digit(digits.at[i]);
        if (digit < 0 || digit >= (int)base)
            return false;
        literal->is_oversized |= __builtin_mul_overflow(magnitude, base, &magnitude) ||
                                 __builtin_add_overflow(magnitude, digit, &magnitude);
    }
    literal->is_oversized |= magnitude > (uint64_t)INT64_MAX + negative;
    literal->is_octal = base == 8 && magnitude >= 8;
    literal->value = value_integer(TYPE_INT64, (int64_t)(negative ? -magnitude : magnitude));
    return digits.length > 0;
}

static struct text with_sign(struct selector_parser *parser, struct text digits, bool negative)
{
    return arena_format(parser->arena, "%s%.*s", negative ? "-" : "", TEXT_ARGS(digits));
}

static bool read_numeral(struct selector_parser *parser, struct expression *literal,
                         struct text numeral, bool negative)
{
    struct text digits = without_suffix(numeral, "Ll");
    if (text_starts_with_any_case(numeral, TEXT("0x")))
        return read_integer(literal, text_from(digits, 2), 16, negative);
    if (strpbrk(arena_copy(parser->arena, numeral).at, ".Ee")) {
        literal->digits = with_sign(parser, without_suffix(numeral, "FfDd"), negative);
        return decimal_is_valid(literal->digits) &&
               value_parse(TYPE_FLOAT64, literal->digits, parser->arena, &literal->value);
    }
    if (numeral.at[0] == '0')
        return read_integer(literal, digits, 8, negative);
    literal->digits = with_sign(parser, digits, negative);
    return read_integer(literal, digits, 10, negative);
}

bool operand_number(struct selector_parser *parser, struct expression *literal, struct text numeral,
                    bool negative)
{
    int64_t number;
    if (read_numeral(parser, literal, numeral, negative))
        return true;
    if (literal->value.type == TYPE_FLOAT64)
        return REFUSE(parser, numeral, "the number is too large for a float");
    if (text_to_integer(numeral, &number))
        return REFUSE(parser, numeral, "a number that starts with 0 is octal; write %lld",
                      (long long)number);
    return REFUSE(parser, numeral, "this is not a number; text goes in single quotes");
}

struct text operand_string(struct selector_parser *parser, struct text written)
{
    struct buffer *out = &parser->arena->draft;
    size_t start = out->length;
    for (size_t i = 1; i + 1 < written.length; i += written.at[i] == '\'' ? 2 : 1)
        buffer_add_byte(out, (uint8_t)written.at[i]);
    return arena_finish(parser->arena, start);
}

bool operand_bytes(struct selector_parser *parser, struct expression *literal)
{
    struct text inside = text_slice(literal->written, 1, literal->written.length - 2);
    if (!text_starts_with_any_case(inside, TEXT("0x")))
        return REFUSE(parser, literal->written,
                      "double quotes hold only bytes, as \"0x0AFC\"; for text, write '%.*s'",
                      TEXT_ARGS(inside));
    if (!value_parse(TYPE_BYTES, text_from(inside, 2), parser->arena, &literal->value) ||
        literal->value.bytes.length == 0 || 2 * literal->value.bytes.length != inside.length - 2)
        return REFUSE(parser, literal->written, "one or more pairs of hex digits must follow 0x");
    return true;
}

/* The body's field that the name would be if its hyphens were no minus signs; or empty. */
static struct text hyphenated_field(struct selector_parser *parser, struct text written)
{
    struct text rest = text_from(parser->source, (size_t)(written.at - parser->source.at));
    size_t length = written.length;
    if (!text_starts_with_any_case(written, TEXT("Body.")) || text_char(rest, length) != '-')
        return TEXT("");
    while (name_is_word_byte(text_char(rest, length)) || text_char(rest, length) == '-')
        length++;
    struct text whole = text_slice(rest, 0, length);
    struct name name;
    struct error error;
    if (!name_parse(&name, whole, parser->options, parser->arena, &error))
        return TEXT("");
    if (!name_is_unchecked(&name))
        return whole;
    /* Any path would do, so Body.qty-1 and Body.total-Body.tax must be told from Body.order-id. */
    struct text after = text_from(whole, written.length + 1);
    bool is_subtraction =
        !ascii_is_letter(text_char(after, 0)) ||
        (name_parse(&name, written, parser->options, parser->arena, &error) &&
         !name_is_unchecked(&name)) ||
        (name_parse(&name, text_before(after, '-'), parser->options, parser->arena, &error) &&
         name.space != NAMESPACE_PROPERTY);
    return is_subtraction ? TEXT("") : whole;
}

static bool check_property_name(struct selector_parser *parser, struct text written)
{
    enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201F };
    uint32_t first = utf8_at(written, 0).code;
    if (first >= FIRST_CURLY_QUOTE && first <= LAST_CURLY_QUOTE)
        return REFUSE(parser, written, "the quotes are typographic ones; write ' instead");
    struct name_fault fault = property_name_check(written, NAME_TO_SELECT);
    return !fault.why || REFUSE(parser, written, "%c%s", fault.why[0] - 'A' + 'a', fault.why + 1);
}

static struct value read_nothing(const struct name *name, struct message *message)
{
    (void)name;
    (void)message;
    return value_null();
}

bool operand_name(struct selector_parser *parser, struct expression *name)
{
    struct text written = name->written;
    bool is_quoted = text_has_char(written, '`');
    if (is_quoted && parser->options->strict)
        return REFUSE(parser, written, "a queue manager takes no backticks");
    struct text field = hyphenated_field(parser, written);
    if (field.length > 0)
        return REFUSE(parser, field, "a name with a hyphen goes in backticks: `%.*s`",
                      TEXT_ARGS(field));
    struct error error;
    if (!name_parse(&name->name, name_unquoted(written, parser->arena), parser->options,
                    parser->arena, &error))
        return REFUSE(parser, written, "%s", error.message);
    name->kind = name->name.kind;
    /* These exist only inside IBM's JMS classes. */
    if (text_starts_with(written, TEXT("JMS_IBM_")))
        name->name.read = read_nothing;
    return name->kind != NAME_PROPERTY || is_quoted || check_property_name(parser, written);
}
