#include "core/query/summary/histogram.h"

#include "tests/support/fixture.h"

enum { TIMES = 200 };

Test(histogram, counts_every_time_in_its_bucket_whatever_the_order)
{
    uint64_t seed = 3;
    for (int64_t unit = 1; unit < INT64_C(1) << 34; unit *= 3) {
        struct histogram histogram = {0};
        uint32_t expected[HISTOGRAM_BUCKETS] = {0};
        int64_t times[TIMES];
        for (size_t i = 0; i < TIMES; i++) {
            times[i] = ((int64_t)fixture_random(&seed, 5000) - 1000) * unit;
            histogram_add(&histogram, times[i]);
        }
        cr_assert_leq(histogram.used, HISTOGRAM_BUCKETS);
        for (size_t i = 0; i < TIMES; i++)
            expected[(times[i] - histogram.start) / histogram.step]++;
        cr_assert_arr_eq(histogram.counts, expected, sizeof expected);
        cr_assert(expected[0] > 0 && expected[histogram.used - 1] > 0);
    }
}

Test(histogram, takes_the_finest_step_that_fits)
{
    static const struct {
        int64_t seconds;
        const char *step;
    } cases[] = {{63, "1 second"},
                 {64, "5 seconds"},
                 {3600, "1 minute"},
                 {86400, "30 minutes"},
                 {8640000, "2 days"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct histogram histogram = {0};
        struct buffer *out = fixture_buffer();
        histogram_add(&histogram, 0);
        histogram_add(&histogram, cases[i].seconds * 1000);
        histogram_describe_step(&histogram, out);
        expect_text(buffer_text(out), cases[i].step);
    }
}
