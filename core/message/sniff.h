/* Recognising a structure that nothing announces, by its StrucId and Version. */
#ifndef CORE_MESSAGE_SNIFF_H
#define CORE_MESSAGE_SNIFF_H

#include "core/mq/structure.h"

struct sighting {
    const struct structure *structure;
    bool ebcdic;
    enum byte_order order;
    int32_t version;
};

/* A quick test that text fails: the middle of a Version is zero in either byte order. */
static inline bool sniff_may_be_structure(struct bytes bytes)
{
    return bytes_unsigned(bytes, VERSION_OFFSET + 1, 2, ORDER_BIG) == 0;
}

/* A StrucId starts with a capital, and those of EBCDIC are all above ASCII. */
static inline bool sniff_is_ebcdic(struct bytes structure)
{
    return bytes_u8(structure, 0) >= 0x80;
}

void sniff_spell_id(const struct structure *structure, bool ebcdic, uint8_t id[ID_SIZE]);

/* Whether the Version or the StrucLength is the structure's, whatever the StrucId. */
bool sniff_numbers(struct bytes bytes, const struct structure *structure, enum byte_order order);

/* Whether the bytes start with the StrucId, which is given unpadded, in ASCII or in EBCDIC. */
bool sniff_id(struct bytes bytes, const char *id, bool ebcdic);

/* Whether the bytes start with this structure, in either character set and byte order. */
bool sniff_structure(struct bytes bytes, const struct structure *structure,
                     struct sighting *sighting);

/* Whether the bytes start with any header. The MQMD is not one. */
bool sniff_header(struct bytes bytes, struct sighting *sighting);

#endif
