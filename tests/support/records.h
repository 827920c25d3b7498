/* Layouts, and bodies read through them, for unit tests. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include "core/body/layout/record.h"
#include "tests/support/fixture.h"

/* Each field as "NAME:OFFSET+SIZE", of a table its first element, then "=SIZE"; or the error. */
struct text records_map(struct bytes source, const char *record);

/* The same for a layout, which it frees. Any warning follows in parentheses. */
struct text records_map_of(struct layout *layout);

/* A message with a blank Format, whose options hold that layout. The hex may have blanks. */
struct message *records_message(const char *source, struct coding coding, const char *hex);

/* The first occurrence of the field, or null. */
struct value records_first(const struct record_field *field, struct message *message);

/* What record_json_add() appends. */
struct text records_json(struct message *message);

#define expect_map(source, expected)                                                               \
    expect_text(records_map(text_bytes(text_of(source)), NULL), expected)

#endif
