#include "core/property/name.h"

#include "core/message/headers/folder.h"
#include "core/message/identifier.h"
#include "core/property/lookup.h"
#include "core/text/utf8.h"

static const char *shape_fault(struct text name)
{
    if (text_find_char(name, 0, '%') < name.length - 1)
        return "A % may only be at the end of a name";
    if (text_char(name, 0) == '.' || text_last(name) == '.' || text_contains(name, TEXT("..")))
        return "A dot needs text on both sides";
    return NULL;
}

static const char *wildcard_fault(struct text name)
{
    return text_last(name) == '%' ? "Only an inquiry takes the wildcard %" : NULL;
}

static const char *character_fault(struct text name)
{
    return identifier_has_valid_characters(name)
               ? NULL
               : "A name may hold only letters, digits, dots, _ and $";
}

static bool nests_in_mq_folder(struct text name)
{
    struct text rest = name;
    struct text folder = text_take(&rest, '.');
    return text_is_any_case(text_slice(folder, 0, 2), "mq") && !text_is(folder, "mq_usr") &&
           text_has_char(rest, '.');
}

static const char *reserved_fault(struct text name)
{
    struct text bare =
        text_starts_with(name, USER_PREFIX) ? text_from(name, USER_PREFIX.length) : name;
    const struct synonym *synonym = synonym_named(name);
    if (identifier_has_leading_digit(name))
        return "No part of a name may start with a digit";
    if (folder_is_keyword(bare))
        return "That name is a selector keyword";
    if (text_starts_with(bare, TEXT("JMS")) && !(synonym && synonym->can_be_set))
        return "That JMS name is reserved";
    if (text_starts_with(name, DESCRIPTOR_PREFIX))
        return property_key_of(name).field ? NULL : "Root.MQMD has no such field";
    if (text_starts_with(name, TEXT("Root.")) || text_starts_with(name, TEXT("Body.")))
        return "Names under Body and Root are reserved";
    return nests_in_mq_folder(name) ? "Of the mq folders, only mq_usr may hold groups" : NULL;
}

struct name_fault property_name_check(struct text name, enum name_use use)
{
    static const char *(*const checks[])(struct text) = {
        [NAME_TO_INQUIRE] = shape_fault,
        [NAME_TO_DELETE] = wildcard_fault,
        [NAME_TO_SELECT] = character_fault,
        [NAME_TO_SET] = reserved_fault,
    };
    if (name.length == 0 || utf8_count(name) > PROPERTY_NAME_LIMIT)
        return (struct name_fault){RC_PROPERTY_NAME_LENGTH_ERR, "A name has 1 to 4095 characters"};
    for (size_t i = 0; i <= (size_t)use; i++) {
        const char *why = checks[i](name);
        if (why)
            return (struct name_fault){RC_PROPERTY_NAME_ERROR, why};
    }
    return (struct name_fault){RC_NONE, NULL};
}
