/* The kinds of line in a dmpmqmsg file, and the codes of its A lines. */
#ifndef CORE_CAPTURE_DUMP_LINE_H
#define CORE_CAPTURE_DUMP_LINE_H

#include "core/message/structure.h"

enum { DUMP_CODE_SIZE = 3, DUMP_VALUE_COLUMN = 6, DUMP_DATA_COLUMN = 2 };

struct dump_code {
    char code[DUMP_CODE_SIZE + 1];
    uint8_t field;   /* its place among the MQMD's fields */
    bool is_hex;     /* the value is spelt in hex */
    int32_t initial; /* of an integer that the file leaves out */
};

/* The 28 that dmpmqmsg writes by default come first, in its order. */
enum { DUMP_WRITTEN_CODES = 28, DUMP_V1_FIELDS = 24 };
extern const struct dump_code dump_codes[];

/* The code of an A line, in any case, or NULL. `*next` speeds up a run of lines in order. */
const struct dump_code *dump_code_of(struct bytes line, size_t *next);

/* Whether the line at `at` starts "A CODE ", just as dmpmqmsg writes it. */
static inline bool dump_code_opens(const struct dump_code *code, struct bytes lines, size_t at)
{
    if (!bytes_has(lines, at, DUMP_VALUE_COLUMN))
        return false;
    const uint8_t *line = lines.at + at;
    return memcmp(line, "A ", DUMP_DATA_COLUMN) == 0 && line[DUMP_VALUE_COLUMN - 1] == ' ' &&
           memcmp(line + DUMP_DATA_COLUMN, code->code, DUMP_CODE_SIZE) == 0;
}

enum dump_line {
    DUMP_EMPTY, /* or a comment */
    DUMP_ATTRIBUTE,
    DUMP_NO_MQMD,
    DUMP_HEX,
    DUMP_STRING,
    DUMP_TEXT,
    DUMP_OTHER,
};

/* The line may be cut short: its first few bytes decide. */
enum dump_line dump_line_kind(struct bytes line);

static inline bool dump_line_is_data(enum dump_line kind)
{
    return kind == DUMP_HEX || kind == DUMP_STRING || kind == DUMP_TEXT;
}

/* Whether the line can only be of a dump, and so is no title or prompt above one. */
bool dump_line_is_certain(struct bytes line);

#endif
