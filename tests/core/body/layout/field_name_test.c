#include "tests/support/records.h"

static const char source[] = "01 R. 5 ID PIC X. 5 BILL-TO. 9 ID PIC X. 9 CITY PIC X.\n"
                             "5 SHIP-TO. 9 CITY PIC X. 5 LENGTH PIC X.\n"
                             "5 ROW OCCURS 2. 9 CELL PIC X OCCURS 2. 5 OCCURS 2. 9 Z PIC X.";

static struct text read_name(const char *name)
{
    struct message *message = records_message(source, ON_LINUX, "6162636465 66676869 6A6B");
    struct record_field field;
    struct error error;
    if (!record_field_find(message->options->layout, text_of(name), &field, &error))
        return arena_copy(fixture_arena(), text_of(error.message));
    return records_first(&field, message).text;
}

Test(field_name, each_listed_name_reads_its_own_field)
{
    static const char *const expected[][2] = {
        {"ID", "a"},       {"BILL-TO.ID", "b"},     {"BILL-TO.CITY", "c"}, {"SHIP-TO.CITY", "d"},
        {"R.LENGTH", "e"}, {"ROW(1).CELL(1)", "f"}, {"Z(1)", "j"}};
    const struct layout *layout = records_message(source, ON_LINUX, "")->options->layout;
    cr_assert_eq(layout_field_count(layout), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        expect_text(layout_field_name(layout, i), expected[i][0]);
        expect_text(read_name(expected[i][0]), expected[i][1]);
    }
}

Test(field_name, other_spellings)
{
    expect_text(read_name("ship_to.city"), "d");
    expect_text(read_name("r.id"), "a");
    expect_text(read_name("cell(2, 1)"), "h");
    expect_text(read_name("row[1].cell[2]"), "g");
}

Test(field_name, errors_say_what_to_write)
{
    expect_text(read_name("CELLS"),
                "record R has no field CELLS; did you mean Body.ROW(1).CELL(1)?");
    expect_text(read_name("CITY"), "Body.CITY is ambiguous: Body.BILL-TO.CITY (line 1) or "
                                   "Body.SHIP-TO.CITY (line 2)");
    expect_text(read_name("SHIP-TO"),
                "Body.SHIP-TO is a group; name a field in it, as Body.SHIP-TO.CITY");
    expect_text(read_name("Z(1,1)"), "Body.Z(1,1) takes 1 subscript, as in Body.Z(1)");
    expect_text(read_name("Z(3)"), "Body.Z(3): subscript 3 is not from 1 to 2");
    expect_text(read_name("Z(x"), "Body.Z(x is not written like Body.NAME or Body.GROUP(1).NAME");
}
