#include "core/scan/scan.h"

#include "core/report/missing_field.h"
#include "tests/core/query/selector/verdict.h"

static bool accepts(const struct selection *selection, struct message *message)
{
    struct matcher *matcher = matcher_new(selection);
    bool accepted = matcher_accepts(matcher, message);
    matcher_free(matcher);
    return accepted;
}

static void expect_cause(const struct decode_options *options, const char *selector,
                         const char *cause)
{
    struct message *message = dead_letter(options);
    struct selection *selection = selection_new();
    struct selector_error error;
    struct buffer *out = fixture_buffer();
    cr_assert(selection_add_selector(selection, text_of(selector), message->options, &error));
    accepts(selection, message);
    missing_field_report_selection(
        &(struct query){.options = message->options, .selection = selection}, out);
    expect_text(buffer_text(out), cause);
    selection_free(selection);
}

Test(selection, number_lists_add_up)
{
    struct selection *selection = selection_new();
    struct error error;
    cr_expect_not(selection_is_narrowed(selection));
    cr_assert(selection_add_numbers(selection, TEXT("3, 7-9"), &error));
    cr_expect_eq(selection_last_number(selection), 9);
    cr_assert(selection_add_numbers(selection, TEXT("20-"), &error));
    cr_expect(selection_has_number(selection, 8) && selection_has_number(selection, 4000));
    cr_expect_not(selection_has_number(selection, 4));
    cr_expect_not(selection_add_numbers(selection, TEXT("9-7"), &error));
    cr_expect_not(selection_add_numbers(selection, TEXT("0"), &error));
    cr_expect_null(matcher_new(selection));
    selection_free(selection);
}

Test(selection, every_selector_and_search_must_hold)
{
    struct message *message = dead_letter(NULL);
    struct selection *selection = selection_new();
    struct selector_error fault;
    struct error error;
    cr_expect(selection_add_selector(selection, TEXT(" "), message->options, &fault));
    cr_expect_not(selection_add_selector(selection, TEXT("a !="), message->options, &fault));
    cr_expect_not(selection_add_search(selection, SEARCH_REGEX, TEXT("("), false, &error));
    cr_expect_not(selection_is_narrowed(selection));
    cr_assert(selection_add_selector(selection, TEXT("Region = 'EU'"), message->options, &fault));
    cr_assert(selection_add_search(selection, SEARCH_TEXT, TEXT("ZüRICH"), true, &error));
    cr_expect(accepts(selection, message));
    cr_assert(selection_add_search(selection, SEARCH_TEXT, TEXT("Oslo"), false, &error));
    cr_expect_not(accepts(selection, message));
    cr_expect_not(selection_report_undecided(selection, &(struct buffer){0}));
    selection_free(selection);
}

Test(selection, names_a_property_that_occurs_nowhere_even_if_never_reached)
{
    expect_cause(NULL, "Limit = 1 AND (Colour = 'a' OR Colour = 'b')",
                 "the property Colour occurs in no message\n");
    expect_cause(NULL, "Reason = 1",
                 "the property Reason occurs in no message; did you mean MQDLH.Reason?\n");
    expect_cause(&(struct decode_options){.strict = true}, "MQDLH.Reason = 1",
                 "the property MQDLH.Reason occurs in no message; --strict leaves out pairs and "
                 "added names\n");
}

Test(selection, names_the_rule_of_mq_that_defeats_a_selector)
{
    expect_cause(NULL, "Limit = '100'",
                 "the property Limit is a number in these messages, never a string\n");
    expect_cause(NULL, "Region > 'A'",
                 "Region: MQ orders only numbers, so this comparison is never true\n");
    expect_cause(NULL, "Region LIKE 'E*'",
                 "'E*': the wildcards of LIKE are % and _, not * and ?\n");
    expect_cause(NULL, "MQMD.ApplOriginData IS NULL",
                 "MQMD.ApplOriginData: blank text is not NULL; compare it with ''\n");
    expect_cause(NULL, "Root.MQMD.Format = 'MQDEAD'",
                 "Root.MQMD.Format: it keeps its padding; the same name without Root. does not\n");
}

Test(selection, says_nothing_of_a_sound_miss_or_of_a_match)
{
    expect_cause(NULL, "Region = 'US'", "");
    expect_cause(NULL, "Region = 'EU' OR Colour = 'red'", "");
}
