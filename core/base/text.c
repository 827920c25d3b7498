#include "core/base/text.h"

#include <stdlib.h>

bool text_equal_any_case(struct text a, struct text b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (ascii_upper(a.at[i]) != ascii_upper(b.at[i]))
            return false;
    return true;
}

bool text_is_any_case(struct text text, const char *string)
{
    return text_equal_any_case(text, (struct text){string, strlen(string)});
}

bool text_starts_with_any_case(struct text text, struct text prefix)
{
    return text_equal_any_case(text_slice(text, 0, prefix.length), prefix);
}

bool text_is_among(struct text text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (text_is_any_case(text, words[i]))
            return true;
    return false;
}

struct text text_unquoted(struct text text)
{
    char quote = text_char(text, 0);
    bool is_quoted =
        (quote == '"' || quote == '\'') && text.length >= 2 && text_last(text) == quote;
    return is_quoted ? text_slice(text, 1, text.length - 2) : text;
}

struct text text_take(struct text *rest, char separator)
{
    struct text taken = text_before(*rest, separator);
    *rest = text_from(*rest, taken.length + 1);
    return taken;
}

struct text text_take_word(struct text *rest)
{
    size_t length = 0;
    while (length < rest->length && !ascii_is_space(text_char(*rest, length)))
        length++;
    struct text word = text_slice(*rest, 0, length);
    *rest = text_trimmed(text_from(*rest, length));
    return word;
}

struct text text_longest_run(struct text text, bool (*belongs)(int c))
{
    struct text longest = text_slice(text, 0, 0);
    for (size_t start = 0, end = 0; end < text.length; end++) {
        if (!belongs((uint8_t)text.at[end]))
            start = end + 1;
        else if (end + 1 - start > longest.length)
            longest = text_slice(text, start, end + 1 - start);
    }
    return longest;
}

bool text_to_integer(struct text text, int64_t *value)
{
    bool negative = text_char(text, 0) == '-';
    struct text digits = text_from(text, negative || text_char(text, 0) == '+');
    int64_t total = 0;
    for (size_t i = 0; i < digits.length; i++) {
        int digit = digits.at[i] - '0';
        if (!ascii_is_digit(digits.at[i]) || __builtin_mul_overflow(total, 10, &total) ||
            __builtin_add_overflow(total, negative ? -digit : digit, &total))
            return false;
    }
    *value = total;
    return digits.length > 0;
}

static int compare_texts(const void *a, const void *b)
{
    return bytes_compare(text_bytes(*(const struct text *)a), text_bytes(*(const struct text *)b));
}

size_t text_sort_unique(struct text *texts, size_t count)
{
    if (count == 0)
        return 0;
    qsort(texts, count, sizeof *texts, compare_texts);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (!text_equal(texts[i], texts[kept - 1]))
            texts[kept++] = texts[i];
    return kept;
}

struct text text_without_prefix(struct text text, const char *prefix)
{
    return text_starts_with_any_case(text, text_of(prefix)) ? text_from(text, strlen(prefix))
                                                            : text;
}
