#include "core/property/number.h"

#include "core/base/hex.h"

static bool read_hex(struct text digits, int64_t *number)
{
    if (digits.length == 0 || digits.length > 2 * sizeof(int32_t))
        return false;
    *number = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (hex_digit(digits.at[i]) < 0)
            return false;
        *number = *number * 16 + hex_digit(digits.at[i]);
    }
    return true;
}

bool number_read(struct text text, int64_t *number)
{
    struct text mark = text_slice(text, 0, 2);
    if (text_is_any_case(mark, "0x"))
        return read_hex(text_from(text, 2), number);
    if (text_is_any_case(mark, "X'") && text.length > 2 && text.at[text.length - 1] == '\'')
        return read_hex(text_slice(text, 2, text.length - 3), number);
    return text_to_integer(text, number);
}
