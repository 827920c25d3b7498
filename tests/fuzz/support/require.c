#include "tests/fuzz/support/require.h"

#include "core/base/hex.h"
#include "core/text/utf8.h"

#include <locale.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *locale;
    if (!locale)
        locale = setlocale(LC_CTYPE, "C.UTF-8");
    fuzz((struct bytes){data, size});
    return 0;
}

void memory_exhausted(void)
{
    abort();
}

void require_failed(const char *file, int line, const char *promise)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

/* The checks of output tell the fuzzer nothing about the parsers, and tracing them is slow. */
#define UNTRACED __attribute__((no_sanitize("coverage")))

UNTRACED static bool is_dangerous(uint32_t code)
{
    return (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code <= 0x9F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

UNTRACED void require_safe(struct buffer *out)
{
    const char *text = buffer_string(out);
    for (size_t at = 0; at < out->length;) {
        if ((text[at] >= ' ' && text[at] <= '~') || (text[at] == '\r' && text[at + 1] == '\n')) {
            at++;
            continue;
        }
        struct character character = utf8_at(buffer_text(out), at);
        REQUIRE(character.valid && !is_dangerous(character.code));
        at += character.length;
    }
    out->length = 0;
}

/* RFC 8259, without white space. Each of these returns what follows the thing it is named for. */
UNTRACED static const char *after_digits(const char *at)
{
    REQUIRE(ascii_is_digit(*at));
    return at + strspn(at, "0123456789");
}

UNTRACED static const char *after_number(const char *at)
{
    at += *at == '-';
    at = *at == '0' ? at + 1 : after_digits(at);
    if (*at == '.')
        at = after_digits(at + 1);
    if (*at == 'e' || *at == 'E')
        at = after_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    return at;
}

UNTRACED static const char *after_string(const char *at)
{
    REQUIRE(*at == '"');
    for (at++; *at != '"'; at++) {
        REQUIRE((uint8_t)*at >= ' ');
        if (*at != '\\')
            continue;
        at++;
        REQUIRE(*at && strchr("\"\\/bfnrtu", *at));
        for (size_t i = 1; *at == 'u' && i <= 4; i++)
            REQUIRE(hex_digit(at[i]) >= 0);
    }
    return at + 1;
}

UNTRACED static const char *after_value(const char *at)
{
    static const char *const words[] = {"true", "false", "null"};
    if (*at == '"')
        return after_string(at);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (*at == words[i][0] && strncmp(at, words[i], strlen(words[i])) == 0)
            return at + strlen(words[i]);
    if (*at != '{' && *at != '[')
        return after_number(at);
    char closer = *at == '{' ? '}' : ']';
    if (at[1] == closer)
        return at + 2;
    do {
        if (closer == '}') {
            at = after_string(at + 1);
            REQUIRE(*at == ':');
        }
        at = after_value(at + 1);
    } while (*at == ',');
    REQUIRE(*at == closer);
    return at + 1;
}

void require_json_line(struct buffer *out)
{
    const char *line = buffer_string(out);
    REQUIRE(line[0] == '{');
    REQUIRE(strcmp(after_value(line), "\n") == 0);
    require_safe(out);
}

struct bytes tight_copy(struct bytes bytes)
{
    uint8_t *copy = memory_resize(NULL, bytes.length, 1);
    if (bytes.length > 0)
        memcpy(copy, bytes.at, bytes.length);
    return (struct bytes){copy, bytes.length};
}

void tight_free(struct bytes copy)
{
    free((void *)copy.at);
}

struct text input_take(struct bytes *input, char separator)
{
    struct text rest = text_from_bytes(*input);
    struct text taken = text_take(&rest, separator);
    *input = text_bytes(rest);
    return taken;
}
