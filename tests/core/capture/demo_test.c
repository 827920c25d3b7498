#include "core/capture/demo.h"

#include "tests/support/forms.h"

Test(demo, it_is_the_dumps_without_their_layouts_and_each_message_is_exact)
{
    static const struct capture_options options;
    struct fixture_file *file = fixture_scanned_file(demo_capture(&options));
    cr_assert_eq(capture_input_count(file->capture), 2);
    cr_expect_str_eq(capture_input_name(file->capture, 0), "demo.dump");
    cr_expect_str_eq(capture_input_name(file->capture, 1), "records.dump");
    cr_expect_eq(file->notices.length, 0);
    cr_assert_gt(file->refs.count, 2);
    ARRAY_EACH (ref, &file->refs)
        cr_expect_null(fixture_load(file, ref->number)->inexact);
}
