#include "core/query/search/clue.h"

#include "core/query/search/regex.h"
#include "tests/support/fixture.h"

Test(clue, is_the_longest_run_that_nothing_makes_optional)
{
    static const char *const rows[][2] = {
        {"ORD-1000471[0-9]", "ORD-1000471"},
        {"[A-Z]{3}-4711(?!\\d)", "-4711"},
        {"^\\s*(GET|PUT) failed$", " failed"},
        {"colou?r", "colo"},
        {"Grüß*e", "Grü"},
        {"x{10,200}", ""},
        {"[]abc][[:alpha:]xyz]q", "q"},
        {"(optional text)?ab", "ab"},
        {"this|that", ""},
        {"(?x) a b c", ""},
        {"abc\\E?", ""},
        {"a(*ACCEPT)bcd", ""},
        {"\\x41BC", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        expect_text(clue_of(text_of(rows[i][0])).text, rows[i][1]);
}

Test(clue, follows_a_leading_switch_of_case_only)
{
    cr_expect(clue_of(TEXT("(?i)timeout")).ignores_case);
    expect_text(clue_of(TEXT("(?i)timeout")).text, "timeout");
    expect_text(clue_of(TEXT("a(?i)timeout")).text, "");
}

static struct text random_text(uint64_t *seed, const char *const *pieces, uint32_t count)
{
    struct buffer *text = &fixture_arena()->draft;
    for (uint32_t left = 1 + fixture_random(seed, 7); left > 0; left--)
        buffer_add_string(text, pieces[fixture_random(seed, count)]);
    return arena_finish(fixture_arena(), 0);
}

/* How many of some random texts the expression matches. */
static size_t try_on_texts(struct regex *regex, struct text expression, uint64_t *seed)
{
    static const char *const letters[] = {"a", "b", "ab", "é", "2", ",", "]", "{", "|"};
    struct regex_runner *runner = regex_runner_new(regex);
    struct text clue = clue_of(expression).text;
    size_t hits = 0;
    for (int i = 0; i < 20; i++) {
        struct text text = random_text(seed, letters, COUNT_OF(letters));
        if (regex_find(runner, text, 0, &(struct text_hit){0}) != SEARCH_HIT)
            continue;
        hits++;
        cr_assert(bytes_find(text_bytes(text), 0, text_bytes(clue)) != NOT_FOUND,
                  "%s matches %s, which lacks %.*s", expression.at, text.at, TEXT_ARGS(clue));
    }
    regex_runner_free(runner);
    return hits;
}

Test(clue, is_in_whatever_pcre2_matches)
{
    static const char *const syntax[] = {
        "a",   "b",         "ab", "é",   "2",   ",",   "?",    "*",   "+", "{", "}",    "{0}",
        "{2}", "{0,2}",     "(",  ")",   "(?:", "(?!", "(?<=", "(?#", "|", "[", "]",    "[^",
        "[a]", "[:alpha:]", "\\", "\\Q", "\\E", "\\d", "\\b",  ".",   "^", "$", "(b|a)"};
    uint64_t seed = 20270102;
    size_t hits_with_clue = 0;
    for (int i = 0; i < 8000; i++) {
        struct text expression = random_text(&seed, syntax, COUNT_OF(syntax));
        struct regex *regex = regex_new(expression, false, false, &(struct error){0});
        if (regex && clue_of(expression).text.length > 0)
            hits_with_clue += try_on_texts(regex, expression, &seed);
        regex_free(regex);
    }
    cr_expect_gt(hits_with_clue, 1000);
}
