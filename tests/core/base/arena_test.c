#include "tests/support/fixture.h"

Test(arena, what_it_gave_stays_put_as_it_grows)
{
    struct arena arena = {0};
    struct text first = arena_copy(&arena, TEXT("first"));
    for (size_t size = 1; size < 1000000; size *= 3) {
        void *room = memset(arena_take(&arena, size), 'x', size);
        cr_assert_eq((uintptr_t)room % _Alignof(double), 0);
    }
    cr_expect_str_eq(first.at, "first");
    arena_reset(&arena);
    cr_expect(bytes_all_equal((struct bytes){arena_new(&arena, 10, 10), 100}, 0));
    arena_free(&arena);
}

Test(arena, drafts_nest)
{
    struct arena *arena = fixture_arena();
    buffer_add_string(&arena->draft, "outer ");
    struct text inner = arena_format(arena, "%0300d", 7);
    buffer_add_string(&arena->draft, "end");
    expect_text(arena_finish(arena, 0), "outer end");
    cr_expect(inner.length == 300 && inner.at[299] == '7');
}
