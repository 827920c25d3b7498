#include "core/lesson/parser.h"

struct parser {
    struct course *course;
    struct text rest;
    size_t lines_taken;
    size_t line;                 /* where the current entry starts */
    struct located_name capture; /* of every lesson that does not name its own */
    struct lesson *lesson;
    struct step *step;
    bool step_has_error, is_reading_step;
    size_t own_call;  /* the index of the first call that the step itself adds */
    size_t explained; /* how many of the step's wrong answers have an explanation */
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
    return step->end_call > step->task_call;
}

/* Sets the kind of the step from a line of its task. A question may have calls as well. */
static bool set_kind(struct parser *parser, enum step_kind kind)
{
    struct step *step = parser->step;
    bool has_call_or_answer = step->kind == STEP_CALL || step->kind == STEP_QUESTION;
    if (parser->is_reading_step)
        return FAIL(&parser->error, "a read step has no task; start it with step");
    if (step->kind != STEP_READ &&
        !(has_call_or_answer && (kind == STEP_CALL || kind == STEP_QUESTION)))
        return FAIL(&parser->error, "a step with find or expect can have no other task");
    if (step->kind != STEP_QUESTION)
        step->kind = kind;
    return true;
}

static void check_wrong_answers(struct course *course, const struct step *step)
{
    ARRAY_EACH (wrong, &step->wrong_answers) {
        if (step->kind != (wrong->source == ANSWER_FIELD ? STEP_FIND : STEP_QUESTION))
            course_error(course, wrong->operand.line, "this needs a step with %s",
                         wrong->source == ANSWER_FIELD ? "find" : "answer");
        else if (wrong->explanation.length == 0)
            course_error(course, wrong->operand.line, "wrong needs a because line after it");
    }
}

/* A step with a bad line is not checked, because that line may be what it lacks. */
static void end_step(struct parser *parser)
{
    const struct step *step = parser->step;
    parser->step = NULL;
    if (!step || parser->step_has_error)
        return;
    if (step->kind == STEP_READ && !parser->is_reading_step)
        course_error(parser->course, step->line,
                     "the step needs a find, expect, answer or call, at the start of a line");
    check_wrong_answers(parser->course, step);
}

static void end_lesson(struct parser *parser)
{
    end_step(parser);
    if (parser->lesson && parser->lesson->steps.count == 0)
        course_error(parser->course, parser->lesson->line, "the lesson has no step");
}

static bool read_capture(struct parser *parser, struct text name)
{
    struct course *course = parser->course;
    struct located_name *capture = parser->lesson ? &parser->lesson->capture : &parser->capture;
    if (parser->step || capture->line > (parser->lesson ? parser->lesson->line : 0))
        return FAIL(&parser->error,
                    "capture comes once, before the first lesson or before a lesson's steps");
    if (text_has_char(name, '/') || text_char(name, 0) == '.')
        return FAIL(&parser->error, "the capture must be a plain name, of a file beside this one");
    const char *slash = strrchr(course->path, '/');
    struct text folder =
        slash ? (struct text){course->path, (size_t)(slash + 1 - course->path)} : TEXT("./");
    *capture = (struct located_name){
        arena_format(&course->arena, "%.*s%.*s", TEXT_ARGS(folder), TEXT_ARGS(name)), parser->line};
    return true;
}

static bool read_lesson(struct parser *parser, struct text title)
{
    end_lesson(parser);
    ARRAY_PUSH(&parser->course->lessons,
               (struct lesson){.line = parser->line, .title = title, .capture = parser->capture});
    parser->lesson = ARRAY_LAST(&parser->course->lessons);
    return true;
}

static bool read_prose(struct parser *parser, struct text text, struct text *prose)
{
    if (prose->length > 0)
        return FAIL(&parser->error,
                    "the step already has this text; indent a line to continue a text");
    *prose = text;
    for (struct text action; text.length > 0;) {
        course_take_words(&text, &action);
        if (action.length > 0 && !parser->course->knows_action(action))
            return FAIL(&parser->error, "{%.*s} is not an action; mqpeek --keys lists them",
                        TEXT_ARGS(action));
    }
    return true;
}

/* A step starts in the state that passes the step before it. */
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
        step.panes = before->panes;
        step.start = before->kind == STEP_FIND ? before->goal : before->start;
        step.first_call = before->first_call;
    }
    step.task_call = step.end_call = parser->own_call = lesson->calls.count;
    ARRAY_PUSH(&lesson->steps, step);
    parser->step = ARRAY_LAST(&lesson->steps);
    parser->step_has_error = parser->is_reading_step = false;
    parser->explained = 0;
    return read_prose(parser, task, &parser->step->task);
}

static bool read_reading_step(struct parser *parser, struct text text)
{
    bool is_read = read_step(parser, text);
    parser->is_reading_step = true;
    return is_read;
}

static bool read_hint(struct parser *parser, struct text text)
{
    return read_prose(parser, text, &parser->step->hint);
}

static bool read_done(struct parser *parser, struct text text)
{
    return read_prose(parser, text, &parser->step->done_text);
}

static bool read_message(struct parser *parser, struct text text)
{
    struct step *step = parser->step;
    int64_t number;
    if (!text_to_integer(text, &number) || number < 1 || number > INT32_MAX)
        return FAIL(&parser->error, "'%.*s' is not a message number", TEXT_ARGS(text));
    step->message = (uint32_t)number;
    step->first_call = parser->own_call;
    if (step->start.line < step->line)
        step->start = (struct located_name){0};
    return true;
}

static bool read_show(struct parser *parser, struct text text)
{
    static const char *const names[] = {
        [PANES_TREE] = "tree", [PANES_BYTES] = "bytes", [PANES_INQUIRY] = "inquiry"};
    size_t panes = index_of(text, names, COUNT_OF(names));
    if (panes == NOT_FOUND)
        return FAIL(&parser->error, "show takes tree, bytes or inquiry");
    parser->step->panes = (enum step_panes)panes;
    return true;
}

static bool read_at(struct parser *parser, struct text name)
{
    parser->step->start = (struct located_name){name, parser->line};
    return true;
}

static bool read_find(struct parser *parser, struct text name)
{
    parser->step->goal = (struct located_name){name, parser->line};
    return set_kind(parser, STEP_FIND);
}

static bool read_expect(struct parser *parser, struct text text)
{
    parser->step->goal = (struct located_name){text_take_word(&text), parser->line};
    parser->step->goal_value = text;
    if (text.length == 0)
        return FAIL(&parser->error, "expect takes FIELD VALUE");
    return set_kind(parser, STEP_EXPECT);
}

/* False if the text does not start with one of the sources up to `last`, and then an operand. */
static bool add_answer(answer_array *answers, struct text text, size_t line,
                       enum answer_source last)
{
    static const char *const names[] = {[ANSWER_TEXT] = "text",
                                        [ANSWER_VALUE] = "value",
                                        [ANSWER_BYTES] = "bytes",
                                        [ANSWER_RESULT] = "result",
                                        [ANSWER_FIELD] = "field"};
    size_t source = index_of(text_take_word(&text), names, (size_t)last + 1);
    if (source == NOT_FOUND || text.length == 0)
        return false;
    ARRAY_PUSH(answers,
               (struct answer){.source = (enum answer_source)source, .operand = {text, line}});
    return true;
}

static bool read_answer(struct parser *parser, struct text text)
{
    if (!add_answer(&parser->step->answers, text, parser->line, ANSWER_RESULT))
        return FAIL(&parser->error,
                    "answer takes value FIELD, bytes FIELD, result PART or text WORDS");
    return set_kind(parser, STEP_QUESTION);
}

static bool read_wrong(struct parser *parser, struct text text)
{
    return add_answer(&parser->step->wrong_answers, text, parser->line, ANSWER_FIELD) ||
           FAIL(&parser->error, "wrong takes field FIELD, or what answer takes");
}

/* One explanation serves all the wrong answers since the last one. */
static bool read_because(struct parser *parser, struct text text)
{
    answer_array *wrong = &parser->step->wrong_answers;
    if (parser->explained == wrong->count)
        return parser->step_has_error ||
               FAIL(&parser->error, "because needs a wrong line before it");
    while (parser->explained < wrong->count)
        if (!read_prose(parser, text, &wrong->items[parser->explained++].explanation))
            return false;
    return true;
}

static bool read_missing(struct parser *parser, struct text name)
{
    ARRAY_PUSH(&parser->lesson->missing_names, name);
    return true;
}

static bool add_call(struct parser *parser, enum call_role role, struct text source)
{
    struct lesson *lesson = parser->lesson;
    struct step *step = parser->step;
    struct lesson_call entry = {.role = role, .line = parser->line, .source = source};
    struct call_error error;
    if (!call_parse(source, &parser->course->arena, &entry.call, &error))
        return FAIL(&parser->error, "%s", error.error.message);
    if (role != ROLE_TASK && has_calls(step))
        return FAIL(&parser->error, "given and prepare come before the step's calls");
    if (lesson->calls.count == LESSON_CALL_LIMIT)
        return FAIL(&parser->error, "a lesson can have %d calls at most", LESSON_CALL_LIMIT);
    ARRAY_PUSH(&lesson->calls, entry);
    step->end_call = lesson->calls.count;
    if (role != ROLE_TASK)
        step->task_call = step->end_call;
    return true;
}

static bool read_prepare(struct parser *parser, struct text text)
{
    return add_call(parser, ROLE_PREPARE,
                    arena_format(&parser->course->arena, "first %.*s", TEXT_ARGS(text)));
}

static bool read_given(struct parser *parser, struct text text)
{
    return add_call(parser, ROLE_GIVEN, text);
}

static bool read_call(struct parser *parser, struct text text)
{
    return set_kind(parser, STEP_CALL) && add_call(parser, ROLE_TASK, text);
}

static const struct keyword {
    const char *name;
    bool (*read)(struct parser *parser, struct text operand);
    bool needs_step;
} keywords[] = {
    {"capture", read_capture, false}, {"lesson", read_lesson, false},
    {"step", read_step, false},       {"hint", read_hint, true},
    {"done", read_done, true},        {"message", read_message, true},
    {"show", read_show, true},        {"at", read_at, true},
    {"prepare", read_prepare, true},  {"given", read_given, true},
    {"find", read_find, true},        {"answer", read_answer, true},
    {"call", read_call, true},        {"read", read_reading_step, false},
    {"expect", read_expect, true},    {"wrong", read_wrong, true},
    {"because", read_because, true},  {"missing", read_missing, true},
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
        if (keyword->needs_step && !parser->step)
            return FAIL(&parser->error, "%s needs a step line before it", keyword->name);
        return keyword->read(parser, entry);
    }
    return FAIL(&parser->error, "'%.*s' is not a keyword; indent a line to continue a text",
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
    enum { ERROR_LIMIT = 20 };
    struct parser parser = {.course = course, .rest = contents};
    for (size_t errors = 0; parser.rest.length > 0;) {
        struct text entry = take_entry(&parser);
        if (entry.length == 0 || read_entry(&parser, entry))
            continue;
        course_error(course, parser.line, "%s", parser.error.message);
        parser.step_has_error = true;
        if (++errors == ERROR_LIMIT) {
            course_error(course, 0, "the rest is not read; is this a file of lessons?");
            return;
        }
    }
    end_lesson(&parser);
    if (course->lessons.count == 0)
        course_error(course, 0, "there is no lesson in it");
}
