#include "core/base/error.h"

#include "tests/support/fixture.h"

Test(error, a_message_may_wrap_itself_and_shows_where_it_was_cut)
{
    struct error error;
    const int room = sizeof error.message - 1;
    error_format(&error, "inner");
    error_format(&error, "outer: %s", error.message);
    cr_expect_str_eq(error.message, "outer: inner");
    error_format(&error, "%*s", room, "whole");
    cr_expect_str_eq(error.message + room - 5, "whole");
    error_format(&error, "%*s", room + 1, "longer");
    cr_expect_str_eq(error.message + room - 5, "lo...");
}
