/* The two views that need no format: text as it is, and bytes. */
#include "core/body/content.h"
#include "core/body/view.h"
#include "core/text/utf8.h"

static bool has_page(struct message *message)
{
    return body_content(message, 1)->page != NULL;
}

/* With no control but white space; its last character may be cut by the end of the opening. */
static bool is_plainly_text(struct text text)
{
    for (size_t at = 0; at < text.length; at = view_skip_space(text, at)) {
        struct character character = utf8_at(text, at);
        at += character.length;
        if (character.code < ' ' || (character.code >= 0x7F && character.code < 0xA0) ||
            (character.code == REPLACEMENT_CHARACTER && at < text.length))
            return false;
    }
    return true;
}

/* Any few bytes pass for accented letters, so a good part must be ASCII once decoded. */
static bool is_text(struct message *message)
{
    if (body_is_string(message))
        return true;
    struct text opening = body_opening(message);
    if (!is_plainly_text(opening))
        return false;
    size_t ascii = 0;
    for (size_t i = 0; i < opening.length; i++)
        ascii += (uint8_t)opening.at[i] < 0x80;
    return !codepage_is_single_byte(body_content(message, 1)->page) ||
           4 * ascii >= 3 * utf8_count(opening);
}

static void render_text(struct message *message, struct styled_text *out)
{
    buffer_add_text(&out->text, body_text(message, NULL));
}

static bool detect_any(struct message *message)
{
    (void)message;
    return true;
}

const struct body_view view_text = {
    .name = "text",
    .title = "text",
    .detect = has_page,
    .render = render_text,
    .is_apt = is_text,
};

const struct body_view view_hex = {.name = "hex", .title = "binary", .detect = detect_any};
