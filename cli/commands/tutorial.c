#include "tui/tutorial.h"
#include "cli/browsing.h"
#include "cli/output.h"
#include "core/lesson/progress.h"
#include "core/text/prose.h"
#include "core/text/safe.h"

static const struct option_info option_list = {"list", 0, NULL, "check the lessons and list them",
                                               NULL};

struct request {
    const char *path; /* NULL for the built-in lessons */
    const char *number;
    struct course course;
};

static bool read_operands(struct request *request, const struct arguments *arguments)
{
    ARRAY_EACH (operand, &arguments->operands) {
        const char **slot =
            position_is_written(text_of(*operand)) ? &request->number : &request->path;
        if (*slot) {
            complain("tutorial takes one FILE and one lesson NUMBER at most");
            return false;
        }
        *slot = *operand;
    }
    return true;
}

static bool has_lesson(const struct request *request)
{
    size_t count = request->course.lessons.count;
    struct position position;
    if (!request->number || position_parse(&request->course, text_of(request->number), &position))
        return true;
    struct text lesson = {request->number, strcspn(request->number, ".")};
    if (position_parse(&request->course, lesson, &position))
        complain("there is no step %s; that lesson has %zu", request->number,
                 request->course.lessons.items[position.lesson].steps.count);
    else
        complain("there is no lesson %s; they go from 1 to %zu", request->number, count);
    return false;
}

/* The request starts as all zeros, and its course must be freed even if this fails. */
static bool load(struct request *request, const struct arguments *arguments)
{
    if (!read_operands(request, arguments))
        return false;
    bool is_loaded = tutorial_load(&request->course, request->path);
    complain_of_each(buffer_text(&request->course.errors));
    complain_of_each(buffer_text(&request->course.warnings));
    return is_loaded && has_lesson(request);
}

static enum status list(const struct arguments *arguments)
{
    struct request request = {0};
    struct buffer out = {0};
    bool is_loaded = load(&request, arguments);
    for (size_t i = 0; is_loaded && i < request.course.lessons.count; i++) {
        const struct lesson *lesson = &request.course.lessons.items[i];
        buffer_format(&out, "%2zu  ", i + 1);
        safe_add(&out, lesson->title);
        buffer_format(&out, " (%zu step%s)\n", lesson->steps.count,
                      prose_plural(lesson->steps.count));
    }
    output_write(buffer_bytes(&out));
    buffer_free(&out);
    course_free(&request.course);
    return is_loaded ? STATUS_OK : STATUS_TROUBLE;
}

/* The file is checked first, so that all its errors stay on the screen. */
static enum status run(const struct arguments *arguments)
{
    if (arguments_have(arguments, &option_list))
        return list(arguments);
    struct request request = {0};
    enum status status = STATUS_TROUBLE;
    if (load(&request, arguments)) {
        struct arena *arena = &request.course.arena;
        const char *opening[] = {arena_format(arena, "tutorial %s %s",
                                              request.number ? request.number : "",
                                              request.path ? request.path : "")
                                     .at,
                                 NULL};
        status = browsing_run(arguments, opening, list);
    }
    course_free(&request.course);
    return status;
}

const struct command command_tutorial = {
    .name = "tutorial",
    .operands = "[FILE] [NUMBER]",
    .summary = "learn headers and MQINQMP, in short lessons inside the browser",
    .details = "It continues where you stopped, or starts at NUMBER, as 5 or 5.2. FILE holds a\n"
               "trainer's own lessons. Without a usable terminal, the lessons are listed.\n",
    .options = (const struct option_info *const[]){&option_list, &option_keymap, NULL},
    .run = run,
};
