#include "core/body/layout/field_name.h"

#include "core/body/layout/decode.h"
#include "core/text/prose.h"
#include "core/text/spelling.h"

/* Body.Text and Body.Length mean the whole body, whatever the layout. */
static const char *const reserved_names[] = {"Text", "Length"};

static const uint32_t first_element[SUBSCRIPT_LIMIT] = {0};

/* A name as it was typed, taken apart. */
struct path {
    struct text names[NESTING_LIMIT];
    size_t name_count;
    size_t subscripts[SUBSCRIPT_LIMIT]; /* from 1 */
    size_t owners[SUBSCRIPT_LIMIT];     /* the name that each follows */
    size_t subscript_count;
};

/* The better of two matches wins, so that every field can be named. */
enum match { MATCH_NONE, MATCH_PARTIAL, MATCH_FROM_TOP, MATCH_FROM_RECORD };

static bool is_reserved(struct text name)
{
    return text_is_among(name, reserved_names, COUNT_OF(reserved_names));
}

/* Such a group's name, at the start of a path, would be taken for the record's. */
static bool is_in_group_named_as(const struct item *field, const struct item *record)
{
    for (const struct item *group = field->parent; group && group != record; group = group->parent)
        if (text_equal_any_case(group->name, record->name))
            return true;
    return false;
}

static bool is_written(const struct item *item, const struct item *field)
{
    if (!item->parent)
        return (is_reserved(field->name) && field->parent == item) ||
               is_in_group_named_as(field, item);
    return item == field || item->count > 0 || field->needs_qualifier;
}

/* `subscripts` may be NULL. */
static void add_name(struct buffer *out, const struct item *item, const uint32_t *subscripts,
                     bool with_record)
{
    const struct item *chain[NESTING_LIMIT];
    size_t depth = 0, start = out->length, passed = 0, written = 0;
    for (const struct item *link = item; link; link = link->parent)
        chain[depth++] = link;
    while (depth-- > 0) {
        const struct item *link = chain[depth];
        passed += subscripts && link->count > 0;
        if ((link->name.length == 0 && link != item) ||
            !(is_written(link, item) || (with_record && !link->parent)))
            continue;
        if (out->length > start)
            buffer_add_byte(out, '.');
        buffer_add_text(out, link->name);
        for (uint8_t mark = '('; written < passed; mark = ',') {
            buffer_add_byte(out, mark);
            buffer_add_integer(out, subscripts[written++] + 1);
            buffer_add_string(out, written == passed ? ")" : "");
        }
    }
}

void field_name_add(struct buffer *out, const struct item *item, const uint32_t *subscripts)
{
    add_name(out, item, subscripts, false);
}

void field_name_add_plain(struct buffer *out, const struct item *item, bool with_record)
{
    add_name(out, item, NULL, with_record || !item->parent);
}

static struct text first_name_of(const struct item *item, struct arena *arena)
{
    size_t start = arena->draft.length;
    field_name_add(&arena->draft, item, first_element);
    return arena_finish(arena, start);
}

static int by_name(const void *a, const void *b)
{
    return name_compare((*(struct item *const *)a)->name, (*(struct item *const *)b)->name);
}

void field_names_collect(struct layout *layout)
{
    size_t count = layout->items.count;
    struct item **sorted = arena_new(&layout->arena, count, sizeof *sorted);
    memcpy(sorted, layout->items.items, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, by_name);
    for (size_t i = 0; i < count; i++)
        sorted[i]->needs_qualifier = is_reserved(sorted[i]->name) ||
                                     (i > 0 && by_name(&sorted[i - 1], &sorted[i]) == 0) ||
                                     (i + 1 < count && by_name(&sorted[i], &sorted[i + 1]) == 0);
    ARRAY_EACH (item, &layout->items)
        if (item_is_named_field(*item))
            ARRAY_PUSH(&layout->field_names, first_name_of(*item, &layout->arena));
}

/* Takes "(2,3)" or "[2]" off the front. */
static bool take_subscripts(struct text *rest, struct path *path)
{
    size_t end = text_find_char(*rest, 0, rest->at[0] == '(' ? ')' : ']');
    if (end == NOT_FOUND)
        return false;
    struct text list = text_slice(*rest, 1, end - 1);
    *rest = text_from(*rest, end + 1);
    do {
        if (path->subscript_count == SUBSCRIPT_LIMIT ||
            !size_from_text(text_trimmed(text_take(&list, ',')),
                            &path->subscripts[path->subscript_count]))
            return false;
        path->owners[path->subscript_count++] = path->name_count - 1;
    } while (list.length > 0);
    return true;
}

static bool read_path(struct text name, struct path *path)
{
    path->name_count = path->subscript_count = 0;
    do {
        struct text part = text_take(&name, '.');
        struct text word = text_before(text_before(part, '('), '[');
        if (word.length == 0 || path->name_count == NESTING_LIMIT)
            return false;
        path->names[path->name_count++] = word;
        for (part = text_from(part, word.length); part.length > 0;)
            if ((part.at[0] != '(' && part.at[0] != '[') || !take_subscripts(&part, path))
                return false;
    } while (name.length > 0);
    return true;
}

/* An underscore may stand for a hyphen, which a filter would need quoted. */
static bool spells(struct text name, struct text typed)
{
    return name.length == typed.length && path_name_matches(typed, name);
}

static bool is_called(const struct item *item, struct text typed)
{
    return spells(item->name, typed) || spells(item->alias, typed);
}

/* As in COBOL, qualifiers may leave out levels. */
static enum match match_of(const struct item *item, const struct path *path)
{
    size_t left = path->name_count;
    bool skipped = false;
    if (!is_called(item, path->names[--left]))
        return MATCH_NONE;
    for (const struct item *group = item->parent; group; group = group->parent) {
        if (left > 0 && is_called(group, path->names[left - 1]))
            left--;
        else if (group->parent)
            skipped |= group->name.length > 0;
        else if (left == 0 && !skipped)
            return MATCH_FROM_TOP;
    }
    return left > 0 ? MATCH_NONE : skipped || !item->parent ? MATCH_PARTIAL : MATCH_FROM_RECORD;
}

static bool refuse_unknown(const struct layout *list, struct text name, const struct path *path,
                           struct arena *arena, struct error *error)
{
    struct spelling spelling = {.word = path->names[path->name_count - 1]};
    const struct item *nearest = NULL;
    for (const struct layout *layout = list; layout; layout = layout->earlier) {
        ARRAY_EACH (item, &layout->items) {
            if (!item_is_named_field(*item))
                continue;
            spelling_offer(&spelling, (*item)->name);
            if (spelling.nearest.at == (*item)->name.at)
                nearest = *item;
        }
    }
    if (list->earlier)
        error_format(error, "no layout has a field %.*s", TEXT_ARGS(name));
    else
        error_format(error, "record %.*s has no field %.*s", TEXT_ARGS(list->record->name),
                     TEXT_ARGS(name));
    if (nearest)
        error_format(error, "%s; did you mean Body.%s?", error->message,
                     first_name_of(nearest, arena).at);
    return false;
}

/* Fails if the name is ambiguous. `*found` is NULL if the layout does not have it. */
static bool find_item(const struct layout *layout, struct text name, const struct path *path,
                      struct arena *arena, const struct item **found, struct error *error)
{
    enum match best = MATCH_NONE;
    const struct item *rival = NULL;
    *found = NULL;
    ARRAY_EACH (item, &layout->items) {
        enum match match = match_of(*item, path);
        if (match > best) {
            best = match;
            *found = *item;
            rival = NULL;
        } else if (match == best && *found && !rival) {
            rival = *item;
        }
    }
    if (rival)
        return FAIL(error, "Body.%.*s is ambiguous: Body.%s (line %zu) or Body.%s (line %zu)",
                    TEXT_ARGS(name), first_name_of(*found, arena).at, (*found)->line,
                    first_name_of(rival, arena).at, rival->line);
    return true;
}

static bool refuse_group(const struct item *group, struct text name, struct arena *arena,
                         struct error *error)
{
    const struct item *example = group;
    while (example && !item_is_named_field(example))
        example = example->first ? example->first : example->next;
    error_format(error, "Body.%.*s is a group; name a field in it", TEXT_ARGS(name));
    if (example)
        error_format(error, "%s, as Body.%s", error->message, first_name_of(example, arena).at);
    return false;
}

static void list_levels(struct record_element *element, const struct item *item, bool is_named)
{
    if (item->parent)
        list_levels(element, item->parent, false);
    if (is_named || item->count > 0 || !item->parent)
        element->levels[element->level_count++] = (struct record_level){item, 0};
}

static const struct item *item_of(const struct record_element *element)
{
    return element->levels[element->level_count - 1].item;
}

/*
 * The level that a subscript is written on, or NOT_FOUND. Nested groups may share a name, so names
 * are paired with groups from the inside, as in match_of().
 */
static size_t written_level(const struct record_element *element, const struct path *path,
                            size_t index)
{
    size_t owner = path->owners[index];
    size_t paired = path->name_count - 1;
    size_t level = element->level_count - 1;
    if (owner == paired)
        return level;
    for (const struct item *group = item_of(element)->parent; group; group = group->parent) {
        bool is_level = element->levels[level - 1].item == group;
        level -= is_level;
        if (!is_called(group, path->names[paired - 1]))
            continue;
        if (paired - 1 > owner)
            paired--;
        else if (is_level)
            return level;
    }
    return NOT_FOUND;
}

/* As in COBOL, a full set of subscripts may stand anywhere. Others count the name before them. */
static bool set_subscripts(struct record_element *element, struct text name,
                           const struct path *path, struct arena *arena, struct error *error)
{
    size_t dimensions = item_dimensions(item_of(element));
    bool is_full = path->subscript_count == dimensions && dimensions > 0 &&
                   written_level(element, path, 0) != 0;
    for (size_t i = 0; i < path->subscript_count; i++) {
        size_t at = is_full ? i + 1 : written_level(element, path, i);
        if (at >= element->level_count || element->levels[at].subscript > 0)
            return FAIL(error, "Body.%.*s takes %zu subscript%s, as in Body.%s", TEXT_ARGS(name),
                        dimensions, prose_plural(dimensions),
                        first_name_of(item_of(element), arena).at);
        struct record_level *level = &element->levels[at];
        size_t most = level->item->count > 0 ? level->item->count : EXTENT_LIMIT;
        if (path->subscripts[i] < 1 || path->subscripts[i] > most)
            return FAIL(error, "Body.%.*s: subscript %zu is not from 1 to %zu", TEXT_ARGS(name),
                        path->subscripts[i], most);
        level->subscript = (uint32_t)path->subscripts[i];
    }
    return true;
}

/* A field that is no table occurs once in the level before it. */
static bool may_repeat(const struct record_element *element)
{
    const struct record_level *last = &element->levels[element->level_count - 1];
    return last->subscript == 0 &&
           (last->item->count > 0 || element->level_count == 1 || last[-1].subscript == 0);
}

/* An integer can be read as any kind of number. Other types cannot share a name. */
static bool add_element(struct record_field *field, struct record_element element, struct text name,
                        struct error *error)
{
    enum record_type type = storage_type(&item_of(&element)->storage);
    bool widens = field->type == RECORD_INTEGER && (type == RECORD_DECIMAL || type == RECORD_REAL);
    bool fits =
        type == field->type ||
        (type == RECORD_INTEGER && (field->type == RECORD_DECIMAL || field->type == RECORD_REAL));
    if (field->count == 0 || widens) {
        field->type = type;
    } else if (!fits) {
        struct text one = element.layout->record->name;
        struct text other = field->elements[field->count - 1].layout->record->name;
        return FAIL(error, "Body.%.*s has different types; write Body.%.*s.%.*s or Body.%.*s.%.*s",
                    TEXT_ARGS(name), TEXT_ARGS(one), TEXT_ARGS(name), TEXT_ARGS(other),
                    TEXT_ARGS(name));
    }
    field->may_repeat |= may_repeat(&element);
    field->elements[field->count++] = element;
    return true;
}

/* A group of that name, or a shorter table, is an error only if no layout has the field. */
static bool find_in_list(const struct layout *list, struct text name, const struct path *path,
                         bool allows_groups, struct record_field *field, struct arena *arena,
                         struct error *error)
{
    for (const struct layout *layout = list; layout; layout = layout->earlier) {
        struct record_element element = {.layout = layout};
        const struct item *item;
        bool is_clear = find_item(layout, name, path, arena, &item, error);
        field->is_known |= item != NULL;
        if (!is_clear)
            return false;
        if (!item)
            continue;
        list_levels(&element, item, true);
        bool is_usable = item_is_named_field(item) || allows_groups
                             ? set_subscripts(&element, name, path, arena, error)
                             : refuse_group(item, name, arena, error);
        field->is_group |= is_usable && !item_is_named_field(item);
        if (is_usable && !add_element(field, element, name, error))
            return false;
    }
    return field->is_known ? field->count > 0 : refuse_unknown(list, name, path, arena, error);
}

static bool find(const struct layout *layout, struct text name, bool allows_groups,
                 struct record_field *field, struct error *error)
{
    struct path path;
    *field = (struct record_field){0};
    if (!layout)
        return FAIL(error, "Body.%.*s needs a layout", TEXT_ARGS(name));
    if (!read_path(name, &path))
        return FAIL(error, "Body.%.*s is not written like Body.NAME or Body.GROUP(1).NAME",
                    TEXT_ARGS(name));
    struct arena arena = {0};
    bool found = find_in_list(layout, name, &path, allows_groups, field, &arena, error);
    arena_free(&arena);
    return found;
}

bool record_field_find(const struct layout *layout, struct text name, struct record_field *field,
                       struct error *error)
{
    return find(layout, name, false, field, error);
}

bool record_item_find(const struct layout *layout, struct text name, struct record_field *field,
                      struct error *error)
{
    return find(layout, name, true, field, error);
}
