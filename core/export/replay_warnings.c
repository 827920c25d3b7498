#include "core/export/replay_warnings.h"

#include "core/base/hex.h"
#include "core/message/route.h"
#include "core/message/segment.h"
#include "core/message/wire.h"
#include "core/text/prose.h"

enum { COMPLETION_FAILED = 2 };

static const char *const remark_texts[] = {
    [REMARK_PUT_FAILED] = "the call failed on the network, so its sender may have tried again",
    [REMARK_EXPIRES] = "the expiry time will restart at the load",
    [REMARK_WRAPPED] = ("an MQDLH or MQXQH is still in the data, and will be loaded with it (see "
                        "--strip-dlh, --strip-xqh)"),
    [REMARK_UNSTRIPPED] = "there was no header to strip",
    [REMARK_MADE_UP] = "there was no MQMD, so one was made up",
    [REMARK_PROPERTIES_MOVED] = "properties from outside the data are now in an MQRFH2",
    [REMARK_PROPERTIES_LEFT] =
        "properties outside the data are not written; --to dmpmqmsg has them",
};

void replay_warnings_describe(struct warning_facts *facts, struct message *message)
{
    const struct part *mqmd = &message->descriptor;
    ARRAY_EACH (header, &message->headers)
        facts->remarks |= (unsigned)route_is_in(header->structure) << REMARK_WRAPPED;
    const struct value *code = message->wire ? &message->wire[WIRE_COMP_CODE] : NULL;
    if (code && code->type != TYPE_NULL && code->integer == COMPLETION_FAILED)
        facts->remarks |= 1U << REMARK_PUT_FAILED;
    facts->is_member = member_describe(&facts->member, message);
    if (mqmd->damaged)
        return;
    memcpy(facts->id, bytes_slice(mqmd->bytes, MQMD_MSG_ID_OFFSET, MQ_ID_SIZE).at, MQ_ID_SIZE);
    facts->remarks |= (unsigned)(bytes_i32(mqmd->bytes, MQMD_EXPIRY_OFFSET, mqmd->order) >= 0)
                      << REMARK_EXPIRES;
}

static void numbers_add(struct message_numbers *list, uint32_t number)
{
    if (list->count < NAMED_LIMIT)
        list->numbers[list->count] = number;
    list->count++;
}

static void numbers_report(const struct message_numbers *list, struct buffer *out)
{
    prose_add_messages(out, list->numbers, list->count, NAMED_LIMIT);
    buffer_add_byte(out, '\n');
}

void replay_warnings_add(struct replay_warnings *warnings, const struct warning_facts *facts,
                         uint32_t number, size_t file)
{
    for (size_t remark = 0; remark < REMARK_COUNT; remark++)
        if (facts->remarks >> remark & 1)
            numbers_add(&warnings->remarks[remark], number);
    /* MQ gives a new id to each message that is put with none. */
    if (!bytes_all_equal((struct bytes){facts->id, MQ_ID_SIZE}, 0)) {
        key_list_add(&warnings->ids, (struct bytes){facts->id, MQ_ID_SIZE});
        ARRAY_PUSH(&warnings->id_messages, number);
    }
    if (facts->is_member) {
        struct set_member member = facts->member;
        member.ref.number = number;
        member.file = (uint32_t)file;
        ARRAY_PUSH(&warnings->sets.members, member);
    }
}

/* Counts a finding, and reports it if it is among the first few of its kind. */
static void report_finding(struct buffer *out, size_t *found, const char *what, const uint8_t *id,
                           const struct message_numbers *list)
{
    if (++*found > NAMED_LIMIT)
        return;
    buffer_format(out, "%s ", what);
    hex_encode(out, (struct bytes){id, MQ_ID_SIZE});
    buffer_add_string(out, ": ");
    numbers_report(list, out);
}

static void report_repeats(const struct replay_warnings *warnings, struct buffer *out)
{
    uint32_t *order = key_order(&warnings->ids);
    size_t count = warnings->id_messages.count;
    size_t found = 0;
    for (size_t next = 0; next < count;) {
        struct bytes id = key_list_at(&warnings->ids, order[next]);
        struct message_numbers list = {0};
        while (next < count && bytes_equal(id, key_list_at(&warnings->ids, order[next])))
            numbers_add(&list, warnings->id_messages.items[order[next++]]);
        if (list.count > 1)
            report_finding(out, &found, "repeated MsgId", id.at, &list);
    }
    free(order);
    if (found > NAMED_LIMIT)
        buffer_format(out, "%zu more MsgIds are repeated\n", found - NAMED_LIMIT);
}

static void report_groups(struct replay_warnings *warnings, struct buffer *out)
{
    size_t found = 0;
    segment_sets_finish(&warnings->sets);
    ARRAY_EACH (group, &warnings->sets.groups) {
        const struct set_member *first = group->members.items;
        struct message_numbers list = {0};
        if (group->is_complete)
            continue;
        ARRAY_EACH (member, &group->members)
            numbers_add(&list, member->ref.number);
        report_finding(out, &found,
                       flags_say_group(first->flags) ? "incomplete group"
                                                     : "incomplete segments of",
                       first->group_id, &list);
    }
    if (found > NAMED_LIMIT)
        buffer_format(out, "%zu more groups or segmented messages are incomplete\n",
                      found - NAMED_LIMIT);
}

void replay_warnings_report(struct replay_warnings *warnings, struct buffer *out)
{
    report_repeats(warnings, out);
    report_groups(warnings, out);
    for (size_t remark = 0; remark < REMARK_COUNT; remark++) {
        if (warnings->remarks[remark].count > 0) {
            buffer_format(out, "%s: ", remark_texts[remark]);
            numbers_report(&warnings->remarks[remark], out);
        }
    }
}

void replay_warnings_free(struct replay_warnings *warnings)
{
    key_list_free(&warnings->ids);
    ARRAY_FREE(&warnings->id_messages);
    segment_sets_free(&warnings->sets);
}
