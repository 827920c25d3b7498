/* Whether what the learner did is what a step asks for. */
#ifndef CORE_LESSON_JUDGE_H
#define CORE_LESSON_JUDGE_H

#include "core/lesson/course.h"
#include "core/message/outline.h"
#include "core/property/console.h"

enum verdict {
    VERDICT_WRONG,
    VERDICT_NEAR, /* an answer but for its case; a call that comes before the last */
    VERDICT_RIGHT,
};

/* The first node of that name: "MQRFH", "MQRFH.RFLEN", "usr.Region". NOT_FOUND if there is none. */
size_t judge_find_node(const struct outline *outline, struct text name);

enum verdict judge_answer(const struct step *step, struct text typed);

/* It points into the result. */
struct effect judge_effect(const struct console_result *result);

/* The step must have calls. For a wrong one, `why` says what to change. */
enum verdict judge_call(const struct step *step, const struct console_result *result,
                        struct error *why);

#endif
