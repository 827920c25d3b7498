/* Setting the browser up for the tutorial's step, whatever the learner has done to it. */
#ifndef TUI_TUTORIAL_STAGE_H
#define TUI_TUTORIAL_STAGE_H

#include "tui/browser.h"

/* Goes to the step's message, which may take some ticks, and then sets the task. */
void stage_step(struct browser *browser);

/* Makes the calls of the task too, to show how they end. */
void stage_outcome(struct browser *browser);

/* The reading, if it is of the step's message; or NULL. */
struct reading *stage_reading(struct browser *browser);

#endif
