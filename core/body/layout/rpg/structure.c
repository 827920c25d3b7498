/*
 * ILE RPG Reference, "Defining data structure subfields" and "Definition-specification keywords".
 */
#include "core/body/layout/rpg/structure.h"

#include "core/body/layout/dds/field.h"
#include "core/body/layout/rpg/number.h"
#include "core/body/layout/rpg/scope.h"
#include "core/body/layout/rpg/type.h"

/* Besides the data types. Any other keyword might move a field, so it is refused. */
static const char *const known_keywords[] = {
    "ALIAS",   "ALIGN",     "ALT",     "ALTSEQ",  "ASCEND",   "BASED",  "CCSID",  "CTDATA",
    "DATFMT",  "DESCEND",   "DIM",     "DTAARA",  "END-DS",   "EXPORT", "EXT",    "EXTFMT",
    "EXTNAME", "FROMFILE",  "IMPORT",  "INZ",     "LEN",      "LIKE",   "LIKEDS", "LIKEREC",
    "NOOPT",   "NULLIND",   "OCCURS",  "OVERLAY", "PACKEVEN", "PERRCD", "POS",    "PREFIX",
    "PROCPTR", "QUALIFIED", "SAMEPOS", "STATIC",  "TEMPLATE", "TIMFMT", "TOFILE", "VARYING",
};

/* What is known of a subfield before it has its offset. */
struct subfield {
    struct item *item;
    size_t boundary;
    size_t position;       /* from 1, in the structure or in `base`; 0 for the next free one */
    struct subfield *base; /* that it overlays, or NULL */
    struct subfield *same_position; /* from SAMEPOS, or NULL */
    struct subfield *first_overlay, *last_overlay, *next_overlay;
};

struct subfields {
    const struct rpg *rpg;
    const struct declaration *structure;
    struct subfield *all;
    size_t count;
};

static bool build_structure(const struct rpg *rpg, const struct declaration *structure,
                            struct item *group, size_t *boundary);

static bool check_declaration(struct builder *builder, const struct declaration *declaration)
{
    struct text rest = declaration->keywords;
    bool may_be_type = declaration->kind == DECLARES_SUBFIELD;
    if (declaration->fault)
        return FAIL_AT(builder, declaration->line, "%s", declaration->fault);
    for (struct keyword keyword; keyword_take(&rest, &keyword); may_be_type = false) {
        if (text_is_among(keyword.name, known_keywords, COUNT_OF(known_keywords)) ||
            (may_be_type && rpg_is_type(keyword.name)))
            continue;
        bool lacks_end = rpg_is_type(keyword.name);
        for (struct keyword later; !lacks_end && keyword_take(&rest, &later);)
            lacks_end = rpg_is_type(later.name);
        return FAIL_AT(builder, declaration->line, "the keyword %.*s is not supported%s",
                       TEXT_ARGS(keyword.name), lacks_end ? "; is a semicolon missing?" : "");
    }
    return true;
}

static bool find_earlier(const struct subfields *subfields, const struct keyword *keyword,
                         size_t line, struct subfield **found)
{
    for (size_t i = subfields->count; i-- > 0;) {
        *found = &subfields->all[i];
        if (text_equal_any_case((*found)->item->name, keyword->first))
            return true;
    }
    return FAIL_AT(subfields->rpg->builder, line, "%.*s(%.*s): no subfield above has that name",
                   TEXT_ARGS(keyword->name), TEXT_ARGS(keyword->first));
}

static bool read_overlay(const struct subfields *subfields, const struct declaration *declaration,
                         const struct keyword *overlay, struct subfield *subfield)
{
    size_t line = subfield->item->line;
    bool is_next = text_is_any_case(overlay->second, "*NEXT");
    subfield->position = !is_next;
    if (!is_next && overlay->second.length > 0 &&
        !rpg_number(subfields->rpg, declaration, overlay->second, &subfield->position))
        return false;
    if (!is_next && subfield->position == 0)
        return FAIL_AT(subfields->rpg->builder, line, "positions count from 1");
    if (text_equal_any_case(overlay->first, subfields->structure->name))
        return true;
    if (!find_earlier(subfields, overlay, line, &subfield->base))
        return false;
    struct subfield *base = subfield->base;
    *(base->last_overlay ? &base->last_overlay->next_overlay : &base->first_overlay) = subfield;
    base->last_overlay = subfield;
    return true;
}

static bool read_position(const struct subfields *subfields, const struct declaration *declaration,
                          struct subfield *subfield)
{
    struct keyword keyword;
    if (keyword_find(declaration->keywords, "OVERLAY", &keyword))
        return read_overlay(subfields, declaration, &keyword, subfield);
    if (keyword_find(declaration->keywords, "SAMEPOS", &keyword))
        return find_earlier(subfields, &keyword, declaration->line, &subfield->same_position);
    if (declaration->columns.from.length > 0)
        return rpg_number(subfields->rpg, declaration, declaration->columns.from,
                          &subfield->position);
    return rpg_keyword_number(subfields->rpg, declaration, "POS", &subfield->position);
}

/* ALIGN moves integers and floats, but not bindec. Pointers are always aligned. */
static size_t boundary_of(const struct storage *storage, bool aligns)
{
    if (storage->kind == ITEM_BYTES)
        return ILE_POINTER_SIZE;
    bool is_integer =
        storage->kind == ITEM_BINARY && !text_starts_with(storage->declared, TEXT("bindec"));
    return aligns && (is_integer || storage->kind == ITEM_FLOAT) ? storage->size : 1;
}

static bool read_subfield(const struct subfields *subfields, const struct declaration *declaration,
                          struct subfield *subfield)
{
    const struct rpg *rpg = subfields->rpg;
    struct item *item = subfield->item;
    if (declaration->kind != DECLARES_SUBFIELD && declaration->kind != DECLARES_STRUCTURE)
        return FAIL_AT(rpg->builder, declaration->line, "expected a subfield or end-ds");
    if (!check_declaration(rpg->builder, declaration) ||
        !rpg_keyword_number(rpg, declaration, "DIM", &item->count) ||
        !read_position(subfields, declaration, subfield))
        return false;
    if (rpg_is_structure(declaration))
        return build_structure(rpg, declaration, item, &subfield->boundary);
    if (!rpg_storage(rpg, declaration, &item->storage))
        return false;
    if (declaration->field)
        item->description = declaration->field->description;
    subfield->boundary = boundary_of(
        &item->storage, !declaration->field && declaration_has(subfields->structure, "ALIGN"));
    return true;
}

/* Places the overlays within one element of a subfield, which may take its length from them. */
static bool place_overlays(struct builder *builder, struct subfield *base)
{
    struct storage *storage = &base->item->storage;
    size_t end = 0;
    for (struct subfield *overlay = base->first_overlay; overlay; overlay = overlay->next_overlay) {
        struct item *item = overlay->item;
        item->offset = overlay->position > 0 ? overlay->position - 1 : end;
        end = size_max(end, item->offset + item_extent(item));
        if (end > (storage->size > 0 ? storage->size : EXTENT_LIMIT))
            return FAIL_AT(builder, item->line, "the subfield does not fit in %.*s",
                           TEXT_ARGS(base->item->name));
    }
    if (storage->size == 0) {
        storage->size = end;
        storage->declared = arena_format(builder->arena, "char(%zu)", end);
    }
    base->item->stride = round_up(storage->size, base->boundary);
    return storage->size > 0 || FAIL_AT(builder, base->item->line, "the subfield has no length");
}

/* What overlays an array is an array too, with gaps between its elements. */
static bool place(struct builder *builder, const struct subfield *subfield)
{
    struct item *item = subfield->item;
    const struct item *base = subfield->base ? subfield->base->item : NULL;
    if (base && base->count > 0 && item->count > 0)
        return FAIL_AT(builder, item->line, "an array cannot overlay an array");
    if (base && base->count > 0) {
        item->count = base->count;
        item->stride = base->stride;
    }
    if (base)
        item->offset += base->offset;
    else if (subfield->same_position)
        item->offset = subfield->same_position->item->offset;
    else if (subfield->position > 0)
        item->offset = subfield->position - 1;
    else
        item->offset = round_up(item->parent->storage.size, subfield->boundary);
    if (item->count > 0 && item->storage.kind == ITEM_GROUP && !base)
        item->storage.size = item->stride;
    return builder_enclose(builder, item);
}

static bool is_table_of(const struct item *item, size_t stride)
{
    return item->count > 0 && item->stride == stride;
}

/* Whether two subfields claim some of the same bytes, other than as a text and a part of it. */
static bool overlap(const struct item *a, const struct item *b)
{
    bool interleave = a->count > 0 && a->count == b->count && is_table_of(b, a->stride);
    size_t a_end = a->offset + (interleave ? a->storage.size : item_extent(a));
    size_t b_end = b->offset + (interleave ? b->storage.size : item_extent(b));
    if (a_end <= b->offset || b_end <= a->offset)
        return false;
    bool a_holds_b = a->offset <= b->offset && b_end <= a_end;
    bool b_holds_a = b->offset <= a->offset && a_end <= b_end;
    return !(a_holds_b && a->storage.kind == ITEM_TEXT) &&
           !(b_holds_a && b->storage.kind == ITEM_TEXT);
}

static bool place_all(const struct subfields *subfields, size_t *boundary)
{
    struct builder *builder = subfields->rpg->builder;
    for (size_t i = subfields->count; i-- > 0;)
        if (!place_overlays(builder, &subfields->all[i]))
            return false;
    for (size_t i = 0; i < subfields->count; i++) {
        struct item *item = subfields->all[i].item;
        size_t end = item->parent->storage.size;
        if (!place(builder, &subfields->all[i]))
            return false;
        *boundary = size_max(*boundary, subfields->all[i].boundary);
        for (struct item *other = item->parent->first; item->offset < end && other != item;
             other = other->next)
            if (overlap(item, other))
                item->is_alternative = other->is_alternative = true;
    }
    return true;
}

static bool build_subfields(const struct rpg *rpg, const struct declaration *structure,
                            struct item *group, size_t *boundary)
{
    const struct declaration *end = structure->after - 1;
    struct subfields subfields = {rpg, structure, NULL, 0};
    size_t count = 0;
    for (const struct declaration *each = structure + 1; each < end; each = each->after)
        count++;
    subfields.all = arena_new(rpg->builder->arena, count, sizeof *subfields.all);
    for (const struct declaration *each = structure + 1; each < end; each = each->after) {
        struct subfield *subfield = &subfields.all[subfields.count];
        subfield->item = builder_add(rpg->builder, group, each->name, each->line);
        if (!subfield->item || !read_subfield(&subfields, each, subfield))
            return false;
        subfields.count++;
    }
    if (end->missing && count == 0)
        return FAIL_AT(rpg->builder, end->line, "%s", end->missing);
    if (end->missing)
        builder_warn(rpg->builder, end->line, end->missing, "it adds no fields to the record");
    if (end->fault || count == 0)
        return FAIL_AT(rpg->builder, structure->line, "%s",
                       end->fault ? end->fault : "the data structure has no subfields");
    return place_all(&subfields, boundary);
}

/* A structure may be declared longer than its subfields. */
static bool set_length(const struct rpg *rpg, const struct declaration *structure,
                       struct item *group, size_t boundary)
{
    struct keyword align;
    size_t length;
    if (!rpg_keyword_number(rpg, structure, "LEN", &length) ||
        (structure->columns.to.length > 0 &&
         !rpg_number(rpg, structure, structure->columns.to, &length)))
        return false;
    if (length > 0 && length < group->storage.size)
        return FAIL_AT(rpg->builder, structure->line, "the subfields need %zu bytes, not %zu",
                       group->storage.size, length);
    group->storage.size = size_max(group->storage.size, length);
    if (keyword_find(structure->keywords, "ALIGN", &align) && align.first.length > 0)
        group->storage.size = round_up(group->storage.size, boundary);
    return true;
}

bool rpg_is_structure(const struct declaration *declaration)
{
    return declaration->kind == DECLARES_STRUCTURE || declaration_has(declaration, "LIKEDS") ||
           declaration_has(declaration, "LIKEREC");
}

static bool build_like_record(const struct rpg *rpg, const struct declaration *structure,
                              struct keyword like, struct item *group, size_t *boundary)
{
    const struct declaration *format = rpg_find_format(rpg, structure, like.first);
    struct text name = like.first;
    while (like.second.length > 0) {
        struct text argument = text_trimmed(text_take(&like.second, ':'));
        if (text_is_any_case(argument, "*KEY") || text_is_any_case(argument, "*NULL"))
            return FAIL_AT(rpg->builder, structure->line, "*KEY and *NULL are not supported");
    }
    if (!format)
        return FAIL_AT(rpg->builder, structure->line,
                       "LIKEREC(%.*s): no declared database file has that record format%s",
                       TEXT_ARGS(name), rpg_unread_hint(rpg));
    if (format->fault)
        return FAIL_AT(rpg->builder, format->line, "%s", format->fault);
    return build_subfields(rpg, format, group, boundary);
}

static bool build_like_structure(const struct rpg *rpg, const struct declaration *structure,
                                 struct text name, struct item *group, size_t *boundary)
{
    const struct declaration *model = rpg_find(rpg, structure, name, FIND_DATA);
    struct text what = arena_format(rpg->builder->arena, "LIKEDS(%.*s)", TEXT_ARGS(name));
    if (!model || !rpg_is_structure(model))
        return FAIL_AT(rpg->builder, structure->line, "%s: no such structure is declared%s",
                       what.at, rpg_unread_hint(rpg));
    if (!rpg_enter(rpg, structure, what))
        return false;
    bool is_built = build_structure(rpg, model, group, boundary);
    rpg_leave(rpg);
    return is_built;
}

/* A parameter has keywords of its own, such as CONST, and none of them moves a subfield. */
static bool build_structure(const struct rpg *rpg, const struct declaration *structure,
                            struct item *group, size_t *boundary)
{
    struct keyword like;
    *boundary = 1;
    if (structure->kind != DECLARES_STANDALONE && !check_declaration(rpg->builder, structure))
        return false;
    if (keyword_find(structure->keywords, "LIKEDS", &like))
        return build_like_structure(rpg, structure, like.first, group, boundary);
    if (keyword_find(structure->keywords, "LIKEREC", &like))
        return build_like_record(rpg, structure, like, group, boundary);
    return build_subfields(rpg, structure, group, boundary) &&
           set_length(rpg, structure, group, *boundary);
}

/* A structure that is itself an array is read as repeated records. */
bool rpg_build_record(const struct rpg *rpg, const struct declaration *structure)
{
    struct item *record = builder_add(rpg->builder, NULL, structure->name, structure->line);
    size_t boundary;
    if (!record || !build_structure(rpg, structure, record, &boundary))
        return false;
    if (declaration_has(structure, "DIM") || declaration_has(structure, "OCCURS"))
        record->storage.size = round_up(record->storage.size, boundary);
    return true;
}

bool rpg_structure_size(const struct rpg *rpg, const struct declaration *structure, size_t *size)
{
    struct layout *layout = rpg->builder->layout;
    struct item group = {.line = structure->line};
    size_t boundary, item_count = layout->items.count;
    bool is_built = build_structure(rpg, structure, &group, &boundary);
    rpg->effort->steps += layout->items.count - item_count;
    layout->items.count = item_count;
    *size = group.storage.size;
    return is_built;
}
