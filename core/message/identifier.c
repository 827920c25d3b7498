#include "core/message/identifier.h"

#include "core/text/utf8.h"

/* The ranges above ASCII that hold punctuation and symbols, not letters, digits or currency. */
static const struct {
    uint32_t first, last;
} symbols[] = {
    {0x0080, 0x00A1}, {0x00A6, 0x00A9}, {0x00AB, 0x00B4}, {0x00B6, 0x00B9},   {0x00BB, 0x00BF},
    {0x00D7, 0x00D7}, {0x00F7, 0x00F7}, {0x2000, 0x203E}, {0x2041, 0x2070},   {0x2190, 0x2BFF},
    {0x2E00, 0x3004}, {0x3008, 0x3020}, {0xE000, 0xF8FF}, {0xFFE8, 0x10FFFF},
};

static bool is_name_character(uint32_t code)
{
    if (code < 0x80)
        return ascii_is_alphanumeric((int)code) || code == '_' || code == '$' || code == '.';
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (code >= symbols[i].first && code <= symbols[i].last)
            return false;
    return true;
}

bool identifier_has_valid_characters(struct text name)
{
    for (size_t at = 0; at < name.length;) {
        if (ascii_is_letter(name.at[at])) {
            at++;
            continue;
        }
        struct character character = utf8_at(name, at);
        if (!character.valid || !is_name_character(character.code))
            return false;
        at += character.length;
    }
    return true;
}

bool identifier_has_leading_digit(struct text name)
{
    while (name.length > 0)
        if (ascii_is_digit(text_char(text_take(&name, '.'), 0)))
            return true;
    return false;
}
