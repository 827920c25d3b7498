#include "core/mq/structure.h"

const struct structure *structure_named(struct text name)
{
    for (const struct structure *const *structure = structures; *structure; structure++)
        if (text_is_any_case(name, (*structure)->name))
            return *structure;
    return NULL;
}

/* The first letter rules out most names before they are measured. */
static inline bool is_named(struct text name, const char *candidate)
{
    return candidate && ascii_upper(text_char(name, 0)) == ascii_upper(candidate[0]) &&
           text_is_any_case(name, candidate);
}

const struct fixed_field *structure_field(const struct structure *structure, struct text name)
{
    for (size_t i = 0; i < structure->field_count; i++) {
        const struct fixed_field *field = &structure->fields[i];
        if (is_named(name, field->name) || is_named(name, field->rpg_name))
            return field;
    }
    return NULL;
}

size_t structure_length(const struct structure *structure, int32_t version)
{
    return structure->lengths[version > structure->first_version && structure->lengths[1]];
}

bool structure_has_version(const struct structure *structure, int32_t version)
{
    return version == structure->first_version ||
           (structure->lengths[1] && version == structure->first_version + 1);
}

bool field_is_structural(const struct structure *structure, const struct fixed_field *field)
{
    struct link_offsets link = structure->link;
    if (structure == &structure_mqcfh)
        return field->offset <= LENGTH_OFFSET || strcmp(field->name, "ParameterCount") == 0;
    if (structure == &structure_mqor || structure == &structure_mqpmr)
        return false;
    return field->offset < LENGTH_OFFSET ||
           (structure->has_length && field->offset == LENGTH_OFFSET) ||
           field->offset == link.encoding || field->offset == link.format ||
           field->sense == SENSE_CCSID;
}
