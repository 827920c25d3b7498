/* Playing a course on its messages, to learn from the engine what each step should come to. */
#ifndef CORE_LESSON_REHEARSAL_H
#define CORE_LESSON_REHEARSAL_H

#include "core/lesson/course.h"

/* Fills in the answers and effects. Complains of messages and fields that are not there. */
void course_rehearse(struct course *course);

#endif
