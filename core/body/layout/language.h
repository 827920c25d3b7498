/* A language in which records are declared. */
#ifndef CORE_BODY_LAYOUT_LANGUAGE_H
#define CORE_BODY_LAYOUT_LANGUAGE_H

#include "core/body/layout/lines.h"
#include "core/body/layout/model.h"

/*
 * Each reads the source anew. Only the record that is picked is built, so that what is not
 * supported in one does not spoil the others.
 */
struct language {
    bool (*suits)(const line_array *lines);
    /* Appends the name of each record; an empty one where it has none. */
    bool (*list)(struct builder *builder, const line_array *lines, text_array *names);
    /* Adds the items of the record at that place in the list. */
    bool (*build)(struct builder *builder, const line_array *lines, size_t index);
};

extern const struct language language_rpg, language_cobol;

#endif
