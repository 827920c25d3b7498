/* Each build of the loops that this processor can run, against a plain loop or the C library. */
#include "core/base/hex.h"
#include "core/base/loops.h"
#include "tests/support/fixture.h"

enum { ROUNDS = 2000, LONGEST = 600 };

static const struct loops *loops_of_round(size_t round)
{
    return loops_for(round % 2 ? SIZE_MAX : 0);
}

static void add_random(struct buffer *out, uint64_t *seed, size_t length, const char *choices)
{
    while (length-- > 0)
        buffer_add_byte(out, (uint8_t)choices[fixture_random(seed, (uint32_t)strlen(choices))]);
}

static bool has_either_at(struct bytes bytes, size_t at, struct bytes one, struct bytes other)
{
    for (size_t i = 0; i < one.length; i++)
        if (bytes.at[at + i] != one.at[i] && bytes.at[at + i] != other.at[i])
            return false;
    return true;
}

Test(loops, find_gives_the_first_place_of_either_spelling)
{
    uint64_t seed = 1;
    struct buffer *all = fixture_buffer();
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t size = 1 + fixture_random(&seed, 5);
        all->length = 0;
        add_random(all, &seed, size, "ab");
        add_random(all, &seed, size, "a\xC2");
        add_random(all, &seed, fixture_random(&seed, LONGEST), "ab\xC2...");
        struct bytes one = {all->at, size};
        struct bytes other = round % 4 < 2 ? one : (struct bytes){all->at + size, size};
        struct bytes bytes = bytes_from(buffer_bytes(all), 2 * size);
        size_t from = fixture_random(&seed, LONGEST / 4);
        size_t at = from;
        while (bytes_has(bytes, at, size) && !has_either_at(bytes, at, one, other))
            at++;
        cr_assert_eq(loops_of_round(round)->find(bytes, from, one, other),
                     bytes_has(bytes, at, size) ? at : NOT_FOUND);
    }
}

/* Rows of random bytes, as printf() spells them. */
static void add_rows(struct buffer *rows, struct buffer *bytes, uint64_t *seed, size_t width,
                     const char *line_end)
{
    rows->length = bytes->length = 0;
    for (int row = 0; row < 4; row++) {
        buffer_add_string(rows, "X ");
        for (size_t i = 0; i < width; i++) {
            uint8_t byte = (uint8_t)fixture_random(seed, UINT8_MAX + 1);
            buffer_add_byte(bytes, byte);
            buffer_format(rows, "%02X", byte);
        }
        buffer_add_string(rows, line_end);
    }
}

Test(loops, rows_are_decoded_up_to_the_one_with_a_wrong_byte)
{
    uint64_t seed = 2;
    struct buffer *rows = fixture_buffer();
    struct buffer *bytes = fixture_buffer();
    struct buffer *out = fixture_buffer();
    for (size_t round = 0; round < ROUNDS; round++) {
        size_t width = round % 4 < 2 ? HEX_USUAL_ROW : 1 + fixture_random(&seed, 80);
        add_rows(rows, bytes, &seed, width, round % 3 ? "\n" : "\r\n");
        size_t length = rows->length / 4;
        size_t wrong = length + fixture_random(&seed, (uint32_t)(3 * length));
        rows->at[wrong] = (uint8_t) "/:@G`g\xB1\xC1"[fixture_random(&seed, 8)];
        out->length = 0;
        size_t whole = wrong / length;
        cr_assert_eq(loops_of_round(round)->decode_rows(out, buffer_bytes(rows), 2 * width, length),
                     whole * length);
        cr_assert(bytes_equal(buffer_bytes(out), (struct bytes){bytes->at, whole * width}));
    }
}

Test(loops, rows_are_spelled_as_printf_does)
{
    uint64_t seed = 3;
    struct buffer *rows = fixture_buffer();
    struct buffer *bytes = fixture_buffer();
    struct buffer *out = fixture_buffer();
    for (size_t round = 0; round < ROUNDS / 10; round++) {
        add_rows(rows, bytes, &seed, HEX_USUAL_ROW, "\n");
        out->length = 0;
        for (int row = 0; row < 4; row++)
            buffer_format(out, "X %*s\n", 2 * HEX_USUAL_ROW, "");
        loops_of_round(round)->spell_rows(out->at, buffer_bytes(bytes), rows->length / 4);
        cr_assert(bytes_equal(buffer_bytes(out), buffer_bytes(rows)));
    }
}

Test(loops, lines_are_skipped_up_to_the_first_that_the_rule_keeps)
{
    static const struct skip_rule rules[] = {{.when = {0, 'S', 'X', 0}},
                                             {{0, 'S', 'X', 0}, {2, 'v', 'v', 'a' - 'A'}}};
    uint64_t seed = 4;
    struct buffer *text = fixture_buffer();
    for (size_t round = 0; round < ROUNDS; round++) {
        bool has_exception = round % 4 < 2;
        text->length = 0;
        for (size_t lines = fixture_random(&seed, 40); lines-- > 0;) {
            buffer_add_byte(text, '\n');
            add_random(text, &seed, 1, "SX");
            add_random(text, &seed, 2 + fixture_random(&seed, 40), "AR Y\xD8");
        }
        size_t kept = text->length;
        buffer_add_string(text, has_exception ? "\nX V" : round % 8 < 4 ? "\nR" : "\nY");
        buffer_add_repeated(text, '.', LONGEST / 8);
        cr_assert_eq(
            loops_of_round(round)->skip_lines(buffer_bytes(text), 0, &rules[has_exception]), kept);
    }
}
