/*
 * The shortest way to turn one run of lines into another. Follows Myers, "An O(ND) Difference
 * Algorithm and Its Variations", but goes a bounded stretch at a time.
 */
#ifndef CORE_QUERY_DIFF_EDITS_H
#define CORE_QUERY_DIFF_EDITS_H

#include "core/base/memory.h"
#include "core/base/text.h"

struct diff_line {
    struct text text;
    uint64_t hash;
};

struct line_run {
    const struct diff_line *lines;
    size_t count;
    bool has_more; /* lines follow that are not here */
};

enum edit { EDIT_KEEP, EDIT_DELETE, EDIT_INSERT };

/* It starts as all zeros. */
struct edit_script {
    ARRAY(enum edit) edits;
    ARRAY(int32_t) reach;
};

/* Replaces the edits by those for the start of both runs: at least one, unless both are empty. */
void edits_find(struct edit_script *script, struct line_run first, struct line_run second);
void edits_free(struct edit_script *script);

#endif
