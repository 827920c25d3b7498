#include "core/message/secret.h"

#include "core/message/sniff.h"

static const struct structure *const holders[] = {&structure_mqcih, &structure_mqiih};

static void mask_field(struct message *message, size_t offset, size_t size, bool ebcdic)
{
    struct bytes bytes = bytes_slice(message_data(message), offset, size);
    uint8_t asterisk = ebcdic ? EBCDIC_ASTERISK : '*';
    if (bytes_all_equal(bytes, ebcdic ? EBCDIC_BLANK : ' ') || bytes_all_equal(bytes, 0) ||
        bytes_all_equal(bytes, asterisk))
        return;
    struct secret secret = {offset,
                            text_bytes(arena_copy(&message->arena, text_from_bytes(bytes)))};
    ARRAY_PUSH(&message->secrets, secret);
    memset(message->data.at + offset, asterisk, bytes.length);
}

static void mask_structure(struct message *message, const struct structure *structure,
                           size_t offset, bool ebcdic)
{
    for (size_t i = 0; i < structure->field_count; i++) {
        const struct field *field = &structure->fields[i];
        if (field->sense == SENSE_SECRET)
            mask_field(message, offset + field->offset, field->size, ebcdic);
    }
}

/* Wherever a StrucId is borne out by the Version or the StrucLength after it. */
static void mask_strays(struct message *message, const struct structure *structure, bool ebcdic)
{
    struct bytes data = message_data(message);
    uint8_t id[ID_SIZE];
    sniff_spell_id(structure, ebcdic, id);
    for (size_t at = 0; (at = bytes_find(data, at, (struct bytes){id, ID_SIZE})) != NOT_FOUND; at++)
        if (sniff_numbers(bytes_from(data, at), structure, ORDER_BIG) ||
            sniff_numbers(bytes_from(data, at), structure, ORDER_LITTLE))
            mask_structure(message, structure, at, ebcdic);
}

/* A header is missed where the chain breaks before it, or where a wrong Format calls it a body. */
void secret_mask_all(struct message *message)
{
    bool may_hold_strays =
        message->problems.count > 0 || sniff_may_be_structure(message->body.bytes);
    for (size_t i = 0; i < COUNT_OF(holders); i++) {
        ARRAY_EACH (part, &message->headers)
            if (part->structure == holders[i])
                mask_structure(message, holders[i], part->range.offset,
                               codepage_is_ebcdic(part->page));
        if (may_hold_strays) {
            mask_strays(message, holders[i], false);
            mask_strays(message, holders[i], true);
        }
    }
}
