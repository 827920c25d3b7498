#include "core/message/headers/rfh2.h"

#include "core/base/join.h"
#include "core/message/headers/folder.h"
#include "core/message/outline.h"
#include "core/message/part.h"
#include "core/message/part_fields.h"

enum { NAME_VALUE_CCSID_OFFSET = 32, LENGTH_SIZE = 4, REASON_RFH_ERROR = 2334 };

static const struct rule rule_ccsid = {"rfh2-ccsid", REASON_RFH_ERROR, false};
static const struct rule rule_length = {"rfh2-folder-length", REASON_RFH_ERROR, false};

/* UTF-16 folders are in the byte order of the header's own integers. */
static struct codepage *folder_page(struct message *message, const struct part *part)
{
    int32_t ccsid = bytes_i32(part->bytes, NAME_VALUE_CCSID_OFFSET, part->order);
    struct codepage *page = codepage_get(&message->pages, ccsid, part->order);
    if (page && (ccsid == CCSID_UTF8 || codepage_ccsid(page)->family == FAMILY_UTF16))
        return page;
    bool is_utf16 = ccsid_find(ccsid) && ccsid_find(ccsid)->family == FAMILY_UTF16;
    message_report(message, &rule_ccsid, part->range.offset + NAME_VALUE_CCSID_OFFSET,
                   "the MQRFH2 has NameValueCCSID %d, which %s%s", (int)ccsid,
                   is_utf16 ? "this system cannot convert" : "is neither UTF-8 nor UTF-16",
                   page ? "" : "; its folders are read as UTF-8");
    return page ? page : codepage_get(&message->pages, CCSID_UTF8, part->order);
}

/* Reads the folder whose length stands at `at`. False if no other can follow it. */
static bool read_folder(struct message *message, const struct part *part, struct codepage *page,
                        size_t *at)
{
    int32_t length = bytes_i32(part->bytes, *at, part->order);
    size_t start = *at + LENGTH_SIZE;
    bool fits = length >= 0 && bytes_has(part->bytes, start, (size_t)length);
    if (!fits && !part->damaged && start > part->bytes.length)
        message_report(message, &rule_length, part->range.offset + *at,
                       "the MQRFH2 ends with %zu bytes, too few for a NameValueLength",
                       part->bytes.length - *at);
    else if (!fits && !part->damaged)
        message_report(message, &rule_length, part->range.offset + *at,
                       "a NameValueLength is %d, but %zu bytes of the MQRFH2 are left", (int)length,
                       part->bytes.length - start);
    struct bytes bytes = bytes_slice(part->bytes, start, length < 0 ? 0 : (size_t)length);
    if (fits || bytes.length > 0)
        folder_read(message, part, page, part_range(part, start, bytes.length));
    *at = start + bytes.length;
    return fits;
}

void rfh2_read(struct message *message, struct part *part)
{
    size_t at = part->fixed_length;
    struct codepage *page = at < part->bytes.length ? folder_page(message, part) : NULL;
    while (page && at < part->bytes.length && read_folder(message, part, page, &at))
        continue;
}

static bool is_parsed(const struct message *message, const struct folder *folder)
{
    return folder->property_count > 0 &&
           message->properties.items[folder->first_property].kind != PROPERTY_BROKEN;
}

static void describe_folder(struct outline *outline, const struct field *field, struct node *node)
{
    const struct message *message = outline->message;
    const struct folder *folder = field->origin;
    size_t count = folder->property_count;
    bool is_data =
        count > 0 && message->properties.items[folder->first_property].kind == PROPERTY_DATA;
    node->name = ARENA_JOIN(&outline->message->arena, TEXT("<"), folder->name, TEXT(">"));
    node->meaning = count > 0 && !is_parsed(message, folder)
                        ? TEXT("cannot be parsed")
                        : outline_count(outline, count, is_data ? "element" : "value");
    node->structure = NULL;
}

static void describe_data(struct outline *outline, const struct field *field, struct node *node)
{
    const struct folder *folder = field->origin;
    (void)outline;
    node->value = folder->text;
    node->meaning = TEXT("");
}

static void walk_folder_data(struct field_walk *walk, const struct part *part,
                             const struct folder *folder)
{
    static const struct field_format format = {.describe = describe_data};
    struct field data = {.kind = FIELD_SOURCE,
                         .value = value_text(folder->text),
                         .range = folder->range,
                         .value_range = folder->range,
                         .page = folder->page};
    field_yield(walk, &data);
    if (is_parsed(walk->message, folder)) {
        properties_walk(walk, folder->first_property, folder->property_count,
                        folder->name.length + 1);
        folder_walk_attributes(walk, folder);
        return;
    }
    field_yield(walk, &(struct field){.kind = FIELD_UNDECODED,
                                      .name = TEXT("NameValueData"),
                                      .alias = "RF2NVD",
                                      .range = folder->range,
                                      .value_range = folder->range,
                                      .page = folder->page,
                                      .part = part,
                                      .format = &format,
                                      .origin = folder});
}

static void walk_folder(struct field_walk *walk, const struct part *part,
                        const struct folder *folder)
{
    static const struct field_format format = {.describe = describe_folder};
    size_t start = folder->range.offset - LENGTH_SIZE;
    struct field group = {.kind = FIELD_GROUP,
                          .name = folder->name.length > 0 ? folder->name : TEXT("<>"),
                          .range = data_range(start, LENGTH_SIZE + folder->range.length),
                          .part = part,
                          .format = &format,
                          .origin = folder};
    if (!field_open(walk, &group))
        return;
    field_yield(walk,
                &(struct field){.kind = FIELD_DERIVED,
                                .name = TEXT("NameValueLength"),
                                .alias = "RF2NVL",
                                .value = value_integer(TYPE_INT32, (int64_t)folder->range.length),
                                .range = data_range(start, LENGTH_SIZE),
                                .part = part});
    walk_folder_data(walk, part, folder);
    field_close(walk, &group);
}

/* What follows a wrong NameValueLength is in no folder. */
void rfh2_walk(struct field_walk *walk, const struct part *part)
{
    size_t end = part->range.offset + part->fixed_length;
    for (size_t i = 0; i < part->folder_count; i++) {
        const struct folder *folder = &walk->message->folders.items[part->first_folder + i];
        walk_folder(walk, part, folder);
        end = folder->range.offset + folder->range.length;
    }
    field_yield_bytes(walk, FIELD_UNDECODED,
                      data_range(end, size_less(part->range.offset + part->range.length, end)),
                      part->page);
}
