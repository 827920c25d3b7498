/* The typed entries of a JMS MapMessage or StreamMessage. Follows IBM's "The JMS message body". */
#include "core/body/document_change.h"
#include "core/body/reference.h"
#include "core/body/view.h"
#include "core/message/markup.h"

enum { REASON_JMS_FORMAT_ERROR = 2364 };

static const struct rule rule_body = {"jms-body", REASON_JMS_FORMAT_ERROR, false};

struct entries {
    struct message *message;
    const char *root; /* "map" or "stream" */
    struct mapped_text source;
    size_t at;
    const char *fault; /* why they ended early, at `at`; or NULL */
    bool ended;
};

struct entry {
    struct text name;
    struct value value;
    struct text other_dt; /* as "char", which properties do not have */
    size_t start, value_start, value_end;
};

/* A quick look that saves parsing the folders of most messages. */
static bool may_name_root(const struct message *message)
{
    ARRAY_EACH (header, &message->headers) {
        struct bytes tail = bytes_from(header->bytes, header->fixed_length);
        int32_t ccsid =
            bytes_i32(header->bytes, header->fixed_length - sizeof ccsid, header->order);
        if (header->structure == &structure_mqrfh2 &&
            (ccsid != CCSID_UTF8 || bytes_find(tail, 0, BYTES("jms_m")) != NOT_FOUND ||
             bytes_find(tail, 0, BYTES("jms_s")) != NOT_FOUND))
            return true;
    }
    return message->outside_property_count > 0;
}

/* The root element that mcd.Msd calls for, or NULL. */
static const char *root_of(struct message *message)
{
    if (!message->tails_read && !may_name_root(message))
        return NULL;
    message_read_tails(message);
    ARRAY_EACH (property, &message->properties) {
        if (!text_is(property->name, "mcd.Msd") || property->value.type != TYPE_STRING)
            continue;
        if (text_is(property->value.text, "jms_map"))
            return "map";
        return text_is(property->value.text, "jms_stream") ? "stream" : NULL;
    }
    return NULL;
}

static bool detect(struct message *message)
{
    return message->body.page && message->body.bytes.length > 0 && root_of(message);
}

static bool stop(struct entries *entries, const char *fault)
{
    entries->fault = fault;
    entries->ended = true;
    return false;
}

static struct entries open_entries(struct message *message)
{
    struct entries entries = {.message = message, .root = root_of(message)};
    entries.source = codepage_mapped_text(message->body.page, message->body.bytes, &message->arena);
    struct text text = entries.source.text;
    struct tag root;
    size_t at = view_content_start(text);
    if (text_starts_with(text_from(text, at), TEXT("<?xml")))
        at = view_skip_space(text, size_min(text_find_char(text, at, '>'), text.length) + 1);
    if (!markup_tag(text, at, &root) || root.kind == TAG_END || !text_is(root.name, entries.root)) {
        stop(&entries, "lacks its start tag");
        return entries;
    }
    entries.at = root.end;
    entries.ended = root.kind == TAG_EMPTY;
    return entries;
}

/* An entry is <elt name="n">, or in an older map <n>. */
static bool next_entry(struct entries *entries, struct entry *entry)
{
    struct text text = entries->source.text;
    struct arena *arena = &entries->message->arena;
    struct tag tag;
    if (entries->ended)
        return false;
    entry->start = entries->at = view_skip_space(text, entries->at);
    if (!markup_tag(text, entries->at, &tag))
        return stop(entries, entries->at < text.length ? "has a malformed tag" : "is not closed");
    if (tag.kind == TAG_END)
        return stop(entries, text_is(tag.name, entries->root) ? NULL : "has a stray end tag");
    struct tag end = {.start = tag.end, .end = tag.end};
    if (tag.kind == TAG_START &&
        !markup_end_tag(text, size_min(text_find_char(text, tag.end, '<'), text.length), tag.name,
                        &end))
        return stop(entries, "has an entry that is not closed");
    struct text name = markup_attribute(tag.attributes, "name");
    markup_unescape(name.at ? name : tag.name, arena, &entry->name);
    const char *fault = markup_value(tag.attributes, text_slice(text, tag.end, end.start - tag.end),
                                     arena, &entry->value, &entry->other_dt);
    if (fault)
        return stop(entries, fault);
    entry->value_start = tag.end;
    entry->value_end = end.start;
    entries->at = end.end;
    return true;
}

static size_t data_offset(const struct entries *entries, size_t at)
{
    return entries->message->body.offset + mapped_origin(&entries->source, at);
}

static void examine(struct message *message)
{
    struct entries entries = open_entries(message);
    for (struct entry entry; next_entry(&entries, &entry);)
        continue;
    if (entries.fault)
        message_report(message, &rule_body, data_offset(&entries, entries.at), "the JMS %s %s",
                       entries.root, entries.fault);
}

/* Entries would hide what follows the damage; the XML view does not. */
static bool is_sound(struct message *message)
{
    struct entries entries = open_entries(message);
    for (struct entry entry; next_entry(&entries, &entry);)
        continue;
    return !entries.fault;
}

static void describe_entry(struct outline *outline, const struct field *field, struct node *node)
{
    const struct entry *entry = field->origin;
    node->name =
        field->number > 0 ? outline_format(outline, "[%d]", (int)field->number) : entry->name;
    node->meaning =
        entry->other_dt.length > 0 ? entry->other_dt : text_of(type_info(entry->value.type)->name);
}

static struct range range_between(const struct entries *entries, size_t start, size_t end)
{
    size_t offset = data_offset(entries, start);
    return data_range(offset, data_offset(entries, end) - offset);
}

/* The entries of a stream have no names, so they go by that of their element. */
static void walk_fields(struct field_walk *walk)
{
    static const struct field_format format = {describe_entry, reference_add, document_change};
    struct entries entries = open_entries(walk->message);
    bool is_map = text_is(TEXT("map"), entries.root);
    struct entry entry;
    for (uint32_t number = 1; !walk->is_stopped && next_entry(&entries, &entry); number++) {
        struct field field = {
            .kind = FIELD_VALUE,
            .name = is_map && entry.name.length > 0 ? entry.name : TEXT("elt"),
            .number = is_map ? 0 : number,
            .value = entry.value,
            .range = range_between(&entries, entry.start, entries.at),
            .value_range = range_between(&entries, entry.value_start, entry.value_end),
            .page = walk->message->body.page,
            .is_spelled = true,
            .syntax = SYNTAX_XML_TEXT,
            .format = &format,
            .origin = &entry,
        };
        field_yield(walk, &field);
        if (walk->skips_plain_text && is_map) { /* the name may have references too */
            field.value = value_text(entry.name);
            field.value_range = field.range;
            field_yield(walk, &field);
        }
    }
    if (entries.fault)
        field_yield_damaged(walk, range_between(&entries, entries.at, SIZE_MAX));
}

static bool has_escapes(struct message *message, const struct character_set *sought)
{
    (void)sought;
    bool has_properties = message->headers.count > 0 || message->outside_property_count > 0;
    return has_properties && body_may_hold(message, '&');
}

static void render(struct message *message, struct styled_text *out)
{
    styled_text_add_fields(out, message, walk_fields);
}

const struct body_view view_jms = {
    .name = "jms",
    .title = "JMS entries",
    .detect = detect,
    .render = render,
    .is_apt = is_sound,
    .walk = walk_fields,
    .has_escapes = has_escapes,
    .renders_fields = true,
    .examine = examine,
};
