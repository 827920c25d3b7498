/* PCF, a parameter a line. */
#include "core/body/view.h"
#include "core/message/pcf_body.h"

static bool suits(struct message *message)
{
    return pcf_body_is_present(message);
}

static void add_nodes(struct outline *outline)
{
    struct pcf_reader reader = pcf_body_open(outline->message);
    pcf_outline(outline, &reader);
}

static void render(struct message *message, struct rendering *out)
{
    rendering_add_nodes(out, message, add_nodes);
}

static void examine(struct message *message)
{
    struct pcf_reader reader = pcf_body_open(message);
    pcf_examine(&reader);
}

const struct body_view view_pcf = {
    .name = "pcf",
    .title = "PCF",
    .suits = suits,
    .render = render,
    .outline = add_nodes,
    .examine = examine,
};
