/* Names to redact that match nothing: a misspelt one would leave its value in the export. */
#include "core/export/redaction_plan.h"
#include "core/property/lookup.h"
#include "core/text/spelling.h"

static bool is_unmatched(struct hidden_property *hidden)
{
    return !hidden->is_twin && !atomic_load(&hidden->was_found);
}

bool redaction_is_in_doubt(const struct redaction *redaction)
{
    for (size_t i = 0; redaction && i < redaction->properties.count; i++)
        if (is_unmatched(&redaction->properties.items[i]))
            return true;
    return false;
}

/* Like the property or a group that holds it, in whatever folder. A wildcard is like its start. */
static bool is_like(const struct hidden_property *hidden, const struct property *property)
{
    struct text word = name_last(hidden->name);
    struct text rest = property->name;
    if (property->kind != PROPERTY_PAIR && text_char(hidden->name, hidden->name.length - 1) != '.')
        text_take(&rest, '.');
    while (rest.length > 0) {
        struct text part = text_take(&rest, '.');
        if (spelling_slips(word, hidden->is_wildcard ? text_slice(part, 0, word.length + 1)
                                                     : part) != SIZE_MAX)
            return true;
    }
    return false;
}

/* What is worked out, as a length, is nobody's secret. */
static bool is_stored(const struct name *name)
{
    return !text_starts_with(name->spelling, TEXT("Message.")) &&
           !text_is(name->spelling, "Body.Length");
}

/* The name of something in the message that is like the hidden name, and not hidden; or empty. */
static struct text lookalike_in(const struct redaction *redaction,
                                const struct hidden_property *hidden, struct message *message)
{
    ARRAY_EACH (property, &message->properties)
        if (is_like(hidden, property) && !redaction_hides_property(redaction, property))
            return property_returned_name(property);
    ARRAY_EACH (guess, &hidden->guesses)
        if (is_stored(&guess->name) &&
            redaction_value(redaction, &guess->name, message).type != TYPE_NULL)
            return guess->name.spelling;
    return TEXT("");
}

static void observe(const struct redaction *redaction, struct hidden_property *hidden,
                    struct message *message)
{
    message_read_tails(message);
    ARRAY_EACH (property, &message->properties) {
        if (hidden_stands_for(hidden, property->name, property->kind == PROPERTY_PAIR)) {
            atomic_store(&hidden->was_found, true);
            return;
        }
    }
    struct text name =
        atomic_load(&hidden->lookalike) ? TEXT("") : lookalike_in(redaction, hidden, message);
    if (name.length > 0)
        free(atomic_exchange(&hidden->lookalike,
                             memory_copy_string(arena_copy(&message->arena, name).at)));
}

void redaction_observe(struct redaction *redaction, struct message *message)
{
    for (size_t i = 0; redaction && i < redaction->properties.count; i++)
        if (is_unmatched(&redaction->properties.items[i]))
            observe(redaction, &redaction->properties.items[i], message);
}

static void add_absence(struct buffer *out, const struct hidden_property *hidden)
{
    buffer_format(out, "no message has a property %.*s%s to redact", TEXT_ARGS(hidden->name),
                  hidden->is_wildcard ? "%" : "");
}

void redaction_add_doubts(const struct redaction *redaction, struct buffer *out)
{
    for (size_t i = 0; redaction && i < redaction->properties.count; i++) {
        struct hidden_property *hidden = &redaction->properties.items[i];
        if (!is_unmatched(hidden) || !atomic_load(&hidden->lookalike))
            continue;
        add_absence(out, hidden);
        buffer_add_string(out, "; did you mean ");
        name_add_quoted(out, text_of(atomic_load(&hidden->lookalike)));
        buffer_add_string(out, "?\n");
    }
}

void redaction_add_notes(const struct redaction *redaction, struct buffer *out)
{
    for (size_t i = 0; redaction && i < redaction->properties.count; i++) {
        if (is_unmatched(&redaction->properties.items[i])) {
            add_absence(out, &redaction->properties.items[i]);
            buffer_add_byte(out, '\n');
        }
    }
}
