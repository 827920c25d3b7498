#include "core/capture/external_properties.h"

#include "core/property/name.h"
#include "core/property/synonym.h"
#include "core/text/utf8.h"

struct text external_property_text(struct message *message, struct bytes bytes)
{
    if (utf8_is_valid(bytes))
        return arena_copy(&message->arena, text_from_bytes(bytes));
    return codepage_text(codepage_of_family(&message->pages, false), bytes, &message->arena, NULL);
}

static struct text full_name(struct arena *arena, struct text name)
{
    const struct synonym *synonym = synonym_named(name);
    if (synonym && synonym->element)
        return text_of(synonym->element);
    if (text_has_char(name, '.'))
        return name;
    size_t start = arena->draft.length;
    buffer_add_text(&arena->draft, USER_PREFIX);
    buffer_add_text(&arena->draft, name);
    return arena_finish(arena, start);
}

void external_property_add(struct message *message, struct bytes name, struct value value)
{
    struct property property = {
        .name = full_name(&message->arena, external_property_text(message, name)),
        .value = value,
        .ccsid = CCSID_UTF8,
        .encoding = ENCODING_NORMAL,
    };
    ARRAY_PUSH(&message->properties, property);
}
