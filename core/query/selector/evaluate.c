/* Follows IBM's "Selection behavior", and the three-valued logic of JMS selectors. */
#include <math.h>

#include "core/base/decimal.h"
#include "core/base/sort.h"
#include "core/field/each.h"
#include "core/mq/local_time.h"
#include "core/query/selector/arithmetic.h"
#include "core/query/selector/occurrences.h"

static struct value evaluate(const struct expression *expression, const struct scope *scope);

static struct value truth(bool holds)
{
    return value_integer(TYPE_BOOLEAN, holds);
}

static enum relation relation_of(int order)
{
    return order < 0 ? IS_LESS : order > 0 ? IS_GREATER : IS_EQUAL;
}

/* A layout's short float equals the literal that it is shown as; a property's need not. */
static enum relation relate_numbers(struct value a, struct value b, enum name_kind domain)
{
    if (type_is_integer(a.type) && type_is_integer(b.type))
        return relation_of(COMPARE(a.integer, b.integer));
    double x = number_as_real(a);
    double y = number_as_real(b);
    if (domain == NAME_NUMBER && (a.type == TYPE_FLOAT32 || b.type == TYPE_FLOAT32) &&
        (float)x == (float)y && isfinite((float)x))
        return IS_EQUAL;
    return x < y ? IS_LESS : x > y ? IS_GREATER : x == y ? IS_EQUAL : IS_OTHER;
}

/* A whole time ends in Z, and is read as if zeros followed; a prefix sets the precision. */
static enum relation relate_times(struct text a, struct text b)
{
    struct text whole_a = text_before(a, 'Z');
    struct text whole_b = text_before(b, 'Z');
    size_t length = whole_a.length == a.length   ? a.length
                    : whole_b.length == b.length ? b.length
                                                 : size_max(whole_a.length, whole_b.length);
    for (size_t i = 0; i < length; i++) {
        int x = i < whole_a.length ? a.at[i] : '0';
        int y = i < whole_b.length ? b.at[i] : '0';
        if (x != y)
            return relation_of(x - y);
    }
    return IS_EQUAL;
}

/* Neither is null. */
static enum relation relate(struct value a, struct value b, enum name_kind domain)
{
    if (is_number(a) && is_number(b))
        return relate_numbers(a, b, domain);
    if (a.type != b.type)
        return IS_UNLIKE;
    if (a.type == TYPE_BOOLEAN)
        return a.integer == b.integer ? IS_SAME : IS_OTHER;
    if (domain == NAME_TIME)
        return relate_times(a.text, b.text);
    struct bytes x = a.type == TYPE_BYTES ? a.bytes : text_bytes(a.text);
    struct bytes y = b.type == TYPE_BYTES ? b.bytes : text_bytes(b.text);
    if (domain == NAME_PROPERTY)
        return bytes_equal(x, y) ? IS_SAME : IS_OTHER;
    return relation_of(bytes_compare(x, y));
}

/* The value spelt as an exact number; empty if it is none. */
static struct text decimal_of(const struct expression *expression, struct value value,
                              const struct scope *scope)
{
    if (expression->digits.length > 0)
        return expression->digits;
    if (expression->kind == NAME_ANY && value.type == TYPE_STRING)
        return text_trimmed(value.text);
    if (expression->kind != NAME_DECIMAL && !is_number(value))
        return TEXT("");
    return value_as_text(value, &scope->message->arena);
}

/* Text that came in quotes, or from a field that always holds text. */
static bool is_plain_text(const struct expression *expression, struct value value)
{
    return value.type == TYPE_STRING && expression->kind != NAME_ANY &&
           expression->kind != NAME_DECIMAL;
}

/*
 * For a field of any type. Two numbers are ordered as numbers, but text in quotes equals only the
 * same text, so that '007' is not 7. Bytes and booleans compare as they are shown, in any case.
 */
static enum relation relate_any(const struct expression *first, struct value a,
                                const struct expression *other, struct value b,
                                const struct scope *scope)
{
    struct text x = value_as_text(a, &scope->message->arena);
    struct text y = value_as_text(b, &scope->message->arena);
    if ((a.type | b.type) & (TYPE_BYTES | TYPE_BOOLEAN))
        return text_equal_any_case(text_trimmed(x), text_trimmed(y)) ? IS_SAME : IS_OTHER;
    bool is_text_a = is_plain_text(first, a), is_text_b = is_plain_text(other, b);
    struct text m = is_text_a ? x : decimal_of(first, a, scope);
    struct text n = is_text_b ? y : decimal_of(other, b, scope);
    if (decimal_is_valid(m) && decimal_is_valid(n)) {
        int order = decimal_compare(m, n);
        if (order != 0 || !(is_text_a || is_text_b))
            return relation_of(order);
    } else if (!is_text_a && !is_text_b && (first->kind != NAME_ANY || other->kind != NAME_ANY)) {
        return IS_OTHER; /* a number, and text that is none */
    }
    return relation_of(bytes_compare(text_bytes(x), text_bytes(y)));
}

/* A time is moved to the zone of the literal that it meets. */
static struct value in_zone_of(const struct expression *literal, struct value value,
                               const struct scope *scope)
{
    if (!literal->is_local || value.type != TYPE_STRING)
        return value;
    return value_text(local_time_shifted(value.text, &scope->message->arena));
}

/* How the first operand, of value `a`, stands to another. False if either is null. */
static bool compare(const struct expression *first, struct value a, const struct expression *other,
                    const struct scope *scope, enum relation *relation)
{
    struct value b = evaluate(other, scope);
    if (a.type == TYPE_NULL || b.type == TYPE_NULL)
        return false;
    if (other->domain == NAME_TIME) {
        a = in_zone_of(other, a, scope);
        b = in_zone_of(first, b, scope);
    }
    if (other->domain != NAME_DECIMAL) {
        *relation = other->domain == NAME_ANY ? relate_any(first, a, other, b, scope)
                                              : relate(a, b, other->domain);
        return true;
    }
    struct text x = decimal_of(first, a, scope);
    struct text y = decimal_of(other, b, scope);
    *relation =
        decimal_is_valid(x) && decimal_is_valid(y) ? relation_of(decimal_compare(x, y)) : IS_UNLIKE;
    return true;
}

static struct value of_literal(const struct expression *expression, const struct scope *scope)
{
    (void)scope;
    return expression->value;
}

static struct value of_arithmetic(const struct expression *expression, const struct scope *scope)
{
    const struct expression *operand = expression->operands;
    struct value total = evaluate(operand, scope);
    bool is_exact = expression->kind == NAME_DECIMAL;
    if (is_exact)
        total = value_text(decimal_of(operand, total, scope));
    while ((operand = operand->sibling) && total.type != TYPE_NULL) {
        struct value value = evaluate(operand, scope);
        total = is_exact
                    ? arithmetic_exact(total.text, operand->sign, decimal_of(operand, value, scope),
                                       &scope->message->arena)
                    : arithmetic_java(total, operand->sign, value);
    }
    return total;
}

static struct value of_comparison(const struct expression *expression, const struct scope *scope)
{
    const struct expression *first = expression->operands;
    enum relation relation;
    if (!compare(first, evaluate(first, scope), first->sibling, scope, &relation))
        return value_null();
    return truth(relation & expression->relations);
}

/*
 * An added name that the message lacks gives UNKNOWN. With any other null operand, BETWEEN is false
 * and NOT BETWEEN is true, as in JMS 1.0.
 */
static struct value of_between_with_null(const struct expression *between,
                                         const struct scope *scope)
{
    for (const struct expression *part = between->operands; part; part = part->sibling)
        if (part->kind != NAME_PROPERTY && evaluate(part, scope).type == TYPE_NULL)
            return value_null();
    return truth(between->is_negated);
}

static struct value of_between(const struct expression *expression, const struct scope *scope)
{
    const struct expression *first = expression->operands;
    struct value value = evaluate(first, scope);
    enum relation to_low;
    enum relation to_high;
    if (!compare(first, value, first->sibling, scope, &to_low) ||
        !compare(first, value, first->sibling->sibling, scope, &to_high))
        return of_between_with_null(expression, scope);
    if (expression->is_negated)
        return truth(to_low == IS_LESS || to_high == IS_GREATER);
    return truth((to_low & (IS_GREATER | IS_EQUAL)) && (to_high & (IS_LESS | IS_EQUAL)));
}

static struct value of_in(const struct expression *expression, const struct scope *scope)
{
    const struct expression *first = expression->operands;
    struct value value = evaluate(first, scope);
    for (const struct expression *item = first->sibling; item; item = item->sibling) {
        enum relation relation;
        if (!compare(first, value, item, scope, &relation))
            return value_null();
        if (relation == IS_UNLIKE)
            return truth(false);
        if (relation & (IS_EQUAL | IS_SAME))
            return truth(!expression->is_negated);
    }
    return truth(expression->is_negated);
}

static struct value of_like(const struct expression *expression, const struct scope *scope)
{
    struct value value = in_zone_of(expression, evaluate(expression->operands, scope), scope);
    if (value.type == TYPE_NULL)
        return value;
    enum name_kind kind = expression->operands->kind;
    if (value.type != TYPE_STRING && kind != NAME_BYTES && kind != NAME_ANY)
        return truth(false);
    return truth(like_matches(&expression->pattern, value_as_text(value, &scope->message->arena)) !=
                 expression->is_negated);
}

static bool stop_unless_null(void *is_null, const struct field *field)
{
    return *(bool *)is_null = field->kind == FIELD_VALUE && field->value.type == TYPE_NULL;
}

/* A name with many occurrences is null if they all are. An object or a group is not null. */
static struct value of_is_null(const struct expression *expression, const struct scope *scope)
{
    const struct name *name = &expression->operands->name;
    bool is_null = true;
    if (expression->operands->operation == OP_NAME && name->each)
        name->each(name, scope->message, (struct field_visitor){stop_unless_null, &is_null, true});
    else
        is_null = evaluate(expression->operands, scope).type == TYPE_NULL;
    return truth(is_null != expression->is_negated);
}

/* A value that is neither a boolean nor null is false as a condition. */
static struct value condition_of(const struct expression *expression, const struct scope *scope)
{
    struct value value = evaluate(expression, scope);
    return value.type == TYPE_BOOLEAN || value.type == TYPE_NULL ? value : truth(false);
}

static struct value of_not(const struct expression *expression, const struct scope *scope)
{
    struct value value = condition_of(expression->operands, scope);
    return value.type == TYPE_NULL ? value : truth(!value.integer);
}

static struct value of_junction(const struct expression *expression, const struct scope *scope)
{
    bool decisive = expression->operation == OP_OR;
    struct value result = truth(!decisive);
    for (const struct expression *part = expression->operands; part; part = part->sibling) {
        struct value value = condition_of(part, scope);
        if (value.type == TYPE_NULL)
            result = value;
        else if ((value.integer != 0) == decisive)
            return value;
    }
    return result;
}

static struct value evaluate_once(const struct expression *expression, const struct scope *scope)
{
    static evaluator *const evaluators[] = {
        [OP_LITERAL] = of_literal,
        [OP_NAME] = occurrences_value,
        [OP_ARITHMETIC] = of_arithmetic,
        [OP_COMPARE] = of_comparison,
        [OP_BETWEEN] = of_between,
        [OP_IN] = of_in,
        [OP_LIKE] = of_like,
        [OP_IS_NULL] = of_is_null,
        [OP_NOT] = of_not,
        [OP_AND] = of_junction,
        [OP_OR] = of_junction,
    };
    return evaluators[expression->operation](expression, scope);
}

static uint32_t innermost_scope(const struct expression *expression, struct message *message)
{
    uint32_t scope = expression->operation == OP_NAME ? each_scope(&expression->name, message) : 0;
    for (const struct expression *part = expression->operands; part; part = part->sibling)
        scope = (uint32_t)size_max(scope, innermost_scope(part, message));
    return scope;
}

/* Under --each, what does not depend on the row is worked out once, since it may read all the body.
 */
static struct value evaluate(const struct expression *expression, const struct scope *scope)
{
    struct message *message = scope->message;
    if (expression->operation < OP_COMPARE || expression->operation > OP_LIKE)
        return evaluate_once(expression, scope);
    struct shared_result *shared =
        message && each_is_active(message)
            ? each_shared_result(message, expression, innermost_scope(expression, message))
            : NULL;
    if (!shared)
        return occurrences_test_any(expression, scope, evaluate_once);
    if (!shared->is_known)
        *shared =
            (struct shared_result){true, occurrences_test_any(expression, scope, evaluate_once)};
    return shared->value;
}

struct value expression_value(const struct expression *expression, struct message *message,
                              bool *gave_up)
{
    *gave_up = false;
    return evaluate(expression, &(struct scope){.message = message, .gave_up = gave_up});
}
