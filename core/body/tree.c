#include "core/body/tree.h"

#include "core/body/body.h"
#include "core/message/wire.h"

static void add_wire_fact(struct outline *outline, const struct wire_fact_info *fact,
                          struct value value)
{
    const struct constant *constant =
        fact->groups ? constant_find(fact->groups, value.integer) : NULL;
    outline_add(outline,
                (struct node){
                    .name = text_of(fact->name),
                    .value = value_as_text(value, &outline->message->arena),
                    .meaning = text_of(constant ? constant_name(constant, outline->naming) : NULL),
                    .reference = outline_format(outline, "Wire.%s", fact->name),
                });
}

static void add_wire(struct outline *outline, const struct value *wire)
{
    struct arena *arena = &outline->message->arena;
    struct text call = value_as_text(wire[WIRE_CALL], arena);
    struct text queue = value_as_text(wire[WIRE_QUEUE], arena);
    outline_open(outline, (struct node){
                              .kind = NODE_PART,
                              .name = TEXT("Wire"),
                              .meaning = outline_format(outline, "%.*s %.*s", TEXT_ARGS(call),
                                                        TEXT_ARGS(queue)),
                          });
    for (size_t i = 0; i < WIRE_FACT_COUNT; i++)
        if (wire[i].type != TYPE_NULL)
            add_wire_fact(outline, &wire_facts[i], wire[i]);
    outline_close(outline);
}

static void add_outside_properties(struct outline *outline, size_t count)
{
    outline_open(outline, (struct node){
                              .kind = NODE_PART,
                              .name = TEXT("Properties"),
                              .meaning = outline_format(outline, "%zu, outside the data", count),
                          });
    outline_properties(outline, 0, count, 0);
    outline_close(outline);
}

static void add_problem(struct outline *outline, const struct problem *problem)
{
    size_t length = outline->message->data.length;
    bool is_advice = problem->rule.is_advice;
    outline_add(outline, (struct node){
                             .kind = is_advice ? NODE_NOTE : NODE_PROBLEM,
                             .name = is_advice ? TEXT("Advice") : TEXT("Problem"),
                             .value = outline_format(outline, "at offset %zu: %.*s",
                                                     problem->offset, TEXT_ARGS(problem->message)),
                             .range = data_range(problem->offset, problem->offset < length),
                         });
}

static void add_note(struct outline *outline, const char *name, struct text text)
{
    if (text.length > 0)
        outline_add(outline,
                    (struct node){.kind = NODE_NOTE, .name = text_of(name), .value = text});
}

static void add_unknown(struct outline *outline)
{
    const struct message *message = outline->message;
    size_t total = 0;
    bool has_defaults = false;
    ARRAY_EACH (range, &message->unknown) {
        total += range->length;
        has_defaults |= range->in_mqmd && !bytes_all_equal(message_bytes(message, *range), 0);
    }
    const char *fate = has_defaults
                           ? "not in the file; MQMD fields show their defaults, the rest 00"
                           : "masked in the file, read as 00";
    outline_open(outline, (struct node){
                              .kind = NODE_NOTE,
                              .name = TEXT("Unknown"),
                              .value = outline_format(
                                  outline, "%s %s", outline_count(outline, total, "byte").at, fate),
                              .range = message->unknown.items[0],
                          });
    ARRAY_EACH (range, &message->unknown)
        outline_add(outline, (struct node){
                                 .name = outline_format(outline, "%s %zu",
                                                        range->in_mqmd ? "MQMD offset" : "Offset",
                                                        range->offset),
                                 .meaning = outline_count(outline, range->length, "byte"),
                                 .range = *range,
                             });
    outline_close(outline);
}

/* What the reader should know about how the message was read. */
static void add_notes(struct outline *outline)
{
    struct message *message = outline->message;
    const struct body *body = &message->body;
    const struct body_view *view = body_best_view(message);
    if (!message->options->ccsid)
        add_note(outline, "Guess", text_of(body->guess));
    /* For a string, advice has said so. */
    if (!body->page && !body_is_string(message) && body->bytes.length > 0 &&
        body->label.ccsid > 0 && body->label.ccsid != CCSID_BINARY)
        add_note(outline, "No text",
                 outline_format(outline, "CCSID %d cannot be converted here; try --ccsid",
                                (int)body->label.ccsid));
    if (view->flaw)
        add_note(outline, outline_format(outline, "Bad %s", view->title).at, view->flaw(message));
    add_note(outline, "Inexact", text_of(message->inexact));
    if (message->unknown.count > 0)
        add_unknown(outline);
}

void tree_build(struct outline *outline, struct message *message, enum naming naming)
{
    outline_start(outline, message, naming);
    body_advise(message);
    if (message->wire)
        add_wire(outline, message->wire);
    if (message_has_mqmd(message))
        outline_part(outline, &message->descriptor);
    if (message->outside_property_count > 0)
        add_outside_properties(outline, message->outside_property_count);
    ARRAY_EACH (header, &message->headers)
        outline_part(outline, header);
    body_outline(outline);
    ARRAY_EACH (problem, &message->problems)
        add_problem(outline, problem);
    ARRAY_EACH (advice, &message->advice)
        add_problem(outline, advice);
    add_notes(outline);
}
