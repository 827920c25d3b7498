/*
 * IBM does not publish these layouts. MQPUT, its reply, opens and asynchronous deliveries follow
 * real captures; the rest follows Wireshark's reading, so every length must add up exactly.
 */
#include "core/capture/pcap/flow.h"

#include "core/message/sniff.h"

enum {
    TYPE_ID = 0x01,
    TYPE_CHANNEL_MESSAGE = 0x04,
    TYPE_ASYNC_MESSAGE = 0x0D,
    TYPE_LAST_CONTROL = 0x0F,
    TYPE_FIRST_CALL = 0x81,
    TYPE_DISCONNECT = 0x82,
    TYPE_CLOSE = 0x84,
    TYPE_GET = 0x85,
    TYPE_PUT = 0x86,
    TYPE_PUT1 = 0x87,
    TYPE_SPI = 0x8C,
    TYPE_OPEN_REPLY = 0x93,
    TYPE_LAST_CALL = 0xBA, /* those from 0xA1 are XA's */
    REPLY = 0x10,          /* added to the type of its request */
};

enum { VERB_PUT = 2, VERB_GET = 3, VERB_OPEN = 12 };
enum { COMP_CODE_FAILED = 2, REASON_TRUNCATED_ACCEPTED = 2079, REASON_TRUNCATED_FAILED = 2080 };

enum {
    WORD = 4, /* flows are padded to a multiple of it */
    API_SIZE = 16,
    SPI_BLOCK_SIZE = 12,
    ASYNC_REPEATED_SIZE = 24,
    ASYNC_NAME_OFFSET = 55,
    MSH_SIZE = 20,
    CHANNEL_NAME_SIZE = 20,
};

/* A structure on the wire. */
struct shape {
    const char *id;
    uint16_t sizes[4]; /* by version */
    uint16_t queue;    /* the offset of a queue's name, or 0 */
    uint16_t manager;  /* likewise */
};

static const struct shape shape_mqmd = {"MD", {MQMD_V1_LENGTH, MQMD_V2_LENGTH}, 0, 0};
static const struct shape shape_mqod = {"OD", {168, 200, 336, 400}, 12, 60};
static const struct shape shape_mqpmo = {"PMO", {128, 152, 176}, 32, 80};
static const struct shape shape_mqgmo = {"GMO", {72, 80, 100, 112}, 24, 0};
static const struct shape shape_mqxqh = {"XQH", {104 + MQMD_V1_LENGTH}, 8, 56};

/* The position in a flow that is being parsed. After one error, it stays failed. */
struct walk {
    struct bytes rest;
    enum byte_order order;
    bool is_sound;
    struct flow *flow;
};

static bool has_id(struct bytes bytes, const char *id)
{
    return sniff_id(bytes, id, sniff_is_ebcdic(bytes));
}

static size_t length_at(struct bytes bytes, size_t offset, enum byte_order order)
{
    return (uint32_t)bytes_i32(bytes, offset, order);
}

static void require(struct walk *walk, bool condition)
{
    walk->is_sound &= condition;
}

static struct bytes take(struct walk *walk, size_t size)
{
    struct bytes taken = bytes_take(&walk->rest, size);
    require(walk, taken.length == size);
    return taken;
}

static struct bytes take_block(struct walk *walk, const char *id, size_t size)
{
    require(walk, has_id(walk->rest, id));
    return take(walk, size);
}

/* Also notes the names that it holds. */
static struct bytes take_structure(struct walk *walk, const struct shape *shape)
{
    size_t index = length_at(walk->rest, VERSION_OFFSET, walk->order) - 1;
    size_t size = index < COUNT_OF(shape->sizes) ? shape->sizes[index] : 0;
    struct bytes taken = take_block(walk, shape->id, size);
    struct wire_queue *queue = &walk->flow->queue;
    require(walk, size > 0);
    if (shape->queue)
        wire_name_set(&queue->name, bytes_slice(taken, shape->queue, MQ_NAME_SIZE),
                      sniff_is_ebcdic(taken));
    if (shape->manager)
        wire_name_set(&queue->manager, bytes_slice(taken, shape->manager, MQ_NAME_SIZE),
                      sniff_is_ebcdic(taken));
    return taken;
}

static void take_length(struct walk *walk)
{
    walk->flow->length = length_at(take(walk, WORD), 0, walk->order);
}

/* Only padding may follow the data. */
static void take_data(struct walk *walk, size_t length)
{
    walk->flow->data = take(walk, length);
    require(walk, walk->rest.length < WORD);
}

static void take_api_header(struct walk *walk)
{
    struct bytes header = take(walk, API_SIZE);
    walk->flow->handle = bytes_i32(header, 12, walk->order);
    walk->flow->outcome = (struct wire_outcome){true, true, bytes_i32(header, 4, walk->order),
                                                bytes_i32(header, 8, walk->order)};
}

static bool has_failed(const struct walk *walk)
{
    return walk->flow->outcome.comp_code == COMP_CODE_FAILED;
}

static void read_identity(struct walk *walk)
{
    struct bytes id = walk->rest;
    take_block(walk, "ID", 24 + CHANNEL_NAME_SIZE);
    wire_name_set(&walk->flow->channel, bytes_slice(id, 24, CHANNEL_NAME_SIZE),
                  sniff_is_ebcdic(id));
    wire_name_set(&walk->flow->queue.manager, bytes_slice(id, 48, MQ_NAME_SIZE),
                  sniff_is_ebcdic(id));
}

static void read_open_reply(struct walk *walk)
{
    if (has_failed(walk))
        walk->flow->kind = FLOW_OTHER;
    else
        take_structure(walk, &shape_mqod);
}

/* What a put and its reply share. */
static void take_put_structures(struct walk *walk)
{
    struct flow *flow = walk->flow;
    if (flow->call == CALL_PUT1) {
        flow->handle = 0;
        take_structure(walk, &shape_mqod);
    } else if (flow->call == CALL_SPI_PUT) {
        take_block(walk, "SPPU", SPI_BLOCK_SIZE);
    }
    flow->mqmd = take_structure(walk, &shape_mqmd);
    struct wire_queue named = flow->queue;
    flow->put_options = bytes_i32(take_structure(walk, &shape_mqpmo), 8, walk->order);
    /* In a request, the resolved names are left over from the program's last call. */
    if (flow->kind == FLOW_PUT)
        flow->queue = named;
}

static void take_spi_length(struct walk *walk, const char *id)
{
    walk->flow->length = length_at(take_block(walk, id, 20), 16, walk->order);
}

static void read_put(struct walk *walk)
{
    walk->flow->outcome = (struct wire_outcome){0};
    take_put_structures(walk);
    if (walk->flow->call == CALL_SPI_PUT)
        take_spi_length(walk, "SPPI");
    else
        take_length(walk);
    take_data(walk, walk->flow->length);
}

static void read_put_reply(struct walk *walk)
{
    struct flow *flow = walk->flow;
    flow->length = NOT_FOUND;
    if (has_failed(walk) && walk->rest.length == 0)
        return;
    take_put_structures(walk);
    if (flow->call != CALL_SPI_PUT && !has_failed(walk))
        take_length(walk);
}

static void read_get(struct walk *walk)
{
    take_structure(walk, &shape_mqmd);
    take_structure(walk, &shape_mqgmo);
    take_length(walk);
}

static void read_get_reply(struct walk *walk)
{
    struct flow *flow = walk->flow;
    if (has_failed(walk)) {
        flow->kind = FLOW_OTHER;
        return;
    }
    if (flow->call == CALL_SPI_GET)
        take_block(walk, "SPGU", SPI_BLOCK_SIZE);
    flow->mqmd = take_structure(walk, &shape_mqmd);
    take_structure(walk, &shape_mqgmo);
    if (flow->call == CALL_SPI_GET)
        take_spi_length(walk, "SPGO");
    else
        take_length(walk);
    flow->is_truncated = flow->outcome.reason == REASON_TRUNCATED_ACCEPTED ||
                         flow->outcome.reason == REASON_TRUNCATED_FAILED;
    take_data(walk, flow->is_truncated ? size_min(flow->length, walk->rest.length) : flow->length);
}

/* The open options before the MQOD have grown between versions. */
static void read_spi_open_reply(struct walk *walk)
{
    enum { OLD_OPTIONS_SIZE = 32, OPTIONS_SIZE = 88 };
    if (!has_failed(walk)) {
        take_block(walk, "SPOU", SPI_BLOCK_SIZE);
        take_block(walk, "SPOO", SPI_BLOCK_SIZE);
        bool is_old = has_id(bytes_from(walk->rest, OLD_OPTIONS_SIZE), shape_mqod.id);
        take_block(walk, "LPOO", is_old ? OLD_OPTIONS_SIZE : OPTIONS_SIZE);
    }
    read_open_reply(walk);
}

static void read_async_message(struct walk *walk)
{
    struct flow *flow = walk->flow;
    struct bytes header = walk->rest;
    size_t name_length = bytes_u8(header, ASYNC_NAME_OFFSET - 1);
    take(walk, (ASYNC_NAME_OFFSET + name_length + WORD - 1) / WORD * WORD);
    flow->handle = bytes_i32(header, 4, walk->order);
    flow->outcome = (struct wire_outcome){false, true, 0, bytes_i32(header, 24, walk->order)};
    flow->mqmd = take_structure(walk, &shape_mqmd);
    wire_name_set(&flow->queue.name, bytes_slice(header, ASYNC_NAME_OFFSET, name_length),
                  sniff_is_ebcdic(flow->mqmd));
    size_t sent = length_at(header, 16, walk->order);
    size_t one = length_at(header, 28, walk->order);
    size_t other = length_at(header, 32, walk->order);
    require(walk, sent == one || sent == other);
    flow->length = size_max(one, other);
    flow->is_truncated = sent < flow->length;
    take_data(walk, sent);
}

/* The MQXQH stays in the data, as it is on a transmission queue; no MQMD is sent before it. */
static void read_channel_message(struct walk *walk)
{
    struct bytes header = take_block(walk, "MSH", MSH_SIZE);
    struct walk inside = *walk;
    take_structure(&inside, &shape_mqxqh);
    walk->flow->length = length_at(header, 16, walk->order);
    require(walk, inside.is_sound && length_at(header, 8, walk->order) == walk->flow->length);
    take_data(walk, walk->flow->length);
}

static const struct layout_row {
    uint8_t type;
    uint8_t verb; /* of an SPI call */
    enum flow_kind kind;
    enum wire_call call;
    void (*read)(struct walk *walk); /* what follows any API header and verb; may be NULL */
} rows[] = {
    {TYPE_PUT, 0, FLOW_PUT, CALL_PUT, read_put},
    {TYPE_PUT + REPLY, 0, FLOW_PUT_REPLY, CALL_PUT, read_put_reply},
    {TYPE_PUT1, 0, FLOW_PUT, CALL_PUT1, read_put},
    {TYPE_PUT1 + REPLY, 0, FLOW_PUT_REPLY, CALL_PUT1, read_put_reply},
    {TYPE_GET, 0, FLOW_GET, CALL_GET, read_get},
    {TYPE_GET + REPLY, 0, FLOW_MESSAGE, CALL_GET, read_get_reply},
    {TYPE_ASYNC_MESSAGE, 0, FLOW_MESSAGE, CALL_ASYNC, read_async_message},
    {TYPE_CHANNEL_MESSAGE, 0, FLOW_MESSAGE, CALL_CHANNEL, read_channel_message},
    {TYPE_SPI, VERB_PUT, FLOW_PUT, CALL_SPI_PUT, read_put},
    {TYPE_SPI + REPLY, VERB_PUT, FLOW_PUT_REPLY, CALL_SPI_PUT, read_put_reply},
    {TYPE_SPI + REPLY, VERB_GET, FLOW_MESSAGE, CALL_SPI_GET, read_get_reply},
    {TYPE_SPI + REPLY, VERB_OPEN, FLOW_OPENED, .read = read_spi_open_reply},
    {TYPE_OPEN_REPLY, 0, FLOW_OPENED, .read = read_open_reply},
    {TYPE_CLOSE, 0, FLOW_CLOSE, .read = NULL},
    {TYPE_DISCONNECT, 0, FLOW_DISCONNECT, .read = NULL},
    {TYPE_ID, 0, FLOW_IDENTITY, .read = read_identity},
};

static bool is_call(uint8_t type)
{
    return type >= TYPE_FIRST_CALL && type <= TYPE_LAST_CALL;
}

enum flow_need flow_need(uint8_t type)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].type == type)
            return type == TYPE_ID ? NEED_SEGMENT : NEED_WHOLE;
    return is_call(type) || (type > 0 && type <= TYPE_LAST_CONTROL) ? NEED_TYPE : NEED_UNKNOWN;
}

bool flow_parse(const struct segment *segment, struct flow *flow)
{
    uint8_t type = segment->type;
    struct walk walk = {segment->payload, segment->order, true, flow};
    *flow = (struct flow){.kind = is_call(type) && !(type & REPLY) ? FLOW_REQUEST : FLOW_OTHER};
    for (const struct layout_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (row->type != type ||
            (row->verb && row->verb != bytes_i32(walk.rest, API_SIZE, walk.order)))
            continue;
        flow->kind = row->kind;
        flow->call = row->call;
        if (is_call(type))
            take_api_header(&walk);
        if (row->verb)
            take(&walk, SPI_BLOCK_SIZE);
        if (row->read)
            row->read(&walk);
        break;
    }
    return walk.is_sound;
}

/*
 * For flows whose every segment has a header that counts the data in it: appends the data, and
 * adds to the count in the first header, so that the flow reads as if it had come in one.
 */
static bool join_counted(struct buffer *joined, const struct segment *segment, size_t header_size,
                         size_t count_offset)
{
    size_t count = length_at(segment->payload, count_offset, segment->order);
    size_t so_far = length_at(buffer_bytes(joined), count_offset, segment->order);
    if (joined->length < header_size || !bytes_has(segment->payload, header_size, count) ||
        segment->payload.length - header_size - count >= WORD)
        return false;
    bytes_store(joined->at + count_offset, so_far + count, WORD, segment->order);
    buffer_add_bytes(joined, bytes_slice(segment->payload, header_size, count));
    return true;
}

/* Drops the padding from the first segment of a delivery, which is all that `joined` holds. */
static void unpad_async(struct buffer *joined, enum byte_order order)
{
    struct flow flow = {0};
    struct walk walk = {buffer_bytes(joined), order, true, &flow};
    read_async_message(&walk);
    if (walk.rest.length < WORD)
        joined->length -= walk.rest.length;
}

bool flow_join(struct buffer *joined, const struct segment *segment, size_t index)
{
    struct bytes first = buffer_bytes(joined);
    /* The handle of a delivery, and the sequence number of a channel message. */
    bool is_same = bytes_equal(bytes_slice(first, 4, WORD), bytes_slice(segment->payload, 4, WORD));
    switch (segment->type) {
    case TYPE_ASYNC_MESSAGE:
        if (index == 1)
            unpad_async(joined, segment->order);
        return is_same && join_counted(joined, segment, ASYNC_REPEATED_SIZE, 16);
    case TYPE_CHANNEL_MESSAGE:
        return is_same && has_id(segment->payload, "MSH") &&
               (index > 1 || first.length == MSH_SIZE + length_at(first, 8, segment->order)) &&
               join_counted(joined, segment, MSH_SIZE, 8);
    default:
        buffer_add_bytes(joined, segment->payload);
        return true;
    }
}
