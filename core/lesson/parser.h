/* The lines of a lesson file. */
#ifndef CORE_LESSON_PARSER_H
#define CORE_LESSON_PARSER_H

#include "core/lesson/course.h"

/* Complains of each bad line, and reads the rest. */
void course_parse(struct course *course, struct text contents);

#endif
