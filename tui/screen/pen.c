#include "tui/screen/pen.h"

#include <curses.h>

#include "core/text/safe.h"
#include "core/text/utf8.h"

/* How far past the last column a hit may end and still be shown as one. */
enum { HIT_OVERHANG = 256 };

static struct {
    bool is_placed;
    int row, column;
} cursor;

struct area area_take_rows(struct area *area, size_t count)
{
    struct area taken = *area;
    taken.height = size_min(count, area->height);
    area->top += taken.height;
    area->height -= taken.height;
    return taken;
}

struct area area_take_columns(struct area *area, size_t count)
{
    struct area taken = *area;
    taken.width = size_min(count, area->width);
    area->left += taken.width;
    area->width -= taken.width;
    return taken;
}

bool area_holds(struct area area, size_t row, size_t column)
{
    return row >= area.top && row - area.top < area.height && column >= area.left &&
           column - area.left < area.width;
}

void area_clear(struct area area)
{
    attrset(A_NORMAL);
    for (size_t row = area.top; row < area.top + area.height; row++)
        mvhline((int)row, (int)area.left, ' ', (int)area.width);
}

struct area screen_begin(void)
{
    erase();
    cursor.is_placed = false;
    return (struct area){0, 0, (size_t)LINES, (size_t)COLS};
}

void screen_place_cursor(size_t row, size_t column)
{
    cursor.is_placed = true;
    cursor.row = (int)row;
    cursor.column = (int)column;
}

/* A terminal that cannot hide its cursor gets it in the corner. */
void screen_finish(void)
{
    move(cursor.is_placed ? cursor.row : LINES - 1, cursor.is_placed ? cursor.column : COLS - 1);
    curs_set(cursor.is_placed);
    refresh();
}

void screen_forget(void)
{
    clearok(curscr, TRUE);
}

struct pen pen_on(struct area area, size_t row)
{
    return (struct pen){
        .row = area.top + row, .left = area.left, .width = row < area.height ? area.width : 0};
}

size_t pen_room(const struct pen *pen)
{
    return size_less(pen->scrolled + pen->width, pen->at);
}

static void put(struct pen *pen, struct text shown, size_t width, enum style style)
{
    if (pen->at >= pen->scrolled + (width == 0) && width <= pen_room(pen) && pen->width > 0) {
        bool is_cursor = pen->is_selected && style != STYLE_HIT;
        attrset((int)theme_attributes(is_cursor ? STYLE_CURSOR : style));
        mvaddnstr((int)pen->row, (int)(pen->left + pen->at - pen->scrolled), shown.at,
                  (int)shown.length);
    }
    pen->at += width;
}

size_t text_columns(struct text text, size_t limit)
{
    size_t columns = 0;
    text = text_slice(text, 0, (limit + 1) * UTF8_LONGEST);
    for (size_t at = 0; at < text.length && columns < limit;) {
        struct glyph glyph = safe_glyph(text, at);
        columns += glyph.width;
        at += glyph.length;
    }
    return size_min(columns, limit);
}

static struct text_hit next_hit(const struct pen *pen, struct text text, size_t from)
{
    struct text_hit hit;
    bool found = pen->searcher && searcher_find(pen->searcher, text, from, &hit);
    return found ? hit : (struct text_hit){NOT_FOUND, 0};
}

/* Writes at most `room` columns. Only the start of the text is looked at, however long it is. */
static void write_within(struct pen *pen, struct text text, size_t room, enum style style)
{
    size_t end = pen->at + room;
    if (pen_room(pen) == 0 && pen->width > 0 && text_trimmed(text_slice(text, 0, 2)).length > 0) {
        pen->at = pen->scrolled + pen->width - 1;
        put(pen, theme_symbol(SYMBOL_ELLIPSIS), 1, STYLE_FAINT);
        return;
    }
    text = text_slice(text, 0, room * UTF8_LONGEST + HIT_OVERHANG);
    bool is_cut = text_columns(text, room + 1) > room;
    struct text_hit hit = next_hit(pen, text, 0);
    for (size_t at = 0; at < text.length;) {
        struct glyph glyph = safe_glyph(text, at);
        if (pen->at + glyph.width + is_cut > end)
            break;
        if (at >= hit.offset + hit.length)
            hit = next_hit(pen, text, at);
        put(pen, (struct text){glyph.shown, glyph.shown_length}, glyph.width,
            at >= hit.offset ? STYLE_HIT
            : glyph.escaped  ? STYLE_ESCAPE
                             : style);
        at += glyph.length;
    }
    if (is_cut && pen->at < end)
        put(pen, theme_symbol(SYMBOL_ELLIPSIS), 1, STYLE_FAINT);
    if (is_cut)
        pen_move_to(pen, end);
}

void pen_text(struct pen *pen, struct text text, enum style style)
{
    write_within(pen, text, pen_room(pen), style);
}

void pen_string(struct pen *pen, const char *string, enum style style)
{
    pen_text(pen, text_of(string), style);
}

void pen_format(struct pen *pen, enum style style, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    pen_text(pen, buffer_text(&text), style);
    buffer_free(&text);
}

void pen_symbols(struct pen *pen, enum symbol symbol, size_t count, enum style style)
{
    for (; count > 0 && pen_room(pen) > 0; count--)
        put(pen, theme_symbol(symbol), 1, style);
}

void pen_blanks(struct pen *pen, size_t count)
{
    count = size_min(count, pen_room(pen));
    for (; count > 0 && pen->is_selected; count--)
        put(pen, TEXT(" "), 1, STYLE_PLAIN);
    pen->at += count;
}

void pen_move_to(struct pen *pen, size_t column)
{
    pen_blanks(pen, size_less(column, pen->at));
}

void pen_finish(struct pen *pen)
{
    pen_blanks(pen, pen_room(pen));
}

void pen_cell(struct pen *pen, struct text text, size_t width, enum style style)
{
    size_t end = pen->at + width;
    write_within(pen, text, size_min(width, pen_room(pen)), style);
    pen_move_to(pen, end);
}

void pen_cell_right(struct pen *pen, struct text text, size_t width, enum style style)
{
    size_t columns = text_columns(text, width);
    pen_blanks(pen, width - columns);
    pen_cell(pen, text, columns, style);
}

void pen_chart(struct pen *pen, struct text text, enum style style)
{
    for (size_t at = 0, length; at < text.length; at += length) {
        length = utf8_at(text, at).length;
        bool is_replaced = length > 1 && theme_is_ascii();
        pen_text(pen, is_replaced ? theme_symbol(SYMBOL_FULL) : text_slice(text, at, length),
                 style);
    }
}
