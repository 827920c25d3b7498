#include "core/query/selector/like.h"

#include "tests/support/fixture.h"

/* The definition of LIKE, for ASCII; it takes exponential time. */
static bool matches_by_definition(const char *pattern, const char *text)
{
    if (*pattern == '%')
        return matches_by_definition(pattern + 1, text) ||
               (*text && matches_by_definition(pattern, text + 1));
    if (!*pattern || !*text)
        return *pattern == *text;
    return (*pattern == '_' || *pattern == *text) && matches_by_definition(pattern + 1, text + 1);
}

static bool matches(const char *pattern, struct text text)
{
    struct arena arena = {0};
    struct like_pattern compiled;
    bool is_match = like_compile(&compiled, text_of(pattern), TEXT(""), &arena) &&
                    like_matches(&compiled, text);
    arena_free(&arena);
    return is_match;
}

static void fill(char *word, uint32_t room, const char *letters, uint64_t *seed)
{
    for (uint32_t i = fixture_random(seed, room); i > 0; i--)
        word[i - 1] = letters[fixture_random(seed, (uint32_t)strlen(letters))];
}

Test(like, agrees_with_its_definition)
{
    uint64_t seed = 20;
    for (int round = 0; round < 50000; round++) {
        char pattern[9] = "";
        char text[11] = "";
        fill(pattern, sizeof pattern, "ab%%_", &seed);
        fill(text, sizeof text, "aab", &seed);
        if (matches(pattern, text_of(text)) != matches_by_definition(pattern, text))
            cr_assert_fail("'%s' LIKE '%s'", text, pattern);
    }
}

Test(like, many_wildcards_do_not_multiply_the_work)
{
    struct buffer *text = fixture_buffer();
    buffer_add_repeated(text, 'a', 1000000);
    cr_expect_not(matches("%a%a%a%a%a%a%a%a%a%a%a%a%a%a%a%a_b", buffer_text(text)));
    cr_expect(matches("%a%a%a%a%a%a%a%a%a%a%a%a%a%a%a%a_a", buffer_text(text)));
}

Test(like, a_character_is_told_by_its_whole_code)
{
    cr_expect(matches("%é_€_😀%", TEXT("ééé€€😀é")));
    cr_expect_not(matches("%a_i", TEXT("aaé"))); /* U+0069 and U+00E9 */
    cr_expect_not(matches("%a_é", TEXT("aa\xE9")));
    cr_expect_not(matches("%a_\xEF\x98\x80", TEXT("aa😀"))); /* U+F600 and U+1F600 */
    cr_expect(matches("%\x80\x80", TEXT("a\x80\x80")));
    cr_expect(matches("%a_b", TEXT("a\xE9"
                                   "b")));
}

Test(like, a_long_pattern_matches_at_every_length_and_reads_the_text_once)
{
    struct buffer *text = fixture_buffer();
    struct buffer *pattern = fixture_buffer();
    buffer_add_byte(pattern, '%');
    for (int pairs = 1; pairs <= 200; pairs++) {
        buffer_add_string(pattern, "a_");
        buffer_add_string(text, "aé");
        cr_assert(matches(buffer_string(pattern), buffer_text(text)));
        cr_assert_not(matches(buffer_string(pattern), text_from(buffer_text(text), 1)));
    }
    buffer_add_string(pattern, "b%");
    buffer_add_repeated(text, 'a', 200000);
    cr_expect_not(matches(buffer_string(pattern), buffer_text(text)));
    buffer_add_byte(text, 'b');
    cr_expect(matches(buffer_string(pattern), buffer_text(text)));
}
