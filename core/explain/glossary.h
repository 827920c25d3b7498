/* The texts of the explanations. Each is one paragraph. */
#ifndef CORE_EXPLAIN_GLOSSARY_H
#define CORE_EXPLAIN_GLOSSARY_H

#include "core/base/text.h"

/* What a field of that structure is for, or NULL. Both go by their C names. */
const char *glossary_field(const char *structure, const char *field);

/* A constant, structure, call or other word. */
struct term {
    const char *name;
    const char *rpg_name; /* where no other table has it; else NULL */
    const char *text;
};

extern const struct term terms[];
extern const size_t term_count;

/* By either name in any case, or NULL. */
const struct term *glossary_term(struct text name);

#endif
