#include "core/message/sniff.h"

#include "core/mq/encoding.h"
#include "core/text/ccsid.h"

/* Capitals and the blank, all that a StrucId holds, are the same in every EBCDIC page. */
static inline uint8_t in_ebcdic(char c)
{
    if (c == ' ')
        return EBCDIC_BLANK;
    return (uint8_t)(c <= 'I' ? c - 'A' + 0xC1 : c <= 'R' ? c - 'J' + 0xD1 : c - 'S' + 0xE2);
}

/* Takes the next letter of an unpadded StrucId, and gives its byte. */
static inline uint8_t take_letter(const char **rest, bool ebcdic)
{
    char c = (char)(**rest ? *(*rest)++ : ' ');
    return ebcdic ? in_ebcdic(c) : (uint8_t)c;
}

void sniff_spell_id(const struct structure *structure, bool ebcdic, uint8_t id[ID_SIZE])
{
    const char *rest = structure->id;
    for (size_t i = 0; i < ID_SIZE; i++)
        id[i] = take_letter(&rest, ebcdic);
}

bool sniff_id(struct bytes bytes, const char *id, bool ebcdic)
{
    for (size_t i = 0; i < ID_SIZE; i++)
        if (bytes_u8(bytes, i) != take_letter(&id, ebcdic))
            return false;
    return true;
}

bool sniff_numbers(struct bytes bytes, const struct structure *structure, enum byte_order order)
{
    int32_t length = structure->has_length ? bytes_i32(bytes, LENGTH_OFFSET, order) : 0;
    return structure_has_version(structure, bytes_i32(bytes, VERSION_OFFSET, order)) ||
           (length > 0 && (length == structure->lengths[0] || length == structure->lengths[1]));
}

bool sniff_structure(struct bytes bytes, const struct structure *structure,
                     struct sighting *sighting)
{
    bool ebcdic = sniff_is_ebcdic(bytes);
    if (!sniff_id(bytes, structure->id, ebcdic))
        return false;
    enum byte_order order = bytes_u8(bytes, VERSION_OFFSET) ? ORDER_LITTLE : ORDER_BIG;
    *sighting =
        (struct sighting){structure, ebcdic, order, bytes_i32(bytes, VERSION_OFFSET, order)};
    if (structure->fields[1].kind == FIXED_TEXT)
        return bytes_u8(bytes, VERSION_OFFSET + 3) ==
               (ebcdic ? 0xF0 : '0') + structure->first_version;
    return structure_has_version(structure, sighting->version);
}

bool sniff_header(struct bytes bytes, struct sighting *sighting)
{
    for (const struct structure *const *structure = structures; *structure; structure++)
        if ((*structure)->format[0] && sniff_structure(bytes, *structure, sighting))
            return true;
    return false;
}
