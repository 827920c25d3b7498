#include "core/base/vector.h"

#include "tests/support/fixture.h"

Test(vector, a_range_holds_its_bounds_on_both_sides_of_the_sign_bit)
{
    static const uint8_t ranges[][2] = {{0, 0}, {' ', '~'}, {0x7F, 0x80}, {0x80, 0xFF}, {1, 0xFF}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
            uint8_t bytes[VECTOR_SIZE];
            memset(bytes, (int)byte, sizeof bytes);
            cr_assert_eq(vector_any(vector_between(vector_load(bytes), ranges[i][0], ranges[i][1])),
                         byte >= ranges[i][0] && byte <= ranges[i][1]);
        }
    }
}

Test(vector, the_first_match_is_the_one_at_the_lowest_address)
{
    uint8_t bytes[VECTOR_SIZE] = {0};
    cr_expect_not(vector_any(vector_equal(vector_load(bytes), 0xE9)));
    for (size_t at = VECTOR_SIZE; at-- > 0;) {
        bytes[at] = 0xE9;
        cr_expect_eq(vector_first(vector_equal(vector_load(bytes), 0xE9)), at);
    }
}
