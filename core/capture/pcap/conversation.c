#include "core/capture/pcap/conversation.h"

enum {
    FLOW_SIZE_LIMIT = MESSAGE_SIZE_LIMIT,
    KEPT_PARTIAL_LIMIT = 256 * 1024,
    PUT_NEW_MSG_ID = 0x40,
    PUT_ASYNC_RESPONSE = 0x10000,
};

struct binding {
    int32_t handle;
    struct wire_queue queue;
    uint64_t breaks[2]; /* the conversation's, when it was opened */
};

struct waiting_put {
    uint64_t ticket;
    enum wire_call call;
    int32_t handle, options;
    int32_t persistence; /* in either byte order: it is only compared */
    size_t length;
    uint8_t msg_id[MQ_ID_SIZE]; /* zeros where the queue manager is to choose it */
};

static void abandon_puts(struct conversation *conversation, struct backlog *backlog)
{
    ARRAY_EACH (put, &conversation->puts)
        backlog_add_reply(backlog, put->ticket, NULL);
    conversation->puts.count = 0;
}

static void unbind(struct conversation *conversation, struct binding *binding)
{
    if (!binding)
        return;
    size_t after = (size_t)(ARRAY_LAST(&conversation->bindings) - binding);
    memmove(binding, binding + 1, after * sizeof *binding);
    conversation->bindings.count--;
}

static struct binding *find_binding(struct conversation *conversation, int32_t handle)
{
    ARRAY_EACH (binding, &conversation->bindings)
        if (binding->handle == handle)
            return binding;
    return NULL;
}

static void bind_handle(struct conversation *conversation, const struct flow *flow)
{
    unbind(conversation, find_binding(conversation, flow->handle));
    if (conversation->bindings.count == BINDING_LIMIT)
        unbind(conversation, conversation->bindings.items);
    const uint64_t *breaks = conversation->breaks;
    ARRAY_PUSH(&conversation->bindings,
               (struct binding){flow->handle, flow->queue, {breaks[0], breaks[1]}});
}

/* A handle can be reused unseen only if both a close and the reply to an open are missing. */
static bool may_be_stale(const struct conversation *conversation, const struct binding *binding)
{
    return binding->breaks[0] != conversation->breaks[0] &&
           binding->breaks[1] != conversation->breaks[1];
}

static uint64_t add_message(struct conversation *conversation, const struct flow *flow,
                            const struct wire_message *setting, struct backlog *backlog)
{
    struct wire_message wire = *setting;
    wire.mqmd_length = (uint32_t)flow->mqmd.length;
    wire.data_length = (uint32_t)flow->data.length;
    wire.awaits_reply = flow->kind == FLOW_PUT;
    wire.is_truncated = flow->is_truncated;
    wire.call = flow->call;
    wire.outcome = flow->outcome;
    const struct binding *binding = find_binding(conversation, flow->handle);
    if (binding && !may_be_stale(conversation, binding))
        wire_queue_update(&wire.queue, &binding->queue);
    wire_queue_update(&wire.queue, &flow->queue);
    return backlog_add(backlog, &wire, flow);
}

/*
 * Replies name no request, and come in order. But an asynchronous put gets none, and a queue's
 * definition can make a put so. An earlier put therefore goes on waiting only if it would get a
 * reply whenever this one does.
 */
static bool fares_alike(const struct waiting_put *earlier, const struct waiting_put *put)
{
    return earlier->call == CALL_PUT && put->call == CALL_PUT && earlier->handle == put->handle &&
           earlier->options == put->options && earlier->persistence == put->persistence &&
           !(put->options & PUT_ASYNC_RESPONSE);
}

static void await_reply(struct conversation *conversation, const struct flow *flow, uint64_t ticket,
                        struct backlog *backlog)
{
    struct waiting_put put = {
        .ticket = ticket,
        .call = flow->call,
        .handle = flow->handle,
        .options = flow->put_options,
        .persistence = bytes_i32(flow->mqmd, MQMD_PERSISTENCE_OFFSET, ORDER_BIG),
        .length = flow->length,
    };
    if (!(put.options & PUT_NEW_MSG_ID))
        memcpy(put.msg_id, bytes_from(flow->mqmd, MQMD_MSG_ID_OFFSET).at, MQ_ID_SIZE);
    size_t count = conversation->puts.count;
    if (count == WAITING_LIMIT || (count > 0 && !fares_alike(conversation->puts.items, &put)))
        abandon_puts(conversation, backlog);
    ARRAY_PUSH(&conversation->puts, put);
}

static bool answers(const struct flow *reply, const struct waiting_put *put)
{
    struct bytes sent_id = {put->msg_id, MQ_ID_SIZE};
    return reply->call == put->call && (put->call == CALL_PUT1 || reply->handle == put->handle) &&
           (reply->length == NOT_FOUND || reply->length == put->length) &&
           (reply->mqmd.length == 0 || bytes_all_equal(sent_id, 0) ||
            bytes_equal(sent_id, bytes_slice(reply->mqmd, MQMD_MSG_ID_OFFSET, MQ_ID_SIZE)));
}

static void match_reply(struct conversation *conversation, const struct flow *reply,
                        struct backlog *backlog)
{
    struct waiting_put *oldest = conversation->puts.items;
    if (conversation->puts.count == 0 || !answers(reply, oldest)) {
        abandon_puts(conversation, backlog);
        return;
    }
    backlog_add_reply(backlog, oldest->ticket, reply);
    memmove(oldest, oldest + 1, --conversation->puts.count * sizeof *oldest);
}

/* Only the request tells the end of a truncated message from the padding after it. */
static void trim_to_room(const struct conversation *conversation, struct flow *flow)
{
    if (flow->is_truncated && flow->call == CALL_GET &&
        flow->data.length - conversation->get_room < sizeof(int32_t))
        flow->data = bytes_slice(flow->data, 0, conversation->get_room);
}

void conversation_follow(struct conversation *conversation, struct flow *flow,
                         const struct wire_message *setting, struct backlog *backlog)
{
    switch (flow->kind) {
    case FLOW_PUT:
        await_reply(conversation, flow, add_message(conversation, flow, setting, backlog), backlog);
        return;
    case FLOW_PUT_REPLY:
        match_reply(conversation, flow, backlog);
        return;
    case FLOW_MESSAGE:
        trim_to_room(conversation, flow);
        add_message(conversation, flow, setting, backlog);
        return;
    case FLOW_OPENED:
        bind_handle(conversation, flow);
        return;
    case FLOW_OTHER:
    case FLOW_IDENTITY:
        return;
    case FLOW_GET:
        conversation->get_room = flow->length;
        break;
    case FLOW_CLOSE:
        unbind(conversation, find_binding(conversation, flow->handle));
        break;
    case FLOW_DISCONNECT:
    case FLOW_REQUEST:
        break;
    }
    abandon_puts(conversation, backlog);
}

static void drop_partial(struct partial *partial, struct losses *losses)
{
    losses->lost[LOSS_ORPHAN_SEGMENT] += partial->count;
    partial->count = partial->bytes.length = 0;
    if (partial->bytes.capacity > KEPT_PARTIAL_LIMIT)
        buffer_free(&partial->bytes);
}

void conversation_break(struct conversation *conversation, size_t side, struct backlog *backlog)
{
    drop_partial(&conversation->partials[side], backlog->losses);
    abandon_puts(conversation, backlog);
    conversation->breaks[side]++;
}

/* The reason why a later segment cannot be joined, or LOSS_COUNT once it has been. */
static enum loss extend(struct partial *partial, const struct segment *segment)
{
    if (partial->count == 0 || partial->type != segment->type)
        return LOSS_ORPHAN_SEGMENT;
    if (partial->bytes.length + segment->payload.length > FLOW_SIZE_LIMIT)
        return LOSS_OVERSIZE;
    return flow_join(&partial->bytes, segment, partial->count) ? LOSS_COUNT : LOSS_BAD_FLOW;
}

bool conversation_gather(struct conversation *conversation, size_t side, struct segment *segment,
                         struct backlog *backlog)
{
    struct partial *partial = &conversation->partials[side];
    if (segment->is_first) {
        if (partial->count > 0)
            conversation_break(conversation, side, backlog);
        drop_partial(partial, backlog->losses);
        if (segment->is_last)
            return true;
        partial->type = segment->type;
        buffer_add_bytes(&partial->bytes, segment->payload);
    } else {
        enum loss loss = extend(partial, segment);
        if (loss != LOSS_COUNT) {
            backlog->losses->lost[loss]++;
            conversation_break(conversation, side, backlog);
            return false;
        }
    }
    partial->count = segment->is_last ? 0 : partial->count + 1;
    segment->payload = buffer_bytes(&partial->bytes);
    return segment->is_last;
}

size_t conversation_weight(const struct conversation *conversation)
{
    return sizeof *conversation + conversation->partials[0].bytes.capacity +
           conversation->partials[1].bytes.capacity +
           conversation->bindings.capacity * sizeof(struct binding) +
           conversation->puts.capacity * sizeof(struct waiting_put);
}

void conversation_close(struct conversation *conversation, struct backlog *backlog)
{
    for (size_t side = 0; side < COUNT_OF(conversation->partials); side++) {
        conversation_break(conversation, side, backlog);
        buffer_free(&conversation->partials[side].bytes);
    }
    ARRAY_FREE(&conversation->bindings);
    ARRAY_FREE(&conversation->puts);
}
