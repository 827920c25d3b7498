#include "cli/output.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "core/base/clock.h"
#include "core/source/source.h"
#include "core/text/safe.h"

enum {
    PENDING_LIMIT = 64 * 1024, /* what a pipe holds */
    FLUSH_MILLISECONDS = 50,
    QUIET_MILLISECONDS = 500,
    REFRESH_MILLISECONDS = 100,
};

static struct buffer pending;
static int write_error;
static bool has_written;

static struct {
    int64_t next_at; /* 0 before the first report */
    int width;       /* of what is on the screen */
} progress;

static void write_now(struct bytes bytes)
{
    if (bytes.length == 0 || write_error)
        return;
    has_written = true;
    if (progress.width > 0 && isatty(STDOUT_FILENO))
        progress_hide();
    if (!descriptor_write(STDOUT_FILENO, bytes))
        write_error = errno;
}

bool output_flush(void)
{
    write_now(buffer_bytes(&pending));
    pending.length = 0;
    return !write_error;
}

bool output_write(struct bytes bytes)
{
    if (pending.length + bytes.length > PENDING_LIMIT)
        output_flush();
    if (bytes.length > PENDING_LIMIT)
        write_now(bytes);
    else
        buffer_add_bytes(&pending, bytes);
    return !write_error;
}

/* Not at first: a short command's output stays one write, which head cannot cut. */
void output_keep_up(void)
{
    static int64_t next_at;
    int64_t now = clock_milliseconds();
    if (next_at == 0)
        next_at = now + FLUSH_MILLISECONDS;
    if (now < next_at)
        return;
    next_at = now + FLUSH_MILLISECONDS;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (has_written && poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP))
        cleanup_end_by(SIGPIPE);
    output_flush();
}

size_t output_width(size_t otherwise)
{
    struct winsize size;
    bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known ? size.ws_col : otherwise;
}

enum status output_finish(enum status status)
{
    output_flush();
    buffer_free(&pending);
    if (!write_error || write_error == EPIPE)
        return status;
    complain("cannot write the output: %s", strerror(write_error));
    return STATUS_TROUBLE;
}

static void write_complaint(struct text text, bool keep_lines)
{
    struct buffer line = {0};
    output_flush();
    progress_hide();
    buffer_add_string(&line, "mqpeek: ");
    if (keep_lines) {
        safe_add_lines(&line, text, 0);
    } else {
        safe_add(&line, text);
        buffer_add_byte(&line, '\n');
    }
    descriptor_write(STDERR_FILENO, buffer_bytes(&line));
    buffer_free(&line);
}

void complain(const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    write_complaint(buffer_text(&text), false);
    buffer_free(&text);
}

void complain_of_each(struct text lines)
{
    while (lines.length > 0)
        write_complaint(text_take(&lines, '\n'), false);
}

enum status complain_of(const struct error *error)
{
    write_complaint(text_of(error->message), true);
    return STATUS_TROUBLE;
}

/* Not once there is output down a pipe: a pager may be showing that on the same terminal. */
void progress_show(uint32_t messages, double fraction)
{
    int64_t now = clock_milliseconds();
    if (progress.next_at == 0)
        progress.next_at = now + QUIET_MILLISECONDS;
    if (now < progress.next_at)
        return;
    progress.next_at = now + REFRESH_MILLISECONDS;
    if (!isatty(STDERR_FILENO) ||
        (has_written && !isatty(STDOUT_FILENO) && lseek(STDOUT_FILENO, 0, SEEK_CUR) < 0))
        return;
    if (fraction < 0)
        progress.width = fprintf(stderr, "\rmqpeek: %lu messages", (unsigned long)messages);
    else
        progress.width = fprintf(stderr, "\rmqpeek: %lu messages, %d%%", (unsigned long)messages,
                                 (int)(fraction * 100));
}

void progress_hide(void)
{
    if (progress.width > 0)
        fprintf(stderr, "\r%*s\r", progress.width, "");
    progress.width = 0;
}
