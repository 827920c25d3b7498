#include "core/lesson/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "core/base/file.h"
#include "core/base/hash.h"
#include "core/export/atomic_files.h"

enum { PROGRESS_SIZE_LIMIT = 64 };

static bool read_index(struct text text, size_t count, size_t *index)
{
    int64_t number;
    if (!text_to_integer(text, &number) || number < 1 || (uint64_t)number > count)
        return false;
    *index = (size_t)number - 1;
    return true;
}

bool position_is_written(struct text word)
{
    int64_t number;
    bool has_step = text_has_char(word, '.');
    return text_to_integer(text_take(&word, '.'), &number) &&
           (!has_step || text_to_integer(word, &number));
}

bool position_parse(const struct course *course, struct text text, struct position *position)
{
    return read_index(text_take(&text, '.'), course->lessons.count, &position->lesson) &&
           read_index(text.length > 0 ? text : TEXT("1"),
                      course->lessons.items[position->lesson].steps.count, &position->step);
}

/* The folder follows the XDG Base Directory Specification, which ignores a relative path. */
const char *progress_path(const char *lessons_path, struct arena *arena)
{
    const char *state_home = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state_home && state_home[0] == '/')
        buffer_format(&arena->draft, "%s/mqpeek/tutorial", state_home);
    else if (home && home[0] == '/')
        buffer_format(&arena->draft, "%s/.local/state/mqpeek/tutorial", home);
    else
        return "";
    if (lessons_path) {
        char *real = realpath(lessons_path, NULL);
        struct bytes name = text_bytes(text_of(real ? real : lessons_path));
        buffer_format(&arena->draft, "-%016" PRIx64, hash_bytes((struct hash_key){0}, name));
        free(real);
    }
    return arena_finish(arena, 0).at;
}

/* Only a regular file is read, because opening a FIFO would block. */
struct position progress_load(const struct course *course, const char *path)
{
    struct stat status;
    struct buffer contents = {0};
    struct error ignored;
    struct position position;
    bool is_read = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                   file_read(path, PROGRESS_SIZE_LIMIT, &contents, &ignored) &&
                   position_parse(course, text_trimmed(buffer_text(&contents)), &position);
    buffer_free(&contents);
    return is_read ? position : (struct position){0};
}

/* Makes each missing folder of the path, and returns the last one. The caller frees it. */
static char *make_folders(const char *path)
{
    char *folder = memory_copy_string(path);
    for (char *slash = folder; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, S_IRWXU);
        *slash = '/';
    }
    *strrchr(folder, '/') = '\0';
    return folder;
}

void progress_save(const char *path, struct position position, struct temp_files *temp_files)
{
    if (*path == '\0')
        return;
    char line[PROGRESS_SIZE_LIMIT];
    snprintf(line, sizeof line, "%zu.%zu\n", position.lesson + 1, position.step + 1);
    char *folder = make_folders(path);
    struct atomic_files files = {.temp_files = temp_files, .force = true};
    struct error ignored;
    if (atomic_files_start(&files, folder, false, &ignored) &&
        atomic_files_add(&files, path, &ignored) &&
        atomic_files_write(&files, 0, text_bytes(text_of(line)), &ignored))
        atomic_files_commit(&files, &ignored);
    atomic_files_free(&files);
    free(folder);
}
