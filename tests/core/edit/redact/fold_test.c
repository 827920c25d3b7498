#include "core/edit/redact/fold.h"
#include "tests/support/fixture.h"

Test(fold, a_text_folds_as_its_characters_do_one_by_one)
{
    static const char *const pieces[] = {"&amp;",    "%41", "\\n", "\xC3\xBC",
                                         "\xD0\xB6", "  ",  "az09"};
    uint64_t seed = 1;
    struct buffer *text = fixture_buffer();
    struct buffer *whole = fixture_buffer();
    struct buffer *singly = fixture_buffer();
    for (unsigned round = 0; round < 2000; round++) {
        unsigned flags = round % 4;
        text->length = singly->length = 0;
        for (size_t count = fixture_random(&seed, 90); count-- > 0;)
            if (fixture_random(&seed, 8) == 0)
                buffer_add_string(text, pieces[fixture_random(&seed, COUNT_OF(pieces))]);
            else
                buffer_add_byte(text, (uint8_t)fixture_random(&seed, round % 8 < 4 ? 128 : 256));
        fold_character(singly, TEXT(" "), 0, flags);
        for (size_t at = 0; at < text->length;)
            at = fold_character(singly, buffer_text(text), at, flags).end;
        fold_character(singly, TEXT(" "), 0, flags);
        fold_text(whole, buffer_text(text), flags);
        cr_assert(bytes_equal(buffer_bytes(whole), buffer_bytes(singly)), "round %u", round);
    }
}
