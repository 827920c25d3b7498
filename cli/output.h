/* Standard output and standard error. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"

/* Writes the bytes as they are. False once a write has failed. */
bool output_write(struct bytes bytes);

/* Sends on what is buffered, for a reader that is waiting. False once a write has failed. */
bool output_flush(void);

/*
 * For long work to call often. Flushes now and then, so that a rare result is not held back; and
 * if the reader has gone, as head does, ends the program as the next write would.
 */
void output_keep_up(void);

/* The terminal's columns; `otherwise` where the output is no terminal. */
size_t output_width(size_t otherwise);

/* Flushes, and turns a failed write into a complaint and STATUS_TROUBLE. */
enum status output_finish(enum status status);

/* One line on standard error, made safe to show. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* A complaint for each line. */
void complain_of_each(struct text lines);

/* Complains of the error, and gives STATUS_TROUBLE. Its further lines are shown as they stand. */
enum status complain_of(const struct error *error);

/* Shows how far the work is, on standard error if that is a terminal and the work is long. */
void progress_show(uint32_t messages, double fraction);
void progress_hide(void);

#endif
