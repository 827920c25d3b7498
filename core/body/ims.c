#include "core/body/ims.h"

#include "core/body/view.h"

enum { LL_SIZE = 2, LLZZ_SIZE = 4 };

/* The feedback codes with which the bridge dead-letters a message. */
enum {
    FEEDBACK_LENGTH_ZERO = 291,
    FEEDBACK_LENGTH_NEGATIVE = 292,
    FEEDBACK_BUFFER_OVERFLOW = 294,
    FEEDBACK_OFF_BY_ONE = 295,
    FEEDBACK_TOO_SHORT = 299,
};

bool ims_is_announced(const struct message *message)
{
    const struct part *last = message->headers.count ? ARRAY_LAST(&message->headers) : NULL;
    return text_is(message->body.label.format, "MQIMSVS") ||
           (last && last->structure == &structure_mqiih && !last->damaged);
}

/* The length of the segment at `at`, or 0 if no whole one is there. */
static size_t segment_length(struct bytes bytes, size_t at, enum byte_order order)
{
    int64_t length = bytes_signed(bytes, at, LL_SIZE, order);
    return length >= LLZZ_SIZE && bytes_has(bytes, at, (size_t)length) ? (size_t)length : 0;
}

static size_t end_of_segments(struct bytes bytes, enum byte_order order)
{
    size_t at = 0;
    for (size_t length; (length = segment_length(bytes, at, order)) > 0;)
        at += length;
    return at;
}

bool ims_is_whole(struct bytes bytes, enum byte_order order)
{
    return end_of_segments(bytes, order) == bytes.length;
}

static bool suits(struct message *message)
{
    return message->body.bytes.length > 0 && ims_is_announced(message);
}

static bool has_segment(struct message *message)
{
    return segment_length(message->body.bytes, 0, encoding_order(message->body.label.encoding)) > 0;
}

static void examine(struct message *message)
{
    const struct body *body = &message->body;
    enum byte_order order = encoding_order(body->label.encoding);
    size_t at = end_of_segments(body->bytes, order);
    size_t left = body->bytes.length - at;
    int length = (int)bytes_signed(body->bytes, at, LL_SIZE, order);
    struct rule rule = {"ims-segment",
                        left == 1            ? FEEDBACK_OFF_BY_ONE
                        : length == 0        ? FEEDBACK_LENGTH_ZERO
                        : length < 0         ? FEEDBACK_LENGTH_NEGATIVE
                        : length < LLZZ_SIZE ? FEEDBACK_TOO_SHORT
                                             : FEEDBACK_BUFFER_OVERFLOW,
                        false};
    if (left == 1)
        message_report(message, &rule, body->offset + at, "one byte is in no IMS segment");
    else if (left > 0 && length < LLZZ_SIZE)
        message_report(message, &rule, body->offset + at,
                       "an IMS segment has LL %d, but LL and ZZ alone take 4 bytes", length);
    else if (left > 0)
        message_report(message, &rule, body->offset + at,
                       "an IMS segment has LL %d, but %zu bytes are left", length, left);
}

static void add_segment(struct outline *outline, size_t number, struct range range)
{
    struct message *message = outline->message;
    struct bytes bytes = message_bytes(message, range);
    struct bytes data = bytes_from(bytes, LLZZ_SIZE);
    unsigned zz = (unsigned)bytes_unsigned(bytes, LL_SIZE, 2, ORDER_BIG);
    outline_add(outline,
                (struct node){
                    .name = outline_format(outline, "Segment %zu", number),
                    .value = message->body.page
                                 ? codepage_text(message->body.page, data, &message->arena, NULL)
                                 : value_as_text(value_bytes(data), &message->arena),
                    .meaning = outline_format(outline, "LL %zu, ZZ %04X", range.length, zz),
                    .range = range,
                });
}

static void add_nodes(struct outline *outline)
{
    const struct body *body = &outline->message->body;
    enum byte_order order = encoding_order(body->label.encoding);
    size_t at = 0;
    for (size_t number = 1, length; (length = segment_length(body->bytes, at, order)) > 0;
         at += length) {
        if (!outline_admit(outline, body->offset + at))
            return;
        add_segment(outline, number++, data_range(body->offset + at, length));
    }
    if (at < body->bytes.length)
        outline_undecoded(outline, data_range(body->offset + at, body->bytes.length - at));
}

static void render(struct message *message, struct rendering *out)
{
    rendering_add_nodes(out, message, add_nodes);
}

const struct body_view view_ims = {
    .name = "ims",
    .title = "IMS segments",
    .suits = suits,
    .render = render,
    .is_apt = has_segment,
    .outline = add_nodes,
    .examine = examine,
};
