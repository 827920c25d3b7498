#include "core/query/summary.h"

#include "core/export/summary_output.h"
#include "tests/support/fixture.h"

static const struct decode_options options;
static struct buffer *written;

static struct summary *summary_by(const char *fields)
{
    struct error error;
    struct summary *summary =
        summary_new((struct summary_request){.by = text_of(fields)}, &options, &error);
    cr_assert_not_null(summary, "%s", error.message);
    return summary;
}

static void add(struct summary *summary, struct message *message)
{
    struct buffer *rendered = fixture_buffer();
    struct summary_entry entry;
    summary_render(summary, message, &entry, rendered, &message->arena);
    summary_add(summary, &entry, buffer_bytes(rendered));
}

static struct message *dead_letter(int32_t reason, const char *queue)
{
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_IBM_I, ON_IBM_I, "MQSTR", reason, queue);
    return fixture_message(NULL, ON_IBM_I, "MQDEAD", buffer_bytes(data));
}

/* One plain message, then three dead letters in two groups. */
static struct summary *mixture(void)
{
    struct summary *summary = summary_by("");
    add(summary, fixture_message(NULL, ON_AIX, "MQSTR", BYTES("body")));
    add(summary, dead_letter(2035, "B"));
    add(summary, dead_letter(2053, "A"));
    add(summary, dead_letter(2053, "A"));
    return summary;
}

static bool collect(struct bytes bytes)
{
    buffer_add_bytes(written, bytes);
    return true;
}

/* Also frees the summary. */
static const char *written_as(struct summary *summary, void (*write)(const struct summary_output *),
                              size_t top)
{
    written = fixture_buffer();
    write(&(struct summary_output){summary, top, 72, collect});
    summary_free(summary);
    return buffer_string(written);
}

static void expect_within(const char *text, const char *part)
{
    cr_expect_not_null(strstr(text, part), "no '%s' in:\n%s", part, text);
}

Test(summary, dead_letters_have_their_own_fields_and_times)
{
    const char *rows = written_as(mixture(), summary_write_jsonl, SIZE_MAX);
    cr_expect(text_starts_with(
                  text_of(rows),
                  TEXT("{\"MQDLH.Reason\":2053,\"MQDLH.DestQName\":\"A\",\"MQDLH.DestQMgrName\":"
                       "\"QM.HUB\","
                       "\"MQMD.PutApplName\":\"fixture\",\"count\":2,\"share\":0.5,\"bytes\":344,"
                       "\"first\":\"2026-12-01T02:00:00.00Z\"")),
              "%s", rows);
    expect_within(rows, "\"MQMD.Format\":\"MQSTR\",\"count\":1,\"share\":0.25,\"bytes\":4,"
                        "\"first\":\"2026-11-30T09:35:59.02Z\"");
    expect_within(rows, "AND MQDLH.Reason IS NULL");
}

Test(summary, csv_has_the_columns_of_every_section)
{
    const char *rows = written_as(mixture(), summary_write_csv, 1);
    expect_within(rows, "MQDLH.DestQMgrName,MQMD.PutApplName,MQMD.Format,count,");
    expect_within(rows, "\r\n2053,A,QM.HUB,fixture,,2,0.5,344,");
    expect_within(rows, "\r\n,,,fixture,MQSTR,1,0.25,4,");
    cr_expect_null(strstr(rows, "2035"));
}

Test(summary, text_gives_advice_and_keeps_to_its_width)
{
    struct summary *summary = mixture();
    struct message *later = dead_letter(2035, "B");
    later->data.at[167] = 0xF5; /* five minutes on */
    add(summary, later);
    add(summary, dead_letter(70000, "C"));
    const char *text = written_as(summary, summary_write_text, 2);
    expect_within(text, "3 reasons\n    2  33.3% ######## 2035 NOT_AUTHORIZED\n       For:   B "
                        "(2)\n       Cause: ");
    expect_within(text, "    1  in 1 more reason;");
    expect_within(text, "When dead-lettered, in steps of 5 seconds\n      4 #\n");
    expect_within(text, "Dead letters: 5 in 3 groups, on 2026-12-01\n");
    expect_within(text, "344  02:00:00  02:05:00\n");
    for (struct text rest = text_of(text); rest.length > 0;) {
        struct text line = text_take(&rest, '\n');
        cr_expect(line.length <= 72, "%.*s", TEXT_ARGS(line));
    }
}

Test(summary, equal_numbers_share_a_group_but_text_does_not)
{
    static const char *const folders[] = {
        "<usr><N dt='i4'>5</N></usr>",       "<usr><N dt='i8'>5</N></usr>",
        "<usr><N dt='r8'>5.0</N></usr>",     "<usr><N>5</N></usr>",
        "<usr><N dt='r8'>5.5</N></usr>",     "<usr><N></N></usr>",
        "<usr><N dt='bin.hex'>35</N></usr>", "<usr/>",
    };
    struct summary *summary = summary_by("N");
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        add(summary, fixture_folder(folders[i]));
    cr_expect_eq(summary->sections[0].table.groups.count, 6);
    const char *text = written_as(summary, summary_write_text, SIZE_MAX);
    static const char *const rows[] = {"3  5 ",      "1  5 ",  "1  5.5 ",
                                       "1  (blank)", "1  35 ", "1  (none)"};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        expect_within(text, rows[i]);
}

Test(summary, values_do_not_run_into_each_other)
{
    struct summary *summary = summary_by("A,B");
    add(summary, fixture_pairs("A xy B z"));
    add(summary, fixture_pairs("A x B yz"));
    cr_expect_eq(summary->sections[0].table.groups.count, 2);
    summary_free(summary);
}

Test(summary, the_first_groups_have_histograms)
{
    struct summary *summary = summary_by("MQDLH.Reason");
    struct message *message = dead_letter(0, "A");
    for (uint64_t reason = 0; reason <= SUMMARY_HISTOGRAM_LIMIT; reason++) {
        bytes_store(message->data.at + 8, reason, 4, ORDER_BIG);
        add(summary, message);
    }
    const struct section *section = summary->sections;
    struct group **groups = section->table.groups.items;
    cr_expect_eq(summary_histogram(section, groups[SUMMARY_HISTOGRAM_LIMIT - 1]).counts[0], 1);
    cr_expect_eq(summary_histogram(section, groups[SUMMARY_HISTOGRAM_LIMIT]).used, 0);
    summary_free(summary);
}

Test(summary, refuses_wrong_or_too_many_fields)
{
    struct error error;
    cr_expect_null(
        summary_new((struct summary_request){.by = TEXT("MQDLH.Reasn")}, &options, &error));
    cr_expect_null(
        summary_new((struct summary_request){.by = TEXT("a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q")},
                    &options, &error));
    expect_within(error.message, "at most 16");
}

Test(summary, values_of_any_length_come_back_whole)
{
    static const size_t lengths[] = {254, 255, 256, 70000};
    struct summary *summary = summary_by("Body.Text,Body.Length");
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        struct buffer *body = fixture_buffer();
        buffer_add_repeated(body, 'x', lengths[i]);
        add(summary, fixture_message(NULL, ON_AIX, "MQSTR", buffer_bytes(body)));
    }
    cr_assert(summary_close(summary, &(struct error){0}));
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        struct value values[SUMMARY_FIELD_LIMIT];
        summary_values(summary->sections, summary->sections->table.groups.items[i], values);
        cr_expect_eq(values[0].text.length, lengths[i]);
        cr_expect_eq(values[1].integer, (int64_t)lengths[i]);
    }
    summary_free(summary);
}
