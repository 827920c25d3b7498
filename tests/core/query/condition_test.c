#include "core/query/condition.h"

#include "tests/core/query/selector/verdict.h"

static struct name parsed(const struct message *message, const char *spelling)
{
    struct name name;
    struct error error;
    cr_assert(name_parse(&name, text_of(spelling), message->options, fixture_arena(), &error));
    return name;
}

static const char *condition(struct message *message, const char *spelling)
{
    struct name name = parsed(message, spelling);
    struct buffer *out = fixture_buffer();
    struct error error;
    cr_assert(condition_add_equal(out, &name, name_value(&name, message), &error), "%s",
              error.message);
    return buffer_string(out);
}

Test(condition, reads_as_a_person_would_write_it)
{
    cr_expect_str_eq(condition(dead_letter(NULL), "MQDLH.Reason"), "MQDLH.Reason = MQRC_Q_FULL");
    cr_expect_str_eq(condition(dead_letter(NULL), "Colour"), "Colour IS NULL");
    cr_expect_str_eq(condition(fixture_pairs("a-b it's"), "a-b"), "`a-b` = 'it''s'");
}

static void expect_own_value(void *message, struct text spelling)
{
    expect_true(message, condition(message, spelling.at));
}

Test(condition, holds_for_every_added_name)
{
    struct message *messages[] = {dead_letter(NULL),
                                  order_record("01250", "1234567890123456789012345678901")};
    for (size_t i = 0; i < COUNT_OF(messages); i++)
        name_each(&(struct name_visitor){expect_own_value, messages[i], false},
                  messages[i]->options, fixture_arena());
}

Test(condition, holds_for_a_date_and_time_that_are_not_digits)
{
    enum { PUT_DATE_OFFSET = 304 };
    const struct bytes stamp = BYTES("30.11.2609:35:59");
    struct message *message = dead_letter(NULL);
    memcpy(message->mqmd.at + PUT_DATE_OFFSET, stamp.at, stamp.length);
    expect_true(message, condition(message, "MQMD.PutDate"), condition(message, "MQMD.PutTime"));
    expect_refused(message, "MQMD.PutTime = '09:35:59'");
}

Test(condition, holds_for_pairs_with_awkward_names)
{
    static const char *const names[] = {"AND",       "7up",  "a`b", "MQRC_NONE",
                                        "JMS_IBM_x", "a..b", "ü?"};
    struct message *message =
        fixture_pairs("AND 1 7up 2 a`b 3 MQRC_NONE 4 JMS_IBM_x 5 a..b 6 ü? 7");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        cr_expect_null(strstr(condition(message, names[i]), "NULL"), "%s", names[i]);
        expect_true(message, condition(message, names[i]));
    }
}

Test(condition, holds_for_its_own_value_of_any_type_and_for_no_other)
{
    static const char *const values[] = {
        ">1",
        ">",
        ">''",
        " dt='i4'>1",
        " dt='i8'>-9223372036854775808",
        " dt='r4'>1.1",
        " dt='r8'>1.1",
        " dt='r8'>1e21",
        " dt='r8'>123456789012345",
        " dt='r8'>NaN",
        " dt='r8'>Infinity",
        " dt='r4'>-Infinity",
        " dt='r8'>4.9e-324",
        " dt='boolean'>1",
        " dt='boolean'>0",
        " dt='bin.hex'>01",
        " dt='bin.hex'>0100",
        " xsi:nil='true'>",
    };
    struct message *messages[COUNT_OF(values)];
    for (size_t i = 0; i < COUNT_OF(values); i++)
        messages[i] =
            fixture_folder(arena_format(fixture_arena(), "<usr><v%s</v></usr>", values[i]).at);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        struct selector_error error;
        const char *text = condition(messages[i], "v");
        struct selector *selector = selector_compile(text_of(text), messages[i]->options, &error);
        cr_assert(selector, "%s", text);
        for (size_t j = 0; j < COUNT_OF(values); j++)
            cr_expect_eq(selector_accepts(selector, messages[j]), i == j, "%s, on %s", text,
                         values[j]);
        selector_free(selector);
    }
}

Test(condition, refuses_what_a_selector_cannot_spell)
{
    struct name name = parsed(dead_letter(NULL), "v");
    struct buffer *out = fixture_buffer();
    struct buffer *text = fixture_buffer();
    struct error error;
    buffer_add_repeated(text, 'a', SELECTOR_LENGTH_LIMIT);
    cr_expect_not(condition_add_equal(out, &name, value_text(buffer_text(text)), &error));
    cr_expect_not(condition_add_equal(out, &name, value_bytes(BYTES("")), &error));
    cr_expect_eq(out->length, 0);
}
