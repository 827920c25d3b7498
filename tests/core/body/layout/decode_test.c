#include "core/body/layout/decode.h"
#include "tests/support/records.h"

struct example {
    const char *declaration, *hex;
    const char *expected; /* the value, or the fault */
};

static void expect_examples(const char *frame, struct coding coding, const struct example *examples)
{
    for (; examples->declaration; examples++) {
        struct text after = text_of(frame);
        struct text before = text_take(&after, '%');
        struct text source = arena_format(fixture_arena(), "%.*s%s%s", TEXT_ARGS(before),
                                          examples->declaration, after.at);
        struct message *message = records_message(source.at, coding, examples->hex);
        struct decoder decoder = decoder_of(message);
        const struct storage *storage = &message->options->layout->record->first->storage;
        struct field_reading reading = decode_field(&decoder, storage, message->body.bytes);
        cr_expect_eq(decode_fault(&decoder, storage, message->body.bytes), reading.fault);
        expect_text(reading.fault ? text_of(reading.fault)
                                  : value_as_text(reading.value, fixture_arena()),
                    examples->expected);
    }
}

static const char cobol[] = "01 R. 5 A %.";
static const char rpg[] = "dcl-ds r; a %; end-ds;";

Test(record_decode, cobol_on_zos)
{
    expect_examples(cobol, ON_ZOS,
                    (const struct example[]){{"PIC S9(3)V99 COMP-3", "12345D", "-123.45"},
                                             {"PIC S9(3)V99 COMP-3", "00000D", "0.00"},
                                             {"PIC S9(3) COMP-3", "1A3C", "bad digit"},
                                             {"PIC S9(3) COMP-3", "1234", "bad sign"},
                                             {"PIC 9(3) COMP-3", "123D", "bad sign"},
                                             {"PIC S999", "F1F2D3", "-123"},
                                             {"PIC S999", "F1F240", "bad sign"},
                                             {"PIC S999", "40F2C3", "bad digit"},
                                             {"PIC S999", "F1F2CA", "bad digit"},
                                             {"PIC S999", "F1F2", ""},
                                             {"PIC S99 LEADING", "D1F2", "-12"},
                                             {"PIC S99 LEADING SEPARATE", "60F1F2", "-12"},
                                             {"PIC S99 TRAILING SEPARATE", "F1F24E", "12"},
                                             {"PIC S99 TRAILING SEPARATE", "F1F240", "bad sign"},
                                             {"PIC 99PPP", "F1F2", "12000"},
                                             {"PIC VPP99", "F1F2", "0.0012"},
                                             {"PIC S99V99 COMP", "FFFE", "-0.02"},
                                             {"PIC 9(4) COMP-5", "FFFE", "65534"},
                                             {"COMP-1", "C276A000", "-118.625"},
                                             {"COMP-1", "7F100000", "4.523128485832664e+74"},
                                             {"COMP-2", "4110000000000000", "1"},
                                             {"PIC ZZ9", "4040F7", "  7"},
                                             {"PIC N(2)", "00E90020", "é"},
                                             {0}});
}

Test(record_decode, cobol_on_linux)
{
    expect_examples(cobol, ON_LINUX,
                    (const struct example[]){{"PIC S999", "313273", "-123"},
                                             {"PIC S999", "31324C", "-123"},
                                             {"PIC S999", "31327B", "120"},
                                             {"PIC S999", "313220", "bad sign"},
                                             {"PIC 999", "313241", "bad digit"},
                                             {"PIC S9(3) COMP-3", "3D12", "-123"},
                                             {"PIC S9(3) COMP-3", "123D", "-123"},
                                             {"PIC S9(4) COMP-5", "FEFF", "-2"},
                                             {"COMP-1", "0000C03F", "1.5"},
                                             {0}});
}

Test(record_decode, rpg_on_ibm_i)
{
    expect_examples(
        rpg, ON_IBM_I,
        (const struct example[]){
            {"packed(63:60)", "123456789012345678901234567890123456789012345678901234567890123F",
             "123.456789012345678901234567890123456789012345678901234567890123"},
            {"uns(20)", "FFFFFFFFFFFFFFFF", "18446744073709551615"},
            {"int(20)", "8000000000000000", "-9223372036854775808"},
            {"bindec(4:1)", "007B", "12.3"},
            {"float(8)", "BFF8000000000000", "-1.5"},
            {"varchar(3)", "0002C140C2", "A "},
            {"varchar(3)", "0004C140C2", "bad length"},
            {"varchar(3)", "00", ""},
            {"varucs2(2)", "000100410042", "A"},
            {"char(4)", "C1C24000", "AB"},
            {"char(2) ccsid(*utf8)", "C3A9", "é"},
            {"char(2) ccsid(*hex)", "C3A9", "C3A9"},
            {"char(2) ccsid(9)", "C3A9", "unsupported CCSID"},
            {0}});
}

Test(record_decode, labels_that_say_little)
{
    expect_examples(
        rpg, (struct coding){0x411, 37},
        (const struct example[]){{"float(4)", "3FC00000", "unsupported float encoding"}, {0}});
    expect_examples(rpg, (struct coding){1, 37},
                    (const struct example[]){{"float(4)", "3FC00000", "1.5"}, {0}});
    expect_examples(
        rpg, (struct coding){273, 65535},
        (const struct example[]){{"char(2)", "C1C2", "AB"}, {"char(2)", "4142", "AB"}, {0}});
}
