/*
 * One decoded message. A capture reader fills in its bytes, message_decode() walks the header
 * chain, and the rest is decoded when first asked for. The structure is reused from message to
 * message, by one thread: everything that it points to ends at the next message_clear().
 */
#ifndef CORE_MESSAGE_MESSAGE_H
#define CORE_MESSAGE_MESSAGE_H

#include "core/mq/encoding.h"
#include "core/mq/mqmd.h"
#include "core/mq/structure.h"
#include "core/mq/value.h"
#include "core/text/codepage.h"

enum {
    MESSAGE_SIZE_LIMIT = 128 * 1024 * 1024, /* MQ's own is 100 MiB */
    CHAIN_LIMIT = 1000,                     /* headers in one message */
    PROBLEM_LIMIT = 1000,                   /* listed for one message */
};

/* What the user said about how to read messages. All zeros is the default. */
struct decode_options {
    bool strict;                     /* only what a queue manager would do */
    bool show_secrets;               /* leave Authenticators and passwords unmasked */
    bool has_only_layout_names;      /* a Body. name that the layouts lack is an error */
    bool local_time;                 /* show times, and read them in selectors, in the local zone */
    int32_t ccsid, encoding;         /* override the body's label, unless 0 */
    const struct layout *layout;     /* the last of the layouts for the body's records, or NULL */
    const struct each *each;         /* the field whose occurrences are rows, or NULL */
    const struct rules_table *rules; /* for the Rule. fields, or NULL */
    const struct partner_source *partners; /* for the Other. fields, or NULL */
};

/* Bytes of a message. Offsets in the data count from its first header, as MQ's do. */
struct range {
    bool in_mqmd;
    size_t offset, length;
};

typedef ARRAY(struct range) range_array;

/* The three values by which a structure describes what follows it. */
struct label {
    struct text format; /* unpadded */
    int32_t encoding;
    int32_t ccsid; /* with inheritance resolved */
};

/* Whether the Format says that all that follows is text. */
static inline bool label_is_string(struct label label)
{
    return text_is(label.format, "MQSTR") || text_is(label.format, "MQCMD1") ||
           text_is(label.format, "MQCMD2");
}

/* The MQMD or a header. Its room is reused, so start_part() must set any new member. */
struct part {
    const struct structure *structure;
    const char *name; /* the structure's; for one of unknown layout, its Format */
    struct range range;
    struct bytes bytes; /* all that the message holds of it; it may be cut */
    size_t fixed_length;
    enum byte_order order; /* of its own integers */
    int32_t encoding;      /* the same, as it was announced */
    struct codepage *page; /* of its own text; never NULL */
    struct label next;
    bool damaged; /* the chain ends here, so `next` says nothing */
    /* Filled by message_read_tails(): its run of the message's properties and folders. */
    size_t first_property, property_count, first_folder, folder_count;
};

enum property_kind {
    PROPERTY_PLAIN,
    PROPERTY_PAIR,   /* an MQRFH name/value pair: no property to a queue manager */
    PROPERTY_HIDDEN, /* an element of a property folder that MQ does not return */
    PROPERTY_DATA,   /* an element of a folder that holds no properties, as psc */
    PROPERTY_BROKEN, /* stands for a property folder that cannot be parsed, and has its name */
};

/* Its room is reused, so message_add_property() must set any new member. */
struct property {
    enum property_kind kind;
    bool is_redacted;
    struct text name; /* in full, as "usr.Color"; a pair's as it is written */
    struct value value;
    struct text unknown_dt;   /* where `dt` names no type; the value is then a string */
    struct text attributes;   /* of its element, as written */
    int32_t ccsid, encoding;  /* as stored */
    struct codepage *page;    /* of its text; NULL where the file holds it outside the data */
    struct range range;       /* empty where the file holds it outside the data */
    struct range value_range; /* the part of `range` that spells the value */
};

/* One NameValueData of an MQRFH2. */
struct folder {
    struct text name;
    struct text text; /* without its padding */
    struct range range;
    struct codepage *page;
    size_t first_property, property_count;
};

struct body {
    size_t offset;
    struct bytes bytes;
    size_t program_length; /* of a CICS program name at its start; the records follow that */
    struct label label;
    struct codepage *page; /* of its CCSID, or a guess; NULL where neither can be converted */
    const char *guess;     /* what was guessed where nothing labels it, or NULL */
    bool is_left_out;      /* by a redaction, so that its bytes are only blanks */
    /* Kept by core/body/layout/choice.c. */
    enum { LAYOUT_NOT_CHOSEN, LAYOUT_BEING_CHOSEN, LAYOUT_CHOSEN } layout_choice;
    const struct layout *layout;
};

/* The part of a body that a record layout describes. */
static inline struct bytes body_records(const struct body *body)
{
    return bytes_from(body->bytes, body->program_length);
}

/* Something that a message can get wrong. Each is declared beside the code that checks it. */
struct rule {
    const char *name;
    int32_t reason; /* that MQ documents for it, or 0 */
    bool is_advice; /* legal, but likely to trip someone up */
};

struct problem {
    struct rule rule;
    size_t offset; /* in the data */
    struct text message;
};

typedef ARRAY(struct problem) problem_array;

/* Bytes that were overwritten in the data, and what they were. */
struct secret {
    size_t offset;
    struct bytes original;
};

/* The messages of another capture that match one message. */
struct partners {
    bool are_known; /* they have been looked up */
    bool is_loaded; /* the earliest is in the message's `partner` */
    bool has_delay;
    uint32_t count;
    const void *earliest; /* what the partner source needs to load it; NULL if there is none */
    int64_t delay;        /* from the message's put time to that one's, in milliseconds */
};

struct message {
    const struct decode_options *options;
    struct codepages pages;
    struct arena arena;
    struct buffer initial_mqmd; /* what a rebuilt one starts as; made once */

    /* From the capture. */
    const char *source;
    uint32_t number;
    uint32_t occurrence; /* the row of the options' `each` that names are read from; or 0 */
    struct buffer mqmd;  /* empty where the file has none */
    struct buffer data;
    const char *inexact;      /* why the file does not hold the message exactly, or NULL */
    range_array unknown;      /* bytes that the file lacks: 0, or MQMD defaults */
    const struct value *wire; /* indexed by enum wire_field, or NULL */
    size_t joined_count;      /* of the segments that it was joined from, or 0 */
    const char *joined_from;  /* which they were, or NULL */
    bool is_unread;           /* too large, or gone from its file: a problem says which */
    bool mqmd_rebuilt;        /* from text, so that its byte order is mqpeek's choice */

    /* From message_decode(). */
    bool is_partial;        /* it is one of several segments, */
    size_t partial_offset;  /* so nothing is reported about its data from here on */
    struct part descriptor; /* valid if message_has_mqmd() */
    ARRAY(struct part) headers;
    struct body body;
    ARRAY(struct secret) secrets;

    /* Those that the capture holds outside the data, then, from message_read_tails(), the rest. */
    ARRAY(struct property) properties;
    size_t outside_property_count;
    ARRAY(struct folder) folders;
    bool tails_read;

    bool is_edited; /* its bytes were changed, and decoded again */

    /* From a redaction. */
    bool is_redacted;
    struct text redacted_names; /* as they were given */
    range_array redacted;       /* values that were overwritten; in order, without overlaps */

    /* Kept by core/body. */
    struct body_cache *body_cache;

    /* Kept by pcf_admin.c. */
    struct admin *admin;

    /* Kept by core/field/each.c. */
    struct each_cache *each_cache;

    /* Kept by core/field/partner.c. */
    struct partners partners;
    struct message *partner; /* its room is reused; NULL until one is needed */

    /* As far as the message has been decoded. */
    problem_array problems, advice;
    size_t file_problem_count, file_advice_count; /* the first are about the file's own lines */
};

/* `options` must outlive the message. */
void message_init(struct message *message, const struct decode_options *options);
void message_clear(struct message *message);
void message_free(struct message *message);

/* Walks the header chain of `mqmd` and `data` to the body, and masks secrets. */
void message_decode(struct message *message);

/* Finds the pairs, folders and properties. Does nothing the second time. */
void message_read_tails(struct message *message);

/* Puts masked bytes back, for an export that must keep them all. */
void message_unmask(struct message *message);

void message_report(struct message *message, const struct rule *rule, size_t offset,
                    const char *format, ...) PRINTF_LIKE(4, 5);

static inline bool message_has_mqmd(const struct message *message)
{
    return message->mqmd.length > 0;
}

static inline struct bytes message_data(const struct message *message)
{
    return buffer_bytes(&message->data);
}

static inline struct range data_range(size_t offset, size_t length)
{
    return (struct range){false, offset, length};
}

/* Adds a property of the header's tail, in place. The caller sets its value and its ranges. */
static inline struct property *message_add_property(struct message *message,
                                                    enum property_kind kind, struct text name,
                                                    const struct part *header,
                                                    struct codepage *page)
{
    struct property *property = ARRAY_NEXT(&message->properties);
    message->properties.count++;
    property->kind = kind;
    property->is_redacted = false;
    property->name = name;
    property->unknown_dt = property->attributes = (struct text){0};
    property->ccsid = codepage_ccsid(page)->number;
    property->encoding = header->encoding;
    property->page = page;
    return property;
}

/* For qsort(): by place; of two that start together, the longer first. */
int range_compare(const void *first, const void *second);

struct bytes message_bytes(const struct message *message, struct range range);

/* Whether any of the ranges shares a byte with `range`. Those of the data must be in order. */
bool ranges_overlap(const range_array *ranges, struct range range);

static inline bool message_redacts(const struct message *message, struct range range)
{
    return message->redacted.count > 0 && ranges_overlap(&message->redacted, range);
}

/* Whether the file or a redaction masks any of the bytes. */
static inline bool message_masks(const struct message *message, struct range range)
{
    return ranges_overlap(&message->unknown, range) || message_redacts(message, range);
}

/* What stands in place of a redacted value: empty text for text, and otherwise null. */
static inline struct value value_redacted(struct value value)
{
    return value.type == TYPE_STRING ? value_text(TEXT("")) : value_null();
}

/* The MQMD or the first header of that structure, or NULL. */
const struct part *message_part(const struct message *message, const struct structure *structure);

#endif
