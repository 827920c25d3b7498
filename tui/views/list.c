/* The messages, a row each. */
#include "tui/browser.h"

/* The cursor, the user's mark, and a mark for damage or a hit. */
enum { MARGIN = 3 };

static void draw_cell(struct pen *pen, const struct column *column, struct text text, bool is_last,
                      enum style style)
{
    if (column->is_right_aligned)
        pen_cell_right(pen, text, column->width, style);
    else if (is_last)
        pen_text(pen, text, style);
    else
        pen_cell(pen, text, column->width, style);
    pen_blanks(pen, COLUMN_GAP);
}

static void draw_titles(struct browser *browser, struct pen pen)
{
    const struct columns *columns = &browser->table.columns;
    pen.scrolled = browser->catalog.scroll.left;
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
    pen_string(pen, number_set_has(&browser->catalog.marks, number) ? "*" : " ", STYLE_ACCENT);
    if (mark == '!' || !number_set_has(&browser->hunt.finder.found, number))
        pen_text(pen, (struct text){&mark, 1}, mark == '!' ? STYLE_PROBLEM : STYLE_WARNING);
    else
        pen_string(pen, "/", STYLE_HIT);
}

static void draw_row(struct browser *browser, struct pen pen, size_t index, bool has_focus)
{
    const struct catalog *catalog = &browser->catalog;
    const struct columns *columns = &browser->table.columns;
    const struct message_ref *ref = catalog_ref(catalog, index);
    const struct table_row *row =
        row_cache_ask(&browser->table.rows, columns, &catalog->query, ref);
    bool is_current = index == catalog->scroll.cursor;
    pen.scrolled = catalog->scroll.left;
    pen.is_selected = is_current && has_focus;
    draw_margin(&pen, browser, ref->number, (char)(row ? table_row_mark(row) : ' '), is_current);
    if (!row)
        pen_format(&pen, STYLE_FAINT, "reading message %lu...", (unsigned long)ref->number);
    pen.searcher = browser->hunt.searcher;
    for (size_t i = 0; row && i < columns->list.count; i++) {
        const struct column *column = &columns->list.items[i];
        enum style style = number_set_has(&catalog->marks, ref->number) ? STYLE_ACCENT
                           : is_current                                 ? STYLE_STRONG
                           : column->style == COLUMN_EXCERPT            ? STYLE_FAINT
                                                                        : STYLE_PLAIN;
        draw_cell(&pen, column, table_cell(row, i), i + 1 == columns->list.count, style);
    }
    pen_finish(&pen);
}

static void draw_why_empty(struct browser *browser, struct area area)
{
    const struct catalog *catalog = &browser->catalog;
    if (catalog_work(catalog))
        view_draw_empty(area, "%s",
                        catalog->all.refs.count > 0 ? "Nothing matches so far..."
                                                    : "Waiting for messages...");
    else if (catalog->filter.length > 0 && catalog->all.refs.count > 0)
        view_draw_empty(
            area,
            "None of the %zu messages matches the filter.\n%s\n%s changes it, and %s drops it.",
            catalog->all.refs.count, catalog_why_empty(catalog, &browser->scratch).at,
            browser_key(browser, "filter"), browser_key(browser, "back"));
    else
        view_draw_empty(area, "There are no messages here%s.\n%.*s\n%s opens another file.",
                        catalog->confines.text ? " that the command line selects" : "",
                        TEXT_ARGS(buffer_text(&browser->log)), browser_key(browser, "open"));
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct catalog *catalog = &browser->catalog;
    struct area area = frame->area;
    if (catalog_count(catalog) == 0) {
        draw_why_empty(browser, area);
        return;
    }
    struct area titles = area_take_rows(&area, area.height > 1);
    bool has_legend = browser->prefers[PREFER_5250_LEGEND] && frame->has_focus && area.height > 1;
    struct area rows = area_take_rows(&area, area.height - has_legend);
    struct extent extent = scroll_fit(&catalog->scroll, rows.height, catalog_count(catalog));
    table_prepare(&browser->table, catalog, extent,
                  (struct table_basis){.width = size_less(area.width, MARGIN + 1),
                                       .generation = browser->generation,
                                       .is_local = browser->prefers[PREFER_LOCAL_TIMES]});
    struct reading *reading = browser_reading(browser);
    if (reading->options.ccsid == browser->options.ccsid) /* else it is being read otherwise */
        row_cache_offer(&browser->table.rows, &browser->table.columns, &reading->ref,
                        &reading->message);
    draw_titles(browser, pen_on(titles, 0));
    for (size_t i = 0; i < extent.shown; i++)
        draw_row(browser, pen_on(rows, i), extent.first + i, frame->has_focus);
    row_cache_fetch(&browser->table.rows, &browser->table.columns, catalog->query);
    struct pen pen = pen_on(area, 0);
    pen_cell_right(&pen, view_5250_position(extent), size_less(area.width, 1), STYLE_STRONG);
}

static void move(struct browser *browser, struct motion motion)
{
    struct catalog *catalog = &browser->catalog;
    catalog->awaited = motion.unit == TO_END && motion.count > 0 ? CATALOG_LAST : 0;
    scroll_move(&catalog->scroll, motion, catalog_count(catalog));
}

static void go_in(struct browser *browser)
{
    panes_show(&browser->panes, VIEW_TREE);
}

static void click(struct browser *browser, size_t row, size_t column)
{
    (void)column;
    if (row > 0 &&
        scroll_click(&browser->catalog.scroll, row - 1, catalog_count(&browser->catalog)))
        go_in(browser);
}

static void value(struct browser *browser, struct buffer *out)
{
    struct table *table = &browser->table;
    const struct table_row *row = row_cache_get(
        &table->rows, &table->columns, &browser->catalog.query, &browser_reading(browser)->ref);
    for (size_t i = 0; i < table->columns.list.count; i++) {
        buffer_add_string(out, i > 0 ? "  " : "");
        buffer_add_text(out, table_cell(row, i));
    }
}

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
    .bar = "enter inquire summary filter search export bytes mark sort other-columns diff "
           "next-problem",
    .draw = draw,
    .move = move,
    .click = click,
    .value = value,
};
