/* Searching, and stepping through hits and problems, within a message and on to the next. */
#include <wctype.h>

#include "core/text/utf8.h"
#include "tui/draw.h"

/* The pane grows with the focus, and the hit must be placed in the size that it will have. */
static void show_text_spot(struct browser *browser, struct reading *reading, size_t offset)
{
    struct pager *pager = reading_pager(reading);
    panes_show(&browser->panes, VIEW_BODY);
    panes_arrange(&browser->panes, browser->panes.whole);
    struct area area = draw_inner_area(browser, VIEW_BODY);
    pager->width = size_less(area.width, !browser->panes.is_zoomed);
    pager->height = area.height;
    pager_show(pager, offset);
}

static bool show_next_spot(struct browser *browser, int direction)
{
    struct reading *reading = browser_reading(browser);
    const struct spot *spot = reading ? hunt_next_spot(&browser->hunt, reading, direction) : NULL;
    if (!spot)
        return false;
    if (spot->kind == SPOT_NODE) {
        reading_select(reading, spot->at);
        panes_show(&browser->panes, VIEW_TREE);
    } else if (spot->kind == SPOT_TEXT) {
        show_text_spot(browser, reading, spot->at);
    } else {
        reading_select_byte(reading, spot->at);
        panes_show(&browser->panes, VIEW_BYTES);
    }
    return true;
}

/* Moves to the finder's next row. If that is not yet known, `step` is run again when it may be. */
static enum finding go_to_next_row(struct browser *browser, const struct finder *finder,
                                   struct errand errand)
{
    enum finding finding = finder_next_row(finder, &browser->catalog, errand.direction,
                                           &browser->catalog.scroll.cursor);
    if (finding == FINDING_NOT_YET)
        browser->errand = errand;
    if (finding == FINDING_ROW_AFTER_WRAP && finder->found.count > 1)
        browser_say(browser, "Went round to the %s.", errand.direction > 0 ? "top" : "bottom");
    return finding;
}

static void step_to_hit(struct browser *browser, int direction)
{
    struct hunt *hunt = &browser->hunt;
    if (!hunt->search) {
        browser_fail(browser, "there is no search yet: %s starts one",
                     browser_key(browser, "search"));
        return;
    }
    if (show_next_spot(browser, direction))
        return;
    enum finding finding =
        go_to_next_row(browser, &hunt->finder, (struct errand){step_to_hit, direction});
    if (finding == FINDING_NONE) {
        browser_fail(browser, "'%s' is in no %s", buffer_string(&hunt->pattern),
                     hunt->finder.found.count > 0 ? "message that the filter keeps" : "message");
    } else if (finding != FINDING_NOT_YET) {
        hunt->spot = NOT_FOUND;
        show_next_spot(browser, direction);
    }
}

static bool has_capital(struct text text)
{
    for (size_t at = 0; at < text.length; at += utf8_at(text, at).length)
        if (iswupper((wint_t)utf8_at(text, at).code))
            return true;
    return false;
}

static void search_for(struct browser *browser, enum search_kind kind, const char *pattern)
{
    struct error error;
    bool ignores_case = !browser->prefers[PREFER_MATCH_CASE] && !has_capital(text_of(pattern));
    if (!*pattern) {
        hunt_clear(&browser->hunt);
    } else if (hunt_set(&browser->hunt, kind, text_of(pattern), ignores_case, &error)) {
        hunt_start(&browser->hunt, &browser->catalog);
        step_to_hit(browser, 1);
    } else {
        browser_fail(browser, "%s", error.message);
    }
}

static void search_text(struct browser *browser, const char *pattern)
{
    search_for(browser, SEARCH_TEXT, pattern);
}

static void search_regex(struct browser *browser, const char *pattern)
{
    search_for(browser, SEARCH_REGEX, pattern);
}

static void search_hex(struct browser *browser, const char *pattern)
{
    search_for(browser, SEARCH_HEX, pattern);
}

static void next_hit(struct browser *browser)
{
    step_to_hit(browser, 1);
}

static void previous_hit(struct browser *browser)
{
    step_to_hit(browser, -1);
}

/* A bad field says more than the line about it at the end of the tree. */
static bool is_stop(const struct outline *outline, const struct node *node)
{
    if (node->kind != NODE_PROBLEM || node->depth > 0)
        return node->kind == NODE_PROBLEM;
    ARRAY_EACH (field, &outline->nodes)
        if (field->depth > 0 && field->kind == NODE_PROBLEM &&
            field->range.offset == node->range.offset)
            return false;
    return true;
}

/* Selects the first problem from that node on, going in that direction. */
static bool show_problem(struct browser *browser, size_t from, int direction)
{
    struct reading *reading = browser_reading(browser);
    for (size_t at = from; at < reading->outline.nodes.count; at += (size_t)direction) {
        const struct node *node = &reading->outline.nodes.items[at];
        if (is_stop(&reading->outline, node)) {
            reading_select(reading, at);
            panes_show(&browser->panes,
                       browser->panes.focus == VIEW_BYTES ? VIEW_BYTES : VIEW_TREE);
            browser_fail(browser, "%.*s %.*s %.*s", TEXT_ARGS(node->name), TEXT_ARGS(node->value),
                         TEXT_ARGS(node->meaning));
            return true;
        }
    }
    return false;
}

static void step_to_problem(struct browser *browser, int direction)
{
    const struct reading *reading = browser_reading(browser);
    if (!reading ||
        show_problem(browser, reading_node_index(reading) + (size_t)direction, direction))
        return;
    enum finding finding =
        go_to_next_row(browser, &browser->damage, (struct errand){step_to_problem, direction});
    if (finding == FINDING_NONE)
        browser_say(browser, "No listed message has a problem.");
    else if (finding != FINDING_NOT_YET)
        show_problem(browser, direction > 0 ? 0 : browser_reading(browser)->outline.nodes.count - 1,
                     direction);
}

static void next_problem(struct browser *browser)
{
    step_to_problem(browser, 1);
}

static void previous_problem(struct browser *browser)
{
    step_to_problem(browser, -1);
}

const struct action_group actions_finding = {
    "Finding",
    "browse",
    (const struct action[]){
        {"search", "search", "find text or an id, in any code page", .run_with = search_text,
         .argument = "TEXT", ASKS("Search: "), .needs_message = true},
        {"search-regex", "regex", "find a regular expression", .run_with = search_regex,
         .argument = "RE", ASKS("Regex: "), .needs_message = true},
        {"search-hex", "find bytes", "find bytes", .run_with = search_hex, .argument = "BYTES",
         ASKS("Hex: "), .needs_message = true},
        {"next-hit", "find", "the next hit, in any message", .run = next_hit,
         .needs_message = true},
        {"previous-hit", "find back", "the hit before", .run = previous_hit, .needs_message = true},
        {"next-problem", "problem", "the next problem, in any message", .run = next_problem,
         .needs_message = true},
        {"previous-problem", "problem back", "the problem before", .run = previous_problem,
         .needs_message = true},
        {0},
    },
};
