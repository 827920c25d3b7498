/* ILE RPG Reference, the keywords EXTNAME, EXTFLD, EXTDESC, PREFIX, ALIAS and RENAME. */
#include "core/body/layout/rpg/external.h"

#include "core/body/layout/dds/file.h"
#include "core/body/layout/rpg/scope.h"

struct expansion {
    struct rpg *rpg;
    declaration_array out;
};

static struct text literal_of(const struct rpg *rpg, const struct declaration *from,
                              struct text argument)
{
    return text_unquoted(rpg_constant(rpg, from, text_trimmed(argument)));
}

static bool is_external(const struct declaration *declaration)
{
    return declaration->columns.is_external ||
           (declaration->kind == DECLARES_STRUCTURE
                ? declaration_has(declaration, "EXT") || declaration_has(declaration, "EXTNAME")
                : declaration_has(declaration, "EXTFLD"));
}

static struct text external_name(const struct declaration *owner, const struct dds_field *field)
{
    return field->alias.length > 0 && declaration_has(owner, "ALIAS") ? field->alias : field->name;
}

/* A prefix such as 'DS.' puts a file's fields in a structure, and is not part of their names. */
static struct text prefixed(const struct rpg *rpg, const struct declaration *owner,
                            struct text name)
{
    struct keyword keyword;
    size_t replaced = 0;
    if (!keyword_find(owner->keywords, "PREFIX", &keyword))
        return name;
    struct text prefix = text_unquoted(keyword.first);
    if (text_has_char(prefix, '.'))
        text_take(&prefix, '.');
    size_from_text(rpg_constant(rpg, owner, keyword.second), &replaced);
    return arena_format(rpg->builder->arena, "%.*s%.*s", TEXT_ARGS(prefix),
                        TEXT_ARGS(text_from(name, replaced)));
}

static void add_fields(struct expansion *expansion, const struct declaration *owner,
                       struct dds_format format)
{
    for (size_t i = 0; i < format.field_count; i++)
        ARRAY_PUSH(&expansion->out, (struct declaration){
                                        .kind = DECLARES_SUBFIELD,
                                        .line = owner->line,
                                        .name = prefixed(expansion->rpg, owner,
                                                         external_name(owner, &format.fields[i])),
                                        .procedure = owner->procedure,
                                        .field = &format.fields[i],
                                    });
}

static void add_file(struct expansion *expansion, const struct declaration *file)
{
    struct rpg *rpg = expansion->rpg;
    struct keyword keyword;
    struct text name = keyword_find(file->keywords, "EXTDESC", &keyword)
                           ? literal_of(rpg, file, keyword.first)
                           : file->name;
    struct dds_format format = dds_format_find(rpg->builder, file->line, name, TEXT(""));
    struct declaration declaration = *file;
    declaration.kind = DECLARES_FORMAT;
    declaration.file = file->name;
    declaration.name =
        keyword_find(file->keywords, "RENAME", &keyword) ? keyword.second : format.name;
    declaration.fault = format.fault;
    if (format.fault)
        ARRAY_PUSH(&rpg->unread, name);
    ARRAY_PUSH(&expansion->out, declaration);
    add_fields(expansion, file, format);
    ARRAY_PUSH(&expansion->out, (struct declaration){DECLARES_END, .line = file->line});
}

/* EXTNAME(file : format : *INPUT), of which only the file is needed. */
static struct dds_format format_of(struct rpg *rpg, const struct declaration *structure)
{
    struct keyword keyword = {0};
    struct text file = structure->name, format_name = {0};
    if (keyword_find(structure->keywords, "EXTNAME", &keyword))
        file = literal_of(rpg, structure, keyword.first);
    while (keyword.second.length > 0) {
        struct text argument = text_trimmed(text_take(&keyword.second, ':'));
        if (text_is_any_case(argument, "*KEY") || text_is_any_case(argument, "*NULL"))
            return (struct dds_format){.fault = "*KEY and *NULL are not supported"};
        if (text_char(argument, 0) != '*')
            format_name = literal_of(rpg, structure, argument);
    }
    struct dds_format format = dds_format_find(rpg->builder, structure->line, file, format_name);
    if (format.fault)
        ARRAY_PUSH(&rpg->unread, file);
    return format;
}

/* Applies an EXTFLD to the subfields from `first` on. Without a name, it changes nothing here. */
static bool rename_subfield(struct expansion *expansion, size_t first,
                            const struct declaration *subfield)
{
    struct keyword keyword = {0};
    keyword_find(subfield->keywords, "EXTFLD", &keyword);
    struct text name = literal_of(expansion->rpg, subfield, keyword.first);
    for (size_t i = first; i < expansion->out.count && name.length > 0; i++) {
        struct declaration *each = &expansion->out.items[i];
        if (each->field && (text_equal_any_case(each->field->name, name) ||
                            text_equal_any_case(each->field->alias, name))) {
            each->name = subfield->name;
            return true;
        }
    }
    return name.length == 0;
}

/* Returns the first of the structure's declarations that it has not used. */
static const struct declaration *add_structure(struct expansion *expansion,
                                               const struct declaration *structure)
{
    struct dds_format format = format_of(expansion->rpg, structure);
    struct declaration declaration = *structure;
    declaration.fault = structure->fault ? structure->fault : format.fault;
    ARRAY_PUSH(&expansion->out, declaration);
    size_t first = expansion->out.count;
    add_fields(expansion, structure, format);
    const struct declaration *next = structure + 1;
    for (; next->kind == DECLARES_SUBFIELD && is_external(next); next++)
        if (!rename_subfield(expansion, first, next))
            ARRAY_PUSH(&expansion->out,
                       (struct declaration){DECLARES_SUBFIELD, next->line,
                                            .fault = "EXTFLD names no field of the file"});
    return next;
}

bool rpg_add_external_fields(struct rpg *rpg)
{
    struct expansion expansion = {.rpg = rpg};
    for (size_t at = 0; at < rpg->declarations.count && !rpg->builder->has_failed;) {
        struct declaration *each = &rpg->declarations.items[at++];
        if (each->kind == DECLARES_FILE) {
            add_file(&expansion, each);
        } else if (each->kind == DECLARES_STRUCTURE && is_external(each)) {
            at = (size_t)(add_structure(&expansion, each) - rpg->declarations.items);
        } else {
            if (each->kind == DECLARES_SUBFIELD && is_external(each))
                each->fault = "an external subfield must come first in an external structure";
            ARRAY_PUSH(&expansion.out, *each);
        }
        if (expansion.out.count > DECLARATION_LIMIT)
            builder_error(rpg->builder, each->line, "there are more than %d declarations",
                          DECLARATION_LIMIT);
    }
    ARRAY_FREE(&rpg->declarations);
    rpg->declarations = expansion.out;
    rpg_index(rpg);
    return !rpg->builder->has_failed;
}
