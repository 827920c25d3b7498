#include "cli/cleanup.h"

#include <signal.h>
#include <unistd.h>

#include "cli/command.h"
#include "core/source/source.h"

enum { UNDO_LIMIT = 4 };

static void (*volatile undos[UNDO_LIMIT])(void);

static void undo_all(void)
{
    for (size_t i = 0; i < UNDO_LIMIT && undos[i]; i++)
        undos[i]();
}

void cleanup_end_by(int number)
{
    signal(number, SIG_DFL);
    undo_all();
    raise(number);
}

void cleanup_install(void)
{
    static const int endings[] = {SIGHUP, SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                                  SIGILL, SIGABRT, SIGFPE,  SIGBUS,  SIGSEGV};
    struct sigaction action = {.sa_handler = cleanup_end_by,
                               .sa_flags = (int)(SA_RESETHAND | SA_NODEFER)};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(endings[i], &action, NULL);
    }
    /* A file size limit is then a failed write, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

void cleanup_add(void (*undo)(void))
{
    size_t i = 0;
    while (i + 1 < UNDO_LIMIT && undos[i] && undos[i] != undo)
        i++;
    undos[i] = undo;
}

void memory_exhausted(void)
{
    undo_all();
    descriptor_write(STDERR_FILENO, BYTES("mqpeek: out of memory\n"));
    _exit(STATUS_TROUBLE);
}
