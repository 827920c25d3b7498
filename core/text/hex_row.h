/* A row of a hex dump, as text output shows it. */
#ifndef CORE_TEXT_HEX_ROW_H
#define CORE_TEXT_HEX_ROW_H

#include "core/text/codepage.h"

enum { HEX_ROW_BYTES = 16 };

/* Appends the digits in groups of four bytes, with a blank between groups. */
void hex_row_add_digits(struct buffer *out, struct bytes row);

/* Appends the whole row: its offset, its digits, and its bytes as characters of the page. */
void hex_row_add(struct buffer *out, size_t offset, struct bytes row, const struct codepage *page);

#endif
