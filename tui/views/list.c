/* The messages, a row each. */
#include "tui/browser.h"
#include "tui/task.h"

/* The cursor, the user's mark, and a mark for a change, damage or a hit. */
enum { MARGIN = 3 };

static void draw_cell(struct pen *pen, const struct column *column, struct text text, bool is_last,
                      enum style style)
{
    bool has_other_year = column->style == COLUMN_SHORT_TIME && text.length > column->width;
    if (column->is_right_aligned)
        pen_cell_right(pen, text, column->width, style);
    else if (is_last || has_other_year)
        pen_text(pen, text, style);
    else
        pen_cell(pen, text, column->width, style);
    pen_blanks(pen, COLUMN_GAP);
}

static void draw_titles(struct browser *browser, struct pen pen)
{
    const struct columns *columns = &browser->table.columns;
    pen.scrolled = message_list_scroll(browser->list)->left;
    pen_blanks(&pen, MARGIN);
    ARRAY_EACH (column, &columns->list)
        draw_cell(&pen, column, column_title(columns, column, &browser->scratch),
                  column == ARRAY_LAST(&columns->list), STYLE_STRONG);
}

/* `mark` is as column_mark() gives it. */
static void draw_margin(struct pen *pen, const struct browser *browser, uint32_t number, char mark,
                        bool is_current)
{
    pen_string(pen, is_current ? ">" : " ", STYLE_ACCENT);
    pen_string(pen, number_set_has(message_list_marks(browser->list), number) ? "*" : " ",
               STYLE_ACCENT);
    if (pending_find(&browser->changes, number))
        pen_string(pen, "M", mark == '!' ? STYLE_PROBLEM : STYLE_WARNING);
    else if (mark == '!' || !number_set_has(&browser->search.finder.found, number))
        pen_text(pen, (struct text){&mark, 1}, mark == '!' ? STYLE_PROBLEM : STYLE_WARNING);
    else
        pen_string(pen, "/", STYLE_HIT);
}

/* The message under the cursor is decoded already, perhaps in a code page that the user chose. */
static const struct table_row *row_at(struct browser *browser, size_t index)
{
    struct table *table = &browser->table;
    if (index == message_list_cursor(browser->list)) {
        struct current_message *current = browser_current(browser);
        if (browser_shows_other_page(browser))
            return row_cache_make(&table->rows, &table->columns, &current->message);
        row_cache_offer(&table->rows, &table->columns, &current->ref, &current->message);
    }
    return row_cache_ask(&table->rows, &table->columns, message_list_query(browser->list),
                         message_list_ref(browser->list, index));
}

static void draw_row(struct browser *browser, struct pen pen, size_t index, bool has_focus)
{
    const struct message_list *list = browser->list;
    const struct columns *columns = &browser->table.columns;
    const struct message_ref *ref = message_list_ref(list, index);
    const struct table_row *row = row_at(browser, index);
    bool is_current = index == message_list_cursor(list);
    pen.scrolled = message_list_scroll(browser->list)->left;
    pen.is_selected = is_current && has_focus;
    draw_margin(&pen, browser, ref->number, (char)(row ? table_row_mark(row) : ' '), is_current);
    if (!row)
        pen_format(&pen, STYLE_FAINT, "reading message %lu...", (unsigned long)ref->number);
    pen.searcher = browser->search.searcher;
    for (size_t i = 0; row && i < columns->list.count; i++) {
        const struct column *column = &columns->list.items[i];
        enum style style = number_set_has(message_list_marks(list), ref->number) ? STYLE_ACCENT
                           : is_current                                          ? STYLE_STRONG
                           : column->style == COLUMN_EXCERPT                     ? STYLE_FAINT
                                                                                 : STYLE_PLAIN;
        draw_cell(&pen, column, table_cell(row, i), i + 1 == columns->list.count, style);
    }
    pen_finish(&pen);
}

static void draw_why_empty(struct browser *browser, struct area area)
{
    const struct message_list *list = browser->list;
    if (message_list_is_sorting(list))
        view_draw_empty(area, "Sorting... %s cancels.", browser_key(browser, "back"));
    else if (message_list_work(list))
        view_draw_empty(area, "%s",
                        message_list_all(list)->count > 0 ? "Nothing matches so far..."
                                                          : "Waiting for messages...");
    else if (message_list_filter(list).length == 0 && browser->options.each)
        view_draw_empty(
            area, "No message has an occurrence to list.\n%s\n%s lists the messages again.",
            message_list_why_empty(list, &browser->scratch).at, browser_key(browser, "back"));
    else if (message_list_filter(list).length > 0 && message_list_all(list)->count > 0)
        view_draw_empty(
            area,
            "None of the %zu messages matches the filter.\n%s\n%s changes it, and %s drops it.",
            message_list_all(list)->count, message_list_why_empty(list, &browser->scratch).at,
            browser_key(browser, "filter"), browser_key(browser, "back"));
    else if (message_list_values(list).length > 0)
        view_draw_empty(area,
                        "No message has a value from the file.\n%s changes or drops the file.",
                        browser_key(browser, "in"));
    else
        view_draw_empty(area, "There are no messages here%s.\n%.*s\n%s opens another file.",
                        message_list_base_filter(list).length > 0 ? " that the command line selects"
                                                                  : "",
                        TEXT_ARGS(buffer_text(&browser->log)), browser_key(browser, "open"));
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct message_list *list = browser->list;
    struct area area = frame->area;
    if (message_list_count(list) == 0) {
        draw_why_empty(browser, area);
        return;
    }
    struct area titles = area_take_rows(&area, area.height > 1);
    bool has_legend = browser->prefers[PREFER_5250_LEGEND] && frame->has_focus && area.height > 1;
    struct area rows = area_take_rows(&area, area.height - has_legend);
    struct extent extent =
        scroll_fit(message_list_scroll(list), rows.height, message_list_count(list));
    table_prepare(&browser->table, list, extent,
                  (struct table_basis){.width = size_less(area.width, MARGIN + 1),
                                       .generation = browser->generation,
                                       .is_local = browser->prefers[PREFER_LOCAL_TIMES]});
    draw_titles(browser, pen_on(titles, 0));
    for (size_t i = 0; i < extent.shown; i++)
        draw_row(browser, pen_on(rows, i), extent.first + i, frame->has_focus);
    row_cache_fetch(&browser->table.rows, &browser->table.columns, *message_list_query(list));
    struct pen pen = pen_on(area, 0);
    pen_cell_right(&pen, view_5250_position(extent), size_less(area.width, 1), STYLE_STRONG);
}

static void move(struct browser *browser, struct motion motion)
{
    message_list_move(browser->list, motion);
}

static void go_in(struct browser *browser)
{
    panes_show(&browser->panes, VIEW_TREE);
}

static void click(struct browser *browser, size_t row, size_t column)
{
    (void)column;
    if (row > 0 && scroll_click(message_list_scroll(browser->list), row - 1,
                                message_list_count(browser->list)))
        go_in(browser);
}

static void value(struct browser *browser, struct buffer *out)
{
    struct table *table = &browser->table;
    const struct table_row *row =
        row_cache_get(&table->rows, &table->columns, message_list_query(browser->list),
                      &browser_current(browser)->ref);
    for (size_t i = 0; i < table->columns.list.count; i++) {
        buffer_add_string(out, i > 0 ? "  " : "");
        buffer_add_text(out, table_cell(row, i));
    }
}

static const struct job *rows_job(const struct browser *browser)
{
    return &browser->table.rows.job;
}

static void poll_rows(struct browser *browser)
{
    row_cache_poll(&browser->table.rows);
}

static void stop_rows(struct browser *browser)
{
    row_cache_clear(&browser->table.rows);
}

const struct task task_rows = {.job = rows_job, .poll = poll_rows, .stop = stop_rows};

const struct action_group actions_list = {
    "The list",
    "list",
    (const struct action[]){
        {"enter", "open", "go into the message", .run = go_in, .needs_message = true},
        {0},
    },
};

const struct view view_list = {
    .name = "list",
    .bar = "enter summary filter search export inquire mark contrast sort fields times "
           "next-problem other-columns diff bytes each in match rules",
    .draw = draw,
    .move = move,
    .click = click,
    .value = value,
};
