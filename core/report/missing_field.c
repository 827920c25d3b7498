#include "core/report/missing_field.h"

#include "core/field/each.h"
#include "core/field/walk.h"
#include "core/property/lookup.h"
#include "core/query/selection.h"
#include "core/report/column_sample.h"
#include "core/report/column_set.h"
#include "core/text/spelling.h"

/* What people call a field, beside its name and its column's heading. */
static const struct {
    const char *word, *name;
} nicknames[] = {
    {"Queue", "MQDLH.DestQName"},        {"Queue", "MQXQH.RemoteQName"}, {"Size", "Message.Length"},
    {"Application", "MQMD.PutApplName"}, {"Date", "Message.Time"},
};

/* An added name that a word may have been meant for. */
struct guess {
    struct name name;
    size_t typos; /* in the word's spelling */
};

typedef ARRAY(struct guess) guess_array;

struct guessing {
    guess_array *guesses;
    struct text word;
    const struct decode_options *options;
    struct arena *arena;
};

/* Among hundreds of names, some are loosely like any word: Region is two typos from Reason. */
static void consider(void *context, struct text called, struct text spelling)
{
    enum { LETTERS_PER_TYPO = 5 };
    const struct guessing *guessing = context;
    struct guess guess = {.typos = spelling_typos(guessing->word, called)};
    struct error error;
    if (guess.typos <= guessing->word.length / LETTERS_PER_TYPO &&
        name_parse(&guess.name, spelling, guessing->options, guessing->arena, &error))
        ARRAY_PUSH(guessing->guesses, guess);
}

static void consider_added(void *context, struct text spelling)
{
    consider(context, name_last(spelling), spelling);
}

static void guess_names(guess_array *guesses, struct text word,
                        const struct decode_options *options, struct arena *arena)
{
    struct guessing guessing = {guesses, name_last(word), options, arena};
    if (options->strict)
        return;
    name_each(&(struct name_visitor){consider_added, &guessing, true}, options, arena);
    column_each_heading(consider, &guessing);
    for (size_t i = 0; i < COUNT_OF(nicknames); i++)
        consider(&guessing, text_of(nicknames[i].word), text_of(nicknames[i].name));
}

/* A look at the first messages for what they have in place of a name. */
struct survey {
    struct text word;
    guess_array guesses;
    const struct guess *field; /* the nearest that a message has */
    struct spelling stored;    /* the nearest of the properties and of the fields of bodies */
    struct arena arena;
    size_t messages;
    uint64_t bytes;
};

static bool is_better(const struct guess *guess, const struct guess *other)
{
    return !other || guess->typos < other->typos || (guess->typos == other->typos && guess < other);
}

static enum field_action offer_field(struct field_walk *walk, struct field *field)
{
    struct survey *survey = walk->context;
    const struct property *property = field->property;
    const struct decode_options *options = walk->message->options;
    if (field->fixed || (property ? !property_is_visible(property, options) : options->strict))
        return WALK_ON;
    struct text name =
        property ? property_returned_name(property) : field_reference(walk->message, field);
    if (name.length == 0 || text_equal(name, survey->word) ||
        (property && text_equal(property->name, survey->word)))
        return WALK_ON;
    spelling_offer(&survey->stored, name_last(name));
    if (survey->stored.nearest.at == name_last(name).at)
        survey->stored.nearest = arena_copy(&survey->arena, name);
    return WALK_ON;
}

static void survey_message(void *context, struct message *message, const struct result *result)
{
    struct survey *survey = context;
    (void)result;
    ARRAY_EACH (guess, &survey->guesses)
        if (is_better(guess, survey->field) && name_occurs(&guess->name, message))
            survey->field = guess;
    message_walk(&(struct field_walk){message, FIELD_VALUE, survey, .enter = offer_field});
}

static bool wants_more(void *context, const struct delivery *delivery)
{
    struct survey *survey = context;
    survey->bytes += delivery->ref->length;
    return ++survey->messages < COLUMN_SAMPLE_LIMIT && survey->bytes < COLUMN_SAMPLE_BYTE_LIMIT;
}

/* A name that the messages have comes before one that they might have. */
static struct text likeliest(const struct survey *survey)
{
    const struct guess *field = survey->field;
    if (survey->stored.nearest.length > 0 && (!field || survey->stored.distance <= field->typos))
        return survey->stored.nearest;
    ARRAY_EACH (guess, &survey->guesses)
        if (!survey->field && is_better(guess, field))
            field = guess;
    bool is_other = field && !text_equal(field->name.spelling, survey->word);
    return is_other ? field->name.spelling : TEXT("");
}

/* Appends "; did you mean NAME?" if a name is like the word. The query's capture may be NULL. */
static void suggest(const struct query *query, struct text word, struct buffer *out)
{
    struct survey survey = {.word = word, .stored.word = name_last(word)};
    guess_names(&survey.guesses, word, query->options, &survey.arena);
    if (query->capture)
        column_sample_scan(query, &(struct sink){&survey, survey_message, .deliver = wants_more});
    struct text meant = likeliest(&survey);
    if (meant.length > 0) {
        buffer_add_string(out, "; did you mean ");
        name_add_quoted(out, meant);
        buffer_add_byte(out, '?');
    } else if (query->options->strict) {
        buffer_add_string(out, "; --strict leaves out pairs and added names");
    }
    ARRAY_FREE(&survey.guesses);
    arena_free(&survey.arena);
}

/* `nowhere` is "no message" or the like. Only the first few names are worth a look at messages. */
static void report(const struct tracker *tracker, const struct query *query, const char *nowhere,
                   bool with_properties, struct buffer *out)
{
    enum { SURVEY_LIMIT = 8 };
    const struct query unread = {.options = query->options};
    struct buffer line = {0};
    size_t count = 0;
    ARRAY_EACH (tracked, &tracker->names) {
        const struct name *name = &tracked->name;
        bool is_property = name->kind == NAME_PROPERTY;
        if (!tracked_is_missing(tracked) || (is_property && !with_properties))
            continue;
        line.length = 0;
        buffer_format(&line, "the %s %s occurs in ", is_property ? "property" : "field",
                      name->spelling.at);
        if (bytes_find(buffer_bytes(out), 0, buffer_bytes(&line)) != NOT_FOUND)
            continue;
        buffer_format(out, "%s%s", buffer_string(&line), nowhere);
        if (name_is_unchecked(name))
            suggest(count++ < SURVEY_LIMIT ? query : &unread, name->spelling, out);
        buffer_add_byte(out, '\n');
    }
    buffer_free(&line);
}

void missing_field_report(const struct tracker *tracker, const struct query *query,
                          struct buffer *out)
{
    bool is_narrowed = query->refs || (query->selection && selection_is_narrowed(query->selection));
    report(tracker, query, is_narrowed ? "no message selected" : "no message", true, out);
}

void missing_field_report_selection(const struct query *query, struct buffer *out)
{
    const struct selection *selection = query->selection;
    const char *nowhere =
        selection_has_numbers(selection) ? "no message of those numbers" : "no message";
    bool is_empty = selection_has_rejected_all(selection);
    if (query->options->each)
        report(&query->options->each->tracker, query, nowhere, false, out);
    for (size_t i = 0; selection_has_tested(selection) && selection_tracker(selection, i); i++)
        report(selection_tracker(selection, i), query, nowhere, is_empty, out);
    if (is_empty)
        selection_explain(selection, out);
    selection_report_doubts(selection, out);
}
