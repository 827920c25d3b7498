#include "core/lesson/grade.h"

#include "core/lesson/answer.h"

static bool is_named(const struct node *node, struct text name)
{
    return text_equal(name, node->name) || (node->rpg_name && text_is(name, node->rpg_name));
}

size_t lesson_find_node(const struct outline *outline, struct text name)
{
    struct text inner = name;
    struct text outer = text_take(&inner, '.');
    bool is_inside = false;
    for (size_t i = 0; i < outline->nodes.count; i++) {
        const struct node *node = &outline->nodes.items[i];
        if (node->depth == 0)
            is_inside = is_named(node, outer);
        if (text_equal(node->reference, name) ||
            (node->depth == 0 ? is_named(node, name) : is_inside && is_named(node, inner)))
            return i;
    }
    return NOT_FOUND;
}

enum grade grade_answer(const struct step *step, struct text typed, struct text *explanation)
{
    enum grade grade = GRADE_WRONG;
    typed = text_trimmed(typed);
    *explanation = TEXT("");
    ARRAY_EACH (answer, &step->answers) {
        if (answer_matches(answer, typed))
            return GRADE_RIGHT;
        if (text_equal_any_case(typed, answer->expected))
            grade = GRADE_NEAR;
    }
    ARRAY_EACH (wrong, &step->wrong_answers) {
        if (answer_matches(wrong, typed) ||
            (grade == GRADE_WRONG && text_equal_any_case(typed, wrong->expected))) {
            *explanation = wrong->explanation;
            return GRADE_WRONG;
        }
    }
    return grade;
}

static bool has_value(const struct node *node, struct text value)
{
    struct arena arena = {0};
    struct answer actual = {.source = ANSWER_VALUE};
    answer_expect_node(&actual, node, &arena);
    bool is_same = answer_matches(&actual, value);
    arena_free(&arena);
    return is_same;
}

enum grade grade_cursor(const struct step *step, const struct outline *outline, size_t node,
                        struct text *explanation)
{
    size_t goal = lesson_find_node(outline, step->goal.name);
    *explanation = TEXT("");
    if (goal != NOT_FOUND &&
        (step->kind == STEP_FIND ? node == goal
                                 : has_value(&outline->nodes.items[goal], step->goal_value)))
        return GRADE_RIGHT;
    ARRAY_EACH (wrong, &step->wrong_answers)
        if (node == lesson_find_node(outline, wrong->operand.name))
            *explanation = wrong->explanation;
    return GRADE_WRONG;
}

void grade_explain_value(const struct step *step, const struct outline *outline, struct error *why)
{
    size_t goal = lesson_find_node(outline, step->goal.name);
    if (goal == NOT_FOUND) {
        error_format(why, "this message has no %.*s", TEXT_ARGS(step->goal.name));
        return;
    }
    struct text value = outline->nodes.items[goal].value;
    error_format(why, "%.*s is '%.*s', and the task needs '%.*s'%s", TEXT_ARGS(step->goal.name),
                 TEXT_ARGS(value), TEXT_ARGS(step->goal_value),
                 text_equal_any_case(value, step->goal_value) ? ". Capital letters matter" : "");
}

struct call_outcome outcome_of(const struct console_result *result)
{
    const struct inquiry_reply *reply = &result->reply;
    return (struct call_outcome){
        .call = result->call,
        .reason = result->reason,
        .property = reply->is_described ? reply->match.name : TEXT(""),
        .has_value = reply->has_value,
        .value = reply->has_value ? reply->value_bytes : (struct bytes){0},
        .ccsid = reply->has_ccsid ? result->after.returned_ccsid : 0,
    };
}

static bool has_wildcard(const struct call *call)
{
    return text_has_char(call->name, '%');
}

/* Region and usr.Region name the same property. */
static bool has_name(const struct call_outcome *made, const struct call_outcome *wanted,
                     struct error *why)
{
    bool is_synonym = !has_wildcard(&made->call) && !has_wildcard(&wanted->call) &&
                      wanted->property.length > 0 && text_equal(made->property, wanted->property);
    if (is_synonym || text_equal(made->call.name, wanted->call.name))
        return true;
    if (made->call.verb == VERB_DELETE && wanted->call.verb == VERB_DELETE)
        return FAIL(why, "that deleted %.*s, not %.*s", TEXT_ARGS(made->call.name),
                    TEXT_ARGS(wanted->call.name));
    return FAIL(why, "the name should be %.*s", TEXT_ARGS(wanted->call.name));
}

static bool has_verb(const struct call *made, const struct call *wanted, struct error *why)
{
    static const char *const names[VERB_COUNT] = {
        [VERB_FIRST] = "IPINQF", [VERB_NEXT] = "IPINQN",    [VERB_CURRENT] = "IPINQC",
        [VERB_SET] = "MQSETMP",  [VERB_DELETE] = "MQDLTMP", [VERB_RESET] = "a reset",
        [VERB_PUT] = "MQPUT",    [VERB_APP] = "app",
    };
    return made->verb == wanted->verb ||
           FAIL(why, "that was %s, and the task needs %s", names[made->verb], names[wanted->verb]);
}

/* A setting counts only if an option uses it. Buffer sizes count only through the outcome. */
static bool has_options(const struct call *made, const struct call *wanted, struct error *why)
{
    for (size_t i = 0; i < SWITCH_COUNT; i++) {
        int32_t option = (int32_t)call_switches[i].option;
        if ((made->options ^ wanted->options) & option)
            return FAIL(why, "%s should be %s", constant_find("MQIMPO", option)->rpg_name,
                        wanted->options & option ? "on" : "off");
    }
    if (wanted->options & IMPO_CONVERT_TYPE && made->type != wanted->type)
        return FAIL(why, "the task asks for another type");
    if (!(wanted->options & (IMPO_CONVERT_TYPE | IMPO_CONVERT_VALUE)))
        return true;
    if (made->ccsid != wanted->ccsid)
        return FAIL(why, "the task asks for another CCSID");
    return made->encoding == wanted->encoding || FAIL(why, "the task asks for another encoding");
}

static bool has_value_to_set(const struct call *made, const struct call *wanted, struct error *why)
{
    struct arena arena = {0};
    bool is_same =
        made->type == wanted->type && made->place == wanted->place &&
        text_equal(value_as_text(made->value, &arena), value_as_text(wanted->value, &arena));
    arena_free(&arena);
    return is_same || FAIL(why, "the task asks for another value, type or place");
}

static bool has_application(const struct call *made, const struct call *wanted, struct error *why)
{
    return (made->assigned == wanted->assigned && made->ccsid == wanted->ccsid &&
            made->keeps_variables == wanted->keeps_variables) ||
           FAIL(why, "the task asks for another setting of the application");
}

static bool has_result(const struct call_outcome *made, const struct call_outcome *wanted,
                       struct error *why)
{
    if (made->reason != wanted->reason)
        return FAIL(why, "the call should end with reason %d", (int)wanted->reason);
    if (!text_equal(made->property, wanted->property))
        return FAIL(why, "the call should reach %.*s", TEXT_ARGS(wanted->property));
    /* A short value buffer does not change the reason if the name's buffer is short too. */
    if (!made->has_value || !wanted->has_value || bytes_equal(made->value, wanted->value))
        return true;
    if (wanted->ccsid != 0 && made->ccsid != wanted->ccsid &&
        wanted->call.options & (IMPO_CONVERT_TYPE | IMPO_CONVERT_VALUE))
        return FAIL(why, "the value should come back in CCSID %d", (int)wanted->ccsid);
    return FAIL(why, "the property's value has been changed");
}

static bool is_equivalent(const struct call_outcome *made, const struct call_outcome *wanted,
                          struct error *why)
{
    const struct call *call = &wanted->call;
    if (verb_inquires(call->verb) && verb_inquires(made->call.verb))
        return has_name(made, wanted, why) && has_options(&made->call, call, why) &&
               has_verb(&made->call, call, why) && has_result(made, wanted, why);
    return has_verb(&made->call, call, why) && has_name(made, wanted, why) &&
           (call->verb != VERB_APP || has_application(&made->call, call, why)) &&
           (call->verb != VERB_SET || has_value_to_set(&made->call, call, why)) &&
           has_result(made, wanted, why);
}

/* The last call is tried last, so that `why` is about it. */
enum grade grade_call(const struct step *step, const struct console_result *result,
                      struct error *why)
{
    struct call_outcome made = outcome_of(result);
    enum grade grade = GRADE_WRONG;
    ARRAY_EACH (wanted, &step->outcomes)
        if (is_equivalent(&made, wanted, why))
            grade = wanted == ARRAY_LAST(&step->outcomes) ? GRADE_RIGHT : GRADE_NEAR;
    return grade;
}
