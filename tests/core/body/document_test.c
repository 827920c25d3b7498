#include <zlib.h>

#include "core/body/content.h"
#include "core/body/document.h"
#include "tests/support/reading.h"

static const struct coding codings[] = {{546, 1208}, {273, 37}, {273, 1200}, {546, 1200}};

/* Adds "reference=value", with the value's bytes after it in <> if those read otherwise. */
static enum field_action list_field(struct field_walk *walk, struct field *field)
{
    struct message *message = walk->message;
    struct buffer *out = walk->context;
    if (field->kind & (FIELD_GROUP | FIELD_LIST))
        return WALK_ON;
    struct text name = text_from(field_reference(message, field), strlen("Body."));
    struct text value =
        field->kind == FIELD_VALUE ? value_as_text(field->value, &message->arena) : TEXT("");
    struct text written =
        field->is_compressed
            ? value
            : codepage_text(field->page, message_bytes(message, field->value_range),
                            &message->arena, NULL);
    buffer_format(out, "%s%.*s=%.*s", out->length > 0 ? "|" : "",
                  TEXT_ARGS(name.length > 0 ? name : field->name), TEXT_ARGS(value));
    if (bytes_compare(text_bytes(value), text_bytes(written)) != 0)
        buffer_format(out, "<%.*s>", TEXT_ARGS(written));
    return WALK_ON;
}

static struct text fields_of(struct message *message)
{
    struct buffer *out = fixture_buffer();
    body_walk(
        &(struct field_walk){message, FIELD_VALUE | FIELD_UNDECODED, out, .enter = list_field});
    return buffer_text(out);
}

static void expect_fields(const char *body, const char *expected)
{
    for (size_t i = 0; i < COUNT_OF(codings); i++)
        expect_text(fields_of(reading_of_text(codings[i], "MQSTR", body)), expected);
}

Test(document, json_values_keep_their_digits_and_lose_their_escapes)
{
    expect_fields(
        "{\"é\": \"Zürich\", \"n\": [1.10, [-2E+400]], \"o\": {\"t\": true, \"z\": null}}",
        "é=Zürich|n=1.10|n=-2E+400|o.t=true|o.z=<null>");
    expect_fields("{\"\\u0061\":\"\\ud83d\\ude00\\\"\\ud800\\q\"}",
                  "a=😀\"\uFFFD\\q<\\ud83d\\ude00\\\"\\ud800\\q>");
    expect_fields("[{\"a\":1},{\"a\":2}]\n{\"a\":3} ", "a=1|a=2|a=3");
}

Test(document, a_reference_means_no_other_field)
{
    expect_fields("{\"ID\":1,\"c\":{\"id\":2},\"text\":3,\"a.b(\":4,\"$\":{\"\":5}}",
                  "$.ID=1|c.id=2|$.text=3|a\\.b\\(=4|\\$.\"\"=5");
}

Test(document, what_follows_damage_is_undecoded)
{
    expect_fields("{\"a\":1,\"b\":12", "a=1|Not decoded=<\"b\":12>");
    expect_fields("{\"a\":[\"x\",\"cu", "a=x|Not decoded=<\"cu>");
    expect_fields("{\"a\":1 \"b\":2}", "a=1|Not decoded=<\"b\":2}>");
    expect_fields("{\"a\":1} more", "a=1|Not decoded=<more>");
    expect_fields("<r><a>1</a><b>12", "r.a=1|Not decoded=<<b>12>");
    expect_fields("<r><a>1</b><c>2</c></r>", "Not decoded=<<a>1</b><c>2</c></r>>");
    expect_fields("<r a='1' b=2>x</r>", "r.a=1|Not decoded=<b=2>x</r>>");
    expect_fields("8=FIX.4.4|38=10", "8=FIX.4.4|Not decoded=<38=10>");
    expect_fields("UNH+1'QTY+21+10", "UNH.1=1|QTY.1=21|Not decoded=<10>");
    expect_fields("{1:F01}{4:\n:20:A\n:32A:26", "1=F01|4.20=A|Not decoded=<:32A:26>");
    expect_in_tree(reading_of_text(ON_IBM_I, "MQSTR", "{\"é\":1,\"b\":12"),
                   "Not decoded = \"b\":12 (from offset 7: the JSON is cut short) @7+6");
}

/* Lists only the values named "q", each with the number of its object, and any damage. */
static enum field_action list_q(struct field_walk *walk, struct field *field)
{
    if (field->kind == FIELD_UNDECODED || (field->kind == FIELD_VALUE && text_is(field->name, "q")))
        buffer_format(walk->context, "%u@%zu+%zu ", (unsigned)field->parent->number,
                      field->range.offset, field->range.length);
    return WALK_ON;
}

static struct text places_of_q(struct message *message, struct text wanted_name)
{
    struct buffer *out = fixture_buffer();
    body_walk(&(struct field_walk){message, FIELD_VALUE | FIELD_UNDECODED, out, list_q,
                                   .wanted_name = wanted_name});
    return buffer_text(out);
}

Test(document, skipping_json_members_changes_no_value_and_no_damage)
{
    char body[] = "{\"a\":[{\"b\":\"x\",\"c\":-1.5e3},{\"b\": 2, \"q\":3,\"d\":true}],\"q\":4}";
    expect_text(places_of_q(reading_of_text(ON_LINUX, "MQSTR", body), TEXT("q")), "2@36+5 0@53+5 ");
    for (char *at = body; *at; at++) {
        char original = *at;
        for (const char *other = "{}[]\",:\\ \nq1e"; (*at = *other); other++) {
            struct message *message = reading_of_text(ON_LINUX, "MQSTR", body);
            cr_expect(text_equal(places_of_q(message, TEXT("q")), places_of_q(message, TEXT(""))),
                      "%s", body);
        }
        *at = original;
    }
}

Test(document, xml_gives_attributes_text_and_comments)
{
    expect_fields(
        "<p:r xmlns:p='u' k=\"é&amp;\"><v c='EUR'>5</v><e/><t>a<![CDATA[<]]>&e;</t></p:r>",
        "#namespace=u|r.k=é&<é&amp;>|r.v.c=EUR|r.v=5|r.e=|r.t=a<&e;<a<![CDATA[<]]>&e;>");
    expect_fields("<!DOCTYPE r [<!ENTITY e '<x>'>]><r>a <b>x<!--c--></b> </r>",
                  "#doctype= r [<!ENTITY e '<x>'>]|#text=a |r.b=x<x<!--c-->>|#comment=c");
}

Test(document, fix_x12_edifact_and_swift_go_by_tag_and_position)
{
    expect_fields("8=FIX.4.4|35=D|95=3|96=a|b|58=x=é|10=123",
                  "8=FIX.4.4|35=D|95=3|96=a|b|58=x=é|10=123");
    expect_fields("ISA******A *****^*****>~\r\nBEG*00**P1~SV1*HC>9^X~",
                  "ISA.6=A<A >|ISA.11=^|ISA.16=>|BEG.1=00|BEG.3=P1|SV1.1=HC>9|SV1.1.1=HC|SV1.1.2=9|"
                  "SV1.1=X");
    expect_fields("UNA:+.? 'UNH+é'FTX+it?'s+:b'", "UNH.1=é|FTX.1=it's<it?'s>|FTX.2=:b|FTX.2.2=b");
    expect_fields("{1:F01}{3:{108:R}}{4:\r\n:32A:26EUR5,\r\n:59:/1\r\nNAME\r\n-}",
                  "1=F01|3.108=R|4.32A=26EUR5,|4.59=/1\nNAME</1\r\nNAME>");
}

Test(document, ranges_hold_in_multibyte_text_and_after_bad_bytes)
{
    expect_text(fields_of(fixture_message(NULL, ON_LINUX, "MQSTR",
                                          BYTES("[\"\xFF\xE2\x82\",{\"a\":\"b\"}]"))),
                "=\uFFFD\uFFFD\uFFFD|a=b");
    expect_text(
        fields_of(fixture_message(NULL, (struct coding){273, 1200}, "MQSTR",
                                  BYTES("\xFF\xFE{\0\"\0a\0\"\0:\0\"\0\x3D\xD8\0\xDE\"\0}\0"))),
        "a=😀");
    const char *body = "{\"名\":\"大阪\",\"b\":\"a表b\"}";
    expect_text(fields_of(reading_of_text((struct coding){546, 943}, "MQSTR", body)),
                "名=大阪|b=a表b");
    fixture_need_mixed_ebcdic();
    expect_text(fields_of(reading_of_text((struct coding){273, 939}, "MQSTR", body)),
                "名=大阪|b=a表b");
}

Test(document, the_tree_shows_each_element_with_its_bytes)
{
    struct message *json = reading_of_text(ON_IBM_I, "MQSTR", "[{\"é\":[1]},\"s\"]");
    expect_in_tree(json, "  [1] (object) @1+9\n    é (array) @2+7\n      [1] = 1 (number) @7+1\n"
                         "  [2] = s @11+3\n");
    expect_in_tree(reading_of_text(ON_LINUX, "MQSTR", "<v c='E'>5</v>"),
                   "  v @0+14\n    @c = E @3+5\n    #text = 5 @9+1\n");
}

Test(document, limits_are_shown)
{
    struct buffer *body = fixture_buffer();
    buffer_add_repeated(body, '[', DOCUMENT_DEPTH_LIMIT + 9);
    expect_in_tree(reading_of(ON_AIX, "MQSTR", body), "from offset 201: nested more than 200 deep");
    body->length = 0;
    buffer_add_string(body, "{\"a\":1,\"b\":\"");
    buffer_add_repeated(body, 'x', OUTLINE_TEXT_LIMIT);
    buffer_add_string(body, "\",\"c\":2}");
    struct message *message = reading_of(ON_AIX, "MQSTR", body);
    expect_in_tree(message, "a = 1 (number) @1+5\n  Not listed = ");
    struct text fields = fields_of(message);
    expect_text(text_from(fields, fields.length - 3), "c=2");
}

static struct buffer *compressed(struct bytes bytes)
{
    struct buffer *out = fixture_buffer();
    uLongf length = compressBound(bytes.length);
    cr_assert_eq(compress2(buffer_reserve(out, length), &length, bytes.at, bytes.length, 1), Z_OK);
    out->length = length;
    return out;
}

Test(document, a_zlib_body_is_opened_as_far_as_it_is_sound)
{
    struct buffer *body = compressed(BYTES("{\"city\":\"Zürich\"}"));
    struct message *message = reading_of(ON_IBM_I, "", body);
    cr_expect_str_eq(body_title(message), "JSON in zlib");
    expect_text(fields_of(message), "city=Zürich");
    expect_findings(message, "");
    body->length -= 2;
    message = reading_of(ON_IBM_I, "", body);
    expect_text(fields_of(message), "=|city=Zürich");
    expect_findings(message, "body-compressed@0:0");
    cr_expect_str_eq(body_title(reading_of_text(ON_AIX, "MQSTR", "x^2 + y^2 = 1")), "text");
}

Test(document, binary_data_that_starts_like_a_format_by_chance_is_binary)
{
    /* zlib unpacks two bytes of the first, and then finds a distance that is too far back. */
    static const char *const bodies[] = {"\x78\x9C\xEA\xF6\xA1\x07\xB1\x47\x23\x39\xA8\x2E",
                                         "<j\xCD\xDFR\xF0xb\x0B\x0F\xDEz}>"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        struct buffer *body = fixture_buffer();
        buffer_add_string(body, bodies[i]);
        struct message *message = reading_of(ON_AIX, "", body);
        cr_expect_str_eq(body_title(message), "binary");
        expect_findings(message, "");
    }
    cr_expect_str_eq(body_title(reading_of_text(ON_AIX, "", "<a\tb='1'>\x01</a>")), "XML");
    cr_expect_str_eq(body_title(reading_of_text(ON_AIX, "MQSTR", "<a\x01/>")), "XML");
}

Test(document, a_compressed_body_is_opened_only_up_to_the_limit)
{
    struct buffer *zeros = fixture_buffer();
    buffer_add_repeated(zeros, 0, UNPACKED_LIMIT + 1);
    struct message *message = reading_of(ON_LINUX, "", compressed(buffer_bytes(zeros)));
    cr_expect_eq(body_content(message, 0)->bytes.length, UNPACKED_LIMIT);
    expect_in_tree(message, "the zlib body unpacks to more than 64 MiB");
}
