/* All the bytes of the message. Its cursor and the tree's follow each other. */
#include "core/base/hex.h"
#include "tui/model/byte_text.h"
#include "tui/views/hex_rows.h"

struct state {
    struct scroll scroll;
    size_t width;
};

static struct hex_rows rows_of(struct browser *browser)
{
    const struct state *state = browser->states[VIEW_BYTES];
    return hex_rows_for(browser_current(browser), state->width, false);
}

static void describe(struct frame *frame, struct current_message *current)
{
    const struct message *message = &current->message;
    size_t position = current->byte_cursor;
    bool is_in_mqmd = position < message->mqmd.length;
    buffer_add_string(&frame->title, "Bytes");
    buffer_format(&frame->remark, "%s offset %zu, CCSID %d",
                  !is_in_mqmd             ? "data"
                  : message->mqmd_rebuilt ? "rebuilt MQMD"
                                          : "MQMD",
                  position - (is_in_mqmd ? 0 : message->mqmd.length),
                  (int)codepage_ccsid(byte_text_page(current, position))->number);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_BYTES];
    struct current_message *current = browser_current(browser);
    struct range selected = current_node(current)->range;
    struct hex_marks marks = {frame->has_focus ? current->byte_cursor : NOT_FOUND,
                              current_position(current, selected), selected.length};
    state->width = frame->area.width;
    struct hex_rows rows = rows_of(browser);
    size_t row = hex_rows_row_of(&rows, current->byte_cursor);
    size_t last = frame->has_focus || selected.length == 0
                      ? row
                      : hex_rows_row_of(&rows, marks.selected + marks.length - 1);
    /* After a jump off the screen, the cursor goes near the top, so that its field is visible. */
    if (row != state->scroll.cursor &&
        (row < state->scroll.top || last >= state->scroll.top + frame->area.height))
        state->scroll.top = size_less(row, 1);
    state->scroll.cursor = row;
    frame->extent = scroll_fit(&state->scroll, frame->area.height, hex_rows_count(&rows));
    describe(frame, current);
    hex_rows_draw(browser, &rows, frame->area, frame->extent.first, marks);
    if (hex_rows_count(&rows) == 0)
        view_draw_empty(frame->area, "This message has no bytes.");
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_BYTES];
    struct current_message *current = browser_current(browser);
    if (!current)
        return;
    struct hex_rows rows = rows_of(browser);
    size_t position = current->byte_cursor;
    if (motion.unit == BY_COLUMN || motion.unit == BY_SCREEN_WIDTH || motion.unit == TO_END) {
        position = motion_apply(motion, position, motion.unit == TO_END ? rows.end : 1, rows.end);
    } else {
        state->scroll.cursor = hex_rows_row_of(&rows, position);
        size_t index = size_less(position, hex_rows_position(&rows, state->scroll.cursor, 0));
        scroll_move(&state->scroll, motion, hex_rows_count(&rows));
        position = hex_rows_position(&rows, state->scroll.cursor, index);
    }
    state->scroll.cursor = hex_rows_row_of(&rows, position);
    current_select_byte(current, position);
}

static void click(struct browser *browser, size_t row, size_t column)
{
    const struct state *state = browser->states[VIEW_BYTES];
    struct hex_rows rows = rows_of(browser);
    current_select_byte(
        browser_current(browser),
        hex_rows_position(&rows, state->scroll.top + row, hex_rows_index_at(&rows, column)));
}

static void value(struct browser *browser, struct buffer *out)
{
    const struct current_message *current = browser_current(browser);
    hex_encode(out, message_bytes(&current->message, current_node(current)->range));
}

const struct view view_bytes = {
    .name = "bytes",
    .bar = "explain search-hex ccsid bytes next-pane copy zoom",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .click = click,
    .value = value,
};
