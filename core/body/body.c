#include "core/body/body.h"

#include "core/body/layout/record.h"

struct body_cache {
    struct text text;
    bool exact;
};

bool body_is_string(const struct message *message)
{
    return text_is(message->body.label.format, "MQSTR");
}

struct text body_text(struct message *message, bool *exact)
{
    if (!message->body_cache) {
        struct body_cache *cache = arena_new(&message->arena, 1, sizeof *cache);
        if (message->body.page)
            cache->text = codepage_text(message->body.page, message->body.bytes, &message->arena,
                                        &cache->exact);
        message->body_cache = cache;
    }
    if (exact)
        *exact = message->body_cache->exact;
    return message->body_cache->text;
}

void rendering_free(struct rendering *rendering)
{
    buffer_free(&rendering->text);
    ARRAY_FREE(&rendering->runs);
}

static bool suits_text(struct message *message)
{
    return message->body.page && body_is_string(message);
}

static void render_text(struct message *message, struct rendering *out)
{
    buffer_add_text(&out->text, body_text(message, NULL));
}

static bool suits_hex(struct message *message)
{
    (void)message;
    return true;
}

static const struct body_view view_text = {"text", "as it is", suits_text, render_text};
static const struct body_view view_hex = {"hex", "as bytes", suits_hex, NULL};

const struct body_view *const body_views[] = {&view_text, &view_hex, NULL};

const struct body_view *body_best_view(struct message *message)
{
    const struct body_view *const *view = body_views;
    while (view[1] && !(*view)->suits(message))
        view++;
    return *view;
}

void body_outline(struct outline *outline)
{
    struct message *message = outline->message;
    const struct body *body = &message->body;
    outline_open(outline, (struct node){
                              .kind = NODE_BODY,
                              .name = TEXT("Body"),
                              .meaning = outline_format(outline, "%s, %zu bytes, CCSID %d",
                                                        body_best_view(message)->name,
                                                        body->bytes.length, (int)body->label.ccsid),
                              .range = data_range(body->offset, body->bytes.length),
                          });
    record_outline(outline);
    outline_close(outline);
}

void body_examine(struct message *message)
{
    message_read_tails(message);
}
