/* Replacing the whole body. */
#include "core/body/body.h"
#include "core/base/byte_order_mark.h"
#include "core/base/file.h"
#include "core/edit/change/kinds.h"
#include "core/edit/setting.h"
#include "core/edit/splice.h"

struct new_body {
    struct bytes bytes;
    enum body_content content;
};

/* UTF-16 that began with a byte order mark gets one again. */
static void add_mark(const struct body *body, struct buffer *out)
{
    if (codepage_ccsid(body->page)->family == FAMILY_UTF16 && starts_with_utf16_mark(body->bytes))
        codepage_encode(body->page, text_from_bytes(UTF8_BYTE_ORDER_MARK), out);
}

static const char *replace_body(const void *settings, struct message *message,
                                struct edit_result *result)
{
    const struct new_body *new_body = settings;
    const struct body *body = &message->body;
    struct buffer *out = &message->arena.draft;
    struct bytes bytes = new_body->bytes;
    struct error error;
    (void)result;
    const char *fault = change_body_fault(message);
    if (fault)
        return fault;
    if (new_body->content == CONTENT_TEXT ||
        (new_body->content == CONTENT_FILE && body_is_string(message))) {
        struct text text =
            new_body->content == CONTENT_FILE ? file_text(bytes) : text_from_bytes(bytes);
        size_t start = out->length;
        if (!body->page)
            return "text cannot be written in the body's CCSID";
        add_mark(body, out);
        if (!setting_encode(body->page, "the body", text, out, &error))
            return change_refusal(message, &error);
        bytes = text_bytes(arena_finish(&message->arena, start));
    }
    splice_data(message, body->offset, message->data.length, bytes);
    return NULL;
}

void change_whole_body(struct change *change, struct bytes bytes, enum body_content content,
                       struct arena *arena)
{
    struct new_body *new_body = arena_new(arena, 1, sizeof *new_body);
    new_body->bytes = text_bytes(arena_copy(arena, text_from_bytes(bytes)));
    new_body->content =
        content == CONTENT_FILE && !setting_is_text(bytes) ? CONTENT_BYTES : content;
    change->edit = (struct edit){change_always_applies, replace_body, new_body};
}
