/* The first name is tried as the body is read. Each other name is read once, before it. */
#include "core/query/selector/occurrences.h"

#include "core/query/selector/selector.h"
#include "core/query/selector/sorted_values.h"

struct trial {
    const struct expression *comparison;
    evaluator *test;
    struct scope scope;
    const struct sorted_values *sorted; /* of the second name, if two are compared; or NULL */
    size_t tries_left;                  /* each value adds one, so that linear work never ends it */
    struct value result;
};

struct value occurrences_value(const struct expression *name, const struct scope *scope)
{
    if (name == scope->name)
        return scope->value;
    ARRAY_EACH (other, &scope->others)
        if (name == other->name)
            return other->values.items[other->at];
    return name_value(&name->name, scope->message);
}

static void find_names(struct scope *scope, const struct expression *operands)
{
    for (const struct expression *operand = operands; operand; operand = operand->sibling) {
        bool may_repeat = operand->operation == OP_NAME && operand->name.each;
        if (operand->operation == OP_ARITHMETIC)
            find_names(scope, operand->operands);
        else if (may_repeat && !scope->name)
            scope->name = operand;
        else if (may_repeat)
            ARRAY_PUSH(&scope->others, (struct occurrences){.name = operand});
    }
}

/* False after the last combination, when all are back at their first values. */
static bool next_combination(struct scope *scope)
{
    ARRAY_EACH (other, &scope->others) {
        if (++other->at < other->values.count)
            return true;
        other->at = 0;
    }
    return false;
}

/* Returns false once the result is true, or the tries are used up. */
static bool try_combinations(struct trial *trial)
{
    do {
        if (trial->tries_left-- == 0) {
            *trial->scope.gave_up = true;
            trial->result = value_null();
            return false;
        }
        struct value result = trial->test(trial->comparison, &trial->scope);
        if (result.type == TYPE_NULL)
            continue;
        trial->result = result;
        if (result.integer)
            return false;
    } while (next_combination(&trial->scope));
    return true;
}

/* Of the second name's sorted values, only a few need to be tried. False if it has none. */
static bool choose_candidates(struct trial *trial)
{
    struct occurrences *other = trial->scope.others.items;
    struct value candidates[CANDIDATE_LIMIT];
    size_t count = sorted_values_candidates(trial->sorted, trial->scope.value, candidates);
    other->values.count = 0;
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&other->values, candidates[i]);
    trial->tries_left += count;
    return count > 0;
}

static bool try_value(void *context, const struct field *field)
{
    struct trial *trial = context;
    trial->scope.value = field->value;
    trial->tries_left++;
    return (!trial->sorted || choose_candidates(trial)) && try_combinations(trial);
}

static void visit_values(const struct expression *name, struct message *message,
                         bool (*visit)(void *, const struct field *), void *context)
{
    name->name.each(&name->name, message, (struct field_visitor){visit, context, false});
}

static bool keep_value(void *context, const struct field *field)
{
    struct occurrences *occurrences = context;
    ARRAY_PUSH(&occurrences->values, field->value);
    return true;
}

/* False if one of them does not occur. */
static bool read_others(struct trial *trial)
{
    ARRAY_EACH (other, &trial->scope.others) {
        visit_values(other->name, trial->scope.message, keep_value, other);
        if (other->values.count == 0)
            return false;
        trial->tries_left += other->values.count;
    }
    return true;
}

static bool compares_two_names(const struct expression *comparison)
{
    const struct expression *first = comparison->operands;
    const struct expression *other = first->sibling;
    return comparison->operation == OP_COMPARE && first->name.may_repeat &&
           other->name.may_repeat && first->kind == other->kind;
}

static void run_trial(struct trial *trial)
{
    const struct expression *first = trial->scope.name;
    struct sorted_values sorted;
    bool may_sort = compares_two_names(trial->comparison);
    if (may_sort && sorted_values_read(&sorted, &first->sibling->name, trial->scope.message))
        trial->sorted = &sorted;
    if (trial->sorted || read_others(trial))
        visit_values(first, trial->scope.message, try_value, trial);
    trial->sorted = NULL;
    if (may_sort)
        sorted_values_free(&sorted);
}

struct value occurrences_test_any(const struct expression *comparison, const struct scope *scope,
                                  evaluator *test)
{
    struct trial trial = {comparison, test,
                          .scope = {.message = scope->message, .gave_up = scope->gave_up},
                          .tries_left = SELECTOR_COMBINATION_LIMIT, .result = value_null()};
    find_names(&trial.scope, comparison->operands);
    if (!trial.scope.name)
        return test(comparison, &trial.scope);
    run_trial(&trial);
    ARRAY_EACH (other, &trial.scope.others)
        ARRAY_FREE(&other->values);
    ARRAY_FREE(&trial.scope.others);
    return trial.result;
}
