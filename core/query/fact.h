/* The field names that speak of a message as a whole: Message.* and Body.*. */
#ifndef CORE_QUERY_FACT_H
#define CORE_QUERY_FACT_H

#include "core/query/name.h"

struct fact {
    const char *name;
    enum name_kind kind;
    struct value (*read)(const struct name *name, struct message *message);
};

/* Ends with a NULL name. */
extern const struct fact facts[];

#endif
