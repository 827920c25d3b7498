/* The body, in one of its views. */
#include "core/base/hex.h"
#include "core/body/content.h"
#include "tui/task.h"
#include "tui/views/hex_rows.h"

/* A job lays out the whole of a large body, in its own copy of the message. */
struct state {
    struct job job;
    ref_array refs;
    unsigned serial; /* of the current message, when the job started */
    const struct body_view *view;
    struct styled_text styled; /* the job's own, until it ends */
};

static void render(void *context, struct message *message, const struct result *result)
{
    struct state *state = context;
    (void)result;
    state->view->render(message, &state->styled);
}

static void start_rendering(struct browser *browser, struct current_message *current)
{
    struct state *state = browser->states[VIEW_BODY];
    struct query query = *message_list_query(browser->list);
    ARRAY_PUSH(&state->refs, current->ref);
    state->refs.items->occurrence = 0;
    state->serial = current->serial;
    state->view = current->body_view;
    query.refs = &state->refs;
    query.rows = ROWS_IGNORED;
    query.options = &current->options;
    job_start(&state->job, query, NULL, &(struct sink){state, .render = render});
}

static void stop_rendering(struct browser *browser)
{
    struct state *state = browser->states[VIEW_BODY];
    job_stop(&state->job);
    ARRAY_FREE(&state->refs);
    styled_text_free(&state->styled);
}

/* To stop the job would be to wait for it. If the user has moved on, its result is dropped. */
static void poll_rendering(struct browser *browser)
{
    struct state *state = browser->states[VIEW_BODY];
    struct current_message *current = &browser->current;
    if (!job_poll(&state->job, NULL))
        return;
    bool is_wanted = state->serial == current->serial && state->view == current->body_view &&
                     current->rendered == RENDERED_START;
    if (is_wanted && state->styled.text.length > 0)
        current_take_rendered(current, &state->styled);
    else if (is_wanted) /* The file could not be read again. */
        current_pager(current);
    stop_rendering(browser);
}

static const struct job *rendering_job(const struct browser *browser)
{
    return &((const struct state *)browser->states[VIEW_BODY])->job;
}

const struct task task_body = {
    .job = rendering_job, .poll = poll_rendering, .stop = stop_rendering};

/* The rest of a large body is laid out only when the user goes to it. */
static void draw_text(struct browser *browser, struct current_message *current, struct frame *frame)
{
    struct pager *pager = current_quick_pager(current);
    if (current->rendered == RENDERED_START && frame->has_focus) {
        if (current->changed) /* A job would read the original. */
            current_pager(current);
        else if (!job_is_running(rendering_job(browser)))
            start_rendering(browser, current);
    }
    area_take_columns(&frame->area, !browser->panes.is_zoomed);
    frame->extent = pager_draw(pager, frame->area, browser->search.searcher);
    if (current->rendered == RENDERED_ALL)
        return;
    frame->extent.total += body_content(&current->message, 1)->bytes.length;
    if (frame->has_focus)
        buffer_add_string(&frame->remark, "; reading the rest...");
}

static struct extent draw_hex(struct browser *browser, struct current_message *current,
                              struct area area)
{
    struct hex_rows rows = hex_rows_for(current, area.width, true);
    struct pager *pager = &current->pager;
    const struct node *node = current_node(current);
    size_t total = hex_rows_count(&rows);
    pager->height = area.height;
    pager->top = size_min(pager->top, size_less(total, area.height));
    hex_rows_draw(browser, &rows, area, pager->top,
                  (struct hex_marks){NOT_FOUND, current_position(current, node->range),
                                     node->kind == NODE_BODY ? 0 : node->range.length});
    return (struct extent){pager->top, size_min(area.height, total - pager->top), total};
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct current_message *current = browser_current(browser);
    const struct body *body = &current->message.body;
    buffer_add_string(&frame->title, "Body");
    buffer_format(&frame->remark, "%s, %zu bytes, CCSID %d", current->body_view->name,
                  body->bytes.length, (int)body->label.ccsid);
    if (body->bytes.length == 0)
        view_draw_empty(frame->area, "The body is empty.");
    else if (!current->body_view->render)
        frame->extent = draw_hex(browser, current, frame->area);
    else
        draw_text(browser, current, frame);
}

static void move(struct browser *browser, struct motion motion)
{
    struct current_message *current = browser_current(browser);
    if (!current)
        return;
    struct pager *pager = current_quick_pager(current);
    struct hex_rows rows = hex_rows_for(current, browser->panes.areas[VIEW_BODY].width, true);
    current->wants_end =
        current->rendered == RENDERED_START && motion.unit == TO_END && motion.count > 0;
    if (current->wants_end)
        return;
    if (current->body_view->render)
        pager_move(pager, motion);
    else
        pager->top = motion_apply(motion, pager->top, motion_rows(motion, pager->height),
                                  size_less(hex_rows_count(&rows), pager->height) + 1);
}

static void value(struct browser *browser, struct buffer *out)
{
    struct current_message *current = browser_current(browser);
    if (current->body_view->render)
        buffer_add_bytes(out, buffer_bytes(&current_pager(current)->styled->text));
    else
        hex_encode(out, current->message.body.bytes);
}

const struct view view_body = {
    .name = "body",
    .bar = "body-view ccsid search bytes next-pane edit-body layout copy zoom",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .value = value,
};
