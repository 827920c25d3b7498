/* Source as people have it, made into plain UTF-8 lines whose columns can be counted. */
#ifndef CORE_BODY_LAYOUT_LINES_H
#define CORE_BODY_LAYOUT_LINES_H

#include "core/base/arena.h"

/* Line N is item N - 1. Tabs are expanded, and there are no trailing blanks. */
typedef ARRAY(struct text) line_array;

/* False if the bytes are no text, or this platform cannot convert them. */
bool lines_read(struct bytes source, struct arena *arena, line_array *lines);

/* Columns `first` to `last`, counted in characters from 1. */
struct text line_columns(struct text line, size_t first, size_t last);

/* The first byte of that column; a blank past the end. */
char line_column(struct text line, size_t column);

/* How many blanks it starts with. */
size_t line_indent(struct text line);

#endif
