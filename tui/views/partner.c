/* The partner of the current message, where that is not in the list. */
#include "core/export/page.h"
#include "tui/browser.h"

struct state {
    struct buffer remark;
    struct styled_text styled;
    struct pager pager;
};

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_PARTNER];
    buffer_free(&state->remark);
    styled_text_free(&state->styled);
    *state = (struct state){0};
}

static void describe(struct buffer *out, struct message *message)
{
    const struct partners *partners = partners_of(message);
    buffer_format(out, "of message %lu", (unsigned long)message->number);
    if (partners->count > 1)
        buffer_format(out, ", the earliest of %lu", (unsigned long)partners->count);
    if (partners->has_delay)
        buffer_format(out, ", %.2f s %s", (double)llabs(partners->delay) / 1000,
                      partners->delay < 0 ? "earlier" : "later");
}

/* The current message must have a partner. */
static void open_partner(struct browser *browser, const char *argument)
{
    struct state *state = browser->states[VIEW_PARTNER];
    struct message *message = &browser_current(browser)->message;
    struct partner_place place =
        partner_state_find(&browser->partners, message_list_query(browser->list)->capture, message);
    struct message partner;
    (void)argument;
    reset(browser);
    message_init(&partner, &browser->options);
    capture_load(place.capture, &place.ref, &partner);
    page_add(&state->styled.text, &partner);
    message_free(&partner);
    describe(&state->remark, message);
    state->pager.styled = &state->styled;
    panes_show(&browser->panes, VIEW_PARTNER);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_PARTNER];
    buffer_add_string(&frame->title, "Partner");
    buffer_add_bytes(&frame->remark, buffer_bytes(&state->remark));
    area_take_columns(&frame->area, !browser->panes.is_zoomed);
    frame->extent = pager_draw(&state->pager, frame->area, NULL);
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_PARTNER];
    pager_move(&state->pager, motion);
}

static void value(struct browser *browser, struct buffer *out)
{
    const struct state *state = browser->states[VIEW_PARTNER];
    buffer_add_bytes(out, buffer_bytes(&state->styled.text));
}

const struct view view_partner = {
    .name = "partner",
    .bar = "diff copy",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .value = value,
    .open = open_partner,
    .reset = reset,
};
