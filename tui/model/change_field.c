#include "tui/model/change_field.h"

#include "core/body/body.h"

bool change_field_is_masked(const struct message *message, struct range range)
{
    ARRAY_EACH (secret, &message->secrets)
        if (!range.in_mqmd && secret->offset < range.offset + range.length &&
            range.offset < secret->offset + secret->original.length)
            return true;
    return message_masks(message, range);
}

/* The fields of the body that a name matches, and where the wanted one is among them. */
struct matches {
    struct name name;
    uint32_t *counts;
    struct range wanted;
    bool is_group;
    size_t count, position; /* the position is from 1, or 0 if it is not among them */
    struct text value;
};

/* The length of a group is not known yet, so it is recognised by its offset. */
static enum field_action count_match(struct field_walk *walk, struct field *field)
{
    struct matches *matches = walk->context;
    struct arena *arena = &walk->message->arena;
    if (!matches->name.matches(&matches->name, walk->message, field, matches->counts,
                               matches->is_group))
        return WALK_ON;
    matches->count++;
    if (field->range.offset == matches->wanted.offset &&
        (field->kind == FIELD_GROUP || field->range.length == matches->wanted.length)) {
        matches->position = matches->count;
        if (field->kind == FIELD_VALUE)
            matches->value = arena_copy(arena, value_as_text(field->value, arena));
    }
    return WALK_ON;
}

static struct matches find_matches(struct current_message *current, struct text spelling)
{
    struct message *message = &current->message;
    struct matches matches = {.wanted = current_node(current)->range,
                              .is_group =
                                  current_has_children(current, current_node_index(current))};
    struct error error;
    if (!name_parse_group(&matches.name, spelling, message->options, &message->arena, &error) ||
        !matches.name.matches)
        return matches;
    matches.counts = arena_new(&message->arena, matches.name.counter_count, sizeof *matches.counts);
    body_walk(&(struct field_walk){message, FIELD_VALUE, &matches, .enter = count_match});
    return matches;
}

/* A name that repeats gets a subscript, so that the other occurrences stay as they are. */
static bool find_in_body(struct current_message *current, struct change_field *found,
                         struct error *error)
{
    struct arena *arena = &current->message.arena;
    struct text spelling = current_node(current)->reference;
    struct matches matches = find_matches(current, spelling);
    if (matches.count > 1 && matches.position > 0) {
        spelling = arena_format(arena, "%.*s(%zu)", TEXT_ARGS(spelling), matches.position);
        matches = find_matches(current, spelling);
    }
    found->name = name_quoted(spelling, arena);
    found->value = matches.value;
    return (matches.count == 1 && matches.position == 1) ||
           FAIL(error, "This line is not one value of the body.");
}

static bool find_in_header(struct current_message *current, struct change_field *found,
                           struct error *error)
{
    const struct node *node = current_node(current);
    struct message *message = &current->message;
    struct name name;
    if (!name_parse(&name, node->reference, message->options, &message->arena, error))
        return false;
    const struct part *first = name.structure ? message_part(message, name.structure) : NULL;
    if (first && (first->range.in_mqmd != node->range.in_mqmd ||
                  node->range.offset >= first->range.offset + first->range.length))
        return FAIL(error, "Only the first %s can be changed.", first->name);
    struct value value = name_value(&name, message);
    found->value = value_as_text(value, &message->arena);
    if (text_starts_with(found->value, TEXT("hex:")) ||
        text_starts_with(found->value, TEXT("text:")))
        found->value = arena_format(&message->arena, "text:%.*s", TEXT_ARGS(found->value));
    return true;
}

static void find_property(struct current_message *current, struct change_field *found)
{
    const struct node *node = current_node(current);
    found->value = value_as_text(node->property->value, &current->message.arena);
    ARRAY_EACH (other, &current->outline.nodes)
        found->count += other != node && text_equal(other->reference, node->reference);
}

bool change_field_at_cursor(struct current_message *current, struct change_field *found,
                            struct error *error)
{
    const struct node *node = current_node(current);
    struct message *message = &current->message;
    *found = (struct change_field){name_quoted(node->reference, &message->arena), .count = 1};
    if (node->kind == NODE_BODY) {
        found->name = TEXT("Message.BodyCCSID");
        found->value = arena_format(&message->arena, "%d", (int)message->body.label.ccsid);
        return true;
    }
    if (node->reference.length == 0)
        return FAIL(error, "The cursor is not on a field.");
    if (node->property)
        find_property(current, found);
    else if (node->space == NAMESPACE_BODY && !node->field ? !find_in_body(current, found, error)
                                                           : !find_in_header(current, found, error))
        return false;
    /* The prompt would end the value at a NUL. */
    if (change_field_is_masked(message, node->range) || text_has_char(found->value, '\0'))
        found->value = TEXT("");
    return true;
}
