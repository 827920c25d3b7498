#include "core/field/path.h"

#include "core/body/body.h"

/* Takes a name off `*rest`, up to its subscript or dot. */
static struct text take_name(struct text *rest, struct arena *arena)
{
    size_t start = arena->draft.length;
    size_t at = 0;
    for (char c; at < rest->length && (c = rest->at[at]) != '.' && c != '(' && c != '['; at++) {
        at += c == '\\' && at + 1 < rest->length;
        buffer_add_byte(&arena->draft, (uint8_t)rest->at[at]);
    }
    *rest = text_from(*rest, at);
    return arena_finish(arena, start);
}

/* Takes the step off `*rest`, and leaves any dot after it. */
static const char *parse_step(struct path_step *step, struct text *rest, struct arena *arena)
{
    step->name = take_name(rest, arena);
    struct text subscript = text_before(*rest, '.');
    *rest = text_from(*rest, subscript.length);
    char closer = text_char(subscript, 0) == '(' ? ')' : ']';
    int64_t number = 0;
    if (step->name.length == 0)
        return "has an empty step";
    if (subscript.length > 0 &&
        (text_last(subscript) != closer ||
         !text_to_integer(text_trimmed(text_slice(subscript, 1, subscript.length - 2)), &number) ||
         number < 1 || number > UINT32_MAX))
        return "needs a number from 1 in its brackets, as Body.items(2).qty";
    step->occurrence = (uint32_t)number;
    return NULL;
}

struct text path_without_value_suffix(struct text name)
{
    size_t length = size_less(name.length, strlen(".$"));
    bool has_suffix =
        length > 0 && text_is(text_from(name, length), ".$") && name.at[length - 1] != '\\';
    return has_suffix ? text_slice(name, 0, length) : name;
}

const char *path_parse(struct path *path, struct text text, struct arena *arena)
{
    bool has_top = text_starts_with(text, TEXT("$."));
    bool names_element = text_is(text_before(text_before(text, '('), '['), "$");
    *path = (struct path){.starts_at_top = has_top || names_element};
    text = text_from(text, has_top ? strlen("$.") : 0);
    path->is_value_only = path_without_value_suffix(text).length < text.length;
    text = path_without_value_suffix(text);
    for (;; text = text_from(text, 1)) {
        if (path->count == PATH_STEP_LIMIT)
            return "has too many steps";
        struct path_step *step = &path->steps[path->count++];
        const char *fault = parse_step(step, &text, arena);
        if (names_element && path->count == 1)
            step->name = TEXT(""); /* The elements of an outermost array have no name. */
        path->ends_with_one = path->count > 1 && text_is(step->name, "1") && step->occurrence <= 1;
        if (fault || text.length == 0)
            return fault;
        path->counts_groups |= step->occurrence > 0;
    }
}

static bool is_step(const struct path *path, const struct field *field)
{
    return field->parent && field->kind != FIELD_LIST &&
           (field->name.length > 0 || (field->number > 0 && path->steps[0].name.length == 0));
}

static bool is_called(const struct field *field, struct text name)
{
    return path_name_matches(name, field->name) ||
           (field->alias && path_name_matches(name, text_of(field->alias)));
}

/*
 * A field's mark has bit N set if its own path ends with the first N steps. A subscript picks just
 * one field, so the counters of later steps never have to start again. `uncounted` is a step whose
 * subscript is left to the caller.
 */
static uint32_t mark_of(const struct path *path, const struct field *field, uint32_t *counts,
                        size_t uncounted)
{
    uint32_t before = field->parent->mark | !path->starts_at_top;
    uint32_t mark = 0;
    for (size_t i = 0; i < path->count; i++) {
        const struct path_step *step = &path->steps[i];
        if ((before >> i & 1) && is_called(field, step->name) &&
            (step->occurrence == 0 || i == uncounted || ++counts[i] == step->occurrence))
            mark |= UINT32_C(2) << i;
    }
    if (path->ends_with_one && field_is_own_component(field) && (mark << 1 >> path->count & 1))
        mark |= UINT32_C(1) << path->count;
    return mark;
}

/*
 * A value without a name is the value of its group, as the text of <price currency="EUR"> is. A
 * final (1) passes over groups without a value, so that it gives the value that a column shows.
 */
bool path_matches(const struct path *path, struct field *field, uint32_t *counts, bool with_groups)
{
    size_t last = path->count - 1;
    with_groups &= !path->is_value_only;
    bool takes_first_value = !with_groups && path->steps[last].occurrence == 1;
    if (is_step(path, field))
        field->mark = mark_of(path, field, counts, takes_first_value ? last : path->count);
    else
        field->mark = field->parent ? field->parent->mark : 1;
    bool is_wanted = with_groups ? is_step(path, field) : field->kind == FIELD_VALUE;
    return is_wanted && field->mark >> path->count && (!takes_first_value || counts[last]++ == 0);
}

struct matcher {
    const struct path *path;
    struct field_visitor visitor;
    uint32_t counts[PATH_STEP_LIMIT];
};

static enum field_action enter(struct field_walk *walk, struct field *field)
{
    struct matcher *matcher = walk->context;
    const struct path *path = matcher->path;
    struct field_visitor visitor = matcher->visitor;
    if (path_matches(path, field, matcher->counts, visitor.wants_groups) &&
        (!visitor.visit(visitor.context, field) || path->steps[path->count - 1].occurrence > 0))
        return WALK_STOP;
    return path->starts_at_top && field->mark == 0 ? WALK_SKIP : WALK_ON;
}

/* Some paths must also see fields that lack their last name. */
void path_each(const struct path *path, struct message *message, struct field_visitor visitor)
{
    struct matcher matcher = {.path = path, .visitor = visitor};
    bool needs_all = path->counts_groups || path->ends_with_one;
    body_walk(&(struct field_walk){message, FIELD_VALUE, &matcher, enter,
                                   .wanted_name =
                                       needs_all ? TEXT("") : path->steps[path->count - 1].name,
                                   .skips_ranges = true});
}
