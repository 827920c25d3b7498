#include "tui/screen/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "core/base/base64.h"
#include "core/base/embedded.h"
#include "core/source/source.h"
#include "tui/screen/keyboard.h"

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define MOUSE_OFF "\033[?1006;1000l"

/* From <term.h>, which also makes macros of ordinary words such as `lines`. */
int tputs(const char *string, int affected, int (*put)(int)); /* NOLINT(readability-redundant-*) */

/* There is one terminal, and signal handlers must reach it. */
static struct {
    SCREEN *screen;
    FILE *input;
    int signals[2]; /* a pipe, so that no signal slips in just before a wait */
    struct termios original;
    struct buffer reset; /* all that must be sent to leave it as it was */
    bool passes_interrupt;
    volatile sig_atomic_t is_taken;
} terminal;

static void send(struct bytes bytes)
{
    descriptor_write(STDOUT_FILENO, bytes);
}

static int add_to_reset(int byte)
{
    buffer_add_byte(&terminal.reset, (uint8_t)byte);
    return byte;
}

static const char *capability(const char *name)
{
    const char *string = tigetstr((char *)name);
    return (intptr_t)string == -1 ? NULL : string;
}

static void prepare_reset(void)
{
    static const char *const names[] = {"sgr0", "cnorm", "rmkx", "clear", "rmcup"};
    buffer_add_string(&terminal.reset, PASTE_OFF MOUSE_OFF);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (capability(names[i]))
            tputs(capability(names[i]), 1, add_to_reset);
}

void terminal_restore(void)
{
    if (!terminal.is_taken)
        return;
    terminal.is_taken = false;
    send(buffer_bytes(&terminal.reset));
    tcsetattr(STDOUT_FILENO, TCSAFLUSH, &terminal.original);
}

static void note_signal(int number)
{
    int before = errno;
    descriptor_write(terminal.signals[1], (struct bytes){&(uint8_t){(uint8_t)number}, 1});
    errno = before;
}

static void handle(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static void handle_signals(void (*handler)(int))
{
    handle(SIGWINCH, handler);
    handle(SIGTSTP, handler);
    handle(SIGCONT, handler);
}

static void take(void)
{
    terminal.is_taken = true;
    refresh();
    send(BYTES(PASTE_ON));
}

/* Unread input is discarded, because the shell would run it. */
static void give_back(void)
{
    send(BYTES(PASTE_OFF));
    endwin();
    tcflush(fileno(terminal.input), TCIFLUSH);
    terminal.is_taken = false;
}

/* Ctrl-S and Ctrl-V must reach the keymap and the prompt. */
static void set_modes(void)
{
    struct termios modes;
    cbreak();
    noecho();
    nonl();
    idlok(stdscr, TRUE);
    typeahead(-1);
    if (tcgetattr(STDOUT_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    keyboard_start();
}

/*
 * The machine's own description is tried first. The portable program has some built in, and ncurses
 * accepts such a description as the value of TERMINFO, so no file is needed.
 */
static SCREEN *open_screen(const char *type)
{
    SCREEN *screen = newterm(type, stdout, terminal.input);
    const struct embedded_file *description = embedded_find("terminfo/", text_of(type));
    if (screen || !description)
        return screen;
    setenv("TERMINFO", (const char *)description->bytes.at, true);
    return newterm(type, stdout, terminal.input);
}

static bool start_curses(struct error *error)
{
    terminal.screen = open_screen(getenv("TERM"));
    if (!terminal.screen)
        terminal.screen = open_screen("xterm");
    if (!terminal.screen)
        return FAIL(error, "curses knows neither this TERM nor xterm");
    if (capability("cup"))
        return true;
    endwin();
    return FAIL(error, "a terminal of this TERM cannot move its cursor");
}

/* A 5250 shell claims to be a terminal, but refuses every terminal request. */
bool terminal_open(struct error *error)
{
    if (tcgetattr(STDOUT_FILENO, &terminal.original) != 0)
        return FAIL(error,
                    "this is a line-mode terminal, as QSH and QP2TERM are; use SSH to browse");
    terminal.input = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal.input || pipe(terminal.signals) != 0)
        return FAIL(error, "keys cannot be read from the terminal: %s", strerror(errno));
    fcntl(terminal.signals[1], F_SETFL, O_NONBLOCK);
    handle_signals(note_signal);
    if (!start_curses(error)) {
        handle_signals(SIG_DFL);
        return false;
    }
    prepare_reset();
    terminal.is_taken = true;
    set_modes();
    take();
    return true;
}

void terminal_close(void)
{
    give_back();
    handle_signals(SIG_DFL);
    buffer_free(&terminal.reset);
    keyboard_stop();
}

void terminal_use_mouse(bool on)
{
    mouseinterval(0);
    mousemask(on ? ALL_MOUSE_EVENTS : 0, NULL);
}

void terminal_pass_interrupt(bool passes)
{
    struct termios modes;
    if (passes == terminal.passes_interrupt || tcgetattr(STDOUT_FILENO, &modes) != 0)
        return;
    terminal.passes_interrupt = passes;
    modes.c_cc[VINTR] = passes ? _POSIX_VDISABLE : terminal.original.c_cc[VINTR];
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

void terminal_copy(struct text text)
{
    struct buffer sequence = {0};
    buffer_add_string(&sequence, "\033]52;c;");
    base64_encode(&sequence, text_bytes(text));
    buffer_add_byte(&sequence, '\a');
    send(buffer_bytes(&sequence));
    buffer_free(&sequence);
}

/* Ctrl-Z must stop mqpeek together with the other program. */
void terminal_lend(void)
{
    give_back();
    handle(SIGTSTP, SIG_DFL);
}

void terminal_take_back(void)
{
    handle(SIGTSTP, note_signal);
    take();
}

static void suspend(void)
{
    terminal_lend();
    raise(SIGTSTP);
    terminal_take_back();
}

static struct event after_signal(void)
{
    uint8_t number = 0;
    struct winsize size;
    if (read(terminal.signals[0], &number, 1) == 1 && number == SIGTSTP)
        suspend();
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    return (struct event){.kind = EVENT_REDRAW};
}

/* PASE never sets POLLHUP: it reports a closed terminal as readable, with 0 bytes to read. */
static bool has_hung_up(const struct pollfd *input)
{
    int waiting = 0;
    if (input->revents & POLLIN)
        return ioctl(input->fd, FIONREAD, &waiting) != 0 || waiting == 0;
    return input->revents & (POLLHUP | POLLERR);
}

struct event terminal_event(int milliseconds)
{
    struct event event = keyboard_event();
    if (event.kind != EVENT_NONE)
        return event;
    struct pollfd awaited[] = {{.fd = fileno(terminal.input), .events = POLLIN},
                               {.fd = terminal.signals[0], .events = POLLIN}};
    while (poll(awaited, COUNT_OF(awaited), milliseconds) < 0 && errno == EINTR)
        continue;
    if (awaited[1].revents)
        return after_signal();
    return has_hung_up(&awaited[0]) ? (struct event){.kind = EVENT_HANGUP} : keyboard_event();
}
