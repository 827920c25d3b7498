/* The typed entries of a JMS MapMessage or StreamMessage. Follows IBM's "The JMS message body". */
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
    size_t start;
};

/* The root element that mcd.Msd calls for, or NULL. */
static const char *root_of(struct message *message)
{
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

static bool suits(struct message *message)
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

static void add_nodes(struct outline *outline)
{
    struct message *message = outline->message;
    struct entries entries = open_entries(message);
    bool is_map = text_is(TEXT("map"), entries.root);
    struct entry entry;
    for (size_t number = 1; next_entry(&entries, &entry); number++) {
        size_t offset = data_offset(&entries, entry.start);
        if (!outline_admit(outline, offset))
            return;
        outline_add(outline,
                    (struct node){
                        .name = is_map ? entry.name : outline_format(outline, "[%zu]", number),
                        .value = value_as_text(entry.value, &message->arena),
                        .meaning = entry.other_dt.length > 0
                                       ? entry.other_dt
                                       : text_of(type_info(entry.value.type)->name),
                        .range = data_range(offset, data_offset(&entries, entries.at) - offset),
                    });
    }
    size_t end = data_offset(&entries, entries.at);
    if (entries.fault && end < message->data.length)
        outline_undecoded(outline, data_range(end, message->data.length - end));
}

static void render(struct message *message, struct rendering *out)
{
    rendering_add_nodes(out, message, add_nodes);
}

const struct body_view view_jms = {
    .name = "jms",
    .title = "JMS entries",
    .suits = suits,
    .render = render,
    .is_apt = is_sound,
    .outline = add_nodes,
    .examine = examine,
};
