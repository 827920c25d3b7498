#include "core/export/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <unistd.h>

#include "core/source/source.h"

static bool fail_to_write(const char *path, struct error *error)
{
    return FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static bool is_input(const struct output_file *output, const struct stat *status)
{
    return !S_ISCHR(status->st_mode) && !S_ISSOCK(status->st_mode) &&
           atomic_files_is_input(&output->atomic, status);
}

static bool open_standard(struct output_file *output, struct error *error)
{
    struct stat status;
    if (!output->options.print)
        return FAIL(error, "name a file to write");
    if (fstat(STDOUT_FILENO, &status) == 0 && is_input(output, &status))
        return FAIL(error, "standard output is an input, which is never written to");
    output->kind = OUTPUT_STANDARD;
    output->is_terminal = isatty(STDOUT_FILENO);
    return true;
}

/* Renaming a file over /dev/null or a FIFO would destroy it, so these are written in place. */
static bool open_device(struct output_file *output, const struct stat *status, struct error *error)
{
    const char *path = output->options.path;
    if (S_ISDIR(status->st_mode))
        return FAIL(error, "%s is a folder; name a file in it, or split by a field", path);
    if (!output->options.print || !(S_ISCHR(status->st_mode) || S_ISFIFO(status->st_mode)))
        return FAIL(error, "%s exists, and is not a file", path);
    if (is_input(output, status))
        return FAIL(error, "%s is an input, and is never written to", path);
    output->descriptor = open(path, O_WRONLY | O_NOCTTY);
    if (output->descriptor < 0)
        return fail_to_write(path, error);
    output->kind = OUTPUT_DEVICE;
    output->is_terminal = isatty(output->descriptor);
    return true;
}

/* A symbolic link that the user names is followed, as the shell would follow it. */
static bool open_file(struct output_file *output, struct error *error)
{
    const char *path = output->options.path;
    struct stat status;
    char *target =
        lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(path, NULL) : NULL;
    char *folder = memory_copy_string(target ? target : path);
    bool opened = atomic_files_start(&output->atomic, dirname(folder), false, error) &&
                  atomic_files_add(&output->atomic, target ? target : path, error);
    free(folder);
    free(target);
    return opened;
}

static bool open_named(struct output_file *output, struct error *error)
{
    struct text path = text_of(output->options.path);
    struct stat status;
    if (stat(path.at, &status) == 0 && !S_ISREG(status.st_mode))
        return open_device(output, &status, error);
    if (path.length == 0 || text_last(path) == '/')
        return FAIL(error, "'%s' is not the name of a file", path.at);
    return open_file(output, error);
}

bool output_file_is_standard(const struct output_options *options)
{
    struct text path = text_of(options->path);
    return !path.at || text_is(path, "-") || text_is(path, "/dev/stdout");
}

struct atomic_files output_file_atomic(const struct output_options *options,
                                       const struct capture *inputs)
{
    return (struct atomic_files){.temp_files = options->temp_files,
                                 .inputs = inputs,
                                 .other_inputs = options->other_inputs,
                                 .force = options->force};
}

bool output_file_open(struct output_file *output, const struct output_options *options,
                      const struct capture *inputs, bool is_binary, struct error *error)
{
    *output =
        (struct output_file){.options = *options, .atomic = output_file_atomic(options, inputs)};
    if (!(output_file_is_standard(options) ? open_standard(output, error)
                                           : open_named(output, error)))
        return false;
    return !(is_binary && output->is_terminal) ||
           FAIL(error, "binary output is not sent to a terminal; use -o FILE, or a pipe");
}

bool output_file_write(struct output_file *output, struct bytes bytes, struct error *error)
{
    if (output->kind == OUTPUT_FILE)
        return atomic_files_write(&output->atomic, 0, bytes, error);
    if (output->kind == OUTPUT_STANDARD)
        return output->options.print(bytes) || FAIL(error, "%s", "");
    return descriptor_write(output->descriptor, bytes) ||
           fail_to_write(output->options.path, error);
}

bool output_file_commit(struct output_file *output, struct error *error)
{
    return output->kind != OUTPUT_FILE || atomic_files_commit(&output->atomic, error);
}

void output_file_free(struct output_file *output)
{
    if (output->kind == OUTPUT_DEVICE)
        close(output->descriptor);
    atomic_files_free(&output->atomic);
    output->kind = OUTPUT_FILE;
}
