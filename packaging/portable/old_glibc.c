/*
 * Code that was compiled with the headers of a newer glibc calls two functions that 2.17 lacks.
 * Each is one system call on a 64-bit machine.
 */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): declares syscall() */
#endif

#include <stdarg.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int fcntl64(int descriptor, int command, ...);

int fcntl64(int descriptor, int command, ...)
{
    va_list rest;
    va_start(rest, command);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    return (int)syscall(SYS_fcntl, descriptor, command, argument);
}

/* expat salts its hash tables with this. Like glibc's, it cannot report a failure. */
void arc4random_buf(void *bytes, size_t length) /* NOLINT(readability-inconsistent-*) */
{
    if (syscall(SYS_getrandom, bytes, length, 0) != (long)length)
        abort();
}
