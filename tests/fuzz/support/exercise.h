/* Driving what a parser made through all that uses it, and checking what comes out. */
#ifndef TESTS_FUZZ_SUPPORT_EXERCISE_H
#define TESTS_FUZZ_SUPPORT_EXERCISE_H

#include "tests/fuzz/support/file.h"
#include "tests/fuzz/support/require.h"

/* Check, the tree, the body views, search, and each export. It leaves the message redacted. */
void exercise_message(struct message *message);

/* Loads every message, and exercises the last. */
void exercise_messages(const struct file *file);

/* As exercise_messages(). A pipe must also give the same messages as a file. */
void exercise_file(struct bytes bytes, const char *format);

#endif
