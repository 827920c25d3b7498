#include "core/property/attribute.h"

#include "core/message/markup.h"

static int32_t copy_options(struct text list)
{
    static const struct {
        const char *word;
        int32_t bits;
    } options[] = {
        {"none", COPY_NONE},       {"all", COPY_ALL},     {"forward", COPY_FORWARD},
        {"publish", COPY_PUBLISH}, {"reply", COPY_REPLY}, {"report", COPY_REPORT},
        {"default", COPY_DEFAULT},
    };
    int32_t bits = 0;
    bool is_known = false;
    while (list.length > 0) {
        struct text word = text_trimmed(text_take(&list, ','));
        for (size_t i = 0; i < COUNT_OF(options); i++) {
            if (text_is(word, options[i].word)) {
                bits |= options[i].bits;
                is_known = true;
            }
        }
    }
    return is_known ? bits : COPY_DEFAULT;
}

static int32_t support(const struct property *property)
{
    if (!text_starts_with(property->name, TEXT("mq.")))
        return SUPPORT_OPTIONAL;
    if (markup_attribute(property->attributes, "sr").at)
        return SUPPORT_REQUIRED;
    return markup_attribute(property->attributes, "sx").at ? SUPPORT_REQUIRED_IF_LOCAL
                                                           : SUPPORT_OPTIONAL;
}

struct mqpd attributes_describe(const struct property *property)
{
    bool is_user = text_is(markup_attribute(property->attributes, "context"), "user");
    return (struct mqpd){support(property), is_user ? CONTEXT_USER : CONTEXT_NONE,
                         copy_options(markup_attribute(property->attributes, "copy"))};
}
