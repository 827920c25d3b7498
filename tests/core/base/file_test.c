#include "core/base/file.h"

#include <stdio.h>

#include "tests/support/forms.h"

/* Reads a file of that many bytes. */
static bool read_sized(size_t size, size_t limit, struct buffer *out, struct error *error)
{
    struct buffer *path = fixture_buffer();
    const char *folder = getenv("TMPDIR");
    buffer_format(path, "%s/file-test-XXXXXX", folder ? folder : "/tmp");
    FILE *file = fdopen(mkstemp(buffer_string(path)), "w");
    cr_assert(file && fprintf(file, "%*s", (int)size, "") == (int)size && fclose(file) == 0);
    bool is_read = file_read(buffer_string(path), limit, out, error);
    cr_assert_eq(remove(buffer_string(path)), 0);
    return is_read;
}

Test(file, it_is_appended_up_to_the_limit_and_refused_past_it)
{
    enum { LIMIT = 128 * 1024 };
    struct buffer *out = fixture_buffer();
    struct error error;
    buffer_add_string(out, "x");
    cr_expect(read_sized(LIMIT, LIMIT, out, &error));
    cr_expect(out->length == 1 + LIMIT && bytes_all_equal(bytes_from(buffer_bytes(out), 1), ' '));
    cr_expect_not(read_sized(LIMIT + 1, LIMIT, out, &error));
    expect_within(error.message, "it is over the limit of 128 KiB");
}

Test(file, an_endless_or_missing_one_is_named)
{
    struct error error;
    cr_expect_not(file_read("/dev/zero", 1024, fixture_buffer(), &error));
    cr_expect_str_eq(error.message, "/dev/zero: it is over the limit of 1 KiB");
    cr_expect_not(file_read("/no/such/file", 1024, fixture_buffer(), &error));
    expect_within(error.message, "/no/such/file: No such file");
    cr_expect_not(file_read("/", 1024, fixture_buffer(), &error));
    expect_within(error.message, "/: Is a directory");
}

Test(file, only_a_whole_leading_byte_order_mark_is_dropped)
{
    expect_text(file_text(BYTES("\xEF\xBB\xBFx\xEF\xBB\xBF")), "x\xEF\xBB\xBF");
    expect_text(file_text(BYTES("\xEF\xBBx")), "\xEF\xBBx");
}
