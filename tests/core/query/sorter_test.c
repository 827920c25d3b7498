#include "core/query/sorter.h"

#include "tests/support/forms.h"

enum { COUNT = 3000 };

/* An item is its key, then a number that tells when it came. */
struct entry {
    struct bytes item;
    size_t key_length, place;
};

struct tracker {
    const struct entry *expected;
    size_t count, wrong, stop_after;
};

static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    int order = bytes_compare(bytes_slice(a->item, 0, a->key_length),
                              bytes_slice(b->item, 0, b->key_length));
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

/* Gives the entries as qsort() orders them. A few are longer than a block of the spool. */
static struct entry *fill(struct sorter *sorter, uint64_t seed)
{
    struct entry *entries = arena_new(fixture_arena(), COUNT, sizeof *entries);
    struct buffer *item = &fixture_arena()->draft;
    for (size_t i = 0; i < COUNT; i++) {
        for (uint32_t length = fixture_random(&seed, 5); length > 0; length--)
            buffer_add_byte(item, (uint8_t)(fixture_random(&seed, 3) * 0x7F));
        buffer_add_repeated(item, 'k', fixture_random(&seed, 500) == 0 ? 100000 : 0);
        size_t key_length = item->length;
        buffer_add_integer(item, (int64_t)i);
        entries[i] = (struct entry){text_bytes(arena_finish(fixture_arena(), 0)), key_length, i};
        sorter_put(sorter, bytes_slice(entries[i].item, 0, key_length), entries[i].item);
    }
    qsort(entries, COUNT, sizeof *entries, compare_entries);
    return entries;
}

static bool track(void *context, struct bytes item)
{
    struct tracker *tracker = context;
    tracker->wrong += !bytes_equal(item, tracker->expected[tracker->count++].item);
    return tracker->count != tracker->stop_after;
}

Test(sorter, agrees_with_qsort_and_keeps_equals_as_they_came_in_any_room)
{
    static const size_t rooms[] = {0, 1000, 200000, SORTER_ROOM};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        struct sorter sorter = {.room = rooms[i]};
        struct tracker tracker = {.expected = fill(&sorter, i + 1)};
        cr_expect_eq(sorter.spool.is_open, rooms[i] < SORTER_ROOM);
        cr_expect(sorter_give(&sorter, track, &tracker));
        cr_expect(tracker.count == COUNT && tracker.wrong == 0, "in %zu bytes", rooms[i]);
        sorter_free(&sorter);
    }
}

Test(sorter, stops_when_the_taker_does)
{
    for (size_t room = 1000; room <= SORTER_ROOM; room += SORTER_ROOM - 1000) {
        struct sorter sorter = {.room = room};
        struct tracker tracker = {.expected = fill(&sorter, 1), .stop_after = 7};
        cr_expect(sorter_give(&sorter, track, &tracker) && tracker.count == 7);
        sorter_free(&sorter);
    }
}

Test(sorter, gives_nothing_rather_than_a_part_when_it_cannot_spool)
{
    struct sorter sorter = {.room = 1000};
    setenv("TMPDIR", "/nonexistent", 1);
    struct tracker tracker = {.expected = fill(&sorter, 1)};
    cr_expect(!sorter_give(&sorter, track, &tracker) && tracker.count == 0);
    expect_within(sorter.error.message, "/nonexistent");
    sorter_free(&sorter);
}
