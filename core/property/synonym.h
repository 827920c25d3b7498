/* The names by which JMS and publish/subscribe know MQRFH2 elements and MQMD fields. */
#ifndef CORE_PROPERTY_SYNONYM_H
#define CORE_PROPERTY_SYNONYM_H

#include "core/property/descriptor.h"

struct synonym {
    const char *name;
    const char *element;  /* as "jms.Dst", or NULL */
    enum value_type type; /* that it has under this name; TYPE_NULL to keep the element's */
    bool can_be_set;
    /* Its value from the MQMD where no element gives one; null if it has none. May be NULL. */
    struct value (*derive)(const struct descriptor_view *view);
    const char *help;
};

extern const struct synonym synonyms[];
extern const size_t synonym_count;

/* Both compare case, and give NULL where there is none. */
const struct synonym *synonym_named(struct text name);
const struct synonym *synonym_of_element(struct text element);

/* The element's value in the synonym's type, or as it is if it does not fit that type. */
struct value synonym_value(const struct synonym *synonym, struct value stored, struct arena *arena);

#endif
