/*
 * The lesson and step that the student has reached, kept from one run to the next. Losing them does
 * no harm, so no failure is reported.
 */
#ifndef CORE_LESSON_PROGRESS_H
#define CORE_LESSON_PROGRESS_H

#include "core/export/temp_files.h"
#include "core/lesson/course.h"

/* Both count from 0. */
struct position {
    size_t lesson, step;
};

/* Whether the word looks like "7" or "7.4", and so is no file name. */
bool position_is_written(struct text word);

/* Reads "7" or "7.4", which count from 1. False if the course has no such step. */
bool position_parse(const struct course *course, struct text text, struct position *position);

/*
 * The file that keeps the progress in a lesson file, or in the built-in lessons if `lessons_path`
 * is NULL. Empty if the environment names no folder for it.
 */
const char *progress_path(const char *lessons_path, struct arena *arena);

/* The first step, if the file cannot be read or names no step of the course. */
struct position progress_load(const struct course *course, const char *path);

void progress_save(const char *path, struct position position, struct temp_files *temp_files);

#endif
