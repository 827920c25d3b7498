#include "core/message/meaning.h"

#include "core/base/hex.h"
#include "core/base/join.h"
#include "core/message/part.h"
#include "core/message/pcf.h"
#include "core/message/secret.h"
#include "core/mq/local_time.h"
#include "core/mq/timestamp.h"

/* A field being described. */
struct subject {
    struct message *message;
    const struct part *part;
    const struct fixed_field *field;
    const struct value *value;
    enum naming naming;
};

void meaning_add_encoding(struct buffer *out, int32_t encoding)
{
    static const char *const decimals[] = {"undefined", "normal", "reversed"};
    static const char *const floats[] = {"undefined", "big-endian IEEE", "little-endian IEEE",
                                         "System/390", "NonStop"};
    size_t integer = (size_t)encoding & 0xF;
    size_t decimal = (size_t)encoding >> 4 & 0xF;
    size_t real = (size_t)encoding >> 8 & 0xF;
    buffer_add_string(out, encoding_has_order(encoding) ? order_name(encoding_order(encoding))
                                                        : "byte order undefined");
    if (decimal != integer)
        buffer_format(out, ", %s decimals",
                      decimal < COUNT_OF(decimals) ? decimals[decimal] : "unknown");
    if (real != integer)
        buffer_format(out, ", %s floats", real < COUNT_OF(floats) ? floats[real] : "unknown");
}

void meaning_add_ccsid(struct buffer *out, int32_t ccsid, enum naming naming)
{
    const struct ccsid *known = ccsid_find(ccsid);
    if (known) {
        bool ebcdic = known->family == FAMILY_EBCDIC || known->family == FAMILY_MIXED;
        BUFFER_JOIN(out, ebcdic ? TEXT("EBCDIC ") : TEXT(""), text_of(known->description));
    } else if (ccsid == CCSID_BINARY) {
        buffer_add_string(out, "binary, not to be converted");
    } else if (constant_find("MQCCSI", ccsid)) {
        constant_describe(out, "MQCCSI", ccsid, naming);
    } else {
        buffer_add_string(out, "a CCSID that mqpeek does not know");
    }
}

void meaning_add_reason(struct buffer *out, const char *groups, int64_t code, enum naming naming)
{
    enum { IMS_BASE = 300, IMS_LAST = 399, NACK_FIRST = 600, NACK_LAST = 855, OWN_FIRST = 65536 };
    const struct constant *constant = constant_find(groups, code);
    if (constant && naming == NAMING_RPG && constant->rpg_name && code != 0)
        buffer_format(out, "%s %s", constant->rpg_name, constant_short_name(constant));
    else if (constant)
        buffer_add_string(out, constant_name(constant, naming));
    else if (code > IMS_BASE && code <= IMS_LAST)
        buffer_format(out, "IMS error %d", (int)code - IMS_BASE);
    else if (code >= NACK_FIRST && code <= NACK_LAST)
        buffer_format(out, "IMS NACK 1A reason %d", (int)code - NACK_FIRST);
    else if (code >= OWN_FIRST)
        buffer_add_string(out, "the application's own code");
}

/* In user PCF, the Command is the application's own number, so IBM's names do not apply. */
static bool is_user_command(const struct subject *subject)
{
    return subject->part->structure == &structure_mqcfh &&
           strcmp(subject->field->name, "Command") == 0 &&
           part_integer(subject->part, "Type") == MQCFT_USER;
}

static void describe_plain(struct buffer *out, const struct subject *subject)
{
    const char *groups = subject->field->groups;
    if (!groups || is_user_command(subject))
        return;
    if (subject->field->kind == FIXED_INTEGER) {
        constant_describe(out, groups, subject->value->integer, subject->naming);
        return;
    }
    const struct constant *constant = constant_find_text(groups, subject->value->text);
    if (constant)
        buffer_add_string(out, constant_name(constant, subject->naming));
}

static void describe_encoding(struct buffer *out, const struct subject *subject)
{
    meaning_add_encoding(out, (int32_t)subject->value->integer);
}

static void describe_ccsid(struct buffer *out, const struct subject *subject)
{
    int32_t ccsid = (int32_t)subject->value->integer;
    bool in_mqmd = subject->part->structure == &structure_mqmd;
    struct text zero = in_mqmd ? TEXT("CSQM") : TEXT("CSUNDF");
    if (ccsid == CCSID_UNDEFINED)
        buffer_add_string(out, constant_name(constant_named(zero), subject->naming));
    else
        meaning_add_ccsid(out, ccsid, subject->naming);
    if (!in_mqmd && subject->field->offset == subject->part->structure->link.ccsid &&
        (ccsid == CCSID_INHERIT || ccsid == CCSID_UNDEFINED))
        buffer_format(out, ": as this header, %d", (int)subject->part->next.ccsid);
}

static void describe_reason(struct buffer *out, const struct subject *subject)
{
    meaning_add_reason(out, subject->field->groups, subject->value->integer, subject->naming);
}

static void describe_expiry(struct buffer *out, const struct subject *subject)
{
    int tenths = (int)subject->value->integer;
    if (tenths < 0)
        describe_plain(out, subject);
    else
        buffer_format(out, "%d:%02d:%02d.%d left when read", tenths / 36000, tenths / 600 % 60,
                      tenths / 10 % 60, tenths % 10);
}

/* Appends the pattern, with the next of the digits in place of each "#". */
static void add_digits_as(struct buffer *out, struct text pattern, struct text digits)
{
    uint8_t *to = buffer_reserve(out, pattern.length);
    for (size_t i = 0, next = 0; i < pattern.length; i++)
        to[i] = (uint8_t)(pattern.at[i] == '#' ? text_char(digits, next++) : pattern.at[i]);
    out->length += pattern.length;
}

static void describe_date(struct buffer *out, const struct subject *subject)
{
    struct text date = subject->value->text;
    int64_t midnight;
    if (timestamp_of_date(date, &midnight))
        add_digits_as(out, TEXT("####-##-##"), date);
    else if (date.length > 0)
        buffer_add_string(out, "not a date");
}

static void describe_time(struct buffer *out, const struct subject *subject)
{
    struct text time = subject->value->text;
    struct arena *arena = &subject->message->arena;
    int64_t since_midnight, put_time;
    if (subject->message->options->local_time && part_put_time(subject->part, arena, &put_time)) {
        size_t start = out->length;
        timestamp_format(out, put_time);
        struct text local = local_time_with_offset(arena_finish(arena, start), arena);
        buffer_format(out, "%s local", local.at);
    } else if (timestamp_of_time(time, &since_midnight)) {
        add_digits_as(out, TEXT("##:##:##.## UTC"), time);
    } else if (time.length > 0) {
        buffer_add_string(out, "not a time");
    }
}

/* The printable ASCII characters that the bytes start with in this page, unpadded. */
static struct text leading_text(struct arena *arena, struct codepage *page, struct bytes bytes)
{
    size_t length = 0;
    for (; length < bytes.length; length++) {
        uint32_t code = codepage_character(page, bytes_u8(bytes, length));
        if (code < ' ' || code > '~')
            break;
    }
    return codepage_name(page, bytes_slice(bytes, 0, length), arena);
}

static bool is_generated_id(struct text text)
{
    return text_starts_with(text, TEXT("AMQ ")) || text_starts_with(text, TEXT("CSQ "));
}

static size_t count_alphanumerics(struct text text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += ascii_is_alphanumeric(text.at[i]);
    return count;
}

/* Ids are never converted, so their text may be of either family whatever the structure's is. */
static void add_text_inside(struct buffer *out, struct message *message, struct bytes bytes)
{
    enum { SHORTEST = 3, GENERATED_TEXT_LENGTH = 16 };
    struct text ascii =
        leading_text(&message->arena, codepage_of_family(&message->pages, false), bytes);
    struct text ebcdic =
        leading_text(&message->arena, codepage_of_family(&message->pages, true), bytes);
    bool is_ebcdic = count_alphanumerics(ebcdic) > count_alphanumerics(ascii);
    struct text text = is_ebcdic ? ebcdic : ascii;
    if (is_generated_id(text))
        text = text_unpadded(text_slice(text, 0, GENERATED_TEXT_LENGTH));
    if (count_alphanumerics(text) >= SHORTEST)
        BUFFER_JOIN(out, TEXT("\""), text, is_ebcdic ? TEXT("\" in EBCDIC") : TEXT("\""));
}

static void describe_id(struct buffer *out, const struct subject *subject)
{
    if (bytes_all_equal(subject->value->bytes, 0))
        buffer_add_string(out, "none");
    else
        add_text_inside(out, subject->message, subject->value->bytes);
}

/* A length byte, that much data, and a type in the last byte. */
static void describe_accounting(struct buffer *out, const struct subject *subject)
{
    enum { UNIX_USER = 6 };
    struct bytes token = subject->value->bytes;
    uint8_t type = bytes_u8(token, token.length - 1);
    struct bytes data = bytes_slice(token, 1, size_min(bytes_u8(token, 0), token.length - 2));
    if (bytes_all_equal(token, 0)) {
        buffer_add_string(out, "none");
        return;
    }
    size_t start = out->length;
    constant_describe(out, subject->field->groups, type, subject->naming);
    if (out->length > start)
        buffer_add_byte(out, ' ');
    if (type == UNIX_USER)
        buffer_add_text(out,
                        leading_text(&subject->message->arena,
                                     codepage_of_family(&subject->message->pages, false), data));
    else
        add_text_inside(out, subject->message, data);
}

static void describe_secret(struct buffer *out, const struct subject *subject)
{
    if (subject->value->text.length > 0 && !subject->message->options->show_secrets)
        buffer_add_string(out, SECRET_REMARK);
}

struct text meaning_of_field(struct message *message, const struct part *part,
                             const struct fixed_field *field, const struct value *value,
                             enum naming naming)
{
    static void (*const describers[])(struct buffer *, const struct subject *) = {
        [SENSE_PLAIN] = describe_plain,
        [SENSE_ENCODING] = describe_encoding,
        [SENSE_CCSID] = describe_ccsid,
        [SENSE_REASON] = describe_reason,
        [SENSE_EXPIRY] = describe_expiry,
        [SENSE_DATE] = describe_date,
        [SENSE_TIME] = describe_time,
        [SENSE_ID] = describe_id,
        [SENSE_ACCOUNTING] = describe_accounting,
        [SENSE_SECRET] = describe_secret,
    };
    if (field->sense == SENSE_PLAIN && !field->groups)
        return TEXT("");
    struct subject subject = {message, part, field, value, naming};
    size_t start = message->arena.draft.length;
    describers[field->sense](&message->arena.draft, &subject);
    return text_unpadded(arena_finish(&message->arena, start));
}

/* So that a summary reads "2053 MQRC_Q_FULL: ORDERS.IN on QM.HUB". */
static const char *joint_between(const struct fixed_field *last, const struct fixed_field *next)
{
    if (!last)
        return "";
    if (last->sense == SENSE_REASON)
        return ": ";
    return strstr(next->name, "QMgrName") ? " on " : ", ";
}

static void add_key_fields(struct buffer *out, struct message *message, const struct part *part)
{
    const struct fixed_field *last = NULL;
    for (const char *const *name = part->structure->key_fields; *name; name++) {
        const struct fixed_field *field = structure_field(part->structure, text_of(*name));
        struct value value = message_field_value(message, part, field);
        if (value.type == TYPE_NULL || (value.type == TYPE_STRING && value.text.length == 0))
            continue;
        buffer_add_string(out, joint_between(last, field));
        if (field->kind == FIXED_INTEGER && field->sense != SENSE_REASON)
            BUFFER_JOIN(out, text_of(field->name), TEXT(" "));
        value_format(out, value);
        const struct constant *constant =
            field->sense == SENSE_REASON ? constant_find(field->groups, value.integer) : NULL;
        if (constant)
            BUFFER_JOIN(out, TEXT(" "), text_of(constant->c_name));
        last = field;
    }
}

struct text meaning_of_part(struct message *message, const struct part *part)
{
    struct arena *arena = &message->arena;
    struct label next = part->next;
    size_t start = arena->draft.length;
    add_key_fields(&arena->draft, message, part);
    struct text keys = arena_finish(arena, start);
    if (part->damaged)
        return arena_format(arena, "%.*s%s%zu bytes, damaged", TEXT_ARGS(keys),
                            keys.length > 0 ? ", " : "", part->range.length);
    if (keys.length > 0)
        return keys;
    if (!part->structure->link.format)
        return text_of(part->structure->title);
    struct text ccsid = arena_integer(arena, next.ccsid);
    if (part->structure == &structure_mqmd)
        return ARENA_JOIN(arena, next.format.length > 0 ? next.format : TEXT("no format"),
                          TEXT(", "), text_of(order_name(encoding_order(next.encoding))),
                          TEXT(", CCSID "), ccsid);
    return ARENA_JOIN(arena, arena_integer(arena, (int64_t)part->range.length),
                      TEXT(" bytes, then "), next.format.length > 0 ? next.format : TEXT("bytes"),
                      TEXT(" in CCSID "), ccsid);
}
