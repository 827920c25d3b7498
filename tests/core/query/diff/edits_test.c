#include "core/query/diff/edits.h"

#include "tests/support/fixture.h"

enum { LONGEST = 12 };

static struct line_run random_run(uint64_t *seed, struct diff_line lines[LONGEST])
{
    size_t count = fixture_random(seed, LONGEST + 1);
    for (size_t i = 0; i < count; i++)
        lines[i] = (struct diff_line){text_slice(TEXT("abc"), fixture_random(seed, 3), 1), 0};
    return (struct line_run){lines, count, false};
}

/* The textbook table. */
static size_t longest_common(struct line_run a, struct line_run b)
{
    size_t table[LONGEST + 1][LONGEST + 1] = {0};
    for (size_t x = 0; x < a.count; x++)
        for (size_t y = 0; y < b.count; y++)
            table[x + 1][y + 1] = text_equal(a.lines[x].text, b.lines[y].text)
                                      ? table[x][y] + 1
                                      : size_max(table[x][y + 1], table[x + 1][y]);
    return table[a.count][b.count];
}

Test(edits, are_right_and_as_few_as_can_be)
{
    uint64_t seed = 1;
    struct edit_script script = {0};
    for (int trial = 0; trial < 2000; trial++) {
        struct diff_line lines[2][LONGEST] = {0};
        struct line_run a = random_run(&seed, lines[0]);
        struct line_run b = random_run(&seed, lines[1]);
        size_t x = 0;
        size_t y = 0;
        size_t kept = 0;
        edits_find(&script, a, b);
        ARRAY_EACH (edit, &script.edits) {
            kept += *edit == EDIT_KEEP && text_equal(a.lines[x].text, b.lines[y].text);
            x += *edit != EDIT_INSERT;
            y += *edit != EDIT_DELETE;
        }
        cr_assert(x == a.count && y == b.count, "trial %d", trial);
        cr_assert_eq(kept, longest_common(a, b), "trial %d", trial);
        cr_assert_eq(script.edits.count, x + y - kept, "trial %d", trial);
    }
    edits_free(&script);
}
