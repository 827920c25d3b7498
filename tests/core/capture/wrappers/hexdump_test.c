#include "tests/support/forms.h"

#define ROW "0123456789abcdef"
#define XXD_ROW " 3031 3233 3435 3637 3839 6162 6364 6566  " ROW "\n"

Test(hexdump, each_tools_layout_gives_the_same_bytes)
{
    static const char *const dumps[] = {
        "$ xxd\n00000000:" XXD_ROW "00000010:" XXD_ROW
        "00000020: 6162 63                                  abc\n$ ",
        "00000000  30 31 32 33 34 35 36 37  38 39 61 62 63 64 65 66  |" ROW "|\n*\n"
        "00000020  61 62 63                                          |abc|\n00000023\n",
        "0000000 30 31 32 33 34 35 36 37 38 39 61 62 63 64 65 66\n*\n0000040 61 62 63\n0000043\n",
        "0000000 30 31 32 33 34 35 36 37 38 39 61 62 63 64 65 66  >" ROW
        "<\n*\n0000032 61 62 63\n0000035\n",
        "0000000    30  31  32  33  34  35  36  37  38  39  61  62  63  64  65  66\n*\n0000040    "
        "61  62  63\n0000043\n",
        "0000000 3130 3332 3534 3736 3938 6261 6463 6665\n*\n0000020 6261 0063\n0000023\n",
        "0000000 33323130 37363534 62613938 66656463\n*\n0000040 00636261\n0000043\n",
        "0000000 030460 031462 032464 033466 034470 061141 062143 063145\n*\n0000040 061141 "
        "000143\n0000043\n",
        "00000000 30313233 34353637 38396162 63646566\n00000016 30313233 34353637 38396162 "
        "63646566\n00000032 616263\n",
        "0000   30 31 32 33 34 35 36 37 38 39 61 62 63 64 65 66   " ROW "\n"
        "0010   30 31 32 33 34 35 36 37 38 39 61 62 63 64 65 66   " ROW
        "\n0020   61 62 63     abc\n",
    };
    for (size_t i = 0; i < COUNT_OF(dumps); i++) {
        struct message *message = fixture_only_message(text_bytes(text_of(dumps[i])));
        cr_expect(bytes_equal(message_data(message), BYTES(ROW ROW "abc")), "%s", dumps[i]);
        cr_expect_null(message->inexact, "%s", dumps[i]);
    }
}

Test(hexdump, content_shows_which_host_printed_the_words)
{
    expect_data(fixture_only_message(BYTES("0000000 4652 2048 0000 0200\n0000010\n")),
                "RFH \0\0\0\2");
    expect_data(fixture_only_message(BYTES("0000000  5246 4820 0000 0002\n0000010\n")),
                "RFH \0\0\0\2");
}

Test(hexdump, words_of_an_unknown_order_are_inexact)
{
    struct message *message = fixture_only_message(BYTES("0000000 6261\n0000002\n"));
    expect_data(message, "ab");
    expect_within(message->inexact, "byte order");
}

Test(hexdump, the_text_column_or_the_padding_shows_the_order)
{
    static const char *const dumps[] = {
        "0000000 6261 6463 6665  >abcdef<\n0000006\n",
        "0000000 6162 6364 6566  >abcdef<\n0000006\n",
        "0000000 61626364 65660000\n0000006\n",
        "00000000: 64636261     6665                    abcdef\n",
        "0000  61626364 6566  <abcdef>\n",
    };
    for (size_t i = 0; i < COUNT_OF(dumps); i++) {
        struct message *message = fixture_only_message(text_bytes(text_of(dumps[i])));
        cr_expect(bytes_equal(message_data(message), BYTES("abcdef")), "%s", dumps[i]);
        cr_expect_null(message->inexact, "%s", dumps[i]);
    }
}

Test(hexdump, a_text_column_that_disagrees_makes_it_inexact)
{
    expect_within(fixture_only_message(BYTES("00000000: 5858 5858  PAYS\n"))->inexact,
                  "text column");
}

Test(hexdump, a_short_table_is_no_dump)
{
    expect_data(fixture_only_message(BYTES("0000 12\n0001 34\n")), "0000 12\n0001 34\n");
}

Test(hexdump, masked_and_missing_bytes_are_unknown)
{
    struct message *message = fixture_only_message(
        BYTES("00000000: 3031 **** 3435 3637 3839 6162 6364 6566  01**\n00000010:" XXD_ROW
              "00000030: 41  A\n"));
    cr_assert_eq(message->unknown.count, 2);
    cr_expect(message->unknown.items[0].offset == 2 && message->unknown.items[0].length == 2);
    cr_expect(message->unknown.items[1].offset == 32 && message->unknown.items[1].length == 16);
    cr_expect(message->inexact && message->data.length == 49);
    message = fixture_only_message(BYTES("0000000 6261 ****\n0000004\n"));
    cr_expect(message->unknown.count == 1 && message->unknown.items[0].offset == 2);
}

Test(hexdump, a_missing_start_or_end_is_inexact)
{
    expect_within(fixture_only_message(BYTES("00000100:" XXD_ROW "00000110: 41  A\n"))->inexact,
                  "start");
    expect_within(fixture_only_message(BYTES("00000000:" XXD_ROW "*\n"))->inexact,
                  "length is not known");
}

Test(hexdump, offsets_that_fit_two_radices_are_inexact)
{
    struct bytes dump = BYTES("0000000 0000 0000 0000 0000 0000 0000 0000 0000\n*\n0000040\n");
    cr_expect_eq(fixture_only_message(dump)->data.length, 32);
    expect_within(fixture_only_message(dump)->inexact, "could be hexdump's hex");
}

Test(hexdump, dumps_one_after_another_are_messages)
{
    struct samples samples = samples_new(1, 2, 30);
    struct bytes first = in_xxd(as_rfhutil((struct samples){samples.items, 1}));
    struct bytes second = in_xxd(as_rfhutil((struct samples){samples.items + 1, 1}));
    expect_samples(fixture_file(NULL, bytes_joined(first, second)), samples);
}

Test(hexdump, wild_offsets_end_the_file_after_what_was_sound)
{
    struct fixture_file *file =
        fixture_file(NULL, BYTES("00000000:" XXD_ROW "00000010:" XXD_ROW "00000008: 41  A\n"));
    expect_notice(file, "failed: the offset on line 3 is out of place");
    expect_data(fixture_load(file, 1), ROW ROW);
    expect_notice(fixture_file(NULL, BYTES("00000000:" XXD_ROW "*\nf0000000: 41  A\n")),
                  "over the limit");
    file =
        fixture_file(NULL, BYTES("00000000:" XXD_ROW "00000010:" XXD_ROW "...\n0d000020: 41  A\n"));
    expect_notice(file, "failed: the offset on line 4 is out of place");
    expect_data(fixture_load(file, 1), ROW ROW);
}

#define TWO_ROWS "00000000:" XXD_ROW "00000010:" XXD_ROW

Test(hexdump, a_bad_offset_does_not_hide_later_dumps)
{
    struct fixture_file *file =
        fixture_file(NULL, BYTES(TWO_ROWS "00000008:" XXD_ROW "00000030:" XXD_ROW "*\n" TWO_ROWS
                                          "0d000020:" XXD_ROW TWO_ROWS "00000020: 41  A\n"));
    expect_notice(file,
                  "failed: 2 dumps stop at an offset that is out of place, the first on line 3");
    for (uint32_t number = 1; number <= 2; number++) {
        struct message *message = fixture_load(file, number);
        expect_data(message, ROW ROW);
        cr_expect(message->inexact);
    }
    expect_data(fixture_load(file, 3), ROW ROW "A");
}
