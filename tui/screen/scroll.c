#include "tui/screen/scroll.h"

#include <stdint.h>

#include "core/base/memory.h"

enum { COLUMN_STEP = 8, SCREEN_STEP = 40, LEFT_LIMIT = 4096, HEIGHT_FOR_MARGIN = 5 };

size_t motion_rows(struct motion motion, size_t page)
{
    const size_t rows[] = {
        [BY_ROW] = 1,
        [BY_HALF_PAGE] = size_max(page / 2, 1),
        [BY_PAGE] = size_max(page, 1),
        [TO_END] = SIZE_MAX / 1024,
        [BY_SCREEN_WIDTH] = 0,
    };
    return rows[motion.unit] * (size_t)abs(motion.count);
}

size_t motion_apply(struct motion motion, size_t value, size_t distance, size_t limit)
{
    return size_min(motion.count < 0 ? size_less(value, distance) : value + distance,
                    size_less(limit, 1));
}

void scroll_move(struct scroll *scroll, struct motion motion, size_t total)
{
    size_t rows = motion_rows(motion, scroll->height);
    if (rows == 0)
        scroll->left = motion_apply(
            motion, scroll->left, motion.unit == BY_COLUMN ? COLUMN_STEP : SCREEN_STEP, LEFT_LIMIT);
    scroll->cursor = motion_apply(motion, scroll->cursor, rows, total);
    if (motion.unit != BY_ROW)
        scroll->top = motion_apply(motion, scroll->top, rows, total);
}

void scroll_slide(struct scroll *scroll, struct motion motion, size_t total)
{
    scroll->slides = true;
    scroll->cursor = scroll->top;
    scroll_move(scroll, motion, size_less(total, scroll->height) + 1);
    scroll->top = scroll->cursor;
}

bool scroll_click(struct scroll *scroll, size_t row, size_t total)
{
    bool was_there = scroll->top + row == scroll->cursor;
    if (scroll->top + row < total)
        scroll->cursor = scroll->top + row;
    return was_there;
}

struct extent scroll_fit(struct scroll *scroll, size_t height, size_t total)
{
    scroll->height = height;
    scroll->cursor = size_min(scroll->cursor, size_less(total, 1));
    size_t margin = height >= HEIGHT_FOR_MARGIN && !scroll->slides;
    scroll->top = size_min(scroll->top, size_less(scroll->cursor, margin));
    scroll->top =
        size_max(scroll->top, size_less(scroll->cursor + 1 + margin, size_max(height, 1)));
    scroll->top = size_min(scroll->top, size_less(total, size_max(height, 1)));
    return (struct extent){scroll->top, size_min(height, total - scroll->top), total};
}
