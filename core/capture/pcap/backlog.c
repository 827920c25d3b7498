#include "core/capture/pcap/backlog.h"

uint64_t backlog_add(struct backlog *backlog, const struct lifted *lifted, const struct flow *flow)
{
    uint64_t ticket = backlog->base + backlog->records.length;
    buffer_add(&backlog->records, lifted, sizeof *lifted);
    buffer_add_bytes(&backlog->records, flow->mqmd);
    buffer_add_bytes(&backlog->records, flow->data);
    backlog->tally->messages++;
    return ticket;
}

/*
 * The reply has the MsgId, time and context that the queue manager gave the message. What
 * describes the data stays as it was sent, unless the two MQMDs are coded differently.
 */
static void adopt_mqmd(uint8_t *mqmd, size_t length, struct bytes answered)
{
    size_t kept = structure_mqmd.link.format + (size_t)FORMAT_SIZE;
    bool is_coded_alike = mqmd[0] == bytes_u8(answered, 0) &&
                          !mqmd[VERSION_OFFSET] == !bytes_u8(answered, VERSION_OFFSET);
    struct bytes fresh = bytes_slice(answered, kept, length - kept);
    if (is_coded_alike)
        memcpy(mqmd + kept, fresh.at, fresh.length);
    else if (answered.length == length)
        memcpy(mqmd, answered.at, length);
}

void backlog_settle(struct backlog *backlog, uint64_t ticket, const struct flow *reply)
{
    struct lifted lifted;
    size_t offset = (size_t)(ticket - backlog->base);
    if (ticket < backlog->base + backlog->released ||
        !lifted_read(bytes_from(buffer_bytes(&backlog->records), offset), &lifted))
        return;
    uint8_t *record = backlog->records.at + offset;
    lifted.awaits_reply = false;
    if (reply) {
        lifted.outcome = reply->outcome;
        wire_queue_update(&lifted.queue, &reply->queue);
        adopt_mqmd(record + sizeof lifted, lifted.mqmd_length, reply->mqmd);
    } else {
        backlog->tally->lost[LOSS_REPLY]++;
    }
    memcpy(record, &lifted, sizeof lifted);
}

static struct bytes unreleased(const struct backlog *backlog)
{
    return bytes_from(buffer_bytes(&backlog->records), backlog->released);
}

void backlog_release(struct backlog *backlog, struct buffer *out)
{
    struct lifted lifted;
    while (lifted_read(unreleased(backlog), &lifted)) {
        size_t size = lifted_size(&lifted);
        if (lifted.awaits_reply && unreleased(backlog).length - size <= BACKLOG_LIMIT)
            break;
        backlog->tally->lost[LOSS_REPLY] += lifted.awaits_reply;
        buffer_add_bytes(out, bytes_slice(unreleased(backlog), 0, size));
        backlog->released += size;
    }
    struct bytes rest = unreleased(backlog);
    if (rest.length < backlog->released) {
        backlog->base += backlog->released;
        backlog->records.length = backlog->released = 0;
        buffer_add_bytes(&backlog->records, rest);
    }
}
