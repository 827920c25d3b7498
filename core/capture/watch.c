#include "core/capture/watch.h"

#include "core/base/clock.h"
#include "core/base/sort.h"
#include "core/capture/part.h"
#include "core/source/directory.h"
#include "core/source/follow.h"

/* The pause between two looks grows with the time that one takes, as in a large folder. */
enum { PAUSE_MILLISECONDS = 200, PAUSE_FACTOR = 4, PAUSE_LIMIT_MILLISECONDS = 2000 };

enum file_state {
    FILE_WAITING, /* none of it has been read */
    FILE_SKIPPED, /* it is bare data among captures, but it may yet become one */
    FILE_GROWING, /* it is read in parts */
    FILE_READ,    /* all at once */
    FILE_CLOSED,  /* it is no longer looked at */
};

struct watched_file {
    char *path;
    enum file_state state;
    struct stat seen; /* when it was last dealt with */
    struct part_cursor cursor;
    const struct input *first; /* of the inputs that were made of it, or NULL */
};

struct watch {
    const struct capture_options *options;
    ARRAY(char *) paths;
    ARRAY(struct watched_file) files;
    size_t sorted_count; /* of the files; the rest were found in the present look */
    bool has_capture;    /* in a folder */
    int64_t next_look;
};

/* One look at all the files. */
struct look {
    struct watch *watch;
    struct spool *spool;
    input_array *inputs;
    bool is_in_folder;
};

struct watch *watch_new(const struct capture_options *options)
{
    struct watch *watch = memory_new(1, sizeof *watch);
    watch->options = options;
    return watch;
}

void watch_free(struct watch *watch)
{
    if (!watch)
        return;
    ARRAY_EACH (path, &watch->paths)
        free(*path);
    ARRAY_EACH (file, &watch->files)
        free(file->path);
    ARRAY_FREE(&watch->paths);
    ARRAY_FREE(&watch->files);
    free(watch);
}

void watch_add(struct watch *watch, const char *path)
{
    ARRAY_PUSH(&watch->paths, memory_copy_string(path));
}

static int compare_files(const void *left, const void *right)
{
    return strcmp(((const struct watched_file *)left)->path,
                  ((const struct watched_file *)right)->path);
}

static int compare_path(const void *path, const void *file)
{
    return strcmp(path, ((const struct watched_file *)file)->path);
}

static struct watched_file *file_at(struct watch *watch, const char *path)
{
    struct watched_file *known =
        watch->sorted_count == 0
            ? NULL
            : bsearch(path, watch->files.items, watch->sorted_count, sizeof *known, compare_path);
    if (known)
        return known;
    ARRAY_PUSH(&watch->files, (struct watched_file){.path = memory_copy_string(path)});
    return ARRAY_LAST(&watch->files);
}

static void add_input(const struct look *look, struct watched_file *file, struct input *input)
{
    input->same_file = file->first;
    if (!file->first)
        file->first = input;
    ARRAY_PUSH(look->inputs, input);
}

static void close_file(const struct look *look, struct watched_file *file, const char *note,
                       const char *failure)
{
    struct input *input = input_new(file->path);
    input_pass_over(input, note, failure);
    add_input(look, file, input);
    file->state = FILE_CLOSED;
}

static void read_part(const struct look *look, struct watched_file *file)
{
    struct error error;
    struct input *part;
    file->state = FILE_GROWING;
    if (!part_read(&part, file->path, &file->cursor, look->watch->options, look->spool, &error))
        close_file(look, file, NULL, error.message);
    else if (part)
        add_input(look, file, part);
}

/* False if the file must be looked at again, even if it does not change. */
static bool start_file(const struct look *look, struct watched_file *file,
                       const struct stat *status)
{
    struct input *input = input_new(file->path);
    enum input_kind kind = input_peek(input, look->watch->options);
    bool is_ready = kind == INPUT_KIND_TEXT || (status->st_size > 0 && follow_is_quiet(status));
    bool is_skipped = kind == INPUT_KIND_OTHER && look->is_in_folder && look->watch->has_capture;
    look->watch->has_capture |=
        look->is_in_folder && kind != INPUT_KIND_OTHER && !look->watch->options->format;
    if (kind == INPUT_KIND_TEXT)
        read_part(look, file);
    if (kind == INPUT_KIND_TEXT || !is_ready || (is_skipped && file->state == FILE_SKIPPED)) {
        input_free(input);
        return is_ready;
    }
    add_input(look, file, input);
    input->skips_bare = is_skipped;
    file->state = is_skipped ? FILE_SKIPPED : FILE_READ;
    return true;
}

static void examine_file(const struct look *look, struct watched_file *file,
                         const struct stat *status)
{
    bool is_same_file = status->st_dev == file->seen.st_dev && status->st_ino == file->seen.st_ino;
    if (is_same_file && status->st_size == file->seen.st_size &&
        file_modified_time(status) == file_modified_time(&file->seen))
        return;
    if (file->state == FILE_WAITING || file->state == FILE_SKIPPED) {
        if (!start_file(look, file, status))
            return;
    } else if (!is_same_file) {
        close_file(look, file, NULL, FOLLOW_REPLACED);
    } else if (file->state == FILE_GROWING) {
        read_part(look, file);
    } else {
        close_file(look, file, NULL,
                   "the file changed after it was read; among several files, only dumps and "
                   "listings are followed as they grow");
    }
    file->seen = *status;
}

static void visit(void *context, struct directory_entry entry)
{
    const struct look *look = context;
    struct watched_file *file = file_at(look->watch, entry.path);
    struct stat status;
    if (file->state == FILE_CLOSED)
        return;
    if (entry.skipped || entry.failure) {
        close_file(look, file, entry.skipped, entry.failure);
    } else if (stat(entry.path, &status) == 0 && S_ISREG(status.st_mode)) {
        examine_file(look, file, &status);
    } else if (!look->is_in_folder && file->state != FILE_WAITING) {
        close_file(look, file, NULL, FOLLOW_REPLACED);
    } else if (!look->is_in_folder) { /* a pipe, or a name that reading will show to be wrong */
        add_input(look, file, input_of_path(file->path));
        file->state = FILE_CLOSED;
    }
}

/* A log may come before the first capture in its folder, so the captures are sought first. */
static void seek_capture(void *context, struct directory_entry entry)
{
    struct watch *watch = context;
    if (watch->has_capture || entry.skipped || entry.failure)
        return;
    struct input *input = input_new(entry.path);
    watch->has_capture = input_peek(input, watch->options) != INPUT_KIND_OTHER;
    input_free(input);
}

static void look_at(struct look *look, const char *path)
{
    struct watch *watch = look->watch;
    look->is_in_folder = directory_exists(path);
    if (look->is_in_folder && watch->next_look == 0 && !watch->options->format)
        directory_walk(path, seek_capture, watch);
    if (look->is_in_folder)
        directory_walk(path, visit, look);
    else
        visit(look, (struct directory_entry){.path = path});
    if (watch->sorted_count < watch->files.count)
        ARRAY_SORT(&watch->files, compare_files);
    watch->sorted_count = watch->files.count;
}

void watch_poll(struct watch *watch, struct spool *spool, input_array *inputs)
{
    int64_t start = clock_milliseconds();
    if (start < watch->next_look)
        return;
    struct look look = {watch, spool, inputs, false};
    ARRAY_EACH (path, &watch->paths)
        look_at(&look, *path);
    int64_t end = clock_milliseconds();
    int64_t pause = PAUSE_MILLISECONDS + PAUSE_FACTOR * (end - start);
    watch->next_look = end + (pause < PAUSE_LIMIT_MILLISECONDS ? pause : PAUSE_LIMIT_MILLISECONDS);
}
