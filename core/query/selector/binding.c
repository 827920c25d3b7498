/*
 * Properties keep MQ's rules, under which a mistake just matches nothing. The type of an added name
 * is known beforehand, so there a mistake is either corrected or refused.
 */
#include "core/message/pcf.h"
#include "core/mq/constant.h"
#include "core/property/lookup.h"
#include "core/query/name_hint.h"
#include "core/query/selector/arithmetic.h"
#include "core/query/selector/parser.h"
#include "core/text/spelling.h"

/* Only values of one category can be compared. */
enum category { ANY_CATEGORY, NUMBERS, TEXTS, TIMES, BYTE_STRINGS, TRUTHS };

static const char *const category_names[] = {
    [NUMBERS] = "a number",   [TEXTS] = "text",           [TIMES] = "a time",
    [BYTE_STRINGS] = "bytes", [TRUTHS] = "true or false",
};

static enum category category_of(const struct expression *expression)
{
    static const enum category of_kind[] = {
        [NAME_PROPERTY] = ANY_CATEGORY,
        [NAME_NUMBER] = NUMBERS,
        [NAME_DECIMAL] = NUMBERS,
        [NAME_TEXT] = TEXTS,
        [NAME_PADDED] = TEXTS,
        [NAME_HEADERS] = TEXTS,
        [NAME_TIME] = TIMES,
        [NAME_BYTES] = BYTE_STRINGS,
        [NAME_ANY] = ANY_CATEGORY,
    };
    enum value_type type = expression->value.type;
    if (expression->operation == OP_NAME)
        return of_kind[expression->kind];
    if (expression->operation >= OP_COMPARE || type == TYPE_BOOLEAN)
        return TRUTHS;
    return type == TYPE_STRING ? TEXTS : type == TYPE_BYTES ? BYTE_STRINGS : NUMBERS;
}

static bool is_added(const struct expression *expression)
{
    return expression->kind != NAME_PROPERTY;
}

static bool is_property(const struct expression *expression)
{
    return expression->operation == OP_NAME && !is_added(expression);
}

static const struct property_key *key_of(const struct expression *property)
{
    return property->name.source;
}

static void hint(struct selector_parser *parser, const struct expression *subject,
                 const char *advice)
{
    buffer_format(&parser->selector->hints, "%.*s: %s\n", TEXT_ARGS(subject->written), advice);
}

/* Whether the word is written as constants are, and as properties seldom are. */
static bool looks_constant(struct text word)
{
    bool has_lower_case = false;
    for (size_t i = 0; i < word.length; i++)
        has_lower_case |= ascii_upper(word.at[i]) != word.at[i];
    bool has_prefix = text_starts_with_any_case(word, TEXT("MQ")) && text_has_char(word, '_');
    return !text_has_char(word, '`') && (has_prefix || !has_lower_case);
}

static bool refuse_constant(struct selector_parser *parser, struct text word,
                            const struct expression *other)
{
    struct spelling search = {.word = word};
    const char *groups = text_starts_with_any_case(word, TEXT("MQ")) ? NULL : other->name.groups;
    for (const struct constant *row = constants; row < constants + constant_count; row++)
        if (groups ? constant_is_among(row, groups)
                   : text_starts_with_any_case(word, text_of(row->group)))
            spelling_offer(&search, text_of(row->c_name));
    if (search.nearest.length > 0)
        return REFUSE(parser, word, "there is no constant %.*s; did you mean %s?", TEXT_ARGS(word),
                      search.nearest.at);
    if (category_of(other) != NUMBERS)
        return REFUSE(parser, word, "there is no constant %.*s; for text, write '%.*s'",
                      TEXT_ARGS(word), TEXT_ARGS(word));
    return REFUSE(parser, word, "there is no constant %.*s; for a property, write `%.*s`",
                  TEXT_ARGS(word), TEXT_ARGS(word));
}

/* These stand for as many zeros as the field holds. */
static bool is_empty_id(struct text word)
{
    static const char *const names[] = {"MQMI_NONE", "MQCI_NONE", "MQGI_NONE", "MQACT_NONE",
                                        "MINONE",    "CINONE",    "GINONE",    "ACNONE"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_is_any_case(word, names[i]))
            return true;
    return false;
}

/*
 * RPG's short names could as well be properties, so they and other letter cases count only beside
 * an added name. `other` is what the operand is compared or calculated with.
 */
static bool resolve_constant(struct selector_parser *parser, struct expression *operand,
                             const struct expression *other)
{
    if (!is_property(operand) || parser->options->strict)
        return true;
    const struct fixed_field *field = other->name.field;
    if (field && field->kind == FIXED_BYTES && is_empty_id(operand->written)) {
        operand->operation = OP_LITERAL;
        operand->value =
            value_bytes((struct bytes){arena_new(parser->arena, field->size, 1), field->size});
        return true;
    }
    const struct constant *constant = constant_named(operand->written);
    if (constant && (is_added(other) || text_is(operand->written, constant->c_name))) {
        operand->operation = OP_LITERAL;
        operand->is_constant = true;
        operand->value = constant->text ? value_text(text_of(constant->text))
                                        : value_integer(TYPE_INT32, constant->value);
        return true;
    }
    return !is_added(other) || !looks_constant(operand->written) ||
           refuse_constant(parser, operand->written, other);
}

bool bind_condition(struct selector_parser *parser, struct expression *condition)
{
    if (condition->kind == NAME_ANY)
        return REFUSE(parser, condition->written,
                      "%.*s is not a condition; compare it, as with = TRUE",
                      TEXT_ARGS(condition->written));
    if (is_added(condition))
        return REFUSE(parser, condition->written, "%.*s is %s, not a condition; compare it, as %s",
                      TEXT_ARGS(condition->written), category_names[category_of(condition)],
                      category_of(condition) == NUMBERS ? "with > 0" : "with = or IS NOT NULL");
    condition->wanted_types = TYPE_BOOLEAN;
    return true;
}

static bool bind_term(struct selector_parser *parser, struct expression *term,
                      const struct expression *arithmetic)
{
    if (!resolve_constant(parser, term, arithmetic))
        return false;
    term->wanted_types = TYPES_NUMBER;
    if (!is_added(arithmetic) || is_property(term) || term->kind == NAME_ANY)
        return true;
    if (category_of(term) != NUMBERS)
        return REFUSE(parser, term->written, "arithmetic needs numbers, and this is %s",
                      category_names[category_of(term)]);
    return term->operation != OP_LITERAL || literal_adapt(parser, term, arithmetic, false);
}

static bool is_exact(const struct expression *expression)
{
    return expression->kind == NAME_DECIMAL || expression->kind == NAME_ANY;
}

/*
 * Beside a body's decimal, all arithmetic is exact: 3 * 0.1 would otherwise go through a float,
 * and differ from a price of 0.30.
 */
static bool make_exact(struct selector_parser *parser, struct expression *operand)
{
    if (operand->operation != OP_ARITHMETIC || operand->kind == NAME_DECIMAL)
        return true;
    operand->kind = NAME_DECIMAL;
    return bind_arithmetic(parser, operand);
}

bool bind_arithmetic(struct selector_parser *parser, struct expression *arithmetic)
{
    for (const struct expression *term = arithmetic->operands; term; term = term->sibling)
        if (is_added(term) && arithmetic->kind != NAME_DECIMAL)
            arithmetic->kind = is_exact(term) ? NAME_DECIMAL : NAME_NUMBER;
    for (struct expression *term = arithmetic->operands; term; term = term->sibling)
        if ((arithmetic->kind == NAME_DECIMAL && !make_exact(parser, term)) ||
            !bind_term(parser, term, arithmetic))
            return false;
    return true;
}

static struct value read_delivery_mode(const struct name *name, struct message *message)
{
    enum { NON_PERSISTENT = 1, PERSISTENT = 2 };
    struct value mode;
    property_lookup(name->source, message, &mode);
    if (!type_is_integer(mode.type) ||
        (mode.integer != PERSISTENT && mode.integer != NON_PERSISTENT))
        return mode;
    return value_text(mode.integer == PERSISTENT ? TEXT("PERSISTENT") : TEXT("NON_PERSISTENT"));
}

/* Notes what type a property would need. JMSDeliveryMode can be a number or a word. */
static void want(struct expression *property, enum category category)
{
    static const unsigned types[] = {
        [ANY_CATEGORY] = TYPES_ALL, [NUMBERS] = TYPES_NUMBER,    [TEXTS] = TYPE_STRING,
        [TIMES] = TYPE_STRING,      [BYTE_STRINGS] = TYPE_BYTES, [TRUTHS] = TYPE_BOOLEAN,
    };
    property->wanted_types = types[category];
    if (category == TEXTS && text_is(property->name.spelling, "JMSDeliveryMode"))
        property->name.read = read_delivery_mode;
}

static void bind_property(struct selector_parser *parser, struct expression *property,
                          struct expression *other, bool for_equality)
{
    const struct fixed_field *field = key_of(property)->field;
    enum category category = category_of(other);
    want(property, category);
    if (is_added(other))
        return;
    if (is_number(other->value) &&
        (float)number_as_real(other->value) != number_as_real(other->value))
        other->rounded_by = property;
    if (!for_equality && category != NUMBERS && category != ANY_CATEGORY)
        hint(parser, property, "MQ orders only numbers, so this comparison is never true");
    else if (field && field->kind == FIXED_TEXT && other->value.type == TYPE_STRING &&
             other->value.text.length < field->size)
        hint(parser, property, "it keeps its padding; the same name without Root. does not");
}

/* Binds one side of a comparison to the other. */
static bool bind_side(struct selector_parser *parser, struct expression *side,
                      struct expression *other, bool for_equality)
{
    if (is_property(side)) {
        bind_property(parser, side, other, for_equality);
        return true;
    }
    if (!is_added(other))
        return true;
    if (side->operation == OP_LITERAL)
        return literal_adapt(parser, side, other, for_equality);
    return category_of(side) == category_of(other) || side->kind == NAME_ANY ||
           other->kind == NAME_ANY ||
           REFUSE(parser, side->written, "this is %s, but %.*s is %s",
                  category_names[category_of(side)], TEXT_ARGS(other->written),
                  category_names[category_of(other)]);
}

static enum name_kind domain_of(const struct expression *a, const struct expression *b)
{
    if (a->kind == NAME_ANY || b->kind == NAME_ANY)
        return NAME_ANY;
    enum name_kind domain = is_added(a) && b->kind != NAME_DECIMAL ? a->kind : b->kind;
    return domain == NAME_TIME && (is_property(a) || is_property(b)) ? NAME_TEXT : domain;
}

static bool share_exactness(struct selector_parser *parser, struct expression *operands)
{
    bool has_decimal = false;
    for (const struct expression *operand = operands; operand; operand = operand->sibling)
        has_decimal |= is_exact(operand);
    for (struct expression *operand = operands; has_decimal && operand; operand = operand->sibling)
        if (!make_exact(parser, operand))
            return false;
    return true;
}

/* Whether any operand is a name, at any depth. On the way it notes the first constant. */
static bool has_name(const struct expression *operands, const struct expression **constant)
{
    for (const struct expression *operand = operands; operand; operand = operand->sibling) {
        if (operand->operation == OP_NAME || has_name(operand->operands, constant))
            return true;
        if (operand->is_constant && !*constant)
            *constant = operand;
    }
    return false;
}

/* MQIAMO_PUTS > 100 looks like a test of a field, but has the same result for every message. */
static bool check_has_field(struct selector_parser *parser, const struct expression *comparison)
{
    const struct expression *constant = NULL;
    if (has_name(comparison->operands, &constant) || !constant)
        return true;
    struct text word = constant->written;
    if (pcf_names_parameter(constant_named(word)))
        return REFUSE(parser, word, "%.*s is a constant, not a field; did you mean Body.%.*s?",
                      TEXT_ARGS(word), TEXT_ARGS(word));
    struct text field = name_hint_field(constant_named(word), parser->arena);
    if (field.length > 0)
        return REFUSE(parser, word, "%.*s is a constant, not a field; did you mean %s = %.*s?",
                      TEXT_ARGS(word), field.at, TEXT_ARGS(word));
    return REFUSE(parser, word, "%.*s is a constant, not a field; for a property, write `%.*s`",
                  TEXT_ARGS(word), TEXT_ARGS(word));
}

bool bind_comparison(struct selector_parser *parser, struct expression *comparison)
{
    struct expression *first = comparison->operands;
    bool for_equality =
        comparison->operation == OP_IN || (comparison->relations & (IS_SAME | IS_OTHER));
    if (!share_exactness(parser, first))
        return false;
    for (struct expression *other = first->sibling; other; other = other->sibling) {
        if ((comparison->operation != OP_IN && !resolve_constant(parser, first, other)) ||
            !resolve_constant(parser, other, first) ||
            !bind_side(parser, other, first, for_equality) ||
            !bind_side(parser, first, other, for_equality))
            return false;
        other->domain = domain_of(first, other);
    }
    return check_has_field(parser, comparison);
}

void bind_null_test(struct selector_parser *parser, struct expression *test)
{
    const struct expression *subject = test->operands;
    if (!test->is_negated && is_added(subject) && category_of(subject) == TEXTS)
        hint(parser, subject, "blank text is not NULL; compare it with ''");
}

bool bind_pattern(struct selector_parser *parser, struct expression *like,
                  struct expression *pattern)
{
    struct expression *subject = like->operands;
    if (strpbrk(pattern->value.text.at, "*?"))
        hint(parser, pattern, "the wildcards of LIKE are % and _, not * and ?");
    if (!is_added(subject)) {
        want(subject, TEXTS);
        return true;
    }
    if (category_of(subject) == NUMBERS)
        return REFUSE(parser, subject->written, "LIKE needs text, and %.*s is a number",
                      TEXT_ARGS(subject->written));
    struct text text = pattern->value.text;
    like->is_local =
        subject->kind == NAME_TIME && parser->options->local_time && text_last(text) != 'Z';
    return literal_adapt_pattern(parser, pattern, subject);
}
