#include "core/source/source.h"

#include <sys/stat.h>

#include "tests/support/forms.h"

Test(spool, it_is_private_and_has_no_name)
{
    struct spool spool = {0};
    struct error error;
    struct stat status;
    cr_assert(spool_open(&spool, &error) && fstat(spool.descriptor, &status) == 0);
    cr_expect_eq(status.st_nlink, 0);
    cr_expect_eq(status.st_mode & 0777, 0600);
    spool.length = SPOOL_LIMIT;
    cr_expect(!spool_append(&spool, BYTES("x"), &error));
    expect_within(error.message, "more than 64 GiB of spool");
    spool_close(&spool);
}

Test(spool, a_folder_that_cannot_hold_it_is_named)
{
    setenv("TMPDIR", "/no/such/folder", 1);
    expect_notice(fixture_file(NULL, in_gzip(BYTES("data"))), "spool file in /no/such/folder");
}
