/* Follows IBM's "Message groups" and "Reports and segmented messages". */
#include "core/capture/segments/member.h"

#include "core/base/hash.h"
#include "core/message/part.h"
#include "core/message/route.h"
#include "core/message/segment.h"
#include "core/message/wire.h"

/* These hashes only stand for their bytes in comparisons, so all threads use one fixed key. */
static uint64_t hash_of(struct bytes bytes)
{
    return hash_bytes((struct hash_key){{0}}, bytes);
}

static uint64_t hash_of_queue(struct text queue, struct text queue_manager)
{
    if (queue.length == 0)
        return 0;
    return hash_bytes((struct hash_key){{hash_of(text_bytes(queue_manager))}}, text_bytes(queue));
}

/* The innermost header names the queue that the application meant. */
static uint64_t destination_of(struct message *message, size_t transit_count)
{
    for (size_t i = transit_count; i-- > 0;) {
        const struct part *header = &message->headers.items[i];
        if (route_is_in(header->structure)) {
            struct route route = route_of(header, &message->arena);
            return hash_of_queue(route.queue, route.queue_manager);
        }
    }
    if (!message->wire)
        return 0;
    return hash_of_queue(value_as_text(message->wire[WIRE_QUEUE], &message->arena), TEXT(""));
}

/* The data that follows the first `count` headers. */
static struct member_data data_after(const struct message *message, size_t count)
{
    const struct part *before = count > 0 ? &message->headers.items[count - 1] : NULL;
    size_t start = before ? before->range.offset + before->range.length : 0;
    struct label label = (before ? before : &message->descriptor)->next;
    return (struct member_data){(uint32_t)(message->data.length - start), label.ccsid,
                                label.encoding};
}

static void describe_report(struct set_member *member, const struct message *message)
{
    struct part mqmd;
    if (!part_original_mqmd(message, &mqmd))
        return;
    member->is_report = part_integer(&mqmd, "MsgType") == MQMT_REPORT;
    member->feedback = member->is_report ? part_integer(&mqmd, "Feedback") : 0;
}

/* A mask must not make two different segments look equal. */
static uint64_t hash_of_payload(const struct message *message, size_t length)
{
    uint64_t hash = hash_of(bytes_from(message_data(message), message->data.length - length));
    ARRAY_EACH (secret, &message->secrets)
        hash = hash_bytes((struct hash_key){{hash}}, secret->original);
    return hash;
}

bool member_describe(struct set_member *member, struct message *message)
{
    struct segment_place place = segment_place_of(message);
    bool is_segment = flags_say_segment(place.flags);
    if (message->is_unread || !(is_segment || flags_say_group(place.flags)))
        return false;
    size_t whole_headers = message->headers.count;
    if (whole_headers > 0 && ARRAY_LAST(&message->headers)->damaged)
        whole_headers--;
    *member = (struct set_member){
        .destination = destination_of(message, place.transit_count),
        .sequence = place.sequence,
        .offset = is_segment ? place.offset : 0,
        .flags = place.flags,
        .original_length = place.original_length,
        .length = (uint32_t)message->data.length,
        .payload = data_after(message, place.transit_count),
        .body = data_after(message, whole_headers),
        .is_inexact = message->inexact != NULL,
        .continues_dlh = is_segment && place.offset > 0 &&
                         !message_part(message, &structure_mqdlh) &&
                         text_is(message->body.label.format, structure_mqdlh.format),
    };
    member->payload_hash = hash_of_payload(message, member->payload.length);
    memcpy(member->group_id, place.group_id.at, place.group_id.length);
    describe_report(member, message);
    return true;
}

void member_set_origin(struct set_member *member, const struct file_info *info)
{
    if (member->destination == 0)
        member->destination = hash_of_queue(text_of(info->queue), text_of(info->queue_manager));
}
