/*
 * Programmable command formats: an MQCFH and its parameters, as a body or inside an MQEPH.
 * The reader keeps no model, so the fields, JSON and the checks each read the same bytes.
 */
#ifndef CORE_MESSAGE_PCF_H
#define CORE_MESSAGE_PCF_H

#include "core/message/field.h"
#include "core/message/part.h"
#include "core/mq/constant.h"

enum { MQCFT_USER = 8, PCF_DEPTH_LIMIT = 32 };

/* Every structure opens with its Type and StrucLength, and a parameter goes on with its id. */
enum { PCF_TYPE_AT = 0, PCF_LENGTH_AT = 4, PCF_ID_AT = 8 };
enum { CFH_COUNT_AT = 32 }; /* the ParameterCount of an MQCFH */

/* One of the parameter structures. An offset of 0: it has no such field. */
struct pcf_layout {
    int32_t type;
    const char *name;      /* as "MQCFIL" */
    const char *type_name; /* as "integer_list" */
    const char *id_groups;
    enum value_type item_type; /* null for a group */
    uint8_t fixed_length;      /* where its values start */
    uint8_t count_at, length_at, ccsid_at, operator_at;
    int32_t reason; /* that MQ gives when it is malformed */
};

struct pcf_parameter {
    const struct pcf_layout *layout; /* NULL for a Type that is not known; its value is its bytes */
    int32_t type, id;
    size_t depth; /* the number of groups around it */
    struct range range;
    struct bytes bytes;
    size_t count;     /* of its values; a group has none */
    size_t item_size; /* of each */
    size_t members;   /* that a group announces */
};

struct pcf_reader {
    struct message *message;
    struct part header; /* the MQCFH; it may be cut */
    struct bytes bytes; /* from the MQCFH to the end */
    bool reports;       /* what stops the walk becomes a problem of the message */
    size_t at, depth;
    size_t awaited[PCF_DEPTH_LIMIT + 1]; /* parameters still to come, at each depth */
    bool failed;
};

/* Of a parameter's Type; NULL if that is not known. */
const struct pcf_layout *pcf_layout_of(int32_t type);

/* Whether a string parameter of this id holds a password or a key. */
bool pcf_is_secret(int32_t id);

/* Whether the constant is the id of a parameter. */
bool pcf_names_parameter(const struct constant *constant);

/* Whether the bytes start like an MQCFH, and in which byte order. */
bool pcf_sniff(struct bytes bytes, enum byte_order *order);

/* `page` is that of the strings which name none of their own. */
struct pcf_reader pcf_open(struct message *message, struct range range, enum byte_order order,
                           struct codepage *page);

/* The PCF inside an MQEPH. */
struct pcf_reader pcf_open_embedded(struct message *message, const struct part *mqeph);

/* Whether the ids are the application's own, and not IBM's. */
bool pcf_is_user(const struct pcf_reader *reader);

/* A group's members follow it. False at the end, or at damage. */
bool pcf_next(struct pcf_reader *reader, struct pcf_parameter *parameter);

static inline bool pcf_is_group(const struct pcf_parameter *parameter)
{
    return parameter->layout && parameter->layout->item_type == TYPE_NULL;
}

static inline bool pcf_is_list(const struct pcf_parameter *parameter)
{
    return parameter->layout && parameter->layout->count_at && !pcf_is_group(parameter);
}

/* Where one of its values lies in the data. */
struct range pcf_value_range(const struct pcf_parameter *parameter, size_t index);

/* Of a string parameter; NULL if its CCSID cannot be converted. */
struct codepage *pcf_page(const struct pcf_reader *reader, const struct pcf_parameter *parameter);

/* A string comes without its padding; as bytes if its CCSID cannot be converted. */
struct value pcf_value(const struct pcf_reader *reader, const struct pcf_parameter *parameter,
                       size_t index);

/* The name of its id. NULL if there is none, as in user PCF, where ids are the application's. */
const struct constant *pcf_id(const struct pcf_reader *reader,
                              const struct pcf_parameter *parameter);

/* Likewise, of the MQCFH's Command. */
const struct constant *pcf_command(const struct pcf_reader *reader);

/* The operator of a filter, as IBM names it or else as a number. Empty for other parameters. */
struct text pcf_operator(const struct pcf_reader *reader, const struct pcf_parameter *parameter);

/* The name of a value of the parameter `id`, which may be NULL. Empty if it has none. */
struct text pcf_meaning(const struct pcf_reader *reader, const struct constant *id,
                        struct value value, enum naming naming);

/* Walks it all, and reports what is wrong. */
void pcf_examine(struct pcf_reader *reader);

/* Yields the MQCFH, then each parameter. */
void pcf_walk(struct field_walk *walk, struct pcf_reader *reader);

/* The `change` of a parameter's fields. */
const char *pcf_change(struct field_change *change, const struct field *field,
                       const struct pcf_reader *reader, const struct pcf_parameter *parameter);

/* The tail of an MQEPH. */
void pcf_embedded_read(struct message *message, struct part *part);
void pcf_embedded_walk(struct field_walk *walk, const struct part *part);

#endif
