#include "core/source/path.h"

#include <errno.h>
#include <unistd.h>

/* The caller frees it. */
static char *copy_file_part(const char *path)
{
    struct stat status;
    char *file = memory_copy_string(path);
    if (!strchr(path, ':') || path[strlen(path) - 1] == ':' || lstat(path, &status) == 0)
        return file;
    for (char *colon; (colon = strrchr(file, ':'));) {
        *colon = '\0';
        if (stat(file, &status) == 0 && S_ISREG(status.st_mode))
            return file;
    }
    free(file);
    return memory_copy_string(path);
}

size_t path_file_length(const char *path)
{
    char *file = copy_file_part(path);
    size_t length = strlen(file);
    free(file);
    return length;
}

static bool path_status(const char *path, struct stat *status)
{
    char *file = copy_file_part(path);
    int result = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, status) : stat(file, status);
    free(file);
    return result == 0;
}

bool path_is_readable(const char *path)
{
    char *file = copy_file_part(path);
    int failure = access(file, R_OK) == 0 ? 0 : errno;
    free(file);
    errno = failure;
    return failure == 0;
}

bool path_names_file(const char *path, const struct stat *file)
{
    struct stat status;
    return path_status(path, &status) && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

bool path_holds(struct text outer, struct text inner)
{
    char next = text_char(inner, outer.length);
    return text_starts_with(inner, outer) &&
           (next == '\0' || next == ':' || next == '/' || text_last(outer) == '/');
}

bool paths_overlap(const char *one, const char *other)
{
    struct stat status;
    struct text member = text_of(one + path_file_length(one));
    struct text other_member = text_of(other + path_file_length(other));
    return path_status(one, &status) && path_names_file(other, &status) &&
           (path_holds(member, other_member) || path_holds(other_member, member));
}

const struct path_list *path_list_add(const struct path_list *list, const char *path,
                                      struct arena *arena)
{
    struct path_list *longer = arena_take(arena, sizeof *longer);
    *longer = (struct path_list){arena_copy(arena, text_of(path)).at, list};
    return longer;
}

bool path_list_names_file(const struct path_list *list, const struct stat *file)
{
    while (list && !path_names_file(list->path, file))
        list = list->next;
    return list != NULL;
}
