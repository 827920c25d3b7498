/* The columns of fixed-form RPG, and telling which form a source has. */
#ifndef CORE_BODY_LAYOUT_RPG_COLUMNS_H
#define CORE_BODY_LAYOUT_RPG_COLUMNS_H

#include "core/body/layout/lines.h"

enum {
    FORM_COLUMN = 6,
    COMMENT_COLUMN = 7,
    FILE_NAME_END = 16,
    NAME_END = 21,
    EXTERNAL_COLUMN = 22,
    DEFINITION_COLUMN = 24,
    FROM_COLUMN = 26,
    TO_COLUMN = 33,
    DEVICE_COLUMN = 36,
    TYPE_COLUMN = 40,
    DECIMALS_COLUMN = 41,
    KEYWORD_COLUMN = 44,
    LAST_COLUMN = 80,
};

struct rpg_form {
    bool is_all_free;    /* the columns mean nothing */
    size_t lost_columns; /* at the left of each spec, as when it is pasted from a web page */
};

/* Whether some line declares a data structure or a subfield, or copies a member. */
bool rpg_detect(const line_array *lines);

struct rpg_form rpg_form_of(const line_array *lines, bool is_copied);

/* The text in some columns, without blanks around it. */
struct text rpg_entry(struct rpg_form form, struct text line, size_t first, size_t last);

/* The character in a column, in upper case. */
char rpg_letter(struct rpg_form form, struct text line, size_t column);

bool rpg_starts_with(struct text text, const char *word);

#endif
