#include "core/field/each.h"

#include "core/body/body.h"

/*
 * A group of the body, or a value that may be a row. The first is the body itself. A place is a
 * scope if what it holds is hidden from the rows outside it.
 */
struct place {
    struct text name;
    size_t position; /* among the fields of the walk */
    uint32_t parent;
    bool is_scope;
    bool is_flat;   /* its format has no nesting for loops, so the fields after it belong to it */
    uint32_t scope; /* the innermost that it is, or lies in */
    uint32_t scope_after;

    bool is_occurrence;   /* the name of --each matches it */
    uint32_t occurrences; /* directly inside it */
    uint32_t first_child; /* if it is an occurrence in XML; otherwise 0 */
    bool is_mixed;        /* it has text, an attribute, or children of several names */
};

struct match {
    struct value value;
    enum field_kind kind;
    uint32_t scope;
    uint32_t next; /* in the same scope, from 1; or 0 */
};

/* The occurrences of one name in the whole body. */
struct matches {
    struct matches *next;
    struct text spelling;
    bool with_groups;
    const struct match *items;
    uint32_t *first; /* for each place, from 1; or 0 */
};

struct memo {
    struct memo *next;
    const void *key;
    uint32_t scope;
    struct shared_result result;
};

/* All of it is in the message's arena. */
struct each_cache {
    bool was_redacted;
    struct place *places;
    size_t place_count;
    const uint32_t *rows; /* their places */
    size_t row_count;
    struct matches *matches;
    struct memo *memos;
};

static bool parse_name(struct each *each, struct text spelling,
                       const struct decode_options *options, struct error *error)
{
    struct name *name = &each->name;
    if (options->strict)
        return FAIL(error, "--strict leaves out the fields of bodies");
    if (!name_parse_group(name, name_unquoted(text_trimmed(spelling), &each->arena), options,
                          &each->arena, error))
        return false;
    return name->matches ||
           FAIL(error, "%s occurs only once; name a field in the body, as Body.items",
                name->spelling.at);
}

struct each *each_new(struct text spelling, const struct decode_options *options,
                      struct error *error)
{
    struct each *each = memory_new(1, sizeof *each);
    if (!parse_name(each, spelling, options, error)) {
        each_free(each);
        return NULL;
    }
    tracker_add(&each->tracker, &each->name, TYPES_ALL);
    return each;
}

void each_free(struct each *each)
{
    if (!each)
        return;
    tracker_free(&each->tracker);
    arena_free(&each->arena);
    free(each);
}

static void *keep(struct message *message, const void *items, size_t count, size_t size)
{
    void *copy = arena_take(&message->arena, count * size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

/* Every walk here must meet the same fields, since they are known by their positions. */
static void walk_body(struct field_walk walk)
{
    walk.kinds = FIELD_VALUE;
    body_walk(&walk);
}

struct place_finder {
    const struct name *name;
    uint32_t counts[PATH_STEP_LIMIT];
    size_t position;
    uint32_t group;
    ARRAY(struct place) places;
    ARRAY(uint32_t) rows;
};

static bool is_xml_element(const struct field *field)
{
    return (field->syntax == SYNTAX_XML_TEXT || field->syntax == SYNTAX_XML_EMPTY) &&
           field->name.length > 0 && field->name.at[0] != '#';
}

/* Notes what an occurrence holds. True if the field may become a row in place of it. */
static bool note_child(struct place_finder *finder, const struct field *field)
{
    struct place *places = finder->places.items;
    struct place *parent = &places[finder->group];
    if (!parent->is_occurrence || parent->is_mixed || field->syntax == SYNTAX_XML_MARKUP)
        return false;
    parent->is_mixed =
        !is_xml_element(field) ||
        (parent->first_child > 0 && !text_equal(places[parent->first_child].name, field->name));
    if (!parent->is_mixed && parent->first_child == 0)
        parent->first_child = (uint32_t)finder->places.count;
    return !parent->is_mixed;
}

/* XML has no arrays, so <items> around some <item> elements stands for them, unless it repeats. */
static bool is_wrapper(const struct place *places, uint32_t index)
{
    const struct place *place = &places[index];
    return index > 0 && place->first_child > 0 && !place->is_mixed &&
           places[place->parent].occurrences == 1;
}

static void choose_rows(struct place_finder *finder)
{
    struct place *places = finder->places.items;
    for (uint32_t i = 0; i < finder->places.count; i++) {
        bool is_row = (places[i].is_occurrence || is_wrapper(places, places[i].parent)) &&
                      !is_wrapper(places, i);
        places[i].is_scope |= is_row;
        if (is_row)
            ARRAY_PUSH(&finder->rows, i);
    }
}

static enum field_action add_place(struct field_walk *walk, struct field *field)
{
    struct place_finder *finder = walk->context;
    uint32_t index = (uint32_t)finder->places.count;
    bool is_occurrence =
        finder->name->matches(finder->name, walk->message, field, finder->counts, true);
    bool may_be_row = index > 0 && note_child(finder, field);
    if (is_occurrence || may_be_row || field->kind == FIELD_GROUP)
        ARRAY_PUSH(&finder->places, (struct place){field->name, finder->position, finder->group,
                                                   .is_scope = index == 0,
                                                   .is_flat = field->syntax == SYNTAX_DELIMITED,
                                                   .is_occurrence = is_occurrence});
    if (is_occurrence)
        finder->places.items[finder->group].occurrences++;
    if (field->kind == FIELD_GROUP)
        finder->group = index;
    finder->position++;
    return WALK_ON;
}

static void end_place(struct field_walk *walk, struct field *field)
{
    struct place_finder *finder = walk->context;
    if (field->kind == FIELD_GROUP)
        finder->group = finder->places.items[finder->group].parent;
}

/* An order without items holds no row, but its fields still do not belong to the next order. */
static void mark_if_namesake(struct place *places, uint32_t index, uint32_t *nearest_scope)
{
    struct place *place = &places[index];
    uint32_t *sibling = &nearest_scope[place->parent];
    if (place->is_scope)
        *sibling = index;
    else if (*sibling > 0)
        place->is_scope = text_equal(place->name, places[*sibling].name);
}

static void assign_scopes(struct place *places, uint32_t count)
{
    uint32_t *latest = memory_new(count, sizeof *latest); /* for each group */
    for (uint32_t i = count - 1; i > 0; i--) {
        mark_if_namesake(places, i, latest);
        places[places[i].parent].is_scope |= places[i].is_scope;
    }
    for (uint32_t i = 1; i < count; i++)
        mark_if_namesake(places, i, latest);
    latest[0] = 0;
    for (uint32_t i = 1; i < count; i++) {
        struct place *place = &places[i];
        latest[i] = place->scope = place->is_scope ? i : latest[place->parent];
        if (place->is_flat)
            latest[place->parent] = place->scope;
        place->scope_after = latest[place->parent];
    }
    free(latest);
}

/* A redaction changes the values, so nothing from before it may be used. */
static struct each_cache *cache_of(struct message *message)
{
    struct each_cache *cache = message->each_cache;
    if (cache && cache->was_redacted == message->is_redacted)
        return cache;
    struct place_finder finder = {.name = &message->options->each->name};
    walk_body((struct field_walk){message, .context = &finder, add_place, end_place,
                                  .skips_ranges = true});
    choose_rows(&finder);
    assign_scopes(finder.places.items, (uint32_t)finder.places.count);
    cache = message->each_cache = arena_take(&message->arena, sizeof *cache);
    *cache = (struct each_cache){
        .was_redacted = message->is_redacted,
        .places = keep(message, finder.places.items, finder.places.count, sizeof *cache->places),
        .place_count = finder.places.count,
        .rows = keep(message, finder.rows.items, finder.rows.count, sizeof *cache->rows),
        .row_count = finder.rows.count,
    };
    ARRAY_FREE(&finder.places);
    ARRAY_FREE(&finder.rows);
    return cache;
}

uint32_t each_count(struct message *message)
{
    size_t count = cache_of(message)->row_count;
    struct tracked_name *tracked = message->options->each->tracker.names.items;
    if (count > 0 && tracked_is_missing(tracked))
        atomic_store(&tracked->types, TYPES_ALL);
    return (uint32_t)count;
}

/* The body itself if the row is gone, as it is when a redaction leaves the body out. */
static uint32_t place_of_row(const struct each_cache *cache, const struct message *message)
{
    return message->occurrence <= cache->row_count ? cache->rows[message->occurrence - 1] : 0;
}

struct match_finder {
    const struct each_cache *cache;
    const struct name *name;
    bool with_groups;
    uint32_t *counts; /* a subscript counts afresh in each scope */
    size_t position;
    uint32_t next_place, group, scope;
    ARRAY(struct match) matches;
};

/* A row also has the name of its wrapper, so that Body.items.sku reads it as it would in JSON. */
static bool matches_as_wrapper(const struct match_finder *finder, struct message *message,
                               struct field *field, uint32_t *counts)
{
    struct field renamed = *field;
    renamed.name = field->parent->name;
    renamed.parent = field->parent->parent;
    bool is_match =
        finder->name->matches(finder->name, message, &renamed, counts, finder->with_groups);
    field->mark |= renamed.mark;
    return is_match;
}

static enum field_action add_match(struct field_walk *walk, struct field *field)
{
    struct match_finder *finder = walk->context;
    const struct each_cache *cache = finder->cache;
    const struct name *name = finder->name;
    const struct place *place = &cache->places[finder->next_place];
    bool is_place = finder->next_place < cache->place_count && place->position == finder->position;
    uint32_t scope = is_place ? place->scope : finder->scope;
    uint32_t *counts = finder->counts + scope * name->counter_count;
    if (name->matches(name, walk->message, field, counts, finder->with_groups) ||
        (is_place && is_wrapper(cache->places, place->parent) &&
         matches_as_wrapper(finder, walk->message, field, counts)))
        ARRAY_PUSH(&finder->matches, (struct match){field->value, field->kind, scope, 0});
    if (field->kind == FIELD_GROUP)
        finder->group = finder->next_place;
    if (is_place)
        finder->scope = field->kind == FIELD_GROUP ? scope : place->scope_after;
    finder->next_place += is_place;
    finder->position++;
    return WALK_ON;
}

static void leave_scope(struct field_walk *walk, struct field *field)
{
    struct match_finder *finder = walk->context;
    if (field->kind != FIELD_GROUP)
        return;
    const struct place *place = &finder->cache->places[finder->group];
    finder->scope = place->scope_after;
    finder->group = place->parent;
}

static void find_matches(struct matches *matches, const struct each_cache *cache,
                         const struct name *name, struct message *message)
{
    struct match_finder finder = {
        .cache = cache,
        .name = name,
        .with_groups = matches->with_groups,
        .counts = memory_new(cache->place_count * name->counter_count + 1, sizeof *finder.counts),
    };
    walk_body((struct field_walk){message, .context = &finder, add_match, leave_scope,
                                  .skips_ranges = true});
    matches->first = arena_new(&message->arena, cache->place_count, sizeof *matches->first);
    for (uint32_t number = (uint32_t)finder.matches.count; number > 0; number--) {
        struct match *match = &finder.matches.items[number - 1];
        match->next = matches->first[match->scope];
        matches->first[match->scope] = number;
    }
    matches->items =
        keep(message, finder.matches.items, finder.matches.count, sizeof *matches->items);
    ARRAY_FREE(&finder.matches);
    free(finder.counts);
}

/* They are kept by spelling, since the browser's message outlives the names that it is asked. */
static const struct matches *matches_of(const struct name *name, struct message *message,
                                        bool with_groups)
{
    struct each_cache *cache = cache_of(message);
    struct matches *matches = cache->matches;
    for (; matches; matches = matches->next)
        if (matches->with_groups == with_groups && text_equal(matches->spelling, name->spelling))
            return matches;
    matches = arena_take(&message->arena, sizeof *matches);
    *matches = (struct matches){cache->matches, arena_copy(&message->arena, name->spelling),
                                .with_groups = with_groups};
    find_matches(matches, cache, name, message);
    return cache->matches = matches;
}

/* The innermost scope of the row that has any of the matches. */
static uint32_t scope_with(const struct matches *matches, const struct message *message)
{
    const struct each_cache *cache = message->each_cache;
    uint32_t scope = place_of_row(cache, message);
    while (scope > 0 && matches->first[scope] == 0)
        scope = cache->places[scope].parent;
    return scope;
}

void each_visit(const struct name *name, struct message *message, struct field_visitor visitor)
{
    const struct matches *matches = matches_of(name, message, visitor.wants_groups);
    for (uint32_t number = matches->first[scope_with(matches, message)]; number > 0;) {
        const struct match *match = &matches->items[number - 1];
        struct field field = {.kind = match->kind, .value = match->value};
        number = visitor.visit(visitor.context, &field) ? match->next : 0;
    }
}

uint32_t each_scope(const struct name *name, struct message *message)
{
    if (name->matches)
        return scope_with(matches_of(name, message, false), message);
    /* A name that finds its occurrences by itself may have other values in every row. */
    return name->each ? place_of_row(cache_of(message), message) : 0;
}

struct shared_result *each_shared_result(struct message *message, const void *key, uint32_t scope)
{
    struct each_cache *cache = cache_of(message);
    if (scope == place_of_row(cache, message))
        return NULL;
    struct memo *memo = cache->memos;
    while (memo && (memo->key != key || (memo->scope == 0) != (scope == 0)))
        memo = memo->next;
    if (!memo) {
        memo = arena_new(&message->arena, 1, sizeof *memo);
        memo->next = cache->memos;
        memo->key = key;
        cache->memos = memo;
    }
    memo->result.is_known &= memo->scope == scope;
    memo->scope = scope;
    return &memo->result;
}

struct own_walk {
    struct field_visitor visitor; /* may have no function */
    size_t fields_before;
    const struct field *occurrence;
    struct range range;
};

static enum field_action enter_own(struct field_walk *walk, struct field *field)
{
    struct own_walk *own = walk->context;
    if (!own->occurrence && own->fields_before-- > 0)
        return WALK_ON;
    if (!own->occurrence) {
        own->occurrence = field;
        own->range = field->range;
        field->mark = 1;
    }
    if (field->kind != FIELD_VALUE)
        return WALK_ON;
    bool goes_on = !own->visitor.visit || own->visitor.visit(own->visitor.context, field);
    return goes_on && field != own->occurrence ? WALK_ON : WALK_STOP;
}

/* A group's length is known only when it is closed. */
static void leave_own(struct field_walk *walk, struct field *field)
{
    struct own_walk *own = walk->context;
    if (field != own->occurrence)
        return;
    own->range = field->range;
    walk->is_stopped = true;
}

static struct range walk_own(struct message *message, struct field_visitor visitor)
{
    const struct each_cache *cache = cache_of(message);
    struct own_walk own = {visitor,
                           .fields_before = cache->places[place_of_row(cache, message)].position};
    walk_body((struct field_walk){message, .context = &own, enter_own, leave_own});
    return own.range;
}

void each_visit_own(struct message *message, struct field_visitor visitor)
{
    walk_own(message, visitor);
}

struct range each_range(struct message *message)
{
    return walk_own(message, (struct field_visitor){0});
}
