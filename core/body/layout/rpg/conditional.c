/* ILE RPG Reference, "Conditional compilation directives". */
#include "core/body/layout/rpg/conditional.h"

#include "core/body/layout/keyword.h"
#include "core/body/layout/model.h"

enum { NAME_LIMIT = 1000 }; /* later names stay unknown */

static enum compiled both(enum compiled a, enum compiled b)
{
    return a < b ? a : b;
}

static enum compiled opposite(enum compiled value)
{
    return COMPILED_YES - value;
}

enum compiled conditionals_state(const struct conditionals *conditionals)
{
    return conditionals->groups.count > 0 ? ARRAY_LAST(&conditionals->groups)->lines : COMPILED_YES;
}

static struct condition_name *find(const struct conditionals *conditionals, struct text name)
{
    ARRAY_EACH (each, &conditionals->names)
        if (text_equal_any_case(each->name, name))
            return each;
    return NULL;
}

static void define(struct conditionals *conditionals, struct text name, enum compiled value)
{
    struct condition_name *known = find(conditionals, name);
    enum compiled state = conditionals_state(conditionals);
    if (state == COMPILED_NO || (known && known->is_defined == value))
        return;
    if (known)
        known->is_defined = state == COMPILED_YES ? value : COMPILED_MAYBE;
    else if (state == COMPILED_YES && conditionals->names.count < NAME_LIMIT)
        ARRAY_PUSH(&conditionals->names, (struct condition_name){name, value});
}

/* The compiler defines *VxRxMx for its own release and all before it. We assume at least 7.3. */
static bool is_predefined(struct text name)
{
    return text_is_any_case(name, "*ILERPG") ||
           (name.length == strlen("*V7R3M0") && name_compare(name, TEXT("*V4R4M0")) >= 0 &&
            name_compare(name, TEXT("*V7R3M0")) <= 0);
}

/* DEFINED(name), or NOT DEFINED(name). */
static enum compiled evaluate(const struct conditionals *conditionals, struct text operand)
{
    struct keyword test;
    if (!keyword_find(text_before(operand, '/'), "DEFINED", &test))
        return COMPILED_MAYBE;
    const struct condition_name *known = find(conditionals, test.first);
    enum compiled value = is_predefined(test.first) ? COMPILED_YES
                          : known                   ? known->is_defined
                                                    : COMPILED_MAYBE;
    return text_is_any_case(text_take_word(&operand), "NOT") ? opposite(value) : value;
}

static void start_branch(struct condition_group *group, enum compiled condition)
{
    group->is_uncertain |= condition == COMPILED_MAYBE && group->rest != COMPILED_NO;
    group->lines = both(group->rest, condition);
    group->rest = both(group->rest, opposite(condition));
}

enum directive_effect conditionals_read(struct conditionals *conditionals, struct text word,
                                        struct text operand)
{
    bool defines = text_is_any_case(word, "/DEFINE");
    if (defines || text_is_any_case(word, "/UNDEFINE")) {
        define(conditionals, text_take_word(&operand), defines ? COMPILED_YES : COMPILED_NO);
        return DIRECTIVE_KNOWN;
    }
    bool opens = text_is_any_case(word, "/IF");
    struct condition_group opened = {.rest = conditionals_state(conditionals)};
    if (opens)
        ARRAY_PUSH(&conditionals->groups, opened);
    if (conditionals->groups.count == 0)
        return DIRECTIVE_OTHER;
    struct condition_group *group = ARRAY_LAST(&conditionals->groups);
    if (opens || text_is_any_case(word, "/ELSEIF"))
        start_branch(group, evaluate(conditionals, operand));
    else if (text_is_any_case(word, "/ELSE"))
        start_branch(group, COMPILED_YES);
    else if (text_is_any_case(word, "/ENDIF"))
        conditionals->groups.count--;
    else
        return DIRECTIVE_OTHER;
    return group->is_uncertain ? DIRECTIVE_UNCERTAIN : DIRECTIVE_KNOWN;
}

void conditionals_free(struct conditionals *conditionals)
{
    ARRAY_FREE(&conditionals->names);
    ARRAY_FREE(&conditionals->groups);
}
