#include "core/source/directory.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/forms.h"

static char *root;

static void enter_empty_directory(void)
{
    root = (char *)arena_format(fixture_arena(), "/tmp/mqpeek-test-%ld", (long)getpid()).at;
    cr_assert(mkdir(root, 0700) == 0 && chdir(root) == 0);
}

TestSuite(directory, .init = enter_empty_directory);

static void list_and_remove(void *context, struct directory_entry entry)
{
    buffer_format(context, "%s%s ", entry.path, entry.skipped ? "?" : entry.failure ? "!" : "");
    cr_assert_eq(remove(entry.path), 0);
}

static void create(const char *name)
{
    FILE *file = fopen(name, "w");
    cr_assert(file && fclose(file) == 0);
}

Test(directory, names_are_in_natural_order)
{
    static const char *const names[] = {
        "m10.rfh", "m2.rfh", "m.rfh", "M3.rfh",
        "m02.rfh", "a/9",    "a/10",  "m99999999999999999999999.rfh"};
    struct buffer *list = fixture_buffer();
    cr_assert_eq(mkdir("a", 0700), 0);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        create(names[i]);
    directory_walk("./", list_and_remove, list);
    cr_expect_str_eq(buffer_string(list),
                     "./a/9 ./a/10 ./m.rfh ./m02.rfh ./m2.rfh ./M3.rfh ./m10.rfh "
                     "./m99999999999999999999999.rfh ");
    cr_expect(rmdir("a") == 0 && rmdir(root) == 0);
}

Test(directory, what_could_block_or_loop_is_passed_over)
{
    struct buffer *list = fixture_buffer();
    create(".hidden");
    create("real");
    cr_assert(mkfifo("fifo", 0600) == 0 && symlink(".", "here") == 0 &&
              symlink("loop", "loop") == 0 && symlink("/dev/null", "device") == 0 &&
              symlink("real", "link") == 0 && mkdir("empty", 0700) == 0);
    directory_walk(".", list_and_remove, list);
    cr_expect_str_eq(buffer_string(list),
                     "./.hidden? ./device? ./empty? ./fifo? ./here? ./link ./loop! ./real ");
    cr_expect_eq(rmdir(root), 0);
}
