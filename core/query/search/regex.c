#include "core/query/search/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "core/text/utf8.h"

/*
 * PCRE2's match limit starts afresh at each place where a match is tried, so it does not stop a
 * pattern that is quadratic in a long text. Such a text is matched by a second, slower form of the
 * pattern, which reports every step.
 */
enum {
    SHORT_TEXT_LIMIT = 16 * 1024,
    SHORT_TEXT_STEPS = 10 * 1000 * 1000,
    LONG_TEXT_STEPS = 100 * 1000 * 1000,
    STEPS_A_BYTE = 32,
    STACK_START = 32 * 1024,
    STACK_LIMIT = 64 * 1024 * 1024,
};

struct regex {
    pcre2_code *quick;
    pcre2_code *metered; /* NULL for a literal, which cannot backtrack */
};

struct regex_runner {
    const struct regex *regex;
    pcre2_match_data *match;
    pcre2_match_context *context;
    pcre2_jit_stack *stack; /* NULL without JIT */
    int64_t steps_left;
    size_t position;
};

static pcre2_code *compile(struct text pattern, uint32_t options, struct error *error)
{
    int failure;
    size_t offset;
    pcre2_compile_context *context = memory_checked(pcre2_compile_context_create(NULL));
    pcre2_set_newline(context, PCRE2_NEWLINE_ANY); /* EBCDIC's NEL too */
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)pattern.at, pattern.length, options, &failure, &offset, context);
    pcre2_compile_context_free(context);
    if (code) {
        pcre2_jit_compile(code, PCRE2_JIT_COMPLETE); /* if this fails, it is interpreted */
        return code;
    }
    PCRE2_UCHAR reason[256];
    pcre2_get_error_message(failure, reason, sizeof reason);
    error_format(error, "in the regular expression, at column %zu: %s",
                 utf8_count(text_slice(pattern, 0, offset)) + 1, (const char *)reason);
    return NULL;
}

struct regex *regex_new(struct text pattern, bool is_literal, bool ignore_case, struct error *error)
{
    uint32_t options = PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | (ignore_case ? PCRE2_CASELESS : 0);
    options |= is_literal ? PCRE2_LITERAL : PCRE2_UCP | PCRE2_MULTILINE | PCRE2_NEVER_BACKSLASH_C;
#if PCRE2_MAJOR == 10 && PCRE2_MINOR < 36
    /* Without JIT, these versions can skip a caseless match that follows non-ASCII text. */
    options |= PCRE2_NO_START_OPTIMIZE;
#endif
    struct regex *regex = memory_new(1, sizeof *regex);
    regex->quick = compile(pattern, options, error);
    if (regex->quick && !is_literal)
        regex->metered = compile(pattern, options | PCRE2_AUTO_CALLOUT, error);
    if (is_literal ? regex->quick : regex->metered)
        return regex;
    regex_free(regex);
    return NULL;
}

void regex_free(struct regex *regex)
{
    if (!regex)
        return;
    pcre2_code_free(regex->quick);
    pcre2_code_free(regex->metered);
    free(regex);
}

size_t regex_shortest(const struct regex *regex)
{
    uint32_t characters = 0;
    pcre2_pattern_info(regex->quick, PCRE2_INFO_MINLENGTH, &characters);
    return characters;
}

/* A step costs one, and one more for each byte that was passed since the last. */
static int count_step(pcre2_callout_block *step, void *context)
{
    struct regex_runner *runner = context;
    runner->steps_left -= 1 + (int64_t)size_less(step->current_position, runner->position);
    runner->position = step->current_position;
    return runner->steps_left < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
}

struct regex_runner *regex_runner_new(const struct regex *regex)
{
    struct regex_runner *runner = memory_new(1, sizeof *runner);
    runner->regex = regex;
    runner->match = memory_checked(pcre2_match_data_create(1, NULL));
    runner->context = memory_checked(pcre2_match_context_create(NULL));
    runner->stack = pcre2_jit_stack_create(STACK_START, STACK_LIMIT, NULL);
    pcre2_jit_stack_assign(runner->context, NULL, runner->stack);
    pcre2_set_heap_limit(runner->context, STACK_LIMIT / 1024);
    pcre2_set_callout(runner->context, count_step, runner);
    return runner;
}

void regex_runner_free(struct regex_runner *runner)
{
    if (!runner)
        return;
    pcre2_match_data_free(runner->match);
    pcre2_match_context_free(runner->context);
    pcre2_jit_stack_free(runner->stack);
    free(runner);
}

enum search_result regex_find(struct regex_runner *runner, struct text text, size_t from,
                              struct text_hit *hit)
{
    const struct regex *regex = runner->regex;
    bool is_metered = regex->metered && text.length > SHORT_TEXT_LIMIT;
    runner->steps_left = LONG_TEXT_STEPS + STEPS_A_BYTE * (int64_t)text.length;
    runner->position = from;
    pcre2_set_match_limit(runner->context, is_metered ? INT32_MAX : SHORT_TEXT_STEPS);
    int result = pcre2_match(is_metered ? regex->metered : regex->quick, (PCRE2_SPTR)text.at,
                             text.length, from, 0, runner->match, runner->context);
    if (result < 0)
        return result == PCRE2_ERROR_NOMATCH ? SEARCH_MISS : SEARCH_GAVE_UP;
    const size_t *ends = pcre2_get_ovector_pointer(runner->match);
    size_t start = size_max(ends[0], from); /* \K can move the start either way */
    *hit = (struct text_hit){start, size_less(ends[1], start)};
    return SEARCH_HIT;
}
