/* Selectors on the fields of bodies, which may repeat and may be of any type. */
#include "tests/core/query/selector/verdict.h"

static struct message *body_of(const char *text)
{
    return fixture_message(NULL, ON_AIX, "MQSTR", text_bytes(text_of(text)));
}

static struct message *order(void)
{
    return body_of("{\"id\":\"007\",\"customer\":{\"id\":7,\"city\":\"Bern\"},\"paid\":true,"
                   "\"note\":null,\"order-no\":5,\"text\":\"t\",\"total\":0.30,\"items\":["
                   "{\"qty\":1,\"tags\":[\"a\",\"b\"]},{\"qty\":20,\"tags\":[\"c\",\"d\"]}]}");
}

Test(body_fields, a_name_matches_the_end_of_a_path)
{
    expect_true(order(), "Body.city = 'Bern'", "body.CUSTOMER.city = 'Bern'", "Body.$.id = '007'",
                "Body.$.text = 't'", "Body.order_no = 5", "`Body.order-no` = 5");
    expect_unknown(order(), "Body.$.city = 'Bern'", "Body.items.city = 'Bern'",
                   "Body.ity = 'Bern'");
    expect_refused(order(), "Body.a..b = 1", "Body.items(0).qty = 1");
}

Test(body_fields, a_comparison_holds_if_any_occurrence_does)
{
    expect_true(order(), "Body.qty = 20", "Body.qty <> 20", "Body.qty < 2 AND Body.qty > 10",
                "Body.qty IN (3, 20)", "Body.tags LIKE 'd%'", "Body.qty * 2 = 40", "20 = Body.qty",
                "Body.qty NOT BETWEEN 0 AND 5");
    expect_false(order(), "Body.qty = 2", "Body.qty BETWEEN 2 AND 10", "NOT Body.qty = 20");
    expect_unknown(order(), "Body.absent = 1", "Body.absent NOT BETWEEN 1 AND 2", "Body.note = 1");
}

Test(body_fields, several_repeating_names_give_every_combination)
{
    struct message *message = body_of("{\"a\":[1,null,2],\"b\":[10,20],\"c\":[100,200,300]}");
    struct arena arena = {0};
    for (int sum = 110; sum <= 323; sum++) {
        const char *selector = arena_format(&arena, "Body.a + Body.b + Body.c = %d", sum).at;
        int units = sum % 10, tens = sum / 10 % 10;
        if (units >= 1 && units <= 2 && tens >= 1 && tens <= 2)
            expect_true(message, selector);
        else
            expect_false(message, selector);
    }
    arena_free(&arena);
    expect_true(message, "Body.b BETWEEN Body.a AND Body.c", "Body.b * 15 = Body.c");
    expect_unknown(message, "Body.a + Body.absent > 0", "Body.a + Body.b > Body.absent");
}

Test(body_fields, a_subscript_counts_within_the_one_before_or_the_body)
{
    expect_true(order(), "Body.items(2).qty = 20", "Body.tags(3) = 'c'", "Body.items.qty(2) = 20",
                "Body.items.tags(4) = 'd'", "Body.items(2).tags(1) = 'c'", "Body.items[1].qty = 1");
    expect_false(order(), "Body.items.tags(1) = 'c'", "Body.qty(1) = 20");
    expect_unknown(order(), "Body.items(3).qty = 1", "Body.items(1).tags(3) = 'c'");
    expect_true(body_of("<a><a><b>1</b></a><c><a>2</a></c></a>"), "Body.a(1) = 2");
}

Test(body_fields, text_that_spells_a_number_compares_as_one_exactly)
{
    expect_true(order(), "Body.$.id = 7", "Body.total = 0.3", "Body.total = 3 * 0.1",
                "Body.total + 0.1 = 0.4", "Body.qty > 3", "Body.$.id = Body.customer.id",
                "Body.qty-1 = 19", "Body.qty(2)-Body.qty(1) = 19", "-Body.total < 0");
    expect_false(order(), "Body.$.id = '7'", "Body.city > 1", "Body.city = 0");
    struct message *large = body_of("<r><n>9007199254740993</n><e>1.5E3</e><p> 12 </p>"
                                    "<w>123456789012345678901234567890</w></r>");
    expect_true(large, "Body.n > 9007199254740992", "Body.e = 1500", "Body.p = 12",
                "Body.w = 123456789012345678901234567890");
    expect_false(large, "Body.n = 9007199254740992", "Body.w = 123456789012345678901234567891");
}

Test(body_fields, booleans_and_nulls)
{
    expect_true(order(), "Body.paid = TRUE", "Body.note IS NULL", "Body.absent IS NULL",
                "Body.customer IS NOT NULL", "Body.items(2) IS NOT NULL", "Body.customer.$ IS NULL",
                "Body.city(1).$ = 'Bern'");
    expect_true(body_of("<r><paid>true</paid></r>"), "Body.paid = TRUE");
    expect_true(body_of("[{\"a\":null},{\"a\":false},{\"a\":true}]"), "Body.a IS NOT NULL",
                "Body.a(1) IS NULL", "Body.a = TRUE");
}

Test(body_fields, a_hyphen_needs_backticks)
{
    expect_advice(order(), "Body.order-no = 5", "Body.order-no", "goes in backticks");
}
