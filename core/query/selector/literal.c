/* A literal that meets an added name is read as people write that name's values, or refused. */
#include "core/base/decimal.h"
#include "core/base/hex.h"
#include "core/mq/timestamp.h"
#include "core/query/selector/arithmetic.h"
#include "core/query/selector/parser.h"
#include "core/text/spelling.h"
#include "core/text/utf8.h"

/* A literal and what it is compared with. */
struct meeting {
    struct selector_parser *parser;
    struct expression *literal;
    const struct expression *subject;
    const struct fixed_field *field; /* the subject's, or NULL */
    bool for_equality;
};

/* Fails with "SUBJECT `is`". */
static bool refuse(const struct meeting *meeting, const char *is)
{
    return REFUSE(meeting->parser, meeting->literal->written, "%.*s %s",
                  TEXT_ARGS(meeting->subject->written), is);
}

static bool refuse_with(const struct meeting *meeting, const char *is, const char *quote,
                        struct text fix)
{
    return refuse(meeting, arena_format(meeting->parser->arena, "%s; write %s%.*s%s", is, quote,
                                        TEXT_ARGS(fix), quote)
                               .at);
}

static bool adapt_number(const struct meeting *meeting)
{
    struct expression *literal = meeting->literal;
    struct value value = literal->value;
    if (value.type == TYPE_STRING && (decimal_is_valid(value.text) || constant_named(value.text)))
        return refuse_with(meeting, "is a number, which takes no quotes", "", value.text);
    if (!is_number(value))
        return refuse(meeting, "is a number");
    if (meeting->subject->kind != NAME_DECIMAL && meeting->subject->kind != NAME_ANY)
        return true;
    if (literal->is_octal)
        return refuse(meeting, "is a decimal, but a number that starts with 0 is octal");
    literal->is_oversized &= literal->digits.length == 0;
    return true;
}

static bool require_text(const struct meeting *meeting, const char *is)
{
    const struct expression *literal = meeting->literal;
    if (literal->value.type == TYPE_STRING)
        return true;
    bool is_numeral = ascii_is_digit(text_char(literal->written, 0));
    return is_numeral ? refuse_with(meeting, is, "'", literal->written) : refuse(meeting, is);
}

static bool has_any(struct text text, const char *characters)
{
    for (; *characters; characters++)
        if (text_has_char(text, *characters))
            return true;
    return false;
}

/*
 * '2026-11-30' sorts before every date of 2026 in an MQMD, and '09:35' after every 09. Backticks
 * around the name insist, since a faulty program may have put anything there.
 */
static bool check_stamp(const struct meeting *meeting, struct text text)
{
    const struct fixed_field *field = meeting->field;
    if (!name_is_stamp(&meeting->subject->name) || !has_any(text, "-:/.") ||
        text_char(meeting->subject->written, 0) == '`')
        return true;
    return refuse(meeting, field->sense == SENSE_DATE
                               ? "is digits only, as '20261130'; or use Message.Time"
                               : "is digits only, as '09355902'; or use Message.Time");
}

static bool adapt_padded(const struct meeting *meeting)
{
    struct text text = meeting->literal->value.text = text_unpadded(meeting->literal->value.text);
    if (!check_stamp(meeting, text))
        return false;
    if (!meeting->for_equality || !meeting->field || utf8_count(text) <= meeting->field->size)
        return true;
    const struct constant *constant = constant_named(text);
    if (constant && constant->text)
        return refuse_with(meeting, "holds a constant's value, not its name", "", text);
    return refuse(meeting, arena_format(meeting->parser->arena, "holds at most %d characters",
                                        (int)meeting->field->size)
                               .at);
}

/* "MQDLH, MQRFH2" and "DLH RFH2" are the same chain. */
static bool adapt_headers(const struct meeting *meeting)
{
    struct arena *arena = meeting->parser->arena;
    struct text text = text_trimmed(meeting->literal->value.text);
    size_t start = arena->draft.length;
    for (size_t i = 0; i < text.length; i++) {
        bool starts_word = i == 0 || strchr(" ,%", text.at[i - 1]);
        if (starts_word && text_starts_with(text_from(text, i), TEXT("MQ")))
            i++;
        else if (text.at[i] != ',')
            buffer_add_byte(&arena->draft, (uint8_t)text.at[i]);
        else if (text_char(text, i + 1) != ' ')
            buffer_add_byte(&arena->draft, ' ');
    }
    meeting->literal->value.text = arena_finish(arena, start);
    return true;
}

/* Whether the digits of a time that may be cut short could be those of a real one. */
static bool is_possible_time(struct text time)
{
    enum { DATE_DIGITS = 8 };
    char digits[] = "2000010100000000";
    size_t count = 0;
    for (size_t i = 0; i < time.length && count < sizeof digits - 1; i++)
        if (ascii_is_digit(time.at[i]))
            digits[count++] = time.at[i];
    /* The least month or day that starts with this digit. */
    if ((count == 5 || count == 7) && digits[count - 1] != '0')
        digits[count] = '0';
    int64_t milliseconds;
    return count < 4 || timestamp_of((struct text){digits, DATE_DIGITS},
                                     text_of(digits + DATE_DIGITS), &milliseconds);
}

/* A blank may stand for the T. The evaluator takes the literal as a prefix, and a Z means UTC. */
static bool adapt_time(const struct meeting *meeting)
{
    static const char form[] = "0000-00-00T00:00:00.000000000";
    struct text text = meeting->literal->value.text;
    bool says_utc = text_last(text) == 'Z';
    meeting->literal->is_local = meeting->parser->options->local_time && !says_utc;
    text.length -= says_utc;
    bool fits = text.length > 0;
    for (size_t i = 0; fits && i < text.length; i++)
        fits = i < sizeof form - 1 &&
               (form[i] == '0' ? ascii_is_digit(text.at[i])
                               : text.at[i] == form[i] || (text.at[i] == ' ' && form[i] == 'T'));
    if (!fits)
        return refuse(meeting, "is a time: '2026-11-30T09:35:59.02', or the start of it");
    if (!is_possible_time(text))
        return REFUSE(meeting->parser, meeting->literal->written, "there is no such date or time");
    struct text time = text;
    struct text date = text_take(&time, ' ');
    meeting->literal->value.text =
        arena_format(meeting->parser->arena, "%.*s%s%.*s", TEXT_ARGS(date),
                     time.length > 0 ? "T" : "", TEXT_ARGS(time));
    return true;
}

static struct text without_id_prefix(struct text text)
{
    if (text_starts_with_any_case(text, TEXT("ID:")))
        return text_from(text, strlen("ID:"));
    return text_starts_with_any_case(text, TEXT("0x")) ? text_from(text, strlen("0x")) : text;
}

static bool adapt_bytes(const struct meeting *meeting)
{
    struct arena *arena = meeting->parser->arena;
    struct value *value = &meeting->literal->value;
    if (value->type != TYPE_BYTES && !require_text(meeting, "is bytes"))
        return false;
    if (value->type == TYPE_STRING &&
        !value_parse(TYPE_BYTES, without_id_prefix(value->text), arena, value))
        return refuse(meeting, "is bytes, written as pairs of hex digits");
    if (!meeting->for_equality || !meeting->field || value->bytes.length == meeting->field->size)
        return true;
    return refuse(
        meeting, arena_format(arena, "has %d hex digits, not %zu; for its start, use LIKE '414D%%'",
                              2 * meeting->field->size, 2 * value->bytes.length)
                     .at);
}

bool literal_adapt(struct selector_parser *parser, struct expression *literal,
                   const struct expression *subject, bool for_equality)
{
    const struct meeting meeting = {parser, literal, subject, subject->name.field, for_equality};
    switch (subject->kind) {
    case NAME_TEXT:
        return require_text(&meeting, "is text");
    case NAME_PADDED:
        return require_text(&meeting, "is text") && adapt_padded(&meeting);
    case NAME_HEADERS:
        return (literal->value.type == TYPE_STRING || refuse(&meeting, "is text, as 'DLH RFH2'")) &&
               adapt_headers(&meeting);
    case NAME_TIME:
        return require_text(&meeting, "is a time") && adapt_time(&meeting);
    case NAME_BYTES:
        return adapt_bytes(&meeting);
    case NAME_ANY:
        return !is_number(literal->value) || adapt_number(&meeting);
    default:
        return adapt_number(&meeting);
    }
}

/* Bytes are matched as upper-case hex. */
static bool adapt_hex_pattern(const struct meeting *meeting)
{
    struct arena *arena = meeting->parser->arena;
    struct text text = without_id_prefix(meeting->literal->value.text);
    size_t start = arena->draft.length;
    bool is_hex = true;
    for (size_t i = 0; i < text.length; i++) {
        is_hex &= hex_digit(text.at[i]) >= 0 || text.at[i] == '%' || text.at[i] == '_';
        buffer_add_byte(&arena->draft, (uint8_t)ascii_upper(text.at[i]));
    }
    meeting->literal->value.text = arena_finish(arena, start);
    return is_hex || refuse(meeting, "is bytes; its pattern takes hex digits, % and _");
}

/* A blank stands for the T here too. */
static void adapt_time_pattern(const struct meeting *meeting)
{
    struct arena *arena = meeting->parser->arena;
    struct text text = meeting->literal->value.text;
    size_t start = arena->draft.length;
    for (size_t i = 0; i < text.length; i++)
        buffer_add_byte(&arena->draft, text.at[i] == ' ' ? 'T' : (uint8_t)text.at[i]);
    meeting->literal->value.text = arena_finish(arena, start);
}

bool literal_adapt_pattern(struct selector_parser *parser, struct expression *pattern,
                           const struct expression *subject)
{
    const struct meeting meeting = {parser, pattern, subject, subject->name.field, false};
    if (subject->kind == NAME_BYTES)
        return adapt_hex_pattern(&meeting);
    if (subject->kind == NAME_HEADERS)
        return adapt_headers(&meeting);
    if (subject->kind == NAME_TIME)
        adapt_time_pattern(&meeting);
    return subject->kind != NAME_PADDED || adapt_padded(&meeting);
}
