#include "core/query/selector/arithmetic.h"

#include "core/base/decimal.h"
#include "tests/support/fixture.h"

static struct value exact(const char *a, char sign, const char *b)
{
    return arithmetic_exact(text_of(a), sign, text_of(b), fixture_arena());
}

/* The expected values are bc's. */
Test(arithmetic, decimals_keep_every_digit)
{
    expect_text(exact("0.1", '+', "0.2").text, "0.3");
    expect_text(exact("1000000.01", '-', "1e6").text, "0.01");
    expect_text(exact("0", '-', "0.005").text, "-0.005");
    expect_text(exact("-1.5", '+', "1.50").text, "0");
    expect_text(exact("99999999999999999999", '*', "-99999999999999999999").text,
                "-9999999999999999999800000000000000000001");
    expect_text(exact("1", '/', "8").text, "0.125");
    cr_expect(text_starts_with(exact("2", '/', "3").text,
                               TEXT("0.66666666666666666666666666666666666666")));
}

Test(arithmetic, what_has_no_exact_answer_is_null)
{
    cr_expect_eq(exact("1", '/', "0.00").type, TYPE_NULL);
    cr_expect_eq(exact("1e200", '+', "1").type, TYPE_NULL);
    cr_expect_eq(exact("1e300", '+', "1").type, TYPE_NULL);
    cr_expect_eq(exact("1e900", '*', "1e900").type, TYPE_NULL);
    cr_expect_eq(exact("", '+', "1").type, TYPE_NULL);
    cr_expect_eq(exact("1", '+', "inf").type, TYPE_NULL);
}

static void check(long long a, char sign, long long b, long long expected, int power)
{
    struct arena *arena = fixture_arena();
    struct value found =
        exact(arena_format(arena, "%llde-2", a).at, sign, arena_format(arena, "%llde-2", b).at);
    if (found.type == TYPE_NULL ||
        decimal_compare(found.text, arena_format(arena, "%llde%d", expected, power)) != 0)
        cr_assert_fail("%lld %c %lld, in hundredths", a, sign, b);
}

Test(arithmetic, decimals_agree_with_integers_of_hundredths)
{
    uint64_t seed = 17;
    for (int round = 0; round < 5000; round++) {
        uint32_t range = 1U << (1 + fixture_random(&seed, 24));
        long long a = (long long)fixture_random(&seed, range) - range / 2;
        long long b = (long long)fixture_random(&seed, 2001) - 1000;
        check(a, '+', b, a + b, -2);
        check(a, '-', b, a - b, -2);
        check(a, '*', b, a * b, -4);
        if (b != 0)
            check(a * b, '/', b, a, 0);
    }
}
