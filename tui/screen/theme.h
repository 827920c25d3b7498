/* How things look: styles on the terminal's own background, and symbols with ASCII stand-ins. */
#ifndef TUI_SCREEN_THEME_H
#define TUI_SCREEN_THEME_H

#include "core/base/text.h"

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_ACCENT, /* the focused pane's title, keys, and the inquiry's cursor */
    STYLE_NAME,
    STYLE_ATTRIBUTE,
    STYLE_STRING,
    STYLE_NUMBER,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_PROBLEM,
    STYLE_ESCAPE, /* a character that cannot be shown as itself */
    STYLE_HIT,
    STYLE_CURSOR,
    STYLE_RANGE, /* the bytes of the selected field */
    STYLE_BAR,
    STYLE_COUNT,
};

enum symbol {
    SYMBOL_RULE,
    SYMBOL_DIVIDER,
    SYMBOL_JUNCTION,
    SYMBOL_FOLDED,
    SYMBOL_UNFOLDED,
    SYMBOL_POINTER,
    SYMBOL_ELLIPSIS,
    SYMBOL_FULL,
    SYMBOL_EMPTY,
    SYMBOL_COUNT,
};

/* Colour and symbols are used only where the terminal and the locale have them too. */
void theme_set(bool wants_colour, bool wants_ascii);

bool theme_is_ascii(void);

/* The curses attributes. */
unsigned long theme_attributes(enum style style);

/* Each is one column wide. */
struct text theme_symbol(enum symbol symbol);

#endif
