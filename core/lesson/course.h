/*
 * A file of lessons, as docs/tutorial.md describes it. A lesson can name a message, a field and
 * calls on a handle in memory, and nothing else: so a stranger's file is safe to run.
 */
#ifndef CORE_LESSON_COURSE_H
#define CORE_LESSON_COURSE_H

#include "core/property/call.h"

enum { COURSE_SIZE_LIMIT = 1024 * 1024, LESSON_CUE_LIMIT = 200 };

/* Something that the file names, and where. The name is empty if there is none. */
struct mention {
    struct text name;
    size_t line;
};

enum cue_kind {
    CUE_PREPARE, /* set up for the learner, but not made */
    CUE_GIVEN,   /* made for the learner */
    CUE_CALL,    /* the learner's to make */
};

struct cue {
    enum cue_kind kind;
    struct text source; /* a line of the inquiry console */
    struct call call;
};

/* What is compared of a call and its result. */
struct effect {
    struct call call;
    enum property_reason reason;
    struct text property; /* that it reached; or empty */
    struct bytes value;   /* that it returned whole; or empty */
};

enum answer_source { ANSWER_TEXT, ANSWER_VALUE, ANSWER_BYTES, ANSWER_RESULT };
enum answer_form { FORM_TEXT, FORM_NUMBER, FORM_HEX };

struct answer {
    enum answer_source source;
    struct mention operand;
    /* From the rehearsal. */
    enum answer_form form;
    struct text expected;
    const char *groups; /* of the constants that name a number, or NULL */
};

enum scene { SCENE_TREE, SCENE_BYTES, SCENE_INQUIRY };

/* It is passed by any of its answers; with none, by finding its field or making its last call. */
struct step {
    size_t line;
    struct text task, hint, moral;

    uint32_t message;
    enum scene scene;
    struct mention start; /* of the tree's cursor */
    /* Of the lesson's cues: those that lead up to the task, then the task's own. */
    size_t first_cue, task_cue, end_cue;

    struct mention goal;
    ARRAY(struct answer) answers;
    ARRAY(struct effect) effects; /* of the task's calls, from the rehearsal */
};

struct lesson {
    size_t line;
    struct text title;
    ARRAY(struct step) steps;
    ARRAY(struct cue) cues;
};

/* It starts as all zeros, but for `knows_action`. */
struct course {
    bool (*knows_action)(struct text name); /* whether {name} may stand in a text */
    const char *path;
    struct mention capture; /* its path; without one, the lessons are on the demo */
    ARRAY(struct lesson) lessons;
    struct buffer complaints; /* a line for each fault, with its file and number */
    struct arena arena;
};

/* Reads and rehearses a file; NULL for the built-in lessons. False if there are complaints. */
bool course_load(struct course *course, const char *path);

/* As course_load(), for the contents of that path. */
bool course_read(struct course *course, const char *path, struct text contents);

void course_free(struct course *course);

/* Line 0 stands for the whole file. */
void course_complain(struct course *course, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Takes a text's words up to its next {action}, and that action's name, which may be empty. */
struct text course_take_words(struct text *rest, struct text *action);

#endif
