#include "core/query/diff/edits.h"

enum { COST_LIMIT = 2048, UNREACHED = -1 };

/* Where `cost` deletions and insertions lead, of which `deletions` are deletions. */
struct point {
    size_t cost, deletions;
    size_t x, y; /* lines passed, of the first run and of the second */
};

/* A triangle of the furthest x for each point: a row for each cost. */
static int32_t *reach_of(const struct edit_script *script, size_t cost, size_t deletions)
{
    return &script->reach.items[cost * (cost + 1) / 2 + deletions];
}

static size_t y_of(struct point point)
{
    return point.x + (point.cost - point.deletions) - point.deletions;
}

/*
 * Sets x to where the point's last edit lands, and gives that edit; EDIT_KEEP if none is possible.
 */
static enum edit arrive(const struct edit_script *script, const struct line_run runs[2],
                        struct point *point)
{
    size_t cost = point->cost;
    size_t deletions = point->deletions;
    int32_t before_delete = deletions > 0 ? *reach_of(script, cost - 1, deletions - 1) : UNREACHED;
    int32_t before_insert = deletions < cost ? *reach_of(script, cost - 1, deletions) : UNREACHED;
    bool can_delete = before_delete != UNREACHED && (size_t)before_delete < runs[0].count;
    point->x = (size_t)before_insert;
    bool can_insert = before_insert != UNREACHED && y_of(*point) <= runs[1].count;
    if (can_insert && (!can_delete || before_insert > before_delete))
        return EDIT_INSERT;
    point->x = (size_t)before_delete + 1;
    return can_delete ? EDIT_DELETE : EDIT_KEEP;
}

static bool are_equal(const struct diff_line *a, const struct diff_line *b)
{
    return a->hash == b->hash && text_equal(a->text, b->text);
}

static void pass_equal_lines(const struct line_run runs[2], struct point *point)
{
    point->y = y_of(*point);
    while (point->x < runs[0].count && point->y < runs[1].count &&
           are_equal(&runs[0].lines[point->x], &runs[1].lines[point->y])) {
        point->x++;
        point->y++;
    }
}

static bool is_end(const struct line_run runs[2], struct point point)
{
    bool ends_first = point.x == runs[0].count;
    bool ends_second = point.y == runs[1].count;
    return (ends_first && (ends_second || runs[0].has_more)) || (ends_second && runs[1].has_more);
}

/* The cheapest point that ends the runs or, if that costs too much, the one that gets furthest. */
static struct point explore(struct edit_script *script, const struct line_run runs[2])
{
    struct point best = {0};
    for (size_t cost = 0; cost <= COST_LIMIT; cost++) {
        ARRAY_RESERVE(&script->reach, (cost + 1) * (cost + 2) / 2);
        for (size_t deletions = 0; deletions <= cost; deletions++) {
            struct point point = {cost, deletions, 0, 0};
            *reach_of(script, cost, deletions) = UNREACHED;
            if (cost > 0 && arrive(script, runs, &point) == EDIT_KEEP)
                continue;
            pass_equal_lines(runs, &point);
            *reach_of(script, cost, deletions) = (int32_t)point.x;
            if (is_end(runs, point))
                return point;
            size_t progress = point.x + point.y + size_min(point.x, point.y);
            if (progress > best.x + best.y + size_min(best.x, best.y))
                best = point;
        }
    }
    return best;
}

static void reverse(struct edit_script *script)
{
    enum edit *edits = script->edits.items;
    for (size_t low = 0, high = script->edits.count; low + 1 < high; low++, high--) {
        enum edit held = edits[low];
        edits[low] = edits[high - 1];
        edits[high - 1] = held;
    }
}

/* Near the end of what is here, the cheapest edits may be the wrong ones for what follows. */
static void drop_doubtful(struct edit_script *script, const struct line_run runs[2])
{
    size_t x = 0;
    size_t y = 0;
    for (size_t i = 0; i < script->edits.count; i++) {
        enum edit edit = script->edits.items[i];
        bool is_late = (runs[0].has_more && x > runs[0].count / 2) ||
                       (runs[1].has_more && y > runs[1].count / 2);
        if (is_late && edit != EDIT_KEEP)
            script->edits.count = i;
        x += edit != EDIT_INSERT;
        y += edit != EDIT_DELETE;
    }
}

void edits_find(struct edit_script *script, struct line_run first, struct line_run second)
{
    const struct line_run runs[2] = {first, second};
    script->edits.count = 0;
    for (struct point point = explore(script, runs);; point.cost--) {
        size_t reached = (size_t)*reach_of(script, point.cost, point.deletions);
        point.x = 0;
        enum edit edit = point.cost > 0 ? arrive(script, runs, &point) : EDIT_KEEP;
        for (; reached > point.x; reached--)
            ARRAY_PUSH(&script->edits, EDIT_KEEP);
        if (point.cost == 0)
            break;
        ARRAY_PUSH(&script->edits, edit);
        point.deletions -= edit == EDIT_DELETE;
    }
    reverse(script);
    drop_doubtful(script, runs);
}

void edits_free(struct edit_script *script)
{
    ARRAY_FREE(&script->edits);
    ARRAY_FREE(&script->reach);
}
