#include "core/base/decimal.h"
#include "tests/support/fixture.h"

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static void expect_order(struct text a, struct text b, int order)
{
    struct buffer left = {0}, right = {0};
    decimal_add_key(&left, a);
    decimal_add_key(&right, b);
    cr_expect_eq(decimal_compare(a, b), order, "%s, %s", a.at, b.at);
    cr_expect_eq(sign_of(bytes_compare(buffer_bytes(&left), buffer_bytes(&right))), order);
    buffer_free(&left);
    buffer_free(&right);
}

Test(decimal, numbers_and_keys_order_by_value)
{
    static const char *const rising[] = {"-1E30",
                                         "-10",
                                         "-1.25",
                                         "-1.2",
                                         "-.001",
                                         "0",
                                         "1e-9",
                                         "0.05",
                                         "1",
                                         "10",
                                         "10.01",
                                         "99999999999999999999999999999998",
                                         "99999999999999999999999999999999"};
    for (int i = 0; i < (int)COUNT_OF(rising); i++)
        for (int k = 0; k < (int)COUNT_OF(rising); k++)
            expect_order(text_of(rising[i]), text_of(rising[k]), sign_of(i - k));
}

Test(decimal, spelling_does_not_matter)
{
    expect_order(TEXT("1.50"), TEXT("+001.5"), 0);
    expect_order(TEXT("-0.00"), TEXT("0"), 0);
    expect_order(TEXT("1200."), TEXT("1.2E3"), 0);
}

Test(decimal, only_numbers_are_valid)
{
    static const char *const unfit[] = {"", "-", ".", "1.2.3", "1E", "E1", " 1", "1E9999999"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        cr_expect_not(decimal_is_valid(text_of(unfit[i])), "%s", unfit[i]);
}

Test(decimal, random_amounts_order_as_their_integers)
{
    uint64_t seed = 8;
    for (int round = 0; round < 500; round++) {
        int cents[2];
        struct text texts[2];
        for (size_t i = 0; i < 2; i++) {
            struct arena *arena = fixture_arena();
            cents[i] = (int)fixture_random(&seed, 4000) - 2000;
            struct text digits = arena_format(arena, "%07d", abs(cents[i]));
            decimal_format(&arena->draft, cents[i] < 0, digits, 2);
            texts[i] = arena_finish(arena, 0);
        }
        expect_order(texts[0], texts[1], sign_of(cents[0] - cents[1]));
    }
}
