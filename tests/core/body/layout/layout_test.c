#include "core/base/embedded.h"
#include "tests/support/records.h"

static struct bytes encoded(struct coding coding, const char *first, const char *second,
                            size_t width)
{
    struct buffer *out = fixture_buffer();
    put_text(out, coding, first, width);
    put_text(out, coding, second, width);
    return buffer_bytes(out);
}

Test(layout, source_is_read_as_people_save_it)
{
    const struct bytes sources[] = {
        BYTES("\xEF\xBB\xBF       01 R.\r\n\r\n       05 A PIC X.\r\n\x1A"),
        BYTES("       01 R.\r\xE9\xE9\xE9\xE9\xE9\xE9 05 A PIC X.\r"),
        BYTES("       01 R.\néééééé 05 A\xC2\xA0PIC X.\n"),
        encoded(ON_IBM_I, "       01 R.\xC2\x85", "       05 A PIC X.\n", 0),
        encoded(ON_IBM_I, "       01 R.", "       05 A PIC X.", 80),
        encoded(ON_IBM_I, "000100261130       01 R.", "000200261130       05 A PIC X.", 92),
        BYTES("\xFF\xFE"
              "5\0 \0A\0 \0P\0I\0C\0 \0X\0.\0"),
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        expect_text(records_map(sources[i], NULL), "A:0+1 =1");
}

Test(layout, one_of_several_records_must_be_picked)
{
    struct bytes source = BYTES("5 X PIC X. 01 A. 5 Y PIC X. 01 A. 5 Z PIC X.");
    expect_text(records_map(source, NULL), " has 3 records; pick one by name: FILE, A, A");
    expect_text(records_map(source, "B"), " has no record B, only: FILE, A, A");
    expect_text(records_map(source, "A"), " 2 records are named A: A, A");
    expect_text(records_map(source, "file"), "X:0+1 =1");
    text_array names = {0};
    layout_record_names(&(struct layout_request){"FILE", .source = source}, fixture_arena(),
                        &names);
    cr_assert_eq(names.count, 3);
    expect_text(names.items[1], "A");
    ARRAY_FREE(&names);
}

Test(layout, what_is_no_source_is_refused)
{
    struct error error;
    expect_text(records_map(BYTES("A\0B"), NULL),
                " it is not text, so it is not RPG, COBOL or DDS source");
    cr_expect(text_starts_with(records_map(BYTES("hello"), NULL), TEXT(" found no RPG")));
    cr_expect_null(layout_read(&(struct layout_request){.path = "no/such/file"}, &error));
    cr_expect(text_starts_with(text_of(error.message), TEXT("no/such/file: ")));
}

/* Whatever a damaged source comes to, it is a layout that reads any body, or a located error. */
Test(layout, damaged_sources_give_a_layout_or_an_error)
{
    static const char *const names[] = {"order.cpy", "order.rpgle"};
    static const char noise[] = " .;()'*-9XD\n";
    uint64_t seed = 8;
    for (size_t round = 0; round < 1000; round++) {
        struct buffer *source = fixture_buffer();
        buffer_add_bytes(source, embedded_find("docs/demo/", text_of(names[round % 2]))->bytes);
        for (int i = 0; i < 2; i++)
            source->at[fixture_random(&seed, (uint32_t)source->length)] =
                (uint8_t)noise[fixture_random(&seed, sizeof noise - 1)];
        struct error error = {""};
        struct layout *layout =
            layout_read(&(struct layout_request){"FILE", .source = buffer_bytes(source)}, &error);
        cr_assert(layout ? layout_name(layout).length > 0
                         : strncmp(error.message, "FILE:", 5) == 0);
        layout_free(layout);
    }
}
