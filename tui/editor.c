#include "tui/editor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/source/source.h"
#include "tui/screen/terminal.h"

enum { NOT_RUN = 127 }; /* as a shell says it */

static const int caught[] = {SIGINT, SIGQUIT, SIGHUP, SIGTERM};

/* The signal handler must reach these. */
static volatile sig_atomic_t editor_id, ending_signal;

/* Ctrl-C is the editor's own key. The other signals end the editor, and then mqpeek. */
static void pass_on(int number)
{
    if (number == SIGINT || number == SIGQUIT)
        return;
    ending_signal = number;
    if (editor_id > 0)
        kill(editor_id, number);
}

/* $EDITOR may have options, so a shell runs it. Standard input may be a pipe of messages. */
static int run_and_wait(const char *editor, const char *path)
{
    struct buffer command = {0};
    int status = -1;
    buffer_format(&command, "%s \"$1\" </dev/tty", editor);
    const char *line = buffer_string(&command);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", line, "sh", path, (char *)NULL);
        _exit(NOT_RUN);
    }
    editor_id = child;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    editor_id = 0;
    buffer_free(&command);
    return status;
}

static bool run_editor(const char *path, struct error *error)
{
    const char *editor = text_of(getenv("EDITOR")).length > 0 ? getenv("EDITOR") : "vi";
    struct sigaction before[COUNT_OF(caught)];
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &(struct sigaction){.sa_handler = pass_on}, &before[i]);
    terminal_lend();
    int status = run_and_wait(editor, path);
    terminal_take_back();
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &before[i], NULL);
    if (WIFEXITED(status) && WEXITSTATUS(status) == NOT_RUN)
        return FAIL(error, "the editor '%s' was not found; set EDITOR to another", editor);
    return status == 0 || FAIL(error, "the editor '%s' failed", editor);
}

static bool write_private(const char *path, struct text text, struct error *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    bool is_written = file >= 0 && descriptor_write(file, text_bytes(text));
    if (file >= 0 && close(file) != 0)
        is_written = false;
    return is_written || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

/* Editors leave backup and swap files beside the file, and those hold the text too. */
static void empty_folder(const char *folder)
{
    struct buffer path = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        path.length = 0;
        buffer_format(&path, "%s/%s", folder, entry->d_name);
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            unlink(buffer_string(&path));
    }
    closedir(entries);
    buffer_free(&path);
}

static struct text without_additions(struct text edited, struct text original)
{
    if (file_text(text_bytes(original)).length == original.length)
        edited = file_text(text_bytes(edited));
    if (text_last(original) == '\n' || text_last(edited) != '\n')
        return edited;
    edited.length--;
    edited.length -= text_last(edited) == '\r' && text_last(original) != '\r';
    return edited;
}

bool editor_edit(struct text text, size_t limit, struct temp_files *temp_files, struct buffer *out,
                 struct error *error)
{
    const char *parent = text_of(getenv("TMPDIR")).length > 0 ? getenv("TMPDIR") : "/tmp";
    char path[TEMP_PATH_SIZE];
    struct buffer edited = {0};
    if (!temp_files_start(temp_files, parent, false, error))
        return false;
    temp_files_path(temp_files, temp_files_add(temp_files), path);
    bool is_edited = write_private(path, text, error) && run_editor(path, error) &&
                     file_read(path, limit, &edited, error);
    empty_folder(temp_files->folder);
    temp_files_remove(temp_files);
    if (ending_signal)
        raise(ending_signal);
    ending_signal = 0;
    buffer_add_text(out, without_additions(buffer_text(&edited), text));
    buffer_free(&edited);
    return is_edited;
}
