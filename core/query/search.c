#include "core/query/search.h"

#include "core/base/hex.h"
#include "core/base/sort.h"
#include "core/query/name_hint.h"
#include "core/query/search/regex.h"
#include "core/query/search/search_text.h"
#include "core/text/utf8.h"

/* Fewer digits than this turn up in random ids by chance. */
enum { SHORTEST_ID_HIT = 8 };

struct search {
    enum search_kind kind;
    bool ignores_case;
    struct buffer needle; /* the text, or the bytes of a hex search */
    struct buffer digits; /* the needle as an id is shown; empty if it cannot be part of one */
    struct regex *regex;  /* NULL where the needle is compared byte for byte */
};

struct searcher {
    const struct search *search;
    struct regex_runner *runner;
    struct search_text_walk walk;
    /* Of the message in hand. */
    bool gave_up;
    range_array *hits;
};

/* Takes hex as JMS, C and MQSC write it, blanks and all. False if it is anything else. */
static bool read_digits(struct buffer *digits, struct text text)
{
    text = hex_without_marks(text_trimmed(text));
    for (size_t i = 0; i < text.length; i++) {
        char c = text_char(text, i);
        if (hex_digit(c) >= 0)
            buffer_add_byte(digits, (uint8_t)ascii_upper(c));
        else if (!ascii_is_space(c))
            return false;
    }
    return digits->length > 0;
}

static bool compile(struct search *search, struct text pattern, bool ignore_case,
                    struct error *error)
{
    if (pattern.length == 0)
        return FAIL(error, "there is nothing to search for");
    bool is_hex = search->kind != SEARCH_REGEX && read_digits(&search->digits, pattern);
    if (search->kind == SEARCH_HEX &&
        !(is_hex && hex_decode(&search->needle, buffer_text(&search->digits))))
        return FAIL(error, "'%.*s' is not pairs of hex digits, as C1C2 or 'c1 c2'",
                    TEXT_ARGS(pattern));
    if (!is_hex || search->digits.length < SHORTEST_ID_HIT)
        search->digits.length = 0;
    if (search->kind == SEARCH_HEX)
        return true;
    if (!utf8_is_valid(text_bytes(pattern)))
        return FAIL(error, "'%.*s' is not UTF-8; a hex search finds bytes", TEXT_ARGS(pattern));
    buffer_add_text(&search->needle, pattern);
    if (search->kind == SEARCH_TEXT && !ignore_case)
        return true;
    search->regex = regex_new(pattern, search->kind == SEARCH_TEXT, ignore_case, error);
    return search->regex != NULL;
}

struct search *search_new(enum search_kind kind, struct text pattern, bool ignore_case,
                          struct error *error)
{
    struct search *search = memory_new(1, sizeof *search);
    search->kind = kind;
    search->ignores_case = ignore_case;
    if (compile(search, pattern, ignore_case, error))
        return search;
    search_free(search);
    return NULL;
}

void search_free(struct search *search)
{
    if (!search)
        return;
    buffer_free(&search->needle);
    buffer_free(&search->digits);
    regex_free(search->regex);
    free(search);
}

void search_explain(const struct search *search, struct buffer *out)
{
    if (search->kind != SEARCH_HEX)
        name_hint_for_search(text_trimmed(buffer_text(&search->needle)), out);
}

static struct prefilter *prefilter_for(const struct search *search)
{
    struct text needle = buffer_text(&search->needle);
    struct required_literals literals = search->kind == SEARCH_REGEX
                                            ? required_literals_of(needle)
                                            : (struct required_literals){{needle}, .count = 1};
    literals.ignores_case |= search->ignores_case;
    return search->kind != SEARCH_HEX ? prefilter_new(&literals) : NULL;
}

struct searcher *searcher_new(const struct search *search)
{
    struct searcher *searcher = memory_new(1, sizeof *searcher);
    struct search_text_walk *walk = &searcher->walk;
    searcher->search = search;
    walk->context = searcher;
    walk->wants_hex = search->kind == SEARCH_REGEX || search->digits.length > 0;
    walk->shortest = search->regex ? regex_shortest(search->regex) : search->needle.length;
    if (search->digits.length > 0)
        walk->shortest = size_min(walk->shortest, search->digits.length);
    walk->shortest = size_max(walk->shortest, 1);
    if (search->regex)
        searcher->runner = regex_runner_new(search->regex);
    walk->prefilter = prefilter_for(search);
    return searcher;
}

void searcher_free(struct searcher *searcher)
{
    if (!searcher)
        return;
    regex_runner_free(searcher->runner);
    prefilter_free(searcher->walk.prefilter);
    search_text_walk_free(&searcher->walk);
    free(searcher);
}

static bool find_exactly(const struct buffer *needle, struct text text, size_t from,
                         struct text_hit *hit)
{
    *hit =
        (struct text_hit){bytes_find(text_bytes(text), from, buffer_bytes(needle)), needle->length};
    return hit->length > 0 && hit->offset != NOT_FOUND;
}

/* The hit may be empty. */
static bool find_in_text(struct searcher *searcher, struct text text, size_t from,
                         struct text_hit *hit)
{
    if (!searcher->runner)
        return searcher->search->kind == SEARCH_TEXT &&
               find_exactly(&searcher->search->needle, text, from, hit);
    enum search_result result = regex_find(searcher->runner, text, from, hit);
    searcher->gave_up |= result == SEARCH_GAVE_UP;
    return result == SEARCH_HIT;
}

static bool find_in_id(struct searcher *searcher, struct text digits, size_t from,
                       struct text_hit *hit)
{
    if (searcher->search->kind != SEARCH_REGEX)
        return find_exactly(&searcher->search->digits, digits, from, hit);
    return find_in_text(searcher, digits, from, hit) && hit->length >= SHORTEST_ID_HIT;
}

static bool find_visible(struct searcher *searcher, struct text text, size_t from,
                         struct text_hit *hit)
{
    while (from < text.length && find_in_text(searcher, text, from, hit)) {
        if (hit->length > 0)
            return true;
        from = hit->offset + utf8_at(text, hit->offset).length;
    }
    return false;
}

bool searcher_find(struct searcher *searcher, struct text text, size_t from, struct text_hit *hit)
{
    enum { LONGEST_ID_SHOWN = 128 };
    return find_visible(searcher, text, from, hit) ||
           (text.length <= LONGEST_ID_SHOWN &&
            find_exactly(&searcher->search->digits, text, from, hit));
}

/* The next place of the needle from `range` on. Bytes that the file masks are not known to be 0. */
static bool find_bytes(const struct search *search, const struct message *message,
                       struct range *range)
{
    struct bytes needle = buffer_bytes(&search->needle);
    struct bytes bytes = message_bytes(message, (struct range){range->in_mqmd, 0, SIZE_MAX});
    range->length = needle.length;
    for (; (range->offset = bytes_find(bytes, range->offset, needle)) != NOT_FOUND; range->offset++)
        if (bytes_find_byte(needle, 0, 0) == NOT_FOUND || !message_masks(message, *range))
            return true;
    if (!range->in_mqmd)
        return false;
    *range = data_range(0, 0);
    return find_bytes(search, message, range);
}

static bool has_bytes(const struct search *search, const struct message *message)
{
    for (size_t i = 0; i < message->outside_property_count; i++) {
        struct value value = message->properties.items[i].value;
        struct bytes bytes = value.type == TYPE_BYTES    ? value.bytes
                             : value.type == TYPE_STRING ? text_bytes(value.text)
                                                         : BYTES("");
        if (bytes_find(bytes, 0, buffer_bytes(&search->needle)) != NOT_FOUND)
            return true;
    }
    return find_bytes(search, message, &(struct range){.in_mqmd = true});
}

static bool lacks_hit(void *context, const struct search_text *piece)
{
    struct text_hit hit;
    return !(piece->kind == SEARCH_TEXT_HEX ? find_in_id : find_in_text)(context, piece->text, 0,
                                                                         &hit);
}

enum search_result searcher_test(struct searcher *searcher, struct message *message)
{
    if (searcher->search->kind == SEARCH_HEX)
        return has_bytes(searcher->search, message) ? SEARCH_HIT : SEARCH_MISS;
    searcher->gave_up = false;
    searcher->walk.visit = lacks_hit;
    if (!search_text_walk(&searcher->walk, message))
        return SEARCH_HIT;
    return searcher->gave_up ? SEARCH_GAVE_UP : SEARCH_MISS;
}

/* False once the list is full. */
static bool add_hit(range_array *hits, struct range range)
{
    if (range.length > 0)
        ARRAY_PUSH(hits, range);
    return hits->count < SEARCH_HIT_LIMIT;
}

static bool collect_hits(void *context, const struct search_text *piece)
{
    struct searcher *searcher = context;
    struct search_text_map map = {.message = searcher->walk.message, .piece = piece};
    struct text_hit hit = {0};
    while ((piece->kind == SEARCH_TEXT_HEX ? find_in_id : find_visible)(
        searcher, piece->text, hit.offset + hit.length, &hit)) {
        if (!add_hit(searcher->hits, search_text_range_of(&map, hit)))
            return false;
        if (piece->kind == SEARCH_TEXT_DERIVED)
            break;
    }
    return true;
}

static bool collect_bytes(const struct search *search, const struct message *message,
                          range_array *hits)
{
    for (struct range range = {.in_mqmd = true}; find_bytes(search, message, &range);
         range.offset += range.length)
        if (!add_hit(hits, range))
            return false;
    return true;
}

static bool encloses(struct range outer, struct range inner)
{
    return outer.in_mqmd == inner.in_mqmd && outer.offset <= inner.offset &&
           inner.offset + inner.length <= outer.offset + outer.length;
}

/* A value is found both as it is written and as a whole; the narrower hit says more. */
static void keep_innermost(range_array *hits)
{
    size_t kept = 0;
    ARRAY_SORT(hits, range_compare);
    for (size_t i = 0; i < hits->count; i++)
        if (i + 1 == hits->count || !encloses(hits->items[i], hits->items[i + 1]))
            hits->items[kept++] = hits->items[i];
    hits->count = kept;
}

bool searcher_hits(struct searcher *searcher, struct message *message, range_array *hits)
{
    hits->count = 0;
    if (searcher->search->kind == SEARCH_HEX)
        return collect_bytes(searcher->search, message, hits);
    searcher->gave_up = false;
    searcher->hits = hits;
    searcher->walk.visit = collect_hits;
    bool is_whole = search_text_walk(&searcher->walk, message);
    keep_innermost(hits);
    return is_whole && !searcher->gave_up;
}
