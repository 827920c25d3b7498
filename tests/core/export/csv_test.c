#include "core/export/csv.h"

#include <math.h>

#include "tests/support/fixture.h"

static struct text cell(struct value value)
{
    struct csv_row row = {.out = fixture_buffer()};
    csv_value(&row, value);
    return buffer_text(row.out);
}

static struct text text_cell(const char *text)
{
    return cell(value_text(text_of(text)));
}

Test(csv, separators_quotes_and_line_ends_are_quoted)
{
    expect_text(text_cell("Zürich"), "Zürich");
    expect_text(text_cell("a,b"), "\"a,b\"");
    expect_text(text_cell("a;=b"), "\"a;=b\"");
    expect_text(text_cell("say \"hi\""), "\"say \"\"hi\"\"\"");
    expect_text(text_cell("a\r\nb\nc"), "\"a\r\nb\nc\"");
}

Test(csv, a_formula_stays_text)
{
    expect_text(text_cell("=1+1"), "'=1+1");
    expect_text(text_cell("  @SUM(A1)"), "'  @SUM(A1)");
    expect_text(text_cell("-2+3"), "'-2+3");
    expect_text(text_cell("+cmd"), "'+cmd");
    expect_text(text_cell("\tx"), "\"'\tx\"");
    expect_text(cell((struct value){.type = TYPE_FLOAT64, .real = -INFINITY}), "'-inf");
}

Test(csv, a_number_stays_a_number)
{
    expect_text(cell(value_integer(TYPE_INT32, -1)), "-1");
    expect_text(text_cell("-12.50"), "-12.50");
}

Test(csv, controls_become_escapes)
{
    expect_text(text_cell("\x1B[2J\rx\xE2\x80\x8B"), "\"\\x1B[2J\\rx\\u200B\"");
}

Test(csv, empty_cells_keep_their_place)
{
    struct csv_row row = {.out = fixture_buffer()};
    csv_value(&row, value_null());
    csv_value(&row, value_bytes(BYTES("\x0A\xFF")));
    csv_end(&row);
    csv_value(&row, value_null());
    csv_end(&row);
    expect_text(buffer_text(row.out), ",0AFF\r\n\"\"\r\n");
}
