#include "core/capture/dmpmqmsg/ebcdic.h"

/* The characters that all the usual EBCDIC pages have in the same place. */
static const char invariant_signs[] = " \n\"%&'()*+,-./:;<=>?_";

static const struct fixed_field *take_field(uint32_t *fields)
{
    const struct fixed_field *field = &structure_mqmd.fields[__builtin_ctz(*fields)];
    *fields &= *fields - 1;
    return field;
}

static bool has_ebcdic_padding(const struct message *message, uint32_t fields, bool otherwise)
{
    while (fields) {
        const struct fixed_field *field = take_field(&fields);
        struct bytes end =
            bytes_slice(buffer_bytes(&message->mqmd), field->offset + (size_t)field->size - 2, 2);
        if (bytes_all_equal(end, EBCDIC_BLANK) || bytes_all_equal(end, ' '))
            return bytes_u8(end, 0) == EBCDIC_BLANK;
    }
    return otherwise;
}

bool dump_ebcdic_convert_mqmd(struct message *message, const struct file_info *info,
                              uint32_t hex_fields)
{
    if (!has_ebcdic_padding(message, hex_fields, info->from_ebcdic))
        return false;
    const struct codepage *page = codepage_of_ebcdic_file(&message->pages);
    while (hex_fields) {
        const struct fixed_field *field = take_field(&hex_fields);
        uint8_t *at = message->mqmd.at + field->offset;
        for (size_t i = 0; i < field->size; i++)
            at[i] = (uint8_t)codepage_character(page, at[i]);
    }
    return true;
}

static bool is_invariant(struct bytes text)
{
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = bytes_u8(text, i);
        if (!ascii_is_letter(c) && !ascii_is_digit(c) && !strchr(invariant_signs, c))
            return false;
    }
    return true;
}

bool dump_ebcdic_is_label(struct message *message)
{
    int32_t ccsid = bytes_i32(buffer_bytes(&message->mqmd), structure_mqmd.link.ccsid, ORDER_BIG);
    const struct codepage *page = codepage_get(&message->pages, ccsid, ORDER_BIG);
    return page && codepage_is_ebcdic(page);
}

/* A transfer's table is not recorded; the message's own page is the likeliest. */
static struct codepage *transfer_page(struct message *message)
{
    int32_t ccsid = bytes_i32(buffer_bytes(&message->mqmd), structure_mqmd.link.ccsid, ORDER_BIG);
    struct codepage *page = codepage_get(&message->pages, ccsid, ORDER_BIG);
    return page && codepage_ccsid(page)->family == FAMILY_EBCDIC
               ? page
               : codepage_of_ebcdic_file(&message->pages);
}

void dump_ebcdic_restore(struct message *message, const struct file_info *info, size_t start)
{
    struct bytes latin1 = bytes_from(message_data(message), start);
    if (!info->from_ebcdic && !is_invariant(latin1))
        message->inexact = "its text was translated from EBCDIC by a table that is not known";
    struct codepage *page =
        info->from_ebcdic ? codepage_of_ebcdic_file(&message->pages) : transfer_page(message);
    struct text text =
        codepage_text(codepage_of_family(&message->pages, false), latin1, &message->arena, NULL);
    struct buffer *restored = &message->arena.draft;
    if (codepage_encode(page, text, restored) && restored->length == latin1.length && latin1.length)
        memcpy(message->data.at + start, restored->at, restored->length);
    restored->length = 0;
}
