#include "core/property/complete.h"

#include "core/message/headers/words.h"
#include "core/text/safe.h"
#include "core/text/spelling.h"

struct completer {
    struct completions *list;
    struct text typed; /* of the word so far, without its quoting */
    bool ignores_case;
};

bool completions_can_show(struct text text)
{
    for (size_t at = 0; at < text.length;) {
        struct glyph glyph = safe_glyph(text, at);
        if (glyph.escaped)
            return false;
        at += glyph.length;
    }
    return true;
}

static void offer(const struct completer *completer, struct text word)
{
    struct completions *list = completer->list;
    bool continues = completer->ignores_case ? text_starts_with_any_case(word, completer->typed)
                                             : text_starts_with(word, completer->typed);
    if (!continues || !completions_can_show(word))
        return;
    words_quote(&list->arena.draft, word);
    ARRAY_PUSH(&list->words, arena_finish(&list->arena, 0));
}

static void offer_joined(const struct completer *completer, struct text start, const char *end)
{
    offer(completer, arena_format(&completer->list->arena, "%.*s%s", TEXT_ARGS(start), end));
}

/* Full names, MQMD fields and wildcards are many, so they are offered only after a first letter. */
static void offer_names(const struct completer *completer, const struct handle *handle,
                        bool wildcards)
{
    bool has_start = completer->typed.length > 0;
    if (wildcards)
        offer(completer, TEXT("%"));
    for (const struct store_slot *slot = handle->store.head.next; slot; slot = slot->next) {
        const struct property *property = &slot->property;
        bool is_absent = slot->derived && property->value.type == TYPE_NULL;
        if (property->kind == PROPERTY_BROKEN || is_absent ||
            (!has_start && (slot->field || slot->derived)))
            continue;
        offer(completer, property_returned_name(property));
        if (!has_start || slot->derived)
            continue;
        offer(completer, property->name);
        struct text folder = property->kind == PROPERTY_PAIR ? TEXT("rfh")
                             : slot->field                   ? TEXT("Root.MQMD")
                                                             : text_before(property->name, '.');
        if (wildcards)
            offer_joined(completer, folder, ".%");
    }
}

static void offer_values(const struct completer *completer, enum verb verb)
{
    if (verb == VERB_APP) {
        offer(completer, TEXT("keep=on"));
        offer(completer, TEXT("keep=off"));
        return;
    }
    for (size_t i = 0; verb != VERB_DELETE && i < value_type_count; i++) {
        int32_t type = (int32_t)value_types[i].type;
        offer_joined(completer, TEXT("type="), impo_type_name(type, NAMING_RPG));
        if (completer->typed.length > TEXT("type=").length) {
            offer_joined(completer, TEXT("type="), impo_type_name(type, NAMING_C));
            offer_joined(completer, TEXT("type="), value_types[i].name);
        }
    }
    size_t place_count = verb == VERB_SET ? PLACE_COUNT : DELETE_PLACE_COUNT;
    if (verb_inquires(verb))
        offer(completer, TEXT("namelen=none"));
    for (size_t i = 0; !verb_inquires(verb) && i < place_count; i++)
        offer_joined(completer, TEXT("at="), call_places[i].name);
}

static void offer_options(const struct completer *completer, enum verb verb)
{
    if (text_has_char(completer->typed, '=')) {
        offer_values(completer, verb);
        return;
    }
    struct text joined = completer->typed; /* the options before the last "+" */
    while (joined.length > 0 && joined.at[joined.length - 1] != '+')
        joined.length--;
    for (size_t i = 0; verb_inquires(verb) && i < SWITCH_COUNT; i++) {
        const struct constant *option = constant_find("MQIMPO", call_switches[i].option);
        offer_joined(completer, joined, option->rpg_name);
        if (completer->typed.length > joined.length)
            offer_joined(completer, joined, option->c_name);
    }
    for (const struct call_setting *row = call_settings; row < call_settings + call_setting_count;
         row++)
        if (row->verbs & 1U << verb)
            offer_joined(completer, text_of(row->key), "=");
}

void completions_sort(struct completions *list)
{
    list->words.count = text_sort_unique(list->words.items, list->words.count);
}

void console_complete(const struct handle *handle, struct text line, struct completions *list)
{
    arena_reset(&list->arena);
    list->words.count = 0;
    list->start = line.length;
    struct completer completer = {list, TEXT(""), true};
    enum verb verb = VERB_RESET; /* Like an unknown verb, it takes nothing. */
    size_t position = 0;
    struct word word;
    for (size_t at = 0; words_next(line, &at, &list->arena, &word); position++) {
        if (word.end == line.length || word.fault == WORD_UNCLOSED) {
            list->start = word.start;
            completer.typed = word.text;
            break;
        }
        if (position == 0 && !verb_named(word.text, &verb))
            verb = VERB_RESET;
    }
    completer.ignores_case = position != 1 || verb == VERB_APP;
    for (size_t i = 0; position == 0 && i < VERB_COUNT; i++)
        offer(&completer, text_of(call_verbs[i].name));
    size_t operand_count = (size_t)verb_takes_name(verb) + (verb == VERB_SET);
    if (verb_takes_name(verb) && position == 1)
        offer_names(&completer, handle, verb_inquires(verb));
    else if ((verb_takes_name(verb) || verb == VERB_APP) && position > operand_count)
        offer_options(&completer, verb);
    completions_sort(list);
}

void completions_free(struct completions *list)
{
    ARRAY_FREE(&list->words);
    arena_free(&list->arena);
}
