#include "core/edit/redact/search.h"

#include "core/body/content.h"
#include "core/body/label.h"
#include "core/field/walk.h"
#include "core/message/sniff.h"

enum { ANY_ITEM = -1 };

struct search {
    const struct redaction *redaction;
    size_t item; /* whose patterns are tried, or ANY_ITEM */
    struct redaction_visitor visitor;
    bool body_has_fields;
};

static bool is_tried(const struct search *search, const struct name_pattern *pattern)
{
    return search->item == (size_t)ANY_ITEM || search->item == pattern->item;
}

static bool is_named(const struct search *search, const struct field *field)
{
    bool is_found = false;
    ARRAY_EACH (pattern, &search->redaction->patterns)
        if (is_tried(search, pattern) && name_pattern_matches(pattern, field))
            is_found = search->visitor.has_item[pattern->item] = true;
    return is_found;
}

static bool has_key(const struct search *search, struct text text)
{
    bool is_found = false;
    ARRAY_EACH (pattern, &search->redaction->patterns) {
        struct text value;
        for (struct text rest = text;
             is_tried(search, pattern) && name_pattern_take_key(pattern, &rest, &value);) {
            is_found = search->visitor.has_item[pattern->item] = true;
            if (search->visitor.visit_keyed)
                search->visitor.visit_keyed(search->visitor.context, value);
        }
    }
    return is_found;
}

/* The undecoded bytes of a header may be other headers, or the body, so they always count. */
static bool may_hide_in(const struct search *search, const struct field *undecoded)
{
    ARRAY_EACH (pattern, &search->redaction->patterns)
        if (name_pattern_may_be_in_body(pattern))
            return true;
    return undecoded->space != NAMESPACE_BODY;
}

static enum redaction_cause cause_in_bytes(const struct search *search, struct message *message,
                                           const struct field *undecoded)
{
    struct bytes bytes = message_bytes(message, undecoded->range);
    bool is_key = undecoded->page &&
                  has_key(search, codepage_text(undecoded->page, bytes, &message->arena, NULL));
    return is_key ? CAUSE_KEY : CAUSE_UNDECODED;
}

static enum field_action enter(struct field_walk *walk, struct field *field)
{
    struct search *search = walk->context;
    struct redaction_visitor visitor = search->visitor;
    if (field->kind == FIELD_UNDECODED && may_hide_in(search, field))
        visitor.visit(visitor.context, field, cause_in_bytes(search, walk->message, field));
    if (!(field->kind & (FIELD_VALUE | FIELD_POSSIBLE)))
        return WALK_ON;
    search->body_has_fields |= field->space == NAMESPACE_BODY && field->format;
    if (is_named(search, field))
        visitor.visit(visitor.context, field, CAUSE_NAME);
    else if (field->value.type == TYPE_STRING && !field->fixed &&
             has_key(search, field->value.text))
        visitor.visit(visitor.context, field, CAUSE_KEY);
    return WALK_ON;
}

static void walk_fields(struct search *search, struct message *message)
{
    unsigned kinds = FIELD_VALUE | FIELD_POSSIBLE | FIELD_UNDECODED;
    message_walk(&(struct field_walk){message, kinds, search, .enter = enter});
}

/* The label of a body that has no fields may be wrong, so it is also read in other code pages. */
static bool body_has_key(const struct search *search, struct message *message)
{
    const struct content *content = body_content(message, 0);
    struct codepage *pages[] = {content->page, label_likely_page(message),
                                codepage_of_family(&message->pages, false),
                                codepage_of_family(&message->pages, true)};
    struct buffer text = {0};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(pages) && !is_found; i++) {
        text.length = 0;
        if (pages[i])
            codepage_decode(pages[i], content->bytes, &text);
        is_found = has_key(search, buffer_text(&text));
    }
    buffer_free(&text);
    return is_found;
}

static bool holds_structure(struct bytes bytes, const struct structure *structure, bool ebcdic)
{
    uint8_t id[ID_SIZE];
    struct sighting sighting;
    sniff_spell_id(structure, ebcdic, id);
    for (size_t at = 0; (at = bytes_find(bytes, at, (struct bytes){id, sizeof id})) != NOT_FOUND;
         at++)
        if (sniff_structure(bytes_from(bytes, at), structure, &sighting))
            return true;
    return false;
}

static bool has_rule(const struct problem *problem, struct text family)
{
    return text_starts_with(text_of(problem->rule.name), family);
}

/* After a break in the chain, or with a wrong Format, what is shown as the body may be headers. */
static bool body_may_hold_headers(const struct message *message)
{
    ARRAY_EACH (problem, &message->problems)
        if (has_rule(problem, TEXT("header-missing")) || has_rule(problem, TEXT("chain-")))
            return true;
    for (const struct structure *const *row = structures; *row; row++)
        if ((*row)->id[0] && (holds_structure(message->body.bytes, *row, false) ||
                              holds_structure(message->body.bytes, *row, true)))
            return true;
    return message->headers.count > 0 && ARRAY_LAST(&message->headers)->damaged;
}

static bool names_body_field(const struct redaction *redaction)
{
    ARRAY_EACH (pattern, &redaction->patterns)
        if (pattern->is_of_body)
            return true;
    return false;
}

bool redaction_search(const struct redaction *redaction, struct message *message,
                      struct redaction_visitor visitor)
{
    struct search search = {redaction, (size_t)ANY_ITEM, visitor, false};
    walk_fields(&search, message);
    bool has_body_key = !search.body_has_fields && body_has_key(&search, message);
    /* In one segment of several, a value may have lost its name, or be cut. */
    if (redaction->hides_body || message->is_partial || body_may_hold_headers(message))
        return true;
    return has_body_key || (!search.body_has_fields && names_body_field(redaction));
}

static void note_found(void *is_found, const struct field *field, enum redaction_cause cause)
{
    (void)field;
    *(bool *)is_found |= cause != CAUSE_UNDECODED;
}

bool redaction_finds(const struct redaction *redaction, size_t item, struct message *message)
{
    bool is_found = false;
    bool *has_item = arena_new(&message->arena, redaction->items.count, sizeof *has_item);
    struct search search = {redaction, item, {note_found, NULL, &is_found, has_item}, false};
    walk_fields(&search, message);
    return is_found || (!search.body_has_fields && body_has_key(&search, message));
}
