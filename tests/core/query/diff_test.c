#include "core/query/diff.h"

#include "tests/support/fixture.h"

enum { MSG_ID_OFFSET = 48 };

/* A line a row, with what is marked as changed in brackets. */
static struct text rows_of(const struct diff *diff)
{
    static const char marks[] = {[DIFF_HEADING] = '#',
                                 [DIFF_FIRST] = '-',
                                 [DIFF_SECOND] = '+',
                                 [DIFF_ALIKE] = '=',
                                 [DIFF_NOTE] = '!'};
    struct buffer *out = fixture_buffer();
    ARRAY_EACH (row, &diff->rows) {
        struct text changed =
            text_slice(row->value, row->changed_start, row->changed_end - row->changed_start);
        buffer_format(out, "%c%.*s%s%.*s", marks[row->kind], TEXT_ARGS(row->name),
                      row->name.length && row->value.length ? " " : "",
                      TEXT_ARGS(text_slice(row->value, 0, row->changed_start)));
        if (changed.length > 0)
            buffer_format(out, "[%.*s]", TEXT_ARGS(changed));
        buffer_format(out, "%.*s\n", TEXT_ARGS(text_from(row->value, row->changed_end)));
    }
    return buffer_text(out);
}

static void expect_diff(struct message *first, struct message *second, size_t differences,
                        const char *rows)
{
    struct diff diff = {0};
    diff_build(&diff, first, second, (struct diff_options){0});
    expect_text(rows_of(&diff), rows);
    cr_expect_eq(diff.differences, differences);
    diff_free(&diff);
}

static struct message *with_text(const char *text)
{
    return fixture_message(NULL, ON_LINUX, "MQSTR", text_bytes(text_of(text)));
}

/* Lines "<prefix>1" and so on, leaving out those from `gap` up to `gap_end`. */
static struct message *with_lines(const char *prefix, int count, int gap, int gap_end)
{
    struct buffer *text = fixture_buffer();
    for (int i = 1; i <= count; i++)
        if (i < gap || i >= gap_end)
            buffer_format(text, "%s%d\n", prefix, i);
    return with_text(buffer_string(text));
}

Test(diff, equal_messages_have_no_rows)
{
    expect_diff(with_text("a\nb"), with_text("a\nb"), 0, "");
}

Test(diff, ids_are_folded_away_unless_asked_for)
{
    struct message *second = with_text("a");
    struct diff diff = {0};
    second->mqmd.at[MSG_ID_OFFSET] ^= 1;
    expect_diff(with_text("a"), second, 0, "#Not compared\n!1 id or time that differs\n");
    diff_build(&diff, with_text("a"), second, (struct diff_options){.shows_all = true});
    cr_assert_eq(diff.rows.count, 3);
    expect_text(diff.rows.items[1].name, "MsgId");
    cr_expect(diff.differences == 1 && diff.folded == 0);
    diff_free(&diff);
}

Test(diff, properties_pair_by_name_whatever_their_order)
{
    expect_diff(fixture_folder("<usr><A>1</A><B>Köln</B><C>3</C></usr>"),
                fixture_folder("<usr><B>Käln</B><A>1</A><D>3</D></usr>"), 3,
                "#Properties\n-usr.B K[ö]ln\n+usr.B K[ä]ln\n-usr.C [3]\n+usr.D [3]\n");
}

Test(diff, repeated_names_pair_in_turn)
{
    expect_diff(fixture_pairs("A 1 A 2 "), fixture_pairs("A 1 A 3 "), 1,
                "#Properties\n-A [2]\n+A [3]\n");
}

Test(diff, a_type_is_a_difference)
{
    expect_diff(fixture_folder("<usr><A dt='i4'>1</A></usr>"),
                fixture_folder("<usr><A dt='i8'>1</A></usr>"), 1,
                "#Properties\n-usr.A 1\n+usr.A 1\n");
}

Test(diff, lines_come_with_their_neighbours)
{
    expect_diff(with_lines("x", 20, 0, 0), with_lines("x", 20, 9, 10), 1,
                "#Body\n!6 lines alike\n=7 x7\n=8 x8\n-9 [x9]\n=10 x10\n=11 x11\n!9 lines alike\n");
    expect_diff(with_text("a\nb\nc\nd\ne\nf"), with_text("A\nb\nc\nd\ne\nff"), 2,
                "#Body\n-1 [a]\n+1 [A]\n=2 b\n=3 c\n=4 d\n=5 e\n-6 f\n+6 f[f]\n");
}

Test(diff, bodies_are_compared_after_decoding)
{
    struct buffer *ebcdic = fixture_buffer();
    put_text(ebcdic, (struct coding){546, 37}, "Zürich", 0);
    static const struct decode_options as_ebcdic = {.ccsid = 37};
    expect_diff(with_text("Zürich"),
                fixture_message(&as_ebcdic, ON_LINUX, "MQSTR", buffer_bytes(ebcdic)), 0,
                "#Body\n!the same text, in other bytes\n");
}

Test(diff, line_ends_that_differ_are_shown_in_hex)
{
    expect_diff(with_text("a\nb"), with_text("a\r\nb"), 1,
                "#Body\n-000000 610A62\n+000000 610[D0]A62\n");
}

Test(diff, an_empty_body_has_no_lines)
{
    expect_diff(with_text(""), with_text("a"), 1, "#Body\n+1 [a]\n");
}

Test(diff, binary_bodies_are_compared_in_rows)
{
    expect_diff(fixture_message(NULL, ON_LINUX, "", BYTES("\0\1\2\3\4\5\6\7\0\1\2\3\4\5\6\7\xFF")),
                fixture_message(NULL, ON_LINUX, "", BYTES("\0\1\2\3\4\5\6\7\0\1\2\3\4\5\6\7\xEE")),
                1,
                "#Body\n=000000 00010203 04050607 00010203 04050607\n-000010 [FF]\n+000010 [EE]\n");
}

static struct message *with_depth(int32_t depth)
{
    const int32_t integers[] = {7, 36, 1, 44, 1, 1, 0, 0, 1, 3, 16, 3, depth};
    struct buffer *data = fixture_buffer();
    for (size_t i = 0; i < COUNT_OF(integers); i++)
        put_integer(data, ON_LINUX, integers[i]);
    return fixture_message(NULL, ON_LINUX, "MQEVENT", buffer_bytes(data));
}

Test(diff, pcf_is_compared_by_parameter_and_only_once)
{
    expect_diff(with_depth(5), with_depth(6), 1,
                "#Body\n-MQIA_CURRENT_Q_DEPTH [5]\n+MQIA_CURRENT_Q_DEPTH [6]\n");
}

Test(diff, says_what_a_file_does_not_hold)
{
    struct message *second = with_text("a");
    second->inexact = "it is truncated";
    second->number = 2;
    expect_diff(with_text("a"), second, 0,
                "#Not compared\n!what the file lacks of message 2: it is truncated\n");
}

static size_t count_rows(const struct diff *diff, enum diff_row_kind kind)
{
    size_t count = 0;
    ARRAY_EACH (row, &diff->rows)
        count += row->kind == kind;
    return count;
}

Test(diff, long_bodies_stay_aligned)
{
    struct diff diff = {0};
    diff_build(&diff, with_lines("x", 40000, 0, 0), with_lines("x", 40000, 8000, 10000),
               (struct diff_options){0});
    cr_expect_eq(count_rows(&diff, DIFF_FIRST), 2000);
    cr_expect_eq(count_rows(&diff, DIFF_SECOND), 0);
    diff_free(&diff);
}

Test(diff, says_where_the_list_stops)
{
    struct diff diff = {0};
    diff_build(&diff, with_lines("x", DIFF_LINE_LIMIT, 0, 0), with_lines("y", 9, 0, 0),
               (struct diff_options){0});
    cr_expect_eq(count_rows(&diff, DIFF_FIRST) + count_rows(&diff, DIFF_SECOND), DIFF_LINE_LIMIT);
    cr_expect(text_starts_with(ARRAY_LAST(&diff.rows)->value, TEXT("more differs")));
    diff_free(&diff);
}
