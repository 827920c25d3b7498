#include "core/body/body.h"

#include "core/base/join.h"
#include "core/body/content.h"
#include "core/body/label.h"
#include "core/body/layout/record.h"
#include "core/body/reference.h"
#include "core/body/view.h"
#include "core/message/advice.h"
#include "core/message/headers/cics.h"

enum { OPENING_SIZE = 512 };

struct body_cache {
    struct content content;
    struct text text, opening;
    const struct body_view *structured_view, *best_view;
    struct inner_names inner_names;
    struct body_fault fault;
    bool has_content, has_text, has_opening, has_structured_view, exact;
    bool examined, advised;
};

const struct body_view *const body_views[] = {
    &view_pcf, &view_ims,     &view_jms,   &view_xml,  &view_json, &view_fix,
    &view_x12, &view_edifact, &view_swift, &view_text, &view_hex,  NULL,
};

/* Data that can be told by its first bytes, but not read. */
static const struct {
    const char *title;
    const char *start;
    size_t length;
} sealed_forms[] = {
    {"AMS-protected data", "\x50\x44\x4D\x51", 4},
    {"Java-serialised object", "\xAC\xED\x00\x05", 4},
};

static struct body_cache *cache_of(struct message *message)
{
    if (!message->body_cache)
        message->body_cache = arena_new(&message->arena, 1, sizeof *message->body_cache);
    return message->body_cache;
}

bool body_is_string(const struct message *message)
{
    return label_is_string(message->body.label);
}

const struct content *body_content(struct message *message, size_t needed)
{
    struct body_cache *cache = cache_of(message);
    struct content *content = &cache->content;
    if (!cache->has_content ||
        (content->is_partial && (needed == 0 || content->bytes.length <= needed)))
        *content = content_read(message, needed);
    cache->has_content = true;
    return content;
}

struct inner_names *body_inner_names(struct message *message)
{
    return &cache_of(message)->inner_names;
}

struct text body_text(struct message *message, bool *exact)
{
    struct body_cache *cache = cache_of(message);
    const struct content *content = body_content(message, 0);
    if (!cache->has_text && content->page)
        cache->text = codepage_text(content->page, content->bytes, &message->arena, &cache->exact);
    cache->has_text = true;
    if (exact)
        *exact = cache->exact && message->body.label.ccsid != CCSID_BINARY && !content->compression;
    return cache->text;
}

/* Where a byte is at least a byte of text, any whole text that is decoded already can serve. */
static struct text read_opening(struct message *message, const struct content *content)
{
    struct bytes bytes = bytes_slice(content->bytes, 0, OPENING_SIZE + UTF8_LONGEST);
    bool can_share = codepage_is_single_byte(content->page) ||
                     codepage_ccsid(content->page)->family == FAMILY_UTF8;
    struct text text = can_share && cache_of(message)->has_text
                           ? body_text(message, NULL)
                           : codepage_text(content->page, bytes, &message->arena, NULL);
    size_t length = can_share ? OPENING_SIZE : text.length;
    while (utf8_is_continuation(text_char(text, length)))
        length--;
    text = text_slice(text, 0, length);
    return text_from(text, view_content_start(text));
}

struct text body_opening(struct message *message)
{
    struct body_cache *cache = cache_of(message);
    const struct content *content = body_content(message, OPENING_SIZE);
    if (!cache->has_opening && content->page)
        cache->opening = read_opening(message, content);
    cache->has_opening = true;
    return cache->opening;
}

bool body_may_hold(struct message *message, char c)
{
    const struct content *content = body_content(message, 0);
    return content->page && codepage_may_hold(content->page, content->bytes, c);
}

void styled_text_free(struct styled_text *styled)
{
    buffer_free(&styled->text);
    ARRAY_FREE(&styled->runs);
}

static const char *sealed_title(const struct message *message)
{
    for (size_t i = 0; i < COUNT_OF(sealed_forms) && !body_is_string(message); i++)
        if (bytes_starts_with(
                message->body.bytes,
                (struct bytes){(const uint8_t *)sealed_forms[i].start, sealed_forms[i].length}))
            return sealed_forms[i].title;
    return NULL;
}

bool body_is_text(struct message *message)
{
    return view_text.detect(message) && !sealed_title(message) && view_text.is_apt(message);
}

static const struct body_view *find_best_view(struct message *message)
{
    if (sealed_title(message))
        return &view_hex;
    const struct body_view *const *view = body_views;
    while (view[1] && !((*view)->detect(message) && (!(*view)->is_apt || (*view)->is_apt(message))))
        view++;
    return *view;
}

const struct body_view *body_best_view(struct message *message)
{
    struct body_cache *cache = cache_of(message);
    if (!cache->best_view)
        cache->best_view = find_best_view(message);
    return cache->best_view;
}

const char *body_title(struct message *message)
{
    const char *sealed = sealed_title(message);
    if (message->body.bytes.length == 0)
        return "empty";
    const char *title = sealed ? sealed : body_best_view(message)->title;
    const char *compression = body_content(message, 1)->compression;
    return compression ? arena_format(&message->arena, "%s in %s", title, compression).at : title;
}

static struct text summary(struct outline *outline)
{
    struct message *message = outline->message;
    const struct body *body = &message->body;
    if (body->bytes.length == 0)
        return TEXT("empty");
    struct text size = outline_count(outline, body->bytes.length, "byte");
    if (body->is_left_out)
        return outline_format(outline, "%s in CCSID %d, left out", size.at, (int)body->label.ccsid);
    const struct codepage *page = body_content(message, 1)->page;
    if (!page)
        return outline_format(outline, "%s, %s", body_title(message), size.at);
    return ARENA_JOIN(&message->arena, text_of(body_title(message)), TEXT(", "), size,
                      TEXT(", CCSID "),
                      arena_integer(&message->arena, codepage_ccsid(page)->number));
}

/* The first visible character rules out most documents, without any decoding. */
static char initial_of(struct message *message)
{
    const struct content *content = body_content(message, OPENING_SIZE);
    if (!content->page)
        return '\0';
    return codepage_first_visible(content->page, bytes_slice(content->bytes, 0, OPENING_SIZE));
}

static bool can_start_with(const struct body_view *view, char initial)
{
    const char *at = view->initials;
    while (*at && *at != initial)
        at++;
    return *at != '\0';
}

/* The values of a text format are in its text, unless escapes change them. */
static bool is_skipped(const struct field_walk *walk, const struct body_view *view)
{
    if (view->initials && walk->skips_documents)
        return true;
    if (!walk->skips_plain_text)
        return false;
    return view->has_escapes ? !view->has_escapes(walk->message, walk->sought)
                             : view->initials != NULL;
}

/* The view that has fields and rules to check, even if it is not the best; or NULL. */
static const struct body_view *find_structured_view(const struct field_walk *walk)
{
    char initial = '\0';
    if (!walk->skips_documents)
        initial = initial_of(walk->message);
    for (const struct body_view *const *row = body_views; *row; row++) {
        const struct body_view *view = *row;
        if (!view->walk || (view->initials && !can_start_with(view, initial)) ||
            is_skipped(walk, view))
            continue;
        if (view->initials && walk->text_limit == 0)
            body_text(walk->message, NULL); /* first, so that its start is not decoded twice */
        if (view->detect(walk->message))
            return view;
    }
    return NULL;
}

static const struct body_view *structured_view(const struct field_walk *walk)
{
    struct body_cache *cache = cache_of(walk->message);
    if (walk->skips_documents || walk->skips_plain_text)
        return find_structured_view(walk);
    if (!cache->has_structured_view)
        cache->structured_view = find_structured_view(walk);
    cache->has_structured_view = true;
    return cache->structured_view;
}

/* The text of a compressed body, and the body itself if not all of it can be unpacked. */
static void yield_unpacked(struct field_walk *walk, struct range range)
{
    struct message *message = walk->message;
    if (!(walk->kinds & (FIELD_SOURCE | FIELD_UNDECODED)) || !body_content(message, 1)->compression)
        return;
    struct field field = {.range = range, .value_range = range, .is_compressed = true};
    if (field_is_wanted(walk, FIELD_SOURCE)) {
        field.kind = FIELD_SOURCE;
        field.value = value_text(body_text(message, NULL));
        field_yield(walk, &field);
    }
    field.kind = FIELD_UNDECODED;
    if (body_content(message, 0)->fault)
        field_yield(walk, &field);
}

static void examine_compression(struct message *message)
{
    static const struct rule rule = {"body-compressed", 0, false};
    const struct content *content = body_content(message, 0);
    if (content->fault)
        message_report(message, &rule, message->body.offset, "the %s body %s; %zu bytes are read",
                       content->compression, content->fault, content->bytes.length);
}

static void describe_body(struct outline *outline, const struct field *field, struct node *node)
{
    (void)field;
    node->kind = NODE_BODY;
    node->meaning = summary(outline);
}

static void yield_program(struct field_walk *walk)
{
    struct message *message = walk->message;
    struct range range = data_range(message->body.offset, message->body.program_length);
    if (range.length > 0)
        field_yield(walk, &(struct field){.kind = FIELD_VALUE,
                                          .name = TEXT("CICS program"),
                                          .value = value_text(cics_program(message)),
                                          .range = range,
                                          .value_range = range,
                                          .page = ARRAY_LAST(&message->headers)->page});
}

void body_walk(struct field_walk *walk)
{
    static const struct field_format format = {.describe = describe_body};
    const struct body *body = &walk->message->body;
    struct field group = {.kind = FIELD_GROUP,
                          .name = TEXT("Body"),
                          .range = data_range(body->offset, body->bytes.length),
                          .page = body->page,
                          .format = &format};
    walk->space = NAMESPACE_BODY;
    if (!field_open(walk, &group))
        return;
    field_yield_bytes(walk, FIELD_SOURCE, group.range, body->page);
    if (!walk->is_stopped && !body->is_left_out) {
        const struct body_view *view = structured_view(walk);
        yield_unpacked(walk, group.range);
        yield_program(walk);
        if (view)
            view->walk(walk);
        record_walk_fields(walk, view != NULL);
    }
    field_close(walk, &group);
}

void body_examine(struct message *message)
{
    struct body_cache *cache = cache_of(message);
    /* While a layout is only being tried, what does not fit it is not damage. */
    if (cache->examined || message->body.layout_choice == LAYOUT_BEING_CHOSEN)
        return;
    cache->examined = true;
    message_read_tails(message);
    label_examine(message);
    examine_compression(message);
    const struct body_view *view =
        structured_view(&(struct field_walk){.message = message, .skips_documents = true});
    if (view && view->examine)
        view->examine(message);
    record_examine(message);
}

bool body_is_examined(const struct message *message)
{
    return message->body_cache && message->body_cache->examined;
}

void body_advise(struct message *message)
{
    struct body_cache *cache = cache_of(message);
    if (cache->advised)
        return;
    cache->advised = true;
    body_examine(message);
    advice_collect(message);
}

struct body_fault *body_fault(struct message *message)
{
    return &cache_of(message)->fault;
}

static enum field_action go_on(struct field_walk *walk, struct field *field)
{
    (void)walk;
    (void)field;
    return WALK_ON;
}

void body_advise_of_syntax(struct message *message)
{
    static const struct rule rule = {"body-syntax", 0, true};
    /* Asking for a name that no field has is the quickest way through. */
    struct field_walk walk = {message, .enter = go_on, .wanted_name = TEXT("\n")};
    const struct body_view *view = message->is_partial ? NULL : structured_view(&walk);
    if (!view || !view->initials)
        return;
    view->walk(&walk);
    const struct body_fault *fault = body_fault(message);
    if (fault->why)
        message_report(message, &rule, fault->offset, "the %s body has no fields from here on: %s",
                       view->title, fault->why);
}
