#include "core/lesson/parser.h"

struct parser {
    struct course *course;
    struct text rest;
    size_t lines_taken;
    size_t line; /* where the present entry starts */
    struct lesson *lesson;
    struct step *step;
    bool step_has_fault;
    size_t own_cue; /* the step's first */
    struct error error;
};

/* NOT_FOUND if the word is none of the names. */
static size_t index_of(struct text word, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (text_is_any_case(word, names[i]))
            return i;
    return NOT_FOUND;
}

static bool has_calls(const struct step *step)
{
    return step->end_cue > step->task_cue;
}

/* A step with a bad line may lack its task only because of that. */
static void end_step(struct parser *parser)
{
    const struct step *step = parser->step;
    parser->step = NULL;
    if (!step || parser->step_has_fault)
        return;
    bool has_other_task = step->answers.count > 0 || has_calls(step);
    if (step->goal.name.length > 0 && has_other_task)
        course_complain(parser->course, step->line, "a step with find can have no answer or call");
    else if (step->goal.name.length == 0 && !has_other_task)
        course_complain(parser->course, step->line,
                        "the step needs a find, answer or call, at the start of a line");
}

static void end_lesson(struct parser *parser)
{
    end_step(parser);
    if (parser->lesson && parser->lesson->steps.count == 0)
        course_complain(parser->course, parser->lesson->line, "the lesson has no step");
}

static bool read_capture(struct parser *parser, struct text name)
{
    struct course *course = parser->course;
    if (parser->lesson || course->capture.name.length > 0)
        return FAIL(&parser->error, "capture comes once, before the first lesson");
    if (text_find_char(name, 0, '/') != NOT_FOUND || text_char(name, 0) == '.')
        return FAIL(&parser->error, "the capture must be a plain name, of a file beside this one");
    const char *slash = strrchr(course->path, '/');
    struct text folder =
        slash ? (struct text){course->path, (size_t)(slash + 1 - course->path)} : TEXT("./");
    course->capture = (struct mention){
        arena_format(&course->arena, "%.*s%.*s", TEXT_ARGS(folder), TEXT_ARGS(name)), parser->line};
    return true;
}

static bool read_lesson(struct parser *parser, struct text title)
{
    end_lesson(parser);
    ARRAY_PUSH(&parser->course->lessons, (struct lesson){.line = parser->line, .title = title});
    parser->lesson = ARRAY_LAST(&parser->course->lessons);
    return true;
}

static bool read_prose(struct parser *parser, struct text text, struct text *prose)
{
    if (prose->length > 0)
        return FAIL(&parser->error, "the step has one already; indent a line to continue a text");
    *prose = text;
    for (struct text action; text.length > 0;) {
        course_take_words(&text, &action);
        if (action.length > 0 && !parser->course->knows_action(action))
            return FAIL(&parser->error, "{%.*s} is no action; mqpeek --keys lists them",
                        TEXT_ARGS(action));
    }
    return true;
}

/* A step starts where the one before it is passed. */
static bool read_step(struct parser *parser, struct text task)
{
    struct lesson *lesson = parser->lesson;
    if (!lesson)
        return FAIL(&parser->error, "a step needs a lesson line before it");
    end_step(parser);
    struct step step = {.line = parser->line, .message = 1};
    if (lesson->steps.count > 0) {
        const struct step *before = ARRAY_LAST(&lesson->steps);
        step.message = before->message;
        step.scene = before->scene;
        step.start = before->goal.name.length > 0 ? before->goal : before->start;
        step.first_cue = before->first_cue;
    }
    step.task_cue = step.end_cue = parser->own_cue = lesson->cues.count;
    ARRAY_PUSH(&lesson->steps, step);
    parser->step = ARRAY_LAST(&lesson->steps);
    parser->step_has_fault = false;
    return read_prose(parser, task, &parser->step->task);
}

static bool read_hint(struct parser *parser, struct text text)
{
    return read_prose(parser, text, &parser->step->hint);
}

static bool read_done(struct parser *parser, struct text text)
{
    return read_prose(parser, text, &parser->step->moral);
}

static bool read_message(struct parser *parser, struct text text)
{
    struct step *step = parser->step;
    int64_t number;
    if (!text_to_integer(text, &number) || number < 1 || number > INT32_MAX)
        return FAIL(&parser->error, "'%.*s' is no message number", TEXT_ARGS(text));
    step->message = (uint32_t)number;
    step->first_cue = parser->own_cue;
    if (step->start.line < step->line)
        step->start = (struct mention){0};
    return true;
}

static bool read_show(struct parser *parser, struct text text)
{
    static const char *const names[] = {
        [SCENE_TREE] = "tree", [SCENE_BYTES] = "bytes", [SCENE_INQUIRY] = "inquiry"};
    size_t scene = index_of(text, names, COUNT_OF(names));
    if (scene == NOT_FOUND)
        return FAIL(&parser->error, "show takes tree, bytes or inquiry");
    parser->step->scene = (enum scene)scene;
    return true;
}

static bool read_at(struct parser *parser, struct text name)
{
    parser->step->start = (struct mention){name, parser->line};
    return true;
}

static bool read_find(struct parser *parser, struct text name)
{
    if (parser->step->goal.name.length > 0)
        return FAIL(&parser->error, "the step has a field to find already");
    parser->step->goal = (struct mention){name, parser->line};
    return true;
}

static bool read_answer(struct parser *parser, struct text text)
{
    static const char *const names[] = {[ANSWER_TEXT] = "text",
                                        [ANSWER_VALUE] = "value",
                                        [ANSWER_BYTES] = "bytes",
                                        [ANSWER_RESULT] = "result"};
    size_t source = index_of(text_take_word(&text), names, COUNT_OF(names));
    if (source == NOT_FOUND || text.length == 0)
        return FAIL(&parser->error,
                    "answer takes value FIELD, bytes FIELD, result PART or text WORDS");
    ARRAY_PUSH(&parser->step->answers, (struct answer){.source = (enum answer_source)source,
                                                       .operand = {text, parser->line}});
    return true;
}

static bool add_cue(struct parser *parser, enum cue_kind kind, struct text source)
{
    struct lesson *lesson = parser->lesson;
    struct step *step = parser->step;
    struct cue cue = {.kind = kind, .source = source};
    struct call_error fault;
    if (!call_parse(source, &parser->course->arena, &cue.call, &fault))
        return FAIL(&parser->error, "%s", fault.error.message);
    if (kind != CUE_CALL && has_calls(step))
        return FAIL(&parser->error, "given and prepare come before the step's calls");
    if (lesson->cues.count == LESSON_CUE_LIMIT)
        return FAIL(&parser->error, "a lesson can have %d calls at most", LESSON_CUE_LIMIT);
    ARRAY_PUSH(&lesson->cues, cue);
    step->end_cue = lesson->cues.count;
    if (kind != CUE_CALL)
        step->task_cue = step->end_cue;
    return true;
}

static bool read_prepare(struct parser *parser, struct text text)
{
    return add_cue(parser, CUE_PREPARE,
                   arena_format(&parser->course->arena, "first %.*s", TEXT_ARGS(text)));
}

static bool read_given(struct parser *parser, struct text text)
{
    return add_cue(parser, CUE_GIVEN, text);
}

static bool read_call(struct parser *parser, struct text text)
{
    return add_cue(parser, CUE_CALL, text);
}

static const struct keyword {
    const char *name;
    bool (*read)(struct parser *parser, struct text operand);
    bool is_of_step;
} keywords[] = {
    {"capture", read_capture, false}, {"lesson", read_lesson, false},
    {"step", read_step, false},       {"hint", read_hint, true},
    {"done", read_done, true},        {"message", read_message, true},
    {"show", read_show, true},        {"at", read_at, true},
    {"prepare", read_prepare, true},  {"given", read_given, true},
    {"find", read_find, true},        {"answer", read_answer, true},
    {"call", read_call, true},
};

static bool read_entry(struct parser *parser, struct text entry)
{
    struct text word = text_take_word(&entry);
    for (const struct keyword *keyword = keywords; keyword < keywords + COUNT_OF(keywords);
         keyword++) {
        if (!text_is_any_case(word, keyword->name))
            continue;
        if (entry.length == 0)
            return FAIL(&parser->error, "%s needs something after it", keyword->name);
        if (keyword->is_of_step && !parser->step)
            return FAIL(&parser->error, "%s needs a step line before it", keyword->name);
        return keyword->read(parser, entry);
    }
    return FAIL(&parser->error, "'%.*s' is no keyword; indent a line to continue a text",
                TEXT_ARGS(text_slice(word, 0, 40)));
}

/* Empty for a comment. */
static struct text take_line(struct parser *parser)
{
    struct text line = text_trimmed(text_take(&parser->rest, '\n'));
    parser->lines_taken++;
    return text_char(line, 0) == '#' ? TEXT("") : line;
}

/* A line, joined with the indented lines that follow it. */
static struct text take_entry(struct parser *parser)
{
    struct buffer *draft = &parser->course->arena.draft;
    buffer_add_text(draft, take_line(parser));
    parser->line = parser->lines_taken;
    while (draft->length > 0 && ascii_is_space(text_char(parser->rest, 0))) {
        struct text more = take_line(parser);
        buffer_add(draft, " ", more.length > 0);
        buffer_add_text(draft, more);
    }
    return arena_finish(&parser->course->arena, 0);
}

void course_parse(struct course *course, struct text contents)
{
    enum { FAULT_LIMIT = 20 };
    struct parser parser = {.course = course, .rest = contents};
    for (size_t faults = 0; parser.rest.length > 0;) {
        struct text entry = take_entry(&parser);
        if (entry.length == 0 || read_entry(&parser, entry))
            continue;
        course_complain(course, parser.line, "%s", parser.error.message);
        parser.step_has_fault = true;
        if (++faults == FAULT_LIMIT) {
            course_complain(course, 0, "the rest is not read; is this a file of lessons?");
            return;
        }
    }
    end_lesson(&parser);
    if (course->lessons.count == 0)
        course_complain(course, 0, "there is no lesson in it");
}
