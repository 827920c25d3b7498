/*
 * JSON as fields. An object is a group. An array is a list, whose elements have the array's name
 * and a number; the numbers run on through the arrays inside it.
 *
 * Each function takes the offset where its part starts, and returns the offset after it.
 */
#include "core/body/document.h"
#include "core/body/json_token.h"

/* What a value is called, and where that name starts. */
struct slot {
    struct text name;
    uint32_t *count; /* of the elements so far, in an array; otherwise NULL */
    size_t start;
};

static size_t walk_container(struct document *document, const struct slot *slot, size_t start);

/* Marks the text from `start` on as undecoded, because of what is at `at`. */
static size_t fail(struct document *document, size_t start, size_t at, const char *fault)
{
    document_fail(document, start,
                  document_ends_at(document, at) ? "the JSON is cut short" : fault);
    return start;
}

static inline uint32_t next_number(const struct slot *slot)
{
    return slot->count ? ++*slot->count : 0;
}

static void yield_string(struct document *document, const struct slot *slot, size_t at,
                         struct json_string string)
{
    struct span inside = {at + 1, string.end - 1};
    struct text text = document_slice(document, inside);
    if (string.has_escapes)
        text = json_unescape(text, &document->walk->message->arena);
    document_yield(document, &(struct scalar){slot->name,
                                              next_number(slot),
                                              value_text(text),
                                              SYNTAX_JSON_STRING,
                                              {slot->start, string.end},
                                              inside});
}

static void yield_literal(struct document *document, const struct slot *slot, struct span span)
{
    struct text token = document_slice(document, span);
    char first = text_char(token, 0);
    struct value value = first == 'n'                   ? value_null()
                         : first == 't' || first == 'f' ? value_integer(TYPE_BOOLEAN, first == 't')
                                                        : value_text(token);
    document_yield(
        document,
        &(struct scalar){
            slot->name, next_number(slot), value, SYNTAX_JSON_BARE, {slot->start, span.end}, span});
}

/* For all but a number that is directly followed by a mark. At the very end, one may be cut. */
static size_t literal_end(struct document *document, const struct slot *slot, size_t at)
{
    struct text token = json_token_at(document->text, at);
    size_t end = at + token.length;
    if (end == document->text.length || !json_is_literal(token))
        return fail(document, slot->start, end, "a JSON value is expected");
    return end;
}

ALWAYS_INLINE size_t walk_value(struct document *document, const struct slot *slot, size_t at)
{
    struct text text = document->text;
    char first = text_char(text, at);
    if (first == '"') {
        struct json_string string = json_string_at(text, at);
        if (!string.is_closed)
            return fail(document, slot->start, string.end, "a JSON string is not closed");
        if (document_wants(document, slot->name))
            yield_string(document, slot, at, string);
        return string.end;
    }
    if (json_is_opener(first))
        return walk_container(document, slot, at);
    size_t end = json_number_end(text, at);
    if (end == at || (text_char(text, end) != ',' && text_char(text, end) != '}'))
        end = literal_end(document, slot, at);
    if (document_wants(document, slot->name) && !document->fault)
        yield_literal(document, slot, (struct span){at, end});
    return end;
}

/* A visitor that skips plain text has seen the key only as it is written, so it gets it as a value.
 */
static struct text unescaped_key(struct document *document, struct span span)
{
    struct text key =
        json_unescape(document_slice(document, span), &document->walk->message->arena);
    if (document->walk->skips_plain_text)
        document_yield(document,
                       &(struct scalar){key, 0, value_text(key), SYNTAX_JSON_STRING, span, span});
    return key;
}

/* Reads a key and its colon into the slot. An empty key gets a name, or it would be no step. */
ALWAYS_INLINE size_t read_key(struct document *document, struct slot *slot, size_t at)
{
    struct text text = document->text;
    if (text_char(text, at) != '"')
        return fail(document, at, at, "a JSON key is expected");
    struct json_string key = json_string_at(text, at);
    size_t colon = text_char(text, key.end) == ':' ? key.end : view_skip_space(text, key.end);
    if (!key.is_closed || text_char(text, colon) != ':')
        return fail(document, at, colon, "a JSON key lacks its quote or colon");
    slot->name = (struct text){text.at + at + 1, key.end - at - 2};
    if (key.has_escapes)
        slot->name = unescaped_key(document, (struct span){at + 1, key.end - 1});
    else if (slot->name.length == 0)
        slot->name = TEXT("\"\"");
    return view_skip_space(text, colon + 1);
}

/* The members of an object or the elements of an array, from the one at `at` on. */
ALWAYS_INLINE size_t walk_items(struct document *document, struct slot slot, size_t at, char closer)
{
    struct text text = document->text;
    if (text_char(text, at) == closer)
        return at + 1;
    for (;;) {
        slot.start = at;
        if (closer == '}')
            at = read_key(document, &slot, at);
        if (!document->fault)
            at = walk_value(document, &slot, at);
        if (!document_goes_on(document))
            return at;
        at = text_char(text, at) == ',' ? at : view_skip_space(text, at);
        if (text_char(text, at) == closer)
            return at + 1;
        if (text_char(text, at) != ',')
            return fail(document, at, at, "a comma or closing bracket is expected");
        at = view_skip_space(text, at + 1);
    }
}

static size_t walk_contents(struct document *document, const struct slot *slot, char opener,
                            size_t at)
{
    uint32_t count = 0;
    if (opener == '{')
        return walk_items(document, (struct slot){0}, at, '}');
    return walk_items(document, (struct slot){slot->name, slot->count ? slot->count : &count, at},
                      at, ']');
}

/*
 * Most members are a plain key with a string or a number, and a filter wants few of them. This
 * moves
 * `*at` past such members until one must be read. True if it got past the end of their object.
 */
static bool skip_members(const struct document *document, size_t *at)
{
    struct text text = document->text;
    for (size_t key = *at; text_char(text, key) == '"';) {
        *at = key;
        size_t colon = json_plain_string_end(text, key);
        if (colon <= key + 2 || text_char(text, colon) != ':' ||
            document_wants(document, (struct text){text.at + key + 1, colon - key - 2}))
            return false;
        size_t value = view_skip_space(text, colon + 1);
        size_t end = text_char(text, value) == '"' ? json_plain_string_end(text, value)
                                                   : json_number_end(text, value);
        if (end == value)
            return false;
        if (text_char(text, end) == '}') {
            *at = end + 1;
            return true;
        }
        if (text_char(text, end) != ',')
            return false;
        key = view_skip_space(text, end + 1);
    }
    return false;
}

/* An object with nothing in it that is wanted need not be entered. */
static size_t walk_container(struct document *document, const struct slot *slot, size_t start)
{
    struct level level;
    char opener = text_char(document->text, start);
    uint32_t number = opener == '{' ? next_number(slot) : 0;
    size_t at = view_skip_space(document->text, start + 1);
    if (opener == '{' && document->depth < DOCUMENT_DEPTH_LIMIT &&
        !document_wants(document, slot->name) && skip_members(document, &at))
        return at;
    if (!document_enter(document, &level, opener == '{' ? FIELD_GROUP : FIELD_LIST, slot->name,
                        number, slot->start))
        return start;
    at = walk_contents(document, slot, opener, at);
    document_leave(document, at);
    return at;
}

/* The outermost brackets are no group. Several documents may follow one another. */
void json_walk(struct field_walk *walk)
{
    struct document document;
    document_start(&document, walk, SYNTAX_JSON_BARE);
    size_t at = view_content_start(document.text);
    while (document_goes_on(&document) && !document_ends_at(&document, at)) {
        at = view_skip_space(document.text, at);
        char opener = text_char(document.text, at);
        if (json_is_opener(opener))
            at = walk_contents(&document, &(struct slot){0}, opener,
                               view_skip_space(document.text, at + 1));
        else
            document_fail(&document, at, "other text follows the JSON");
    }
    document_finish(&document);
}
