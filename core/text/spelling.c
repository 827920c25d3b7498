#include "core/text/spelling.h"

#include "core/base/memory.h"

enum { LONGEST_WORD = 80, SHORTEST_PART = 3 };

static bool same_letter(char a, char b)
{
    return ascii_upper(a) == ascii_upper(b);
}

static bool is_part_of(struct text part, struct text whole)
{
    for (size_t at = 0; part.length >= SHORTEST_PART && at < whole.length; at++)
        if (text_starts_with_any_case(text_from(whole, at), part))
            return true;
    return false;
}

/* How many letters must be added, dropped, changed or swapped with their neighbour. */
static size_t edit_distance(struct text a, struct text b)
{
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.length; j++) {
            row[j] = row[j - 1] + 1;
            if (i > 0)
                row[j] = size_min(size_min(row[j], above[j] + 1),
                                  above[j - 1] + !same_letter(a.at[i - 1], b.at[j - 1]));
            if (i > 1 && j > 1 && same_letter(a.at[i - 1], b.at[j - 2]) &&
                same_letter(a.at[i - 2], b.at[j - 1]))
                row[j] = size_min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a.length % 3][b.length];
}

static size_t most_typos(struct text word)
{
    return size_min((word.length + 1) / 3, 3);
}

size_t spelling_typos(struct text word, struct text candidate)
{
    size_t longer = size_max(word.length, candidate.length);
    if (longer > LONGEST_WORD ||
        longer - size_min(word.length, candidate.length) > most_typos(word))
        return SIZE_MAX;
    size_t distance = edit_distance(word, candidate);
    return distance <= most_typos(word) ? distance : SIZE_MAX;
}

void spelling_add_hint(const struct spelling *spelling, struct error *error)
{
    if (spelling->nearest.length > 0)
        error_format(error, "%s; did you mean %.*s?", error->message, TEXT_ARGS(spelling->nearest));
}

void spelling_offer(struct spelling *spelling, struct text candidate)
{
    struct text word = spelling->word;
    if (word.length > LONGEST_WORD || candidate.length > LONGEST_WORD)
        return;
    size_t distance = edit_distance(word, candidate);
    bool is_near = distance <= most_typos(word) || is_part_of(word, candidate);
    if (is_near && (spelling->nearest.length == 0 || distance < spelling->distance)) {
        spelling->nearest = candidate;
        spelling->distance = distance;
    }
}
