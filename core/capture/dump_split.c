/* A message starts where an A or N line follows a data line. */
#include "core/capture/dump_split.h"

#include "core/base/vector.h"
#include "core/capture/dump_line.h"

/* The splitter's state. */
enum { PHASE, FIRST_CODE, IN_MID_LINE };
enum phase { BEFORE_FIRST, IN_ATTRIBUTES, IN_DATA };

/* Enough of a line to tell its kind. */
enum { LINE_START_SIZE = 16 };

/* Lines that cannot change the phase start with `letter`, and lack `unless` in their code. */
struct dull_lines {
    uint8_t letter, unless;
};

static inline mask_vector notable_line_ends(const uint8_t *at, struct dull_lines dull)
{
    mask_vector notable = ~vector_equal(vector_load(at + 1), dull.letter);
    if (dull.unless)
        notable |= vector_equal(vector_load(at + 1 + DUMP_DATA_COLUMN), dull.unless);
    return notable & vector_equal(vector_load(at), '\n');
}

/* The next line end that a line worth a look follows; near the window's end, any line end. */
static inline size_t find_line_end(struct bytes window, size_t at, struct dull_lines dull)
{
    enum { STEP = 4 * VECTOR_SIZE };
    for (; bytes_has(window, at, STEP + LINE_START_SIZE); at += STEP) {
        mask_vector found[] = {
            notable_line_ends(window.at + at, dull),
            notable_line_ends(window.at + at + VECTOR_SIZE, dull),
            notable_line_ends(window.at + at + STEP / 2, dull),
            notable_line_ends(window.at + at + STEP / 2 + VECTOR_SIZE, dull),
        };
        if (!vector_any(found[0] | found[1] | found[2] | found[3]))
            continue;
        for (size_t i = 0; i < COUNT_OF(found); i++)
            if (vector_any(found[i]))
                return at + i * VECTOR_SIZE + vector_first(found[i]);
    }
    return bytes_find_byte(window, at, '\n');
}

/* Each call has constants of its own, so that the compiler can fit a loop to each. */
static size_t skip_dull_lines(const struct splitter *splitter, struct bytes window, size_t at)
{
    if (splitter->state[PHASE] == IN_DATA)
        return find_line_end(window, at, (struct dull_lines){'X', 0});
    if (splitter->state[PHASE] == IN_ATTRIBUTES && splitter->state[FIRST_CODE] != 'R')
        return find_line_end(window, at, (struct dull_lines){'A', 'V'});
    return bytes_find_byte(window, at, '\n');
}

/* 'V' or 'R' for the lines with which dmpmqmsg opens a version 2 or a version 1 MQMD; else 0. */
static uint64_t opening_code(struct bytes line)
{
    size_t next = 0;
    const struct dump_code *code = dump_code_of(line, &next);
    return code && code < dump_codes + 2 ? (uint64_t)code->code[0] : 0;
}

/* A message that was cut among its A lines must not swallow the next one. */
static bool reopens(const struct splitter *splitter, enum dump_line kind, struct bytes line)
{
    if (kind == DUMP_NO_MQMD)
        return true;
    return kind == DUMP_ATTRIBUTE && splitter->state[FIRST_CODE] &&
           (opening_code(line) == splitter->state[FIRST_CODE] || opening_code(line) == 'V');
}

static void examine_line(struct splitter *splitter, struct bytes line, size_t at)
{
    enum dump_line kind = dump_line_kind(line);
    uint64_t phase = splitter->state[PHASE];
    bool opens = phase == BEFORE_FIRST ? dump_line_is_certain(line)
                 : phase == IN_DATA    ? kind == DUMP_ATTRIBUTE || kind == DUMP_NO_MQMD
                                       : reopens(splitter, kind, line);
    if (opens) {
        splitter_mark(splitter, at);
        splitter->state[PHASE] = IN_ATTRIBUTES;
        splitter->state[FIRST_CODE] = opening_code(line);
    }
    if (dump_line_is_data(kind) && splitter->state[PHASE] != BEFORE_FIRST)
        splitter->state[PHASE] = IN_DATA;
}

size_t dump_split(struct splitter *splitter, struct bytes window, bool is_last)
{
    for (size_t at = 0;; splitter->state[IN_MID_LINE] = true) {
        if (splitter->state[IN_MID_LINE]) {
            size_t end = skip_dull_lines(splitter, window, at);
            if (end == NOT_FOUND)
                return window.length;
            at = end + 1;
        }
        struct bytes start = bytes_slice(window, at, LINE_START_SIZE);
        if (!is_last && start.length < LINE_START_SIZE &&
            bytes_find_byte(start, 0, '\n') == NOT_FOUND) {
            splitter->state[IN_MID_LINE] = false;
            return at;
        }
        examine_line(splitter, bytes_take_line(&start), at);
    }
}
