#include "core/query/layout_list.h"

#include "core/query/selector/selector.h"

static const struct rule rule_undecided = {"layout-undecided", 0, false};

static bool selector_holds(const void *selector, struct message *message)
{
    enum selector_result result = selector_test(selector, message);
    if (result == SELECTOR_GAVE_UP)
        message_report(message, &rule_undecided, message->body.offset,
                       "a layout was not used, because its selector had too many combinations of "
                       "repeated fields to try");
    return result == SELECTOR_ACCEPTED;
}

static void release_selector(void *selector)
{
    selector_free(selector);
}

static bool set_selector(struct layout *layout, struct text text, struct error *error)
{
    struct selector_error fault;
    struct selector *selector = selector_compile(
        text, &(struct decode_options){.has_only_layout_names = true, .layout = layout}, &fault);
    if (!selector) {
        selector_error_show(&fault, text, error);
        return FAIL(error, "the selector for %.*s, %s", TEXT_ARGS(layout_name(layout)),
                    error->message);
    }
    layout_set_condition(layout,
                         (struct layout_condition){selector_holds, release_selector, selector});
    return true;
}

struct layout *layout_list_add(struct decode_options *options, const struct layout_request *request,
                               const char *when, struct error *error)
{
    struct layout *layout = layout_read(request, error);
    if (!layout || (when && !set_selector(layout, text_of(when), error)) ||
        !layout_append(layout, options->layout, error)) {
        layout_free(layout);
        return NULL;
    }
    options->layout = layout;
    return layout;
}
