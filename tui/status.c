#include "tui/status.h"

#include "core/field/each.h"
#include "core/text/safe.h"
#include "tui/listing.h"
#include "tui/task.h"

enum { ITEM_LIMIT = 8, GAP = 2, GAUGE_WIDTH = 8, NAME_WIDTH_KEPT = 14 };

/* The right-hand side, from its right end. */
struct items {
    struct {
        struct text text;
        enum style style;
    } items[ITEM_LIMIT];
    size_t count, width;
    size_t room;
};

static void add_item(struct items *items, struct text text, enum style style)
{
    size_t width = safe_width(text) + GAP;
    if (items->count == ITEM_LIMIT || items->width + width > items->room)
        return;
    items->items[items->count].text = text;
    items->items[items->count++].style = style;
    items->width += width;
}

static struct text position(struct browser *browser)
{
    const struct message_list *list = browser->list;
    size_t count = message_list_count(list);
    struct text text =
        arena_format(&browser->scratch, "%zu/%zu%s", size_min(message_list_cursor(list) + 1, count),
                     count, message_list_work(list) ? "+" : "");
    if (message_list_filter(list).length == 0 || message_list_has_occurrences(list))
        return text;
    return arena_format(&browser->scratch, "%s of %zu", text.at, message_list_all(list)->count);
}

static void add_progress(struct items *items, struct browser *browser)
{
    const struct task *task = task_in_progress(browser);
    if (!task)
        return;
    const struct job *job = task_job(task, browser);
    struct arena *arena = &browser->scratch;
    size_t start = arena->draft.length;
    bool is_following = listing_is_following(browser) && job == message_list_work(browser->list);
    buffer_format(&arena->draft, "%s%s", is_following ? "following" : task->doing,
                  job->progress.fraction < 0 ? "" : " ");
    for (size_t i = 0; job->progress.fraction >= 0 && i < GAUGE_WIDTH; i++)
        buffer_add_text(&arena->draft,
                        theme_symbol((double)i + 0.5 < job->progress.fraction * GAUGE_WIDTH
                                         ? SYMBOL_FULL
                                         : SYMBOL_EMPTY));
    add_item(items, arena_finish(arena, start), STYLE_ACCENT);
}

static void add_count(struct items *items, struct browser *browser, size_t count, const char *word,
                      enum style style)
{
    if (count > 0)
        add_item(items, arena_format(&browser->scratch, "%zu %s", count, word), style);
}

static struct items right_side(struct browser *browser, const struct current_message *current,
                               size_t room)
{
    struct items items = {.room = room};
    add_item(&items, position(browser), STYLE_STRONG);
    add_progress(&items, browser);
    add_count(&items, browser, browser->changes.message_count, "changed", STYLE_WARNING);
    add_count(&items, browser, browser->damage.found.count, "damaged", STYLE_PROBLEM);
    add_count(&items, browser, message_list_marks(browser->list)->count, "marked", STYLE_ACCENT);
    add_count(&items, browser, finder_count(&browser->search.finder, browser->list), "found",
              STYLE_ACCENT);
    bool has_room = browser->panes.overlay_count == 0 &&
                    (message_list_filter(browser->list).length == 0 || room > 100);
    if (current && (has_room || current->options.ccsid))
        add_item(&items,
                 arena_format(&browser->scratch, "CCSID %d%s",
                              (int)current->message.body.label.ccsid,
                              current->options.ccsid ? " (set)" : ""),
                 current->options.ccsid ? STYLE_WARNING : STYLE_FAINT);
    return items;
}

static void draw_choice(struct pen *pen, const char *word, struct text text)
{
    if (text.length == 0)
        return;
    pen_format(pen, STYLE_FAINT, "  %s ", word);
    pen_text(pen, text, STYLE_ACCENT);
}

static void draw_left_side(struct pen *pen, struct browser *browser, size_t input, bool is_detected)
{
    const struct message_list *list = browser->list;
    const struct capture *capture = message_list_query(list)->capture;
    const char *path = capture_input_count(capture) > 0 ? capture_input_name(capture, input) : "";
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    pen_string(pen, strcmp(path, "-") == 0 ? "standard input" : name, STYLE_STRONG);
    if (capture_file_count(capture) > 1)
        pen_format(pen, STYLE_FAINT, " (file %zu of %zu)", capture_file_index(capture, input) + 1,
                   capture_file_count(capture));
    draw_choice(pen, "only", message_list_base_filter(list));
    if (browser->options.each)
        draw_choice(pen, "each", browser->options.each->name.spelling);
    bool has_changes = browser->changes.message_count > 0;
    draw_choice(pen, has_changes ? "where original" : "where", message_list_filter(list));
    draw_choice(pen, has_changes ? "by original" : "by", message_list_order(list));
    const struct file_info *info = is_detected ? capture_input_info(capture, input) : NULL;
    if (!info || !info->queue[0] || pen_room(pen) < NAME_WIDTH_KEPT)
        return;
    pen_format(pen, STYLE_PLAIN, "  %s", info->queue);
    if (info->queue_manager[0] && pen_room(pen) >= strlen(" on ") + strlen(info->queue_manager))
        pen_format(pen, STYLE_PLAIN, " on %s", info->queue_manager);
}

void status_draw(struct browser *browser, struct area area)
{
    struct pen pen = pen_on(area, 0);
    size_t width = pen.width;
    pen_blanks(&pen, 1);
    if (!message_list_query(browser->list)->capture) {
        pen_string(&pen, "mqpeek", STYLE_STRONG);
        return;
    }
    const struct current_message *current = browser_current(browser);
    struct items items = right_side(browser, current, size_less(width, NAME_WIDTH_KEPT));
    pen.width = size_less(width, items.width + 1);
    draw_left_side(&pen, browser, current ? current->ref.input : 0, current != NULL);
    pen_finish(&pen);
    pen.width = width;
    while (items.count-- > 0) {
        pen_blanks(&pen, GAP);
        pen_text(&pen, items.items[items.count].text, items.items[items.count].style);
    }
}
