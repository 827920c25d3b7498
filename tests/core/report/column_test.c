#include "core/report/column.h"

#include <time.h>

#include "core/report/column_set.h"
#include "tests/core/query/selector/verdict.h"

static const struct decode_options plain;

static const struct column_set *set_named(const char *name)
{
    const struct column_set *set = column_sets;
    while (strcmp(set->name, name) != 0)
        set++;
    return set;
}

/* The titles, or the message's cells, each before a bar. */
static struct text row(const struct columns *columns, struct message *message)
{
    struct buffer *out = fixture_buffer();
    ARRAY_EACH (column, &columns->list) {
        buffer_add_text(out, message ? column_cell(columns, column, message)
                                     : column_title(columns, column, fixture_arena()));
        buffer_add_byte(out, '|');
    }
    return buffer_text(out);
}

Test(column, every_set_has_sound_names_and_fits_80_columns)
{
    for (const struct column_set *set = column_sets; set->name; set++) {
        struct columns columns = {0};
        size_t width = 0;
        columns_add_set(&columns, set, NULL);
        ARRAY_EACH (column, &columns.list)
            cr_expect(column->name.read && column->name.kind != NAME_PROPERTY, "%s", column->title);
        columns_fit(&columns, 80);
        ARRAY_EACH (column, &columns.list)
            width += column->width + COLUMN_GAP;
        cr_expect_leq(width - COLUMN_GAP, 80, "%s", set->name);
        columns_free(&columns);
    }
}

Test(column, a_wide_terminal_adds_columns_and_a_narrow_one_drops_them)
{
    struct columns columns = {0};
    columns_add_set(&columns, set_named("dead letters"), NULL);
    columns_fit(&columns, 200);
    expect_text(
        row(&columns, dead_letter(NULL)),
        "1|2026-12-01 02:00:00|DLH RFH2|2053 Q_FULL|ORDERS.IN|QM.HUB|fixture|279|Zürich 4711|");
    columns_fit(&columns, 80);
    expect_text(row(&columns, NULL), "#|Dead (UTC)|Headers|Reason|Destination|Bytes|");
    columns_fit(&columns, 40);
    expect_text(row(&columns, NULL), "#|Dead (UTC)|Reason|Destination|Bytes|");
    columns_free(&columns);
}

Test(column, local_time_says_so)
{
    struct columns columns = {.local_time = true};
    setenv("TZ", "HST10", 1);
    tzset();
    columns_add_set(&columns, set_named("ids"), NULL);
    expect_text(column_title(&columns, &columns.list.items[1], fixture_arena()), "Put (local)");
    expect_text(column_cell(&columns, &columns.list.items[1], dead_letter(NULL)),
                "2026-11-29 23:35:59");
    columns_free(&columns);
}

static struct text excerpt_of(const char *format, const char *body)
{
    struct column column = {.width = 10, .style = COLUMN_EXCERPT};
    return column_cell(&(struct columns){0}, &column,
                       fixture_message(NULL, ON_LINUX, format, text_bytes(text_of(body))));
}

Test(column, an_excerpt_is_one_line_and_shows_where_it_is_cut)
{
    expect_text(excerpt_of("MQSTR", " <a>\r\n  <b/>\n"), "<a> <b/>");
    expect_text(excerpt_of("MQSTR", "0123456789"), "0123456789");
    expect_text(excerpt_of("MQSTR", "0123456789A"), "0123456...");
    expect_text(excerpt_of("MQSTR", "\x1B[2J"), "\x1B[2J");
    expect_text(excerpt_of("MQSTR", "\x1B\x1B\x1B"), "\x1B...");
    expect_text(excerpt_of("", "<a>1</a>"), "<a>1</a>");
    expect_text(excerpt_of("", "\x01\x02"), "(binary)");
    expect_text(excerpt_of("", ""), "");
}

Test(column, marks_tell_damaged_from_inexact)
{
    struct message *message = dead_letter(NULL);
    cr_expect_eq(column_mark(message), ' ');
    message->inexact = "cut short";
    cr_expect_eq(column_mark(message), '~');
    cr_expect_eq(column_mark(fixture_folder("<usr><a>")), '!');
}

Test(column, a_sample_chooses_the_set_and_the_widths)
{
    struct buffer *bytes = fixture_buffer();
    put_mqmd(bytes, ON_AIX, ON_AIX, "MQDEAD");
    put_dlh(bytes, ON_AIX, ON_AIX, "MQSTR", 2053, "A.QUEUE.WITH.A.LONG.NAME");
    struct fixture_file *file = fixture_file(NULL, buffer_bytes(bytes));
    struct query query = {.capture = file->capture, .options = &plain};
    cr_expect_str_eq(column_set_choose(&query, &file->refs)->name, "dead letters");
    cr_expect_str_eq(column_set_choose(&query, &(ref_array){0})->name, "messages");
    struct columns columns = {0};
    struct error error;
    cr_assert(columns_add_list(&columns, TEXT("MQDLH.DestQName,Body.Length"), &plain, &error));
    cr_expect_not(columns_add_list(&columns, TEXT("Region,MQDLH.Colour"), &plain, &error));
    columns_measure(&columns, &query, &file->refs);
    cr_assert_eq(columns.list.count, 2);
    cr_expect_eq(columns.list.items[0].width, strlen("A.QUEUE.WITH.A.LONG.NAME"));
    cr_expect_eq(columns.list.items[1].width, strlen("Body.Length"));
    cr_expect(columns.list.items[1].is_right_aligned);
    columns_free(&columns);
}
