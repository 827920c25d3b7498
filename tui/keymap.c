#include "tui/keymap.h"

#include "tui/screen/key.h"

bool chord_parse(struct text names, struct chord *chord)
{
    *chord = (struct chord){0};
    return key_parse(text_take(&names, ' '), &chord->first) &&
           (names.length == 0 || key_parse(names, &chord->second));
}

void chord_format(struct buffer *out, struct chord chord)
{
    key_format(out, chord.first);
    if (chord.second) {
        buffer_add_byte(out, ' ');
        key_format(out, chord.second);
    }
}

static bool overlap(struct chord a, struct chord b)
{
    return a.first == b.first && (!a.second || !b.second || a.second == b.second);
}

void keymap_unbind(struct keymap *keymap, const char *scope, struct chord chord)
{
    size_t kept = 0;
    ARRAY_EACH (binding, &keymap->bindings) {
        if (strcmp(binding->scope, scope) == 0 && overlap(binding->chord, chord))
            free(binding->command);
        else
            keymap->bindings.items[kept++] = *binding;
    }
    keymap->bindings.count = kept;
}

void keymap_bind(struct keymap *keymap, const char *scope, struct chord chord, struct text command)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, command);
    keymap_unbind(keymap, scope, chord);
    ARRAY_PUSH(&keymap->bindings,
               (struct binding){scope, chord, buffer_string(&copy), keymap->layer});
}

void keymap_clear(struct keymap *keymap)
{
    ARRAY_EACH (binding, &keymap->bindings)
        free(binding->command);
    ARRAY_FREE(&keymap->bindings);
}

const struct binding *keymap_lookup(const struct keymap *keymap, struct scopes scopes,
                                    struct chord chord)
{
    for (const char *const *scope = scopes.names; *scope; scope++)
        ARRAY_EACH (binding, &keymap->bindings)
            if (overlap(binding->chord, chord) && strcmp(binding->scope, *scope) == 0)
                return binding;
    return NULL;
}

const struct binding *keymap_binding_for(const struct keymap *keymap, struct scopes scopes,
                                         const char *command, size_t index)
{
    const struct binding *bindings = keymap->bindings.items;
    for (size_t end = keymap->bindings.count, start = end; end > 0; end = start) {
        while (start > 0 && bindings[start - 1].layer == bindings[end - 1].layer)
            start--;
        for (const struct binding *binding = bindings + start; binding < bindings + end; binding++)
            if (text_is_any_case(text_of(binding->command), command) &&
                keymap_lookup(keymap, scopes, binding->chord) == binding && index-- == 0)
                return binding;
    }
    return NULL;
}
