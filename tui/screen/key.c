#include "tui/screen/key.h"

#include <curses.h>

#include "core/text/utf8.h"

enum { LAST_FUNCTION_KEY = 24 };

/* Where two names share a key, the first is shown. */
static const struct {
    const char *name;
    int key;
} names[] = {
    {"Enter", '\r'},
    {"Esc", KEY_ESCAPE},
    {"Escape", KEY_ESCAPE},
    {"Tab", '\t'},
    {"Space", ' '},
    {"Backspace", KEY_RUBOUT},
    {"S-Tab", KEY_IS_FUNCTION | KEY_BTAB},
    {"Up", KEY_IS_FUNCTION | KEY_UP},
    {"Down", KEY_IS_FUNCTION | KEY_DOWN},
    {"Left", KEY_IS_FUNCTION | KEY_LEFT},
    {"Right", KEY_IS_FUNCTION | KEY_RIGHT},
    {"PgUp", KEY_IS_FUNCTION | KEY_PPAGE},
    {"PageUp", KEY_IS_FUNCTION | KEY_PPAGE},
    {"PgDn", KEY_IS_FUNCTION | KEY_NPAGE},
    {"PageDown", KEY_IS_FUNCTION | KEY_NPAGE},
    {"Home", KEY_IS_FUNCTION | KEY_HOME},
    {"End", KEY_IS_FUNCTION | KEY_END},
    {"Insert", KEY_IS_FUNCTION | KEY_IC},
    {"Delete", KEY_IS_FUNCTION | KEY_DC},
};

/* Takes "C-" or "Ctrl-", say, off a name that has more after it. */
static bool take_modifier(struct text *name, const char *brief, const char *full)
{
    struct text rest = *name;
    struct text modifier = text_take(&rest, '-');
    if (rest.length == 0 ||
        !(text_is_any_case(modifier, brief) || text_is_any_case(modifier, full)))
        return false;
    *name = rest;
    return true;
}

static bool parse_plain(struct text name, int *key)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_is_any_case(name, names[i].name)) {
            *key = names[i].key;
            return true;
        }
    }
    int64_t number;
    if (ascii_upper(text_char(name, 0)) == 'F' && text_to_integer(text_from(name, 1), &number) &&
        number >= 1 && number <= LAST_FUNCTION_KEY) {
        *key = KEY_IS_FUNCTION | KEY_F((int)number);
        return true;
    }
    struct character character = utf8_at(name, 0);
    *key = (int)character.code;
    return character.valid && character.length == name.length && character.code > ' ';
}

bool key_parse(struct text name, int *key)
{
    bool has_meta = take_modifier(&name, "M", "Alt");
    bool has_control = take_modifier(&name, "C", "Ctrl");
    if (!parse_plain(name, key) || (has_control && !ascii_is_letter(*key)))
        return false;
    *key = (has_control ? KEY_CONTROL(*key) : *key) | (has_meta ? KEY_IS_META : 0);
    return true;
}

int key_function_number(int key)
{
    int number = key - (KEY_IS_FUNCTION | KEY_F0);
    return number >= 1 && number <= LAST_FUNCTION_KEY ? number : 0;
}

void key_format(struct buffer *out, int key)
{
    buffer_add_string(out, key & KEY_IS_META ? "M-" : "");
    key &= ~KEY_IS_META;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            buffer_add_string(out, names[i].name);
            return;
        }
    }
    if (key & KEY_IS_FUNCTION)
        buffer_format(out, key_function_number(key) ? "F%d" : "key %d",
                      (key & ~KEY_IS_FUNCTION) - KEY_F0);
    else if (key < ' ')
        buffer_format(out, "C-%c", key | 0x60);
    else
        utf8_add(out, (uint32_t)key);
}
