/* SWIFT MT: each block on a line, and each field beneath its block. Only white space changes. */
#include "core/body/view.h"
#include "core/text/safe.h"

/* The length of a tag at `at`, as "{1:", "{108:" or ":32A:"; or 0. */
static size_t tag_length(struct text text, size_t at)
{
    enum { LONGEST = 3 };
    size_t length = 1;
    while (length <= LONGEST && (ascii_is_digit(text_char(text, at + length)) ||
                                 ascii_is_letter(text_char(text, at + length))))
        length++;
    return length > 1 && text_char(text, at + length) == ':' ? length + 1 : 0;
}

static bool suits(struct message *message)
{
    struct text opening = body_opening(message);
    return text_char(opening, 0) == '{' && ascii_is_digit(text_char(opening, 1)) &&
           text_char(opening, 2) == ':';
}

/* Adds a tag, a closing brace or a byte of a value, and returns its length. */
static size_t add_piece(struct rendering *out, struct text text, size_t at, bool starts_line)
{
    char c = text_char(text, at);
    size_t tag = c == '{' || (c == ':' && starts_line) ? tag_length(text, at) : 0;
    enum ink ink = tag > 0 ? INK_NAME : c == '}' ? INK_MARK : INK_PLAIN;
    rendering_add(out, ink, text_slice(text, at, size_max(tag, 1)));
    return size_max(tag, 1);
}

static void render(struct message *message, struct rendering *out)
{
    struct text text = body_text(message, NULL);
    size_t depth = 0;
    bool starts_line = true;
    for (size_t at = view_content_start(text); at < text.length;) {
        size_t line_end = safe_line_end(text, at);
        if (line_end > 0) {
            at += line_end;
            starts_line = true;
            continue;
        }
        char c = text.at[at];
        bool ends_text = c == '-' && text_char(text, at + 1) == '}';
        bool continues_field = starts_line && depth > 0 && c != ':' && c != '{' && c != '}';
        if (starts_line || c == '{')
            rendering_break(out, ends_text ? 0 : depth + continues_field, at);
        at += add_piece(out, text, at, starts_line);
        depth = size_less(depth + (c == '{'), c == '}');
        starts_line = false;
    }
}

const struct body_view view_swift = {
    .name = "swift", .title = "SWIFT MT", .suits = suits, .render = render};
