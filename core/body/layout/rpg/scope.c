/* ILE RPG Reference, "Scope of definitions". */
#include "core/body/layout/rpg/scope.h"

#include "core/base/sort.h"

enum {
    HINT_LIMIT = 8, /* names of unread files in one error */
    STEP_LIMIT = 200000,
};

/* Where a name was found. The nearest wins. */
enum reach {
    REACH_LOCAL,
    REACH_GLOBAL,
    REACH_FILE_FIELD,
    REACH_HIDDEN, /* the compiler would not find it, but a fragment of source may mean it */
    REACH_NONE,
};

/* Declarations of one name stay in source order. */
static int compare_declarations(const void *left, const void *right)
{
    const struct declaration *a = *(const struct declaration *const *)left;
    const struct declaration *b = *(const struct declaration *const *)right;
    int order = name_compare(a->name, b->name);
    return order != 0 ? order : COMPARE(a, b);
}

void rpg_index(struct rpg *rpg)
{
    struct declaration *all = rpg->declarations.items, *owner = NULL;
    rpg->by_name.count = 0;
    ARRAY_EACH (each, &rpg->declarations) {
        each->owner = owner;
        each->after = each + 1;
        if (each->kind == DECLARES_STRUCTURE || each->kind == DECLARES_FORMAT) {
            owner = each;
        } else if (each->kind == DECLARES_END && owner) {
            owner->after = each + 1;
            owner = owner->owner ? all + (owner->owner - all) : NULL;
        }
        if (each->name.length > 0 && each->kind != DECLARES_END)
            ARRAY_PUSH(&rpg->by_name, each);
    }
    ARRAY_SORT(&rpg->by_name, compare_declarations);
}

/* The place in `by_name` where this name is, or would be. */
static size_t first_named(const struct rpg *rpg, struct text name)
{
    size_t low = 0, high = rpg->by_name.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (name_compare(rpg->by_name.items[middle]->name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Takes the next declaration of that name and of one of those kinds; NULL after the last. */
static const struct declaration *next_named(const struct rpg *rpg, struct text name, unsigned kinds,
                                            size_t *at)
{
    while (*at < rpg->by_name.count && text_equal_any_case(rpg->by_name.items[*at]->name, name)) {
        const struct declaration *each = rpg->by_name.items[(*at)++];
        if (kinds & 1U << each->kind)
            return each;
    }
    return NULL;
}

static bool is_in_scope(const struct declaration *each, const struct declaration *from)
{
    return each->procedure.length == 0 || text_equal_any_case(each->procedure, from->procedure);
}

static enum reach reach_of(const struct declaration *each, const struct declaration *from)
{
    const struct declaration *owner = each->owner;
    bool is_visible = is_in_scope(each, from) &&
                      (!owner || (!owner->owner && !declaration_has(owner, "QUALIFIED")));
    if (owner && owner->kind == DECLARES_FORMAT)
        return is_visible ? REACH_FILE_FIELD : REACH_NONE;
    if (!is_visible)
        return each == from ? REACH_NONE : REACH_HIDDEN;
    return each->procedure.length > 0 ? REACH_LOCAL : REACH_GLOBAL;
}

static bool are_alike(const struct declaration *a, const struct declaration *b)
{
    const struct spec_columns *x = &a->columns, *y = &b->columns;
    return a->kind == b->kind && a->kind != DECLARES_STRUCTURE && a->field == b->field &&
           text_equal_any_case(text_trimmed(a->keywords), text_trimmed(b->keywords)) &&
           text_equal_any_case(x->from, y->from) && text_equal_any_case(x->to, y->to) &&
           text_equal_any_case(x->type, y->type) && text_equal_any_case(x->decimals, y->decimals);
}

static const struct declaration *find_unqualified(const struct rpg *rpg,
                                                  const struct declaration *from, struct text name,
                                                  unsigned kinds)
{
    const struct declaration *found = NULL, *rival = NULL;
    enum reach best = REACH_NONE;
    size_t at = first_named(rpg, name);
    for (const struct declaration *each; (each = next_named(rpg, name, kinds, &at));) {
        enum reach reach = reach_of(each, from);
        if (reach < best) {
            best = reach;
            found = each;
            rival = NULL;
        } else if (reach == best && found && !rival && !are_alike(found, each)) {
            rival = each;
        }
    }
    /* If a file was not read, a name that is not in scope is probably declared there. */
    if (best == REACH_HIDDEN)
        return rival || rpg->unread.count > 0 ? NULL : found;
    /* Only /IF lets a scope have a name twice, and the branch that was compiled is not known. */
    if (rival && best != REACH_FILE_FIELD)
        builder_error(rpg->builder, rival->line,
                      "%.*s is declared twice; keep only one, or /DEFINE the name that /IF tests",
                      TEXT_ARGS(name));
    return found;
}

/* Splits "a.b.c" into "a.b" and "c". */
static struct text split_last(struct text path, struct text *qualifier)
{
    size_t start = path.length;
    while (start > 0 && path.at[start - 1] != '.')
        start--;
    *qualifier = text_trimmed(text_slice(path, 0, size_less(start, 1)));
    return text_trimmed(text_from(path, start));
}

const struct declaration *rpg_find_format(const struct rpg *rpg, const struct declaration *from,
                                          struct text name)
{
    const struct declaration *found = NULL;
    struct text file;
    name = split_last(name, &file);
    size_t at = first_named(rpg, name);
    for (const struct declaration *each;
         (each = next_named(rpg, name, 1U << DECLARES_FORMAT, &at));) {
        bool is_meant = file.length > 0 ? text_equal_any_case(each->file, file)
                                        : !found || !declaration_has(each, "QUALIFIED");
        if (is_meant && is_in_scope(each, from))
            found = each;
    }
    return found;
}

/* `*steps` counts the names that are looked up, since LIKEDS may lead in a circle. */
static const struct declaration *find_path(const struct rpg *rpg, const struct declaration *from,
                                           struct text path, unsigned kinds, size_t *steps)
{
    struct text qualifier, name = split_last(path, &qualifier);
    if (name.length == 0 || ++*steps > NESTING_LIMIT)
        return NULL;
    if (qualifier.length == 0)
        return find_unqualified(rpg, from, name, kinds);
    const struct declaration *owner = find_path(rpg, from, qualifier, FIND_DATA, steps);
    struct keyword like;
    while (owner && keyword_find(owner->keywords, "LIKEDS", &like))
        owner = find_path(rpg, owner, like.first, FIND_DATA, steps);
    if (owner && keyword_find(owner->keywords, "LIKEREC", &like))
        owner = rpg_find_format(rpg, owner, like.first);
    size_t at = first_named(rpg, name);
    for (const struct declaration *each; owner && (each = next_named(rpg, name, kinds, &at));)
        if (each->owner == owner)
            return each;
    return NULL;
}

const struct declaration *rpg_find(const struct rpg *rpg, const struct declaration *from,
                                   struct text name, unsigned kinds)
{
    size_t steps = 0;
    return find_path(rpg, from, name, kinds, &steps);
}

struct text rpg_constant(const struct rpg *rpg, const struct declaration *from, struct text text)
{
    for (size_t steps = 0; steps < NESTING_LIMIT; steps++) {
        from = rpg_find(rpg, from, text, FIND_CONSTANT);
        if (!from)
            break;
        struct keyword value = {.arguments = text_trimmed(from->keywords)};
        keyword_find(from->keywords, "CONST", &value);
        text = value.arguments;
    }
    return text;
}

bool rpg_enter(const struct rpg *rpg, const struct declaration *from, struct text what)
{
    if (rpg->effort->depth == NESTING_LIMIT)
        return FAIL_AT(rpg->builder, from->line, "%.*s: it leads back to itself", TEXT_ARGS(what));
    if (++rpg->effort->steps > STEP_LIMIT)
        return FAIL_AT(rpg->builder, from->line, "the record needs more than %d references",
                       STEP_LIMIT);
    rpg->effort->depth++;
    return true;
}

void rpg_leave(const struct rpg *rpg)
{
    rpg->effort->depth--;
}

const char *rpg_unread_hint(const struct rpg *rpg)
{
    struct arena *arena = rpg->builder->arena;
    size_t start = arena->draft.length;
    for (size_t i = 0; i < size_min(rpg->unread.count, HINT_LIMIT); i++)
        buffer_format(&arena->draft, "%s%.*s", i == 0 ? "; it may be in " : ", ",
                      TEXT_ARGS(rpg->unread.items[i]));
    if (rpg->unread.count > 0)
        buffer_format(&arena->draft, "%s, which could not be read (--include DIR adds a folder)",
                      rpg->unread.count > HINT_LIMIT ? " or others" : "");
    return arena_finish(arena, start).at;
}
