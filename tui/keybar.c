#include "tui/keybar.h"

#include "core/base/clock.h"
#include "core/text/safe.h"
#include "tui/screen/key.h"
#include "tui/task.h"
#include "tui/tutorial.h"

/* The bar first offers only this many actions. The key for more shows the rest. */
enum { STEP_LIMIT = 5 };

struct entry {
    int key;
    struct text chord, label;
};

/* The first `steps` entries make the first page. The last `fixed` ones are on every page. */
struct bar {
    ARRAY(struct entry) entries;
    size_t steps, fixed, gap;
    bool is_5250;
};

size_t keybar_height(const struct browser *browser)
{
    return browser->prefers[PREFER_5250_LEGEND] && !browser->panes.is_zoomed ? 2 : 1;
}

static void add_labelled(struct bar *bar, struct browser *browser, struct chord chord,
                         const char *label, bool names_keys)
{
    struct arena *arena = &browser->scratch;
    size_t start = arena->draft.length;
    tutorial_format_chord(browser, &arena->draft, chord);
    struct entry entry = {chord.first, arena_finish(arena, start), text_of(label)};
    if (bar->is_5250)
        entry.label = arena_format(arena, "%c%s%s", ascii_upper(label[0]), label + 1,
                                   names_keys ? " keys" : "");
    ARRAY_EACH (earlier, &bar->entries)
        if (text_equal(earlier->chord, entry.chord) || text_equal(earlier->label, entry.label))
            return;
    ARRAY_PUSH(&bar->entries, entry);
}

static void add_entry(struct bar *bar, struct browser *browser, const struct binding *binding)
{
    const struct action *action =
        binding ? action_find(browser_scopes(browser), text_of(binding->command)) : NULL;
    if (action && action->label)
        add_labelled(bar, browser, binding->chord, action->label, action->run == keybar_turn);
}

/* Short work is left out, or the bar would flicker. */
static void add_cancel(struct bar *bar, struct browser *browser)
{
    enum { LASTING_MILLISECONDS = 300 };
    const struct binding *back =
        keymap_binding_for(&browser->keymap, browser_scopes(browser), "back", 0);
    const struct task *task = task_to_cancel(browser);
    if (back && task &&
        clock_milliseconds() - task_job(task, browser)->started_at > LASTING_MILLISECONDS)
        add_labelled(bar, browser, back->chord, "cancel", false);
}

static void add_actions(struct bar *bar, struct browser *browser, const char *names)
{
    for (struct text rest = text_of(names); rest.length > 0;) {
        const char *name = arena_copy(&browser->scratch, text_take(&rest, ' ')).at;
        add_entry(bar, browser,
                  keymap_binding_for(&browser->keymap, browser_scopes(browser), name, 0));
    }
}

/* As on IBM i, the function keys come in the order of their numbers. */
static void add_function_keys(struct bar *bar, struct browser *browser)
{
    enum { LAST_BEFORE_MORE_KEYS = 23 };
    struct chord chord = {0};
    for (int number = 1; number <= LAST_BEFORE_MORE_KEYS; number++)
        if (key_parse(arena_format(&browser->scratch, "F%d", number), &chord.first))
            add_entry(bar, browser,
                      keymap_lookup(&browser->keymap, browser_scopes(browser), chord));
}

/* What the user has begun in the panes comes before what they could begin. */
static void add_next_steps(struct bar *bar, struct browser *browser, enum view_id view)
{
    const struct message_ref *ref = message_list_current(browser->list);
    if (!ref || view_is_overlay(view) || view == VIEW_INQUIRY)
        return;
    add_actions(bar, browser, "enter");
    if (browser->search.compiled)
        add_actions(bar, browser, "next-hit");
    if (view != VIEW_LIST && pending_find(&browser->changes, ref->number))
        add_actions(bar, browser, "show-changes undo export");
    if (view == VIEW_LIST && message_list_marks(browser->list)->count > 0)
        add_actions(bar, browser, "export diff unmark-all");
    if (view == VIEW_LIST && browser->options.partners)
        add_actions(bar, browser, "partner");
}

static bool can_go_back(const struct browser *browser, enum view_id view)
{
    if (!message_list_query(browser->list)->capture)
        return browser->panes.overlay_count > 1;
    return view != VIEW_LIST || browser->panes.is_zoomed || browser->search.compiled ||
           message_list_filter(browser->list).length > 0 || browser->is_nested;
}

/* One key goes back from everywhere, and never quits. Only where it has no use is exit offered. */
static void add_way_out(struct bar *bar, struct browser *browser, enum view_id view)
{
    const struct binding *back =
        keymap_binding_for(&browser->keymap, browser_scopes(browser), "back", 0);
    if (back && can_go_back(browser, view))
        add_labelled(bar, browser, back->chord, "back", false);
    else
        add_actions(bar, browser, back || view == VIEW_LIST ? "quit" : "close");
}

static struct bar bar_with(struct browser *browser, bool offers_more)
{
    enum view_id view = panes_top(&browser->panes);
    struct bar bar = {.is_5250 = browser->prefers[PREFER_5250_LEGEND]};
    bar.gap = bar.is_5250 ? 3 : 2;
    if (browser->tutorial && !view_is_overlay(view))
        add_actions(&bar, browser, "hint skip");
    add_cancel(&bar, browser);
    bar.steps = bar.is_5250 ? SIZE_MAX : bar.entries.count + STEP_LIMIT;
    if (browser->panes.is_zoomed)
        add_actions(&bar, browser, "zoom copy");
    else if (bar.is_5250 && view != VIEW_INQUIRY)
        add_function_keys(&bar, browser);
    else
        add_next_steps(&bar, browser, view);
    add_actions(&bar, browser, browser->panes.is_zoomed ? "" : views[view]->bar);
    size_t count = bar.entries.count;
    add_actions(&bar, browser, offers_more || bar.is_5250 ? "more-keys" : "");
    if (!bar.is_5250) {
        add_actions(&bar, browser, "help");
        add_way_out(&bar, browser, view);
    }
    bar.fixed = bar.entries.count - count;
    return bar;
}

static size_t entry_width(const struct bar *bar, size_t index)
{
    const struct entry *entry = &bar->entries.items[index];
    return safe_width(entry->chord) + 1 + entry->label.length + bar->gap;
}

static void draw_entry(struct pen *pen, const struct bar *bar, size_t index)
{
    pen_text(pen, bar->entries.items[index].chord, STYLE_ACCENT);
    pen_string(pen, bar->is_5250 ? "=" : " ", STYLE_PLAIN);
    pen_text(pen, bar->entries.items[index].label, STYLE_PLAIN);
    pen_blanks(pen, bar->gap);
}

/* Returns the first entry that there was no room for. An area without width only measures. */
static size_t lay_out(const struct bar *bar, size_t start, struct area area, size_t width)
{
    size_t free_count = bar->entries.count - bar->fixed;
    size_t end = start == 0 ? size_min(bar->steps, free_count) : free_count;
    for (size_t row = 0; row < area.height; row++) {
        size_t used = 0;
        struct pen pen = pen_on(area, row);
        pen_blanks(&pen, 1);
        for (size_t i = free_count; row + 1 == area.height && i < bar->entries.count; i++)
            used += entry_width(bar, i);
        for (; start < end && (used += entry_width(bar, start)) < width + bar->gap - 1; start++)
            draw_entry(&pen, bar, start);
        for (size_t i = free_count; row + 1 == area.height && i < bar->entries.count; i++)
            draw_entry(&pen, bar, i);
    }
    return start < free_count ? start : 0;
}

static struct bar bar_of(struct browser *browser)
{
    struct bar bar = bar_with(browser, false);
    if (lay_out(&bar, 0, (struct area){.height = keybar_height(browser)}, browser->screen.width) ==
        0)
        return bar;
    ARRAY_FREE(&bar.entries);
    return bar_with(browser, true);
}

void keybar_draw(struct browser *browser, struct area area)
{
    struct bar bar = bar_of(browser);
    if (browser->bar_start >= bar.entries.count - bar.fixed)
        browser->bar_start = 0;
    lay_out(&bar, browser->bar_start, area, area.width);
    ARRAY_FREE(&bar.entries);
}

void keybar_turn(struct browser *browser)
{
    struct bar bar = bar_of(browser);
    browser->bar_start =
        lay_out(&bar, browser->bar_start, (struct area){.height = keybar_height(browser)},
                browser->screen.width);
    ARRAY_FREE(&bar.entries);
}
