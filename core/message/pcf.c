/* Follows IBM's "Structures for commands and responses". */
#include "core/message/pcf.h"

#include "core/message/secret.h"
#include "core/text/prose.h"

enum {
    CFH_VERSION_AT = 8,
    CFH_COMMAND_AT = 12,
    COMMON_LENGTH = 8, /* Type and StrucLength, which open every structure */
    LAST_VERSION = 3,

    REASON_PCF_ERROR = 2149,
};

#define INTEGER_IDS "MQIA+MQIACF+MQIACH+MQIAMO+MQIAMO64"
#define INTEGER64_IDS "MQIAMO64+MQIAMO+MQIACF+MQIACH+MQIA"
#define STRING_IDS "MQCA+MQCACF+MQCACH+MQCAMO"

static const struct pcf_layout layouts[] = {
    {3, "MQCFIN", "integer", INTEGER_IDS, TYPE_INT32, 12, .reason = 2237},
    {4, "MQCFST", "string", STRING_IDS, TYPE_STRING, 20, .length_at = 16, .ccsid_at = 12,
     .reason = 2239},
    {5, "MQCFIL", "integer_list", INTEGER_IDS, TYPE_INT32, 16, .count_at = 12, .reason = 2236},
    {6, "MQCFSL", "string_list", STRING_IDS, TYPE_STRING, 24, .count_at = 16, .length_at = 20,
     .ccsid_at = 12, .reason = 2238},
    {9, "MQCFBS", "byte_string", "MQBACF", TYPE_BYTES, 16, .length_at = 12, .reason = 2395},
    {13, "MQCFIF", "integer_filter", INTEGER_IDS, TYPE_INT32, 16, .operator_at = 12,
     .reason = 2414},
    {14, "MQCFSF", "string_filter", STRING_IDS, TYPE_STRING, 24, .length_at = 20, .ccsid_at = 16,
     .operator_at = 12, .reason = 2415},
    {15, "MQCFBF", "byte_string_filter", "MQBACF", TYPE_BYTES, 20, .length_at = 16,
     .operator_at = 12, .reason = 2422},
    {20, "MQCFGR", "group", "MQGACF", TYPE_NULL, 16, .count_at = 12, .reason = 2416},
    {23, "MQCFIN64", "integer64", INTEGER64_IDS, TYPE_INT64, 16, .reason = REASON_PCF_ERROR},
    {25, "MQCFIL64", "integer64_list", INTEGER64_IDS, TYPE_INT64, 16, .count_at = 12,
     .reason = REASON_PCF_ERROR},
};

static const struct rule rule_length = {"pcf-length", REASON_PCF_ERROR, false};
static const struct rule rule_depth = {"pcf-depth", 0, false};

bool pcf_is_secret(int32_t id)
{
    switch (id) {
    case 2048: /* MQCA_LDAP_PASSWORD */
    case 2051: /* MQCA_SSL_CRYPTO_HARDWARE, which holds the token's password */
    case 2054: /* MQCA_INITIAL_KEY */
    case 2055: /* MQCA_SSL_KEY_REPO_PASSWORD */
    case 3518: /* MQCACH_PASSWORD */
    case 3565: /* MQCACH_SSL_KEY_PASSPHRASE */
        return true;
    default:
        return false;
    }
}

bool pcf_names_parameter(const struct constant *constant)
{
    return constant_is_among(constant, INTEGER_IDS "+" STRING_IDS "+MQBACF+MQGACF");
}

bool pcf_sniff(struct bytes bytes, enum byte_order *order)
{
    *order = bytes_u8(bytes, PCF_LENGTH_AT) == MQCFH_LENGTH ? ORDER_LITTLE : ORDER_BIG;
    int32_t version = bytes_i32(bytes, CFH_VERSION_AT, *order);
    return bytes_i32(bytes, PCF_LENGTH_AT, *order) == MQCFH_LENGTH && version >= 1 &&
           version <= LAST_VERSION && constant_find("MQCFT", bytes_i32(bytes, PCF_TYPE_AT, *order));
}

static int32_t header_integer(const struct pcf_reader *reader, size_t at)
{
    return bytes_i32(reader->header.bytes, at, reader->header.order);
}

static bool header_is_sound(const struct pcf_reader *reader)
{
    return reader->header.bytes.length == MQCFH_LENGTH &&
           header_integer(reader, PCF_LENGTH_AT) == MQCFH_LENGTH &&
           header_integer(reader, CFH_COUNT_AT) >= 0;
}

struct pcf_reader pcf_open(struct message *message, struct range range, enum byte_order order,
                           struct codepage *page)
{
    struct bytes bytes = message_bytes(message, range);
    struct part whole = {.range = range,
                         .bytes = bytes,
                         .order = order,
                         .encoding = encoding_of_order(order),
                         .page = page};
    struct pcf_reader reader = {.message = message, .bytes = bytes};
    reader.header = part_within(&whole, &structure_mqcfh, 0, MQCFH_LENGTH);
    reader.at = reader.header.bytes.length;
    reader.failed = !header_is_sound(&reader);
    reader.awaited[0] = (size_t)header_integer(&reader, CFH_COUNT_AT);
    return reader;
}

struct pcf_reader pcf_open_embedded(struct message *message, const struct part *mqeph)
{
    size_t start = mqeph->fixed_length - MQCFH_LENGTH;
    return pcf_open(message, part_range(mqeph, start, size_less(mqeph->bytes.length, start)),
                    mqeph->order, mqeph->page);
}

bool pcf_is_user(const struct pcf_reader *reader)
{
    return header_integer(reader, PCF_TYPE_AT) == MQCFT_USER;
}

static size_t data_offset(const struct pcf_reader *reader)
{
    return reader->header.range.offset + reader->at;
}

/* Ends the walk, with a problem at the parameter that is next. */
#define STOP(reader, rule, ...)                                                                    \
    ((reader)->reports ? message_report((reader)->message, rule, data_offset(reader), __VA_ARGS__) \
                       : (void)0,                                                                  \
     (reader)->failed = true, false)

const struct pcf_layout *pcf_layout_of(int32_t type)
{
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (layouts[i].type == type)
            return &layouts[i];
    return NULL;
}

/* Finds its extent, from the Type and StrucLength that all parameters open with. */
static bool delimit(struct pcf_reader *reader, struct pcf_parameter *parameter)
{
    struct bytes rest = bytes_from(reader->bytes, reader->at);
    int32_t type = bytes_i32(rest, PCF_TYPE_AT, reader->header.order);
    int32_t length = bytes_i32(rest, PCF_LENGTH_AT, reader->header.order);
    const struct pcf_layout *layout = pcf_layout_of(type);
    const char *name = layout ? layout->name : "PCF parameter";
    struct rule rule = {"pcf-parameter", layout ? layout->reason : REASON_PCF_ERROR, false};
    size_t awaited = reader->awaited[reader->depth];
    if (rest.length < COMMON_LENGTH)
        return STOP(reader, &rule_length, "the PCF ends with %zu parameter%s still to come",
                    awaited, prose_plural(awaited));
    if (length < (layout ? layout->fixed_length : COMMON_LENGTH))
        return STOP(reader, &rule, "the %s has StrucLength %d, too little for its fields", name,
                    (int)length);
    if ((size_t)length > rest.length)
        return STOP(reader, &rule, "the %s is cut: %zu of its %d bytes are here", name, rest.length,
                    (int)length);
    if (reader->reports && (!layout || length % 4 != 0))
        message_report(reader->message, &rule, data_offset(reader),
                       layout ? "the %s has StrucLength %d, which is no multiple of four"
                              : "the %s has Type %d, which is not known",
                       name, (int)(layout ? length : type));
    *parameter = (struct pcf_parameter){
        .layout = layout,
        .type = type,
        .depth = reader->depth,
        .range = data_range(data_offset(reader), (size_t)length),
        .bytes = bytes_slice(rest, 0, (size_t)length),
        .count = 1,
    };
    parameter->id = bytes_i32(parameter->bytes, PCF_ID_AT, reader->header.order);
    return true;
}

static int64_t field_or(const struct pcf_reader *reader, const struct pcf_parameter *parameter,
                        size_t at, int64_t otherwise)
{
    return at ? bytes_i32(parameter->bytes, at, reader->header.order) : otherwise;
}

/* Even an empty string is taken to need a byte, so that no list outnumbers its bytes. */
static bool measure_values(struct pcf_reader *reader, struct pcf_parameter *parameter)
{
    const struct pcf_layout *layout = parameter->layout;
    struct rule rule = {"pcf-parameter", layout->reason, false};
    int64_t count = field_or(reader, parameter, layout->count_at, 1);
    int64_t size =
        field_or(reader, parameter, layout->length_at, (int64_t)type_info(layout->item_type)->size);
    int64_t length = (int64_t)parameter->bytes.length;
    if (count < 0 || size < 0)
        return STOP(reader, &rule, "the %s has a negative count or length", layout->name);
    if (pcf_is_group(parameter)) {
        parameter->members = (size_t)count;
        parameter->count = 0;
        return true;
    }
    if (count * size > length - layout->fixed_length || count > length)
        return STOP(reader, &rule, "the %s has StrucLength %d, too little for %d x %d bytes",
                    layout->name, (int)length, (int)count, (int)size);
    parameter->count = (size_t)count;
    parameter->item_size = (size_t)size;
    return true;
}

bool pcf_next(struct pcf_reader *reader, struct pcf_parameter *parameter)
{
    while (reader->depth > 0 && reader->awaited[reader->depth] == 0)
        reader->depth--;
    if (reader->failed || reader->awaited[reader->depth] == 0 || !delimit(reader, parameter) ||
        (parameter->layout && !measure_values(reader, parameter)))
        return false;
    reader->awaited[reader->depth]--;
    if (pcf_is_group(parameter)) {
        if (reader->depth == PCF_DEPTH_LIMIT)
            return STOP(reader, &rule_depth, "PCF groups are nested more than %d deep",
                        PCF_DEPTH_LIMIT);
        reader->awaited[++reader->depth] = parameter->members;
    }
    reader->at += parameter->bytes.length;
    return true;
}

struct codepage *pcf_page(const struct pcf_reader *reader, const struct pcf_parameter *parameter)
{
    int32_t ccsid = (int32_t)field_or(reader, parameter, parameter->layout->ccsid_at, 0);
    return ccsid > 0 ? codepage_get(&reader->message->pages, ccsid, reader->header.order)
                     : reader->header.page;
}

/* A NUL inside a string is data, so only those at its end are padding. */
static struct value string_value(struct codepage *page, struct bytes bytes, struct arena *arena)
{
    if (!page)
        return value_bytes(bytes);
    struct text text = codepage_text(page, bytes, arena, NULL);
    while (text.length > 0 && (text.at[text.length - 1] == ' ' || !text.at[text.length - 1]))
        text.length--;
    return value_text(text);
}

struct range pcf_value_range(const struct pcf_parameter *parameter, size_t index)
{
    size_t start = parameter->range.offset;
    if (!parameter->layout)
        return data_range(start + COMMON_LENGTH, parameter->range.length - COMMON_LENGTH);
    return data_range(start + parameter->layout->fixed_length + index * parameter->item_size,
                      parameter->item_size);
}

struct value pcf_value(const struct pcf_reader *reader, const struct pcf_parameter *parameter,
                       size_t index)
{
    const struct pcf_layout *layout = parameter->layout;
    struct range range = pcf_value_range(parameter, index);
    struct bytes bytes = message_bytes(reader->message, range);
    if (message_redacts(reader->message, range))
        return layout && layout->item_type == TYPE_STRING ? value_text(TEXT("")) : value_null();
    if (!layout || layout->item_type == TYPE_BYTES)
        return value_bytes(bytes);
    if (layout->item_type == TYPE_STRING)
        return string_value(pcf_page(reader, parameter), bytes, &reader->message->arena);
    return value_integer(layout->item_type,
                         bytes_signed(bytes, 0, bytes.length, reader->header.order));
}

static const struct constant *unless_user(const struct pcf_reader *reader, const char *groups,
                                          int32_t value)
{
    return pcf_is_user(reader) ? NULL : constant_find(groups, value);
}

const struct constant *pcf_id(const struct pcf_reader *reader,
                              const struct pcf_parameter *parameter)
{
    return parameter->layout ? unless_user(reader, parameter->layout->id_groups, parameter->id)
                             : NULL;
}

const struct constant *pcf_command(const struct pcf_reader *reader)
{
    return unless_user(reader, "MQCMD", header_integer(reader, CFH_COMMAND_AT));
}

struct text pcf_operator(const struct pcf_reader *reader, const struct pcf_parameter *parameter)
{
    if (!parameter->layout || !parameter->layout->operator_at)
        return TEXT("");
    int64_t number = field_or(reader, parameter, parameter->layout->operator_at, 0);
    const struct constant *known = constant_find("MQCFOP", number);
    return known ? text_of(known->c_name)
                 : value_as_text(value_integer(TYPE_INT32, number), &reader->message->arena);
}

struct text pcf_meaning(const struct pcf_reader *reader, const struct constant *id,
                        struct value value, enum naming naming)
{
    if (id && value.type == TYPE_STRING && value.text.length > 0 &&
        pcf_is_secret((int32_t)id->value) && !reader->message->options->show_secrets)
        return TEXT(SECRET_REMARK);
    if (!id || !id->values || !type_is_integer(value.type))
        return TEXT("");
    struct arena *arena = &reader->message->arena;
    size_t start = arena->draft.length;
    const char *groups =
        strcmp(id->values, "ids") == 0 ? INTEGER_IDS "+" STRING_IDS "+MQBACF" : id->values;
    constant_describe(&arena->draft, groups, value.integer, naming);
    return arena_finish(arena, start);
}

static void report_header(const struct pcf_reader *reader)
{
    struct rule rule = {"pcf-header", structure_mqcfh.reason, false};
    size_t offset = reader->header.range.offset;
    size_t here = reader->header.bytes.length;
    if (here < MQCFH_LENGTH)
        message_report(reader->message, &rule, offset + here,
                       "the MQCFH is cut: %zu of its %d bytes are here", here, MQCFH_LENGTH);
    else if (header_integer(reader, PCF_LENGTH_AT) != MQCFH_LENGTH)
        message_report(reader->message, &rule, offset + PCF_LENGTH_AT,
                       "the MQCFH has StrucLength %d, not %d",
                       (int)header_integer(reader, PCF_LENGTH_AT), MQCFH_LENGTH);
    else
        message_report(reader->message, &rule, offset + CFH_COUNT_AT,
                       "the MQCFH has a negative ParameterCount");
}

void pcf_examine(struct pcf_reader *reader)
{
    reader->reports = true;
    if (reader->failed)
        report_header(reader);
    for (struct pcf_parameter parameter; pcf_next(reader, &parameter);)
        continue;
    if (!reader->failed && reader->at < reader->bytes.length)
        message_report(reader->message, &rule_length, data_offset(reader),
                       "%zu bytes follow the last PCF parameter",
                       reader->bytes.length - reader->at);
}

/* The cut of a damaged MQEPH has been reported already. */
void pcf_embedded_read(struct message *message, struct part *part)
{
    struct pcf_reader reader = pcf_open_embedded(message, part);
    if (!part->damaged)
        pcf_examine(&reader);
}
