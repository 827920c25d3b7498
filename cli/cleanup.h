/* What must be undone however the program ends: by a signal, a crash, or running out of memory. */
#ifndef CLI_CLEANUP_H
#define CLI_CLEANUP_H

/* Catches the signals that end a program. */
void cleanup_install(void);

/* `undo` may run in a signal handler, in any thread. Adding one twice adds it once. */
void cleanup_add(void (*undo)(void));

/* Undoes, then lets the signal end the program, even if it was being ignored. */
void cleanup_end_by(int number);

#endif
