#include "core/source/directory.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "core/base/buffer.h"
#include "core/base/sort.h"

typedef ARRAY(char *) name_array;

struct walk {
    struct buffer path; /* the system's limit on its length bounds the recursion */
    directory_visitor *visit;
    void *context;
};

/* Takes the digits off `*name`, and returns them without leading zeros. */
static struct bytes take_number(const char **name)
{
    *name += strspn(*name, "0");
    struct text digits = {*name, strspn(*name, "0123456789")};
    *name += digits.length;
    return text_bytes(digits);
}

/* A dot sorts early, so that rfhutil's name.ext precedes its name1.ext and name-1.ext. */
static int weight(char c)
{
    return c == '/' ? 1 : c == '.' ? 2 : ascii_upper((uint8_t)c);
}

/* Runs of digits count as numbers, and letters in either case alike. */
static int compare_naturally(const char *a, const char *b)
{
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (!ascii_is_digit(*a) || !ascii_is_digit(*b)) {
            order = weight(*a++) - weight(*b++);
            continue;
        }
        struct bytes x = take_number(&a);
        struct bytes y = take_number(&b);
        order = x.length == y.length ? bytes_compare(x, y) : x.length < y.length ? -1 : 1;
    }
    return order;
}

/* "2" comes before "10". Only names that differ in case or zeros alone are left to strcmp(). */
int directory_compare(const char *a, const char *b)
{
    int order = compare_naturally(a, b);
    return order ? order : strcmp(a, b);
}

static int compare_names(const void *left, const void *right)
{
    return directory_compare(*(char *const *)left, *(char *const *)right);
}

/* Gives 0, or the errno that ended the list early. */
static int list_names(const char *path, name_array *names)
{
    DIR *directory = opendir(path);
    if (!directory)
        return errno;
    for (const struct dirent *entry; (errno = 0, entry = readdir(directory));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ARRAY_PUSH(names, memory_copy_string(entry->d_name));
    int failure = errno;
    closedir(directory);
    ARRAY_SORT(names, compare_names);
    return failure;
}

static void walk_directory(struct walk *walk);

static void walk_entry(struct walk *walk, const char *name)
{
    struct directory_entry entry = {.path = buffer_string(&walk->path)};
    struct stat status;
    bool exists = lstat(entry.path, &status) == 0;
    bool is_link = exists && S_ISLNK(status.st_mode);
    if (name[0] == '.') {
        entry.skipped = SKIPPED_HIDDEN;
    } else if (!exists || (is_link && stat(entry.path, &status) != 0)) {
        entry.failure = strerror(errno);
    } else if (S_ISDIR(status.st_mode) && is_link) {
        entry.skipped = "skipped: it is a link to a directory";
    } else if (S_ISDIR(status.st_mode)) {
        walk_directory(walk);
        return;
    } else if (!S_ISREG(status.st_mode)) {
        entry.skipped = SKIPPED_SPECIAL;
    }
    walk->visit(walk->context, entry);
}

static void walk_directory(struct walk *walk)
{
    name_array names = {0};
    struct directory_entry self = {.path = buffer_string(&walk->path)};
    int failure = list_names(self.path, &names);
    self.failure = failure ? strerror(failure) : NULL;
    self.skipped = failure ? NULL : "the directory is empty";
    if (failure || names.count == 0)
        walk->visit(walk->context, self);
    if (bytes_u8(buffer_bytes(&walk->path), walk->path.length - 1) != '/')
        buffer_add_byte(&walk->path, '/');
    size_t length = walk->path.length;
    ARRAY_EACH (name, &names) {
        walk->path.length = length;
        buffer_add_string(&walk->path, *name);
        walk_entry(walk, *name);
        free(*name);
    }
    ARRAY_FREE(&names);
}

bool directory_exists(const char *path)
{
    struct stat status;
    return strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void directory_walk(const char *path, directory_visitor *visit, void *context)
{
    struct walk walk = {.visit = visit, .context = context};
    buffer_add_string(&walk.path, path);
    walk_directory(&walk);
    buffer_free(&walk.path);
}
