#include "tests/support/fixture.h"

static void expect_pair(const struct message *message, size_t index, const char *name,
                        const char *value)
{
    cr_assert_lt(index, message->properties.count);
    cr_expect_eq(message->properties.items[index].kind, PROPERTY_PAIR);
    expect_text(message->properties.items[index].name, name);
    expect_text(message->properties.items[index].value.text, value);
}

Test(rfh, doubled_quotes_stand_for_one)
{
    struct message *message =
        fixture_pairs("Famous_Words \"The program displayed \"\"Hello World\"\"\"");
    cr_expect_eq(message->properties.count, 1);
    expect_pair(message, 0, "Famous_Words", "The program displayed \"Hello World\"");
    cr_expect_eq(message->problems.count, 0);
}
