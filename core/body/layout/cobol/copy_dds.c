/* ILE COBOL Reference, "COPY Statement - Format 2". */
#include "core/body/layout/cobol/copy_dds.h"

#include "core/body/layout/dds/file.h"

/* How the names of the fields are made. */
struct name_rules {
    bool uses_alias;
    bool replaces_symbols; /* @, # and $ become A, N and D */
    struct text prefix;
    char old_character, new_character; /* from SUBSTITUTE */
};

static const struct form {
    const char *word;
    struct name_rules naming;
} forms[] = {
    {"DDS", {.uses_alias = false}},
    {"DDSR", {.replaces_symbols = true}},
    {"DD", {.uses_alias = true}},
    {"DDR", {.uses_alias = true, .replaces_symbols = true}},
};

static const struct form *form_of(struct text name)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (text_is_any_case(text_before(name, '-'), forms[i].word))
            return &forms[i];
    return NULL;
}

bool cobol_names_dds(struct text name)
{
    return form_of(name) && text_has_char(name, '-');
}

static struct text take_operand(struct cobol_cursor *cursor)
{
    cobol_accept(cursor, "BY");
    return text_unquoted(cobol_take(cursor));
}

/* Returns NULL, or why the statement is not supported. */
static const char *read_phrases(struct cobol_cursor *cursor, struct name_rules *naming)
{
    for (const char *fault = NULL;;) {
        if (cobol_accept(cursor, "ALIAS")) {
            naming->uses_alias = true;
        } else if (cobol_accept(cursor, "PREFIX")) {
            naming->prefix = take_operand(cursor);
        } else if (cobol_accept(cursor, "SUBSTITUTE")) {
            naming->old_character = text_char(take_operand(cursor), 0);
            naming->new_character = text_char(take_operand(cursor), 0);
        } else if (cobol_accept(cursor, "NULL-MAP") || cobol_accept(cursor, "NULL-MAP-ALPHANUM")) {
            fault = "a null map is not supported";
        } else if (!cobol_accept(cursor, "WITH") && !cobol_accept(cursor, "VLR") &&
                   !cobol_accept(cursor, "SUPPRESS")) {
            return fault;
        }
    }
}

static struct text cobol_name(const struct name_rules *naming, struct text prefix, struct text name,
                              struct arena *arena)
{
    static const char symbols[] = "@#$", letters[] = "AND";
    size_t start = arena->draft.length;
    buffer_add_text(&arena->draft, prefix);
    for (size_t i = 0; i < name.length; i++) {
        char c = name.at[i];
        if (c == naming->old_character && naming->new_character)
            c = naming->new_character;
        else if (c == '_' && (naming->uses_alias || naming->replaces_symbols))
            c = '-';
        else if (naming->replaces_symbols && strchr(symbols, c))
            c = letters[strchr(symbols, c) - symbols];
        buffer_add_byte(&arena->draft, (uint8_t)c);
    }
    return arena_finish(arena, start);
}

/* Appends an entry whose words are parted by blanks. */
static void add_entry(struct builder *builder, size_t line, struct text text,
                      struct cobol_note note, word_array *out)
{
    struct cobol_note *kept = arena_new(builder->arena, 1, sizeof *kept);
    *kept = note;
    builder_spend(builder, line, text.length + sizeof note);
    while (text.length > 0)
        ARRAY_PUSH(out,
                   (struct cobol_word){.text = arena_copy(builder->arena, text_take_word(&text)),
                                       .line = line});
    ARRAY_PUSH(out, (struct cobol_word){TEXT(""), line, kept});
}

const char *cobol_copy_dds(struct builder *builder, size_t line, struct text name, struct text file,
                           struct cobol_cursor *cursor, word_array *out)
{
    struct arena *arena = builder->arena;
    struct name_rules naming = form_of(name)->naming;
    const char *fault = read_phrases(cursor, &naming);
    text_take(&name, '-');
    bool is_all = text_starts_with_any_case(name, TEXT("ALL-FORMATS"));
    if (text_has_char(file, '-'))
        text_take(&file, '-'); /* the library */
    struct dds_format format =
        dds_format_find(builder, line, file, is_all ? TEXT("") : text_before(name, '-'));
    if (fault || format.fault)
        return fault ? fault : format.fault;
    struct text group =
        arena_format(arena, "05 %s", cobol_name(&naming, TEXT(""), format.name, arena).at);
    if (is_all) {
        const char *whole = cobol_name(&naming, TEXT(""), file, arena).at;
        add_entry(builder, line, arena_format(arena, "05 %s-RECORD PIC X(%zu)", whole, format.size),
                  (struct cobol_note){0}, out);
        group = arena_format(arena, "%s REDEFINES %s-RECORD", group.at, whole);
    }
    add_entry(builder, line, group, (struct cobol_note){.is_format = true}, out);
    for (size_t i = 0; i < format.field_count; i++) {
        const struct dds_field *field = &format.fields[i];
        struct text own = naming.uses_alias && field->alias.length > 0 ? field->alias : field->name;
        add_entry(builder, line,
                  arena_format(arena, "06 %s", cobol_name(&naming, naming.prefix, own, arena).at),
                  (struct cobol_note){.field = field}, out);
    }
    return NULL;
}
