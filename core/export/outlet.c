#include "core/export/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <unistd.h>

#include "core/source/source.h"

static bool fail_to_write(const char *path, struct error *error)
{
    return FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static bool is_input(const struct outlet *outlet, const struct stat *status)
{
    return outlet->staging.inputs && !S_ISCHR(status->st_mode) && !S_ISSOCK(status->st_mode) &&
           capture_holds_file(outlet->staging.inputs, status);
}

static bool open_standard(struct outlet *outlet, struct error *error)
{
    struct stat status;
    if (!outlet->options.print)
        return FAIL(error, "name a file to write");
    if (fstat(STDOUT_FILENO, &status) == 0 && is_input(outlet, &status))
        return FAIL(error, "standard output is an input, which is never written to");
    outlet->kind = OUTLET_STANDARD;
    outlet->is_terminal = isatty(STDOUT_FILENO);
    return true;
}

/* Renaming a file over /dev/null or a FIFO would destroy it, so these are written in place. */
static bool open_device(struct outlet *outlet, const struct stat *status, struct error *error)
{
    const char *path = outlet->options.path;
    if (S_ISDIR(status->st_mode))
        return FAIL(error, "%s is a folder; name a file in it, or split by a field", path);
    if (!outlet->options.print || !(S_ISCHR(status->st_mode) || S_ISFIFO(status->st_mode)))
        return FAIL(error, "%s exists, and is not a file", path);
    if (is_input(outlet, status))
        return FAIL(error, "%s is an input, and is never written to", path);
    outlet->descriptor = open(path, O_WRONLY | O_NOCTTY);
    if (outlet->descriptor < 0)
        return fail_to_write(path, error);
    outlet->kind = OUTLET_DEVICE;
    outlet->is_terminal = isatty(outlet->descriptor);
    return true;
}

/* A symbolic link that the user names is followed, as the shell would follow it. */
static bool open_file(struct outlet *outlet, struct error *error)
{
    const char *path = outlet->options.path;
    struct stat status;
    char *target =
        lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(path, NULL) : NULL;
    char *folder = memory_copy_string(target ? target : path);
    bool opened = staging_start(&outlet->staging, dirname(folder), false, error) &&
                  staging_add(&outlet->staging, target ? target : path, error);
    free(folder);
    free(target);
    return opened;
}

static bool open_named(struct outlet *outlet, struct error *error)
{
    struct text path = text_of(outlet->options.path);
    struct stat status;
    if (stat(path.at, &status) == 0 && !S_ISREG(status.st_mode))
        return open_device(outlet, &status, error);
    if (path.length == 0 || text_char(path, path.length - 1) == '/')
        return FAIL(error, "'%s' is not the name of a file", path.at);
    return open_file(outlet, error);
}

bool outlet_is_standard(const struct outlet_options *options)
{
    struct text path = text_of(options->path);
    return !path.at || text_is(path, "-") || text_is(path, "/dev/stdout");
}

bool outlet_open(struct outlet *outlet, const struct outlet_options *options,
                 const struct capture *inputs, bool is_binary, struct error *error)
{
    *outlet = (struct outlet){
        .options = *options,
        .staging = {.litter = options->litter, .inputs = inputs, .force = options->force},
    };
    if (!(outlet_is_standard(options) ? open_standard(outlet, error) : open_named(outlet, error)))
        return false;
    return !(is_binary && outlet->is_terminal) ||
           FAIL(error, "binary output is not sent to a terminal; use -o FILE, or a pipe");
}

bool outlet_write(struct outlet *outlet, struct bytes bytes, struct error *error)
{
    if (outlet->kind == OUTLET_FILE)
        return staging_write(&outlet->staging, 0, bytes, error);
    if (outlet->kind == OUTLET_STANDARD)
        return outlet->options.print(bytes) || FAIL(error, "%s", "");
    return descriptor_write(outlet->descriptor, bytes) ||
           fail_to_write(outlet->options.path, error);
}

bool outlet_commit(struct outlet *outlet, struct error *error)
{
    return outlet->kind != OUTLET_FILE || staging_commit(&outlet->staging, error);
}

void outlet_free(struct outlet *outlet)
{
    if (outlet->kind == OUTLET_DEVICE)
        close(outlet->descriptor);
    staging_free(&outlet->staging);
    outlet->kind = OUTLET_FILE;
}
