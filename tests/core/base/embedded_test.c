#include "core/base/embedded.h"

#include "tests/support/fixture.h"

Test(embedded, a_folders_files_are_listed_in_order_and_found_by_their_whole_name)
{
    static const char *const keymaps[] = {"5250", "default", "emacs", "vi"};
    for (size_t i = 0; i < COUNT_OF(keymaps); i++) {
        cr_expect_str_eq(embedded_name("keymaps/", i), keymaps[i]);
        cr_expect_gt(embedded_find("keymaps/", text_of(keymaps[i]))->bytes.length, 0);
    }
    cr_expect_null(embedded_name("keymaps/", COUNT_OF(keymaps)));
    cr_expect_null(embedded_find("keymaps/", TEXT("v")));
    cr_expect_null(embedded_find("docs/demo/", TEXT("vi")));
}
