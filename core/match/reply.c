#include "core/match/reply.h"

#include "core/message/part.h"
#include "core/query/value_key.h"

enum { MQRO_PASS_CORREL_ID = 0x40 };

/*
 * A key is one of these, then a CorrelId. JMS cuts a long correlation id to fit the CorrelId, and
 * keeps all of it in jms.Cid, so two messages that both have that property must agree in it too.
 */
enum key_class {
    CLASS_PLAIN,    /* the messages without jms.Cid */
    CLASS_ANY_CID,  /* all those with one */
    CLASS_THIS_CID, /* those with the jms.Cid that ends the key */
    CLASS_REQUESTS, /* within one capture: those that are requests themselves */
};

/* Empty if it is all zeros, or cut. */
static struct bytes id_at(const struct part *mqmd, size_t offset)
{
    struct bytes id = bytes_slice(mqmd->bytes, offset, MQ_ID_SIZE);
    return id.length < MQ_ID_SIZE || bytes_all_equal(id, 0) ? BYTES("") : id;
}

/* Empty if the message lacks it. */
static struct text jms_text(struct message *message, struct text name)
{
    message_read_tails(message);
    ARRAY_EACH (property, &message->properties)
        if (property->kind == PROPERTY_PLAIN && property->value.type == TYPE_STRING &&
            text_equal(property->name, name))
            return property->value.text;
    return TEXT("");
}

/* One that spells an id says no more than the CorrelId does, and may be in either letter case. */
static struct text long_correlation_id(struct message *message)
{
    uint8_t id[MQ_ID_SIZE];
    struct text text = jms_text(message, TEXT("jms.Cid"));
    return text_starts_with(text, TEXT("ID:")) && value_key_read_id(text, id) ? TEXT("") : text;
}

static bool asks_for_answer(struct message *message, const struct part *mqmd)
{
    struct bytes reply_to = bytes_slice(mqmd->bytes, MQMD_REPLY_TO_Q_OFFSET,
                                        MQMD_REPLY_TO_Q_MGR_OFFSET - MQMD_REPLY_TO_Q_OFFSET);
    return (bytes_i32(mqmd->bytes, MQMD_REPORT_OFFSET, mqmd->order) & MQRO_PASS_CORREL_ID) ||
           codepage_name(mqmd->page, reply_to, &message->arena).length > 0 ||
           jms_text(message, TEXT("jms.Rto")).length > 0;
}

static bool says_it_is_an_answer(const struct part *mqmd)
{
    int32_t type = bytes_i32(mqmd->bytes, MQMD_MSG_TYPE_OFFSET, mqmd->order);
    return type == MQMT_REPLY || type == MQMT_REPORT;
}

static bool has_equal_ids(const struct part *mqmd)
{
    return bytes_equal(id_at(mqmd, MQMD_MSG_ID_OFFSET), id_at(mqmd, MQMD_CORREL_ID_OFFSET));
}

static struct bytes make_key(enum key_class class, struct bytes id, struct text cid,
                             struct arena *arena)
{
    size_t start = arena->draft.length;
    buffer_add_byte(&arena->draft, (uint8_t) class);
    buffer_add_bytes(&arena->draft, id);
    buffer_add_text(&arena->draft, cid);
    return text_bytes(arena_finish(arena, start));
}

struct filing_keys reply_filing_keys(struct message *reply, bool is_one_capture,
                                     struct arena *arena)
{
    struct part mqmd;
    struct bytes id =
        part_original_mqmd(reply, &mqmd) ? id_at(&mqmd, MQMD_CORREL_ID_OFFSET) : BYTES("");
    if (id.length == 0)
        return (struct filing_keys){0};
    if (is_one_capture && !says_it_is_an_answer(&mqmd) &&
        (has_equal_ids(&mqmd) || asks_for_answer(reply, &mqmd)))
        return (struct filing_keys){.key = make_key(CLASS_REQUESTS, id, TEXT(""), arena)};
    struct text cid = long_correlation_id(reply);
    if (cid.length == 0)
        return (struct filing_keys){.key = make_key(CLASS_PLAIN, id, cid, arena)};
    return (struct filing_keys){make_key(CLASS_THIS_CID, id, cid, arena),
                                make_key(CLASS_ANY_CID, id, TEXT(""), arena)};
}

static void look_for(struct lookup_keys *lookup, struct bytes id, struct text cid,
                     struct arena *arena)
{
    lookup->keys[lookup->count++] = make_key(CLASS_PLAIN, id, TEXT(""), arena);
    lookup->keys[lookup->count++] =
        make_key(cid.length > 0 ? CLASS_THIS_CID : CLASS_ANY_CID, id, cid, arena);
}

/* Within one capture, a message is never looked for under a key that it is filed under itself. */
struct lookup_keys reply_lookup_keys(struct message *request, bool is_one_capture,
                                     struct arena *arena)
{
    struct lookup_keys lookup = {0};
    struct part mqmd;
    if (!part_original_mqmd(request, &mqmd))
        return lookup;
    struct bytes id = id_at(&mqmd, MQMD_MSG_ID_OFFSET);
    struct bytes correl_id = id_at(&mqmd, MQMD_CORREL_ID_OFFSET);
    bool is_one_id = bytes_equal(id, correl_id);
    bool is_filed_as_answer = is_one_capture && says_it_is_an_answer(&mqmd);
    if (id.length > 0 && !(is_one_id && is_filed_as_answer))
        look_for(&lookup, id, TEXT(""), arena);
    if (id.length > 0 && is_one_capture && !is_one_id)
        lookup.keys[lookup.count++] = make_key(CLASS_REQUESTS, id, TEXT(""), arena);
    if (correl_id.length > 0 && !is_one_id && !is_filed_as_answer &&
        asks_for_answer(request, &mqmd))
        look_for(&lookup, correl_id, long_correlation_id(request), arena);
    return lookup;
}

bool reply_put_time(struct message *message, int64_t *milliseconds)
{
    struct part mqmd;
    return part_original_mqmd(message, &mqmd) &&
           part_put_time(&mqmd, &message->arena, milliseconds);
}
