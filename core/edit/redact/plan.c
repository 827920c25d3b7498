/* From the list of names to redact, to patterns for all the places that hold their values. */
#include "core/edit/redact/pattern.h"
#include "core/edit/redact/search.h"
#include "core/property/lookup.h"

/* JMS keeps these in a folder as well as in the MQMD, or reads them from there. */
static const struct mirror {
    const char *synonym, *field;
} mirrors[] = {
    {"JMSMessageID", "MsgId"},          {"JMSCorrelationID", "CorrelId"},
    {"JMSDeliveryMode", "Persistence"}, {"JMSPriority", "Priority"},
    {"JMSExpiration", "Expiry"},        {"JMSTimestamp", "PutDate"},
    {"JMSTimestamp", "PutTime"},        {"JMSReplyTo", "ReplyToQ"},
    {"JMSReplyTo", "ReplyToQMgr"},      {"JMSRedelivered", "BackoutCount"},
    {"JMSXAppID", "PutApplName"},       {"JMSXDeliveryCount", "BackoutCount"},
    {"JMSXUserID", "UserIdentifier"},   {"JMSXGroupID", "GroupId"},
    {"JMSXGroupSeq", "MsgSeqNumber"},
};

/* A pattern divides the names of fields at their dots too, so it needs no escapes. */
static struct text without_escapes(struct text name, struct arena *arena)
{
    size_t start = arena->draft.length;
    for (size_t at = 0; at < name.length; at++) {
        at += name.at[at] == '\\';
        buffer_add_text(&arena->draft, text_slice(name, at, 1));
    }
    return arena_finish(arena, start);
}

/* Subscripts and "$" are dropped, because every occurrence is redacted. */
static void add_pattern(struct redaction *redaction, struct text name)
{
    struct name_pattern pattern = {.is_prefix = text_last(name) == '%',
                                   .item = redaction->items.count};
    if (text_is_any_case(text_before(name, '.'), "Body"))
        name = without_escapes(name, &redaction->arena);
    while (name.length > 0) {
        struct text step = text_take(&name, '.');
        step.length -= pattern.is_prefix && name.length == 0;
        step = text_before(text_before(step, '('), '[');
        if (pattern.count == PATH_STEP_LIMIT)
            pattern.count--;
        if (!text_is(step, "$") && (step.length > 0 || name.length == 0))
            pattern.steps[pattern.count++] = step;
    }
    pattern.count = size_max(pattern.count, 1);
    pattern.is_of_body = text_is_any_case(pattern.steps[0], "Body");
    ARRAY_PUSH(&redaction->patterns, pattern);
}

static void add_fixed(struct redaction *redaction, const char *structure, const char *field)
{
    add_pattern(redaction, arena_format(&redaction->arena, "%s.%s", structure, field));
}

static void add_synonym(struct redaction *redaction, const struct synonym *synonym)
{
    add_pattern(redaction, text_of(synonym->name));
    if (synonym->element)
        add_pattern(redaction, text_of(synonym->element));
}

static bool names_property(const struct name_pattern *pattern, const char *name)
{
    struct property property = {.name = text_of(name)};
    return name && name_pattern_matches(pattern, &(struct field){.property = &property});
}

static bool names_mqmd_field(const struct name_pattern *pattern, const char *name)
{
    struct field mqmd = {.kind = FIELD_GROUP, .name = TEXT("MQMD")};
    const char *alias = structure_field(&structure_mqmd, text_of(name))->rpg_name;
    return name_pattern_matches(
        pattern, &(struct field){
                     .kind = FIELD_VALUE, .name = text_of(name), .alias = alias, .parent = &mqmd});
}

/* Adds the other places that hold what the pattern names. A folder's name alone means no MQMD. */
static void add_mirrors(struct redaction *redaction, struct name_pattern pattern)
{
    for (const struct synonym *synonym = synonyms; synonym < synonyms + synonym_count; synonym++)
        if (names_property(&pattern, synonym->name) || names_property(&pattern, synonym->element))
            add_synonym(redaction, synonym);
    for (const struct mirror *mirror = mirrors; mirror < mirrors + COUNT_OF(mirrors); mirror++) {
        const struct synonym *synonym = synonym_named(text_of(mirror->synonym));
        struct text last = pattern.steps[pattern.count - 1];
        if (names_mqmd_field(&pattern, mirror->field))
            add_synonym(redaction, synonym);
        if (names_property(&pattern, synonym->name) ||
            (names_property(&pattern, synonym->element) && last.length > 0 &&
             !text_is_any_case(last, "jms")))
            add_fixed(redaction, "MQMD", mirror->field);
    }
}

static bool add_header_field(struct redaction *redaction, const struct structure *structure,
                             const struct fixed_field *field, struct error *error)
{
    if (field_is_structural(structure, field))
        return FAIL(error, "%s.%s cannot be redacted: it says how the message is laid out",
                    structure->name, field->name);
    add_fixed(redaction, structure == &structure_mqmde ? "MQMD" : structure->name, field->name);
    return true;
}

/* Some names of the whole message stand for stored values. The others are derived. */
static bool add_message_name(struct redaction *redaction, struct text name, struct error *error)
{
    const char *timed = text_is_any_case(name, "Message.Time")       ? "MQMD"
                        : text_is_any_case(name, "Message.DeadTime") ? "MQDLH"
                                                                     : NULL;
    if (timed) {
        add_fixed(redaction, timed, "PutDate");
        add_fixed(redaction, timed, "PutTime");
    } else if (text_is_any_case(name, "Message.Source")) {
        redaction->hides_source = true;
    } else {
        return FAIL(error, "%.*s cannot be redacted: it is derived, not stored", TEXT_ARGS(name));
    }
    return true;
}

static bool means_whole_body(struct text name)
{
    return text_is_any_case(name, "Body") || text_is_any_case(name, "Body.%") ||
           text_is_any_case(name, "Body.Text") || text_is(name, "%");
}

/* A name that can be checked without messages is checked here, as in a filter. */
static bool add_patterns(struct redaction *redaction, struct text item,
                         const struct decode_options *options, struct error *error)
{
    struct text spelling = name_unquoted(item, &redaction->arena);
    struct name name;
    if (text_is_any_case(spelling, "Body.Length"))
        return add_message_name(redaction, spelling, error);
    redaction->hides_body |= means_whole_body(spelling);
    if (text_last(spelling) == '%' || text_is_any_case(text_before(spelling, '.'), "Body")) {
        bool has_root = text_starts_with(spelling, DESCRIPTOR_PREFIX);
        add_pattern(redaction, text_from(spelling, has_root ? strlen("Root.") : 0));
        return true;
    }
    if (!name_parse_item(&name, item, options, &redaction->arena, error))
        return false;
    const struct property_key *key = name.kind == NAME_PROPERTY ? name.source : NULL;
    if (name.structure)
        return add_header_field(redaction, name.structure, name.field, error);
    if (key && key->field)
        return add_header_field(redaction, &structure_mqmd, key->field, error);
    if (name.space == NAMESPACE_MESSAGE)
        return add_message_name(redaction, spelling, error);
    add_pattern(redaction, spelling);
    return true;
}

/* An item of the list reads as true in a message that has something for it to redact. */
struct item {
    const struct redaction *redaction;
    size_t index;
    bool is_always_there;
};

static struct value read_item(const struct name *name, struct message *message)
{
    const struct item *item = name->source;
    bool is_there = item->is_always_there || redaction_finds(item->redaction, item->index, message);
    return is_there ? value_integer(TYPE_BOOLEAN, true) : value_null();
}

const char *redaction_first_lacked(const struct redaction *redaction, const bool *has_item)
{
    ARRAY_EACH (name, &redaction->items) {
        const struct item *item = name->source;
        if (!item->is_always_there && !has_item[item->index])
            return name->spelling.at;
    }
    return NULL;
}

static bool add_item(struct redaction *redaction, struct text written,
                     const struct decode_options *options, struct error *error)
{
    size_t first = redaction->patterns.count;
    if (!add_patterns(redaction, written, options, error))
        return false;
    for (size_t i = first, end = redaction->patterns.count; i < end; i++)
        add_mirrors(redaction, redaction->patterns.items[i]);
    struct text spelling = name_unquoted(written, &redaction->arena);
    struct item *item = arena_new(&redaction->arena, 1, sizeof *item);
    *item = (struct item){redaction, redaction->items.count,
                          first == redaction->patterns.count || means_whole_body(spelling)};
    ARRAY_PUSH(
        &redaction->items,
        (struct name){.spelling = spelling, .kind = NAME_ANY, .read = read_item, .source = item});
    return true;
}

/* These pages spell even a-z in their own way, so without them a name or a copy would be missed. */
static bool has_converters(struct error *error)
{
    static const int32_t needed[] = {CCSID_UTF16, CCSID_KATAKANA};
    struct codepages pages = {0};
    int32_t missing = 0;
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (ccsid_find(needed[i])->converter && !codepage_get(&pages, needed[i], ORDER_BIG))
            missing = needed[i];
    codepages_free(&pages);
    return !missing || FAIL(error,
                            "redaction could miss values, because this system's iconv has no "
                            "module for CCSID %d; install its modules, or set GCONV_PATH",
                            (int)missing);
}

struct redaction *redaction_new(struct text list, bool headers_only,
                                const struct decode_options *options, struct error *error)
{
    if (list.length > 0 && !has_converters(error))
        return NULL;
    struct redaction *redaction = memory_new(1, sizeof *redaction);
    redaction->list = arena_copy(&redaction->arena, list);
    redaction->hides_body = headers_only;
    for (struct text rest = redaction->list; rest.length > 0;) {
        if (!add_item(redaction, name_list_take(&rest), options, error)) {
            redaction_free(redaction);
            return NULL;
        }
    }
    return redaction;
}

void redaction_free(struct redaction *redaction)
{
    if (!redaction)
        return;
    arena_free(&redaction->arena);
    ARRAY_FREE(&redaction->items);
    ARRAY_FREE(&redaction->patterns);
    free(redaction);
}

void redaction_track(const struct redaction *redaction, struct tracker *tracker, bool are_required)
{
    ARRAY_EACH (name, &redaction->items) {
        tracker_add(tracker, name, TYPES_ALL);
        ARRAY_LAST(&tracker->names)->is_required = are_required;
    }
}
