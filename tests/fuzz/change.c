/*
 * The input is a label, a line of changes with ";" between them, then the data. A change that
 * starts with "-" is an --unset, one with ">" a --convert, and any other a --set. A first "L" adds
 * a layout.
 */
#include "core/edit/change.h"
#include "core/body/layout/layout.h"
#include "tests/fuzz/support/exercise.h"
#include "tests/fuzz/support/sample.h"

static const struct change *parse(struct text word, struct message *message, struct arena *arena)
{
    char sign = text_char(word, 0);
    enum change_kind kind = sign == '-' ? CHANGE_UNSET : sign == '>' ? CHANGE_CONVERT : CHANGE_SET;
    struct error error = {0};
    const struct change *change =
        change_parse(kind, text_from(word, kind != CHANGE_SET), message->options, arena, &error);
    REQUIRE(change || error.message[0]);
    return change;
}

static const struct layout *layout(void)
{
    static const char source[] =
        "**FREE\ndcl-ds r; t char(3); p packed(4:2); z zoned(3:0); i int(5);\n"
        "u uns(20); v varchar(4); w ucs2(2); f float(4); end-ds;\n";
    static const struct layout *made;
    if (!made)
        made =
            layout_read(&(struct layout_request){"r.rpgle", .source = text_bytes(text_of(source))},
                        &(struct error){0});
    REQUIRE(made);
    return made;
}

static bool has_damaged_header(const struct message *message)
{
    return message->headers.count > 0 && ARRAY_LAST(&message->headers)->damaged;
}

void fuzz(struct bytes input)
{
    struct sample *sample = sample_start(&input);
    struct text words = text_before(input_take(&input, '\n'), '\0');
    struct arena arena = {0};
    change_list changes = {0};
    sample->options.layout = text_char(words, 0) == 'L' ? layout() : NULL;
    buffer_add_bytes(&sample->message.data, input);
    struct message *message = sample_finish(sample);
    bool was_damaged = has_damaged_header(message);
    while (words.length > 0 && changes.count < 8) {
        const struct change *change = parse(text_take(&words, ';'), message, &arena);
        if (change)
            ARRAY_PUSH(&changes, change);
    }
    if (!changes_apply(&changes, message, NULL)) {
        REQUIRE(was_damaged || !has_damaged_header(message));
        exercise_message(message);
    }
    ARRAY_FREE(&changes);
    arena_free(&arena);
}
