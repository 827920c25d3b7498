/* Lessons inside the browser. */
#ifndef TUI_TUTORIAL_H
#define TUI_TUTORIAL_H

#include "core/lesson/course.h"
#include "tui/browser.h"

/* As course_load(), with the browser's actions. */
bool tutorial_load(struct course *course, const char *path);

extern const struct action_group actions_tutorial;

/* Whether the step that is set takes a typed answer. */
bool tutorial_wants_answer(const struct browser *browser);

/* Draws the task at the top of the area, and takes those rows off it. */
void tutorial_draw(struct browser *browser, struct area *area);

/* After each event: sees whether the task is done. */
void tutorial_observe(struct browser *browser);

void tutorial_stop(struct browser *browser);

#endif
