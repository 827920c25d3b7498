#include "core/export/dump.h"

#include "core/edit/edits.h"
#include "core/message/part.h"
#include "tests/support/fixture.h"

#include <locale.h>

enum stripping { KEEP, STRIP_XQH, STRIP_BOTH };

/* Applies the operations of a dump's export. */
static const char *edit(struct message *message, enum stripping stripping,
                        struct edit_result *result)
{
    struct edit steps[4] = {edit_add_mqmd};
    edit_array edits = {steps, 1, COUNT_OF(steps)};
    if (stripping != KEEP)
        steps[edits.count++] = edit_strip_xqh;
    if (stripping == STRIP_BOTH)
        steps[edits.count++] = edit_strip_dlh;
    steps[edits.count++] = edit_embed_properties;
    return edits_apply(&edits, message, result);
}

static struct message *through_a_dump(struct message *message, enum dump_target target)
{
    struct dump_style style = dump_style_for(target, false);
    struct buffer *out = fixture_buffer();
    dump_add_banner(out, &style, (struct route){0});
    const char *fault = dump_add(out, &style, message);
    cr_assert_null(fault, "%s", fault);
    return fixture_load(fixture_file(NULL, buffer_bytes(out)), 1);
}

/* Edits the message, writes it as a dump, and reads that. */
static struct message *reloaded(struct message *message, enum stripping stripping,
                                enum dump_target target)
{
    const char *refusal = edit(message, stripping, &(struct edit_result){0});
    cr_assert_null(refusal, "%s", refusal);
    return through_a_dump(message, target);
}

static void expect_label(struct label label, const char *format, struct coding coding)
{
    expect_text(label.format, format);
    cr_expect_eq(label.encoding, coding.encoding);
    cr_expect_eq(label.ccsid, coding.ccsid);
}

static void store(uint8_t *at, int32_t value, struct coding coding)
{
    bytes_store(at, (uint32_t)value, sizeof value, encoding_order(coding.encoding));
}

static struct message *dead_letter(struct coding coding, struct coding next)
{
    struct buffer *data = fixture_buffer();
    put_dlh(data, coding, next, "MQSTR", 2053, "ORDERS.IN");
    buffer_add_string(data, "body");
    return fixture_message(NULL, coding, "MQDEAD", buffer_bytes(data));
}

Test(dump, stripping_an_mqdlh_changes_only_the_link)
{
    struct message *before = reloaded(dead_letter(ON_LINUX, ON_ZOS), KEEP, TARGET_UNIX);
    struct message *after = reloaded(through_a_dump(before, TARGET_UNIX), STRIP_BOTH, TARGET_UNIX);
    expect_label(after->descriptor.next, "MQSTR", ON_ZOS);
    cr_expect(bytes_equal(message_data(after), BYTES("body")));
    cr_expect_arr_eq(after->mqmd.at, before->mqmd.at, 24);
    cr_expect_arr_eq(after->mqmd.at + 40, before->mqmd.at + 40, 364 - 40);
}

Test(dump, an_inherited_ccsid_is_resolved)
{
    struct message *message = dead_letter(ON_IBM_I, (struct coding){273, -2});
    cr_expect_eq(
        part_integer(&reloaded(message, STRIP_BOTH, TARGET_UNIX)->descriptor, "CodedCharSetId"),
        37);
}

Test(dump, only_the_outer_of_two_mqdlhs_goes)
{
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_AIX, ON_AIX, "MQDEAD", 2053, "OUTER");
    put_dlh(data, ON_AIX, ON_AIX, "", 2085, "INNER");
    struct message *message = fixture_message(NULL, ON_AIX, "MQDEAD", buffer_bytes(data));
    struct edit_result result = {0};
    cr_expect_null(edit(message, STRIP_BOTH, &result));
    expect_text(result.route.queue, "OUTER");
    cr_assert_eq(message->headers.count, 1);
    cr_expect_eq(part_integer(&message->headers.items[0], "Reason"), 2085);
}

Test(dump, a_cut_mqdlh_is_a_fault)
{
    struct bytes cut = bytes_slice(message_data(dead_letter(ON_AIX, ON_AIX)), 0, 100);
    const char *refusal =
        edit(fixture_message(NULL, ON_AIX, "MQDEAD", cut), STRIP_BOTH, &(struct edit_result){0});
    cr_expect(refusal && strstr(refusal, "MQDLH is damaged"));
}

static void put_transmitted(struct buffer *out, struct coding coding)
{
    put_text(out, coding, "XQH", 4);
    put_integer(out, coding, 1);
    put_text(out, coding, "REMOTE.Q", 48);
    put_text(out, coding, "REMOTE.QM", 48);
    size_t mqmd = out->length;
    put_mqmd(out, coding, coding, "MQHMDE");
    out->length = mqmd + 324;
    store(out->at + mqmd + 4, 1, coding);
    store(out->at + mqmd + 40, 7, coding);
    memcpy(out->at + mqmd + 100, "\xD8\xF1", 2); /* ReplyToQ "Q1" */
    put_text(out, coding, "MDE", 4);
    put_integer(out, coding, 2);
    put_integer(out, coding, 72);
    put_link(out, coding, ON_LINUX, "MQSTR");
    put_integer(out, coding, 0);
    buffer_add_repeated(out, 'G', 24);
    for (int32_t value = 5; value <= 8; value++)
        put_integer(out, coding, value);
    buffer_add_string(out, "body");
}

Test(dump, an_mqxqh_gives_back_its_descriptor_with_the_extension)
{
    const struct coding coding = {546, 500};
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_AIX, coding, "MQXMIT", 2053, "XMITQ");
    put_transmitted(data, coding);
    struct message *message = fixture_message(NULL, ON_AIX, "MQDEAD", buffer_bytes(data));
    struct message *after = reloaded(message, STRIP_BOTH, TARGET_UNIX);
    const struct part *mqmd = &after->descriptor;
    expect_label(mqmd->next, "MQSTR", ON_LINUX);
    expect_text(text_slice(fixture_part_text(mqmd, "ReplyToQ"), 0, 2), "Q1");
    cr_expect_eq(part_integer(mqmd, "Priority"), 7);
    cr_expect_eq(part_integer(mqmd, "MsgSeqNumber"), 5);
    cr_expect_eq(part_integer(mqmd, "OriginalLength"), 8);
    cr_expect(bytes_equal(message_data(after), BYTES("body")));

    message = fixture_message(NULL, ON_AIX, "MQDEAD", buffer_bytes(data));
    after = reloaded(message, STRIP_XQH, TARGET_UNIX);
    expect_label(after->descriptor.next, "MQDEAD", ON_AIX);
    expect_label(after->body.label, "MQSTR", ON_LINUX);
    cr_expect_eq(after->data.length, 172 + 4);
}

Test(dump, the_route_is_that_of_the_innermost_stripped_header)
{
    const struct coding coding = {546, 500};
    struct buffer *data = fixture_buffer();
    struct edit_result result = {0};
    put_dlh(data, ON_AIX, coding, "MQXMIT", 2053, "XMITQ");
    put_transmitted(data, coding);
    edit(fixture_message(NULL, ON_AIX, "MQDEAD", buffer_bytes(data)), STRIP_BOTH, &result);
    expect_text(result.route.queue, "REMOTE.Q");
}

/* X'4A' is "[" in CCSID 500, and a cent sign in the body's CCSID 37. */
Test(dump, stripping_does_not_change_the_code_page_of_the_mqmd)
{
    const struct coding coding = {273, 500};
    struct buffer *file = fixture_buffer();
    put_mqmd(file, coding, coding, "MQDEAD");
    file->at[276] = 0x4A;
    put_dlh(file, coding, ON_IBM_I, "MQSTR", 2053, "Q");
    struct message *after =
        reloaded(fixture_load(fixture_file(NULL, buffer_bytes(file)), 1), STRIP_BOTH, TARGET_UNIX);
    cr_expect_eq(after->mqmd.at[276], '[');
}

static struct message *with_outside_property(const char *name)
{
    struct message *message = dead_letter(ON_IBM_I, ON_ZOS);
    ARRAY_PUSH(&message->properties,
               (struct property){.name = text_of(name), .value = value_integer(TYPE_INT32, 5)});
    message->outside_property_count = 1;
    return message;
}

Test(dump, outside_properties_go_into_an_mqrfh2_behind_the_mqdlh)
{
    struct message *after = reloaded(with_outside_property("usr.n"), KEEP, TARGET_UNIX);
    cr_assert_eq(after->headers.count, 2);
    cr_expect_eq(after->headers.items[0].structure, &structure_mqdlh);
    expect_text(after->folders.items[0].text, "<usr><n dt='i4'>5</n></usr>");
    expect_label(after->body.label, "MQSTR", ON_ZOS);
    cr_expect(bytes_equal(after->body.bytes, BYTES("body")));
}

Test(dump, a_property_that_no_folder_can_hold_is_a_fault)
{
    const char *refusal = edit(with_outside_property("usr.a<b"), KEEP, &(struct edit_result){0});
    cr_expect(refusal && strstr(refusal, "usr.a<b"));
}

Test(dump, data_without_an_mqmd_gets_one_that_describes_it)
{
    struct bytes data = message_data(dead_letter(ON_IBM_I, ON_IBM_I));
    struct message *after = reloaded(fixture_load(fixture_file(NULL, data), 1), KEEP, TARGET_UNIX);
    expect_label(after->descriptor.next, "MQDEAD", ON_IBM_I);
    cr_expect(bytes_equal(message_data(after), data));
}

Test(dump, a_binary_mqmd_of_any_coding_suits_any_target)
{
    const struct coding codings[] = {ON_ZOS, ON_LINUX};
    for (size_t i = 0; i < 2 * COUNT_OF(codings); i++) {
        struct buffer *file = fixture_buffer();
        put_mqmd(file, codings[i / 2], codings[i / 2], "MQSTR");
        struct message *before = fixture_load(fixture_file(NULL, buffer_bytes(file)), 1);
        struct message *after = reloaded(before, STRIP_BOTH, i % 2 ? TARGET_EBCDIC : TARGET_UNIX);
        for (size_t field = 0; field < structure_mqmd.field_count; field++) {
            const struct fixed_field *row = &structure_mqmd.fields[field];
            struct arena *arena = fixture_arena();
            cr_expect(text_equal(value_as_text(part_value(&before->descriptor, row, arena), arena),
                                 value_as_text(part_value(&after->descriptor, row, arena), arena)),
                      "%s", row->name);
        }
    }
}

static void scramble_mqmd(uint8_t *mqmd, uint64_t *seed)
{
    for (size_t i = 2; i < structure_mqmd.field_count; i++) {
        const struct fixed_field *field = &structure_mqmd.fields[i];
        uint32_t least = field->kind == FIXED_TEXT ? ' ' : 0;
        for (size_t at = 0; at < field->size; at++)
            mqmd[field->offset + at] = (uint8_t)(least + fixture_random(seed, 256 - least));
    }
}

Test(dump, random_messages_come_back_byte_for_byte)
{
    uint64_t seed = 5;
    for (size_t round = 0; round < 120; round++) {
        struct buffer *file = fixture_buffer();
        put_mqmd(file, ON_AIX, ON_AIX, "");
        scramble_mqmd(file->at, &seed);
        store(file->at + 4, round % 5 ? 2 : 1, ON_AIX);
        file->length = round % 5 ? 364 : 324;
        for (size_t i = 0; i < round; i++)
            buffer_add_byte(file, (uint8_t)fixture_random(&seed, 256));
        struct message *before = fixture_load(fixture_file(NULL, buffer_bytes(file)), 1);
        struct message *after = reloaded(before, KEEP, round % 2 ? TARGET_WINDOWS : TARGET_UNIX);
        cr_expect(bytes_equal(buffer_bytes(&after->mqmd), buffer_bytes(&before->mqmd)));
        cr_expect(bytes_equal(message_data(after), message_data(before)));
    }
}

Test(dump, a_line_feed_in_a_name_is_a_fault_and_never_a_line)
{
    struct message *message = dead_letter(ON_AIX, ON_AIX);
    struct dump_style style = dump_style_for(TARGET_UNIX, false);
    struct buffer *out = fixture_buffer();
    memcpy(message->mqmd.at + 276, "a\nX 41", 6);
    const char *fault = dump_add(out, &style, message);
    cr_expect(fault && strstr(fault, "PutApplName"));
    cr_expect(strstr(buffer_string(out), "\nA PAN a?X 41"));
}

/* Without its top bits, the UTF-8 of this letter is "C" and a line end. */
Test(dump, a_name_in_an_ebcdic_banner_cannot_start_a_line)
{
    struct dump_style style = dump_style_for(TARGET_ZOS, false);
    struct buffer *out = fixture_buffer();
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        cr_skip_test("there is no UTF-8 locale");
    dump_add_banner(out, &style, (struct route){.queue = TEXT("\u00CAX 41")});
    struct bytes line_end = BYTES("\x7E\x40\x6F\x6F\xE7\x40\xF4\xF1\x15"); /* = ??X 41 */
    cr_expect_neq(bytes_find(buffer_bytes(out), 0, line_end), NOT_FOUND);
}
