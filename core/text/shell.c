#include "core/text/shell.h"

#include "core/text/safe.h"

static bool is_plain_word(struct text word)
{
    for (size_t i = 0; i < word.length; i++) {
        char c = word.at[i];
        if (!ascii_is_alphanumeric(c) && !ascii_is_one_of(c, "._/@+-"))
            return false;
    }
    return word.length > 0;
}

void shell_add_word(struct buffer *out, struct text word)
{
    bool is_quoted = !is_plain_word(word);
    buffer_add_string(out, is_quoted ? " '" : " ");
    for (size_t quote; (quote = text_find_char(word, 0, '\'')) != NOT_FOUND;) {
        safe_add(out, text_slice(word, 0, quote));
        buffer_add_string(out, "'\\''");
        word = text_from(word, quote + 1);
    }
    safe_add(out, word);
    buffer_add(out, "'", is_quoted);
}

void shell_add_option(struct buffer *out, const char *name, const char *value)
{
    buffer_format(out, " --%s", name);
    if (value)
        shell_add_word(out, text_of(value));
}
