#include "core/query/selection.h"

#include <stdatomic.h>

#include "core/base/flag.h"
#include "core/body/body.h"

struct number_range {
    uint32_t first, last;
};

enum undecided { BY_SEARCH, BY_SELECTOR, UNDECIDED_COUNT };

/* What the matchers have found out, from their several threads. */
struct findings {
    atomic_bool has_rejected, has_accepted;
    _Atomic uint32_t first_undecided[UNDECIDED_COUNT], first_malformed, first_unconverted;
    atomic_bool has_rejected_segment; /* after a look at its data */
};

struct selection {
    ARRAY(struct number_range) ranges;
    ARRAY(struct selector *) selectors;
    ARRAY(struct search *) searches;
    ARRAY(struct value_list *) lists;
    struct selection *excluded; /* what it selected before it was inverted; or NULL */
    struct findings *findings;
};

struct matcher {
    const struct selection *selection;
    ARRAY(struct searcher *) searchers;
    struct matcher *excluded;
    /* A search covers the whole message, so its rows share the result. */
    uint32_t searched_number;
    bool was_found;
};

struct selection *selection_new(void)
{
    struct selection *selection = memory_new(1, sizeof *selection);
    selection->findings = memory_new(1, sizeof *selection->findings);
    return selection;
}

void selection_free(struct selection *selection)
{
    if (!selection)
        return;
    ARRAY_EACH (selector, &selection->selectors)
        selector_free(*selector);
    ARRAY_EACH (search, &selection->searches)
        search_free(*search);
    ARRAY_FREE(&selection->ranges);
    ARRAY_FREE(&selection->selectors);
    ARRAY_FREE(&selection->searches);
    ARRAY_FREE(&selection->lists);
    selection_free(selection->excluded);
    free(selection->findings);
    free(selection);
}

static bool read_number(struct text text, uint32_t *number)
{
    int64_t value;
    if (!text_to_integer(text_trimmed(text), &value) || value < 1 || value > UINT32_MAX)
        return false;
    *number = (uint32_t)value;
    return true;
}

static bool read_range(struct text text, struct number_range *range)
{
    struct text last = text;
    struct text first = text_take(&last, '-');
    if (!read_number(first, &range->first))
        return false;
    range->last = first.length == text.length ? range->first : UINT32_MAX;
    return (last.length == 0 || read_number(last, &range->last)) && range->first <= range->last;
}

bool selection_add_numbers(struct selection *selection, struct text list, struct error *error)
{
    do {
        struct text item = text_take(&list, ',');
        struct number_range range;
        if (!read_range(item, &range))
            return FAIL(error, "'%.*s' is no message number or range; they count from 1, as 3,7-9",
                        TEXT_ARGS(item));
        ARRAY_PUSH(&selection->ranges, range);
    } while (list.length > 0);
    return true;
}

bool selection_add_selector(struct selection *selection, struct text selector,
                            const struct decode_options *options, struct selector_error *error)
{
    if (text_trimmed(selector).length == 0)
        return true;
    struct selector *compiled = selector_compile(selector, options, error);
    if (compiled)
        ARRAY_PUSH(&selection->selectors, compiled);
    return compiled != NULL;
}

bool selection_add_search(struct selection *selection, enum search_kind kind, struct text pattern,
                          bool ignore_case, struct error *error)
{
    struct search *search = search_new(kind, pattern, ignore_case, error);
    if (search)
        ARRAY_PUSH(&selection->searches, search);
    return search != NULL;
}

void selection_add_list(struct selection *selection, struct value_list *list)
{
    ARRAY_PUSH(&selection->lists, list);
}

void selection_invert(struct selection *selection)
{
    struct selection *excluded = selection_new();
    struct selection everything = *excluded;
    *excluded = *selection;
    *selection = everything;
    selection->excluded = excluded;
}

bool selection_has_tested(const struct selection *selection)
{
    return atomic_load(&selection->findings->has_rejected) ||
           atomic_load(&selection->findings->has_accepted);
}

/* A wrong name in an inverted selector selects everything, which needs explaining as much. */
bool selection_has_rejected_all(const struct selection *selection)
{
    return (selection_has_tested(selection) && !atomic_load(&selection->findings->has_accepted)) ||
           (selection->excluded && selection_has_rejected_all(selection->excluded));
}

void selection_add_names(const struct selection *selection, name_list *names)
{
    ARRAY_EACH (selector, &selection->selectors)
        selector_add_names(*selector, names);
}

const struct tracker *selection_tracker(const struct selection *selection, size_t index)
{
    if (index < selection->selectors.count)
        return selector_tracker(selection->selectors.items[index]);
    return selection->excluded
               ? selection_tracker(selection->excluded, index - selection->selectors.count)
               : NULL;
}

void selection_explain(const struct selection *selection, struct buffer *out)
{
    ARRAY_EACH (selector, &selection->selectors)
        selector_explain(*selector, out);
    ARRAY_EACH (search, &selection->searches)
        search_explain(*search, out);
    if (selection->excluded && selection_has_rejected_all(selection->excluded))
        selection_explain(selection->excluded, out);
}

void selection_report_lists(const struct selection *selection, struct buffer *out)
{
    ARRAY_EACH (list, &selection->lists)
        value_list_report(
            *list, selection->ranges.count > 0 ? "no message of those numbers" : "no message", out);
    if (selection->excluded)
        selection_report_lists(selection->excluded, out);
}

void selection_report_doubts(const struct selection *selection, struct buffer *out)
{
    uint32_t malformed = atomic_load(&selection->findings->first_malformed);
    if (malformed > 0)
        buffer_format(out,
                      "the body of message %lu, and perhaps others, is cut or malformed; the "
                      "filter saw only the fields before the damage\n",
                      (unsigned long)malformed);
    uint32_t unconverted = atomic_load(&selection->findings->first_unconverted);
    if (unconverted > 0)
        buffer_format(out,
                      "the text of message %lu, and perhaps others, is in a CCSID that cannot be "
                      "converted here, so the filter may have missed it\n",
                      (unsigned long)unconverted);
    if (atomic_load(&selection->findings->has_rejected_segment))
        buffer_add_string(
            out, "some messages are segments, and each was tested alone; --join joins them\n");
    if (selection->excluded)
        selection_report_doubts(selection->excluded, out);
}

bool selection_has_numbers(const struct selection *selection)
{
    return selection->ranges.count > 0 ||
           (selection->excluded && selection_has_numbers(selection->excluded));
}

static void report_undecided(const struct selection *selection, const char *outcome,
                             struct buffer *out)
{
    static const char *const causes[UNDECIDED_COUNT][2] = {
        [BY_SEARCH] = {"the regular expression took too much work", ""},
        [BY_SELECTOR] = {"the filter had too many combinations of repeated fields to try",
                         "; use --each FIELD to test item by item"},
    };
    for (size_t i = 0; i < UNDECIDED_COUNT; i++) {
        uint32_t first = atomic_load(&selection->findings->first_undecided[i]);
        if (first > 0)
            buffer_format(out, "%s, first on message %lu; such messages are %s, but may match%s\n",
                          causes[i][0], (unsigned long)first, outcome, causes[i][1]);
    }
}

bool selection_report_undecided(const struct selection *selection, struct buffer *out)
{
    size_t start = out->length;
    for (bool is_left_out = true; selection; selection = selection->excluded) {
        report_undecided(selection, is_left_out ? "left out" : "selected", out);
        is_left_out = !is_left_out;
    }
    return out->length > start;
}

static bool looks_inside(const struct selection *selection)
{
    return selection->selectors.count > 0 || selection->searches.count > 0 ||
           selection->lists.count > 0 || (selection->excluded && looks_inside(selection->excluded));
}

bool selection_has_number(const struct selection *selection, uint32_t number)
{
    const struct selection *excluded = selection->excluded;
    if (excluded && !looks_inside(excluded) && selection_has_number(excluded, number))
        return false;
    ARRAY_EACH (range, &selection->ranges)
        if (number >= range->first && number <= range->last)
            return true;
    return selection->ranges.count == 0;
}

uint32_t selection_first_number(const struct selection *selection)
{
    uint32_t first = 0;
    ARRAY_EACH (range, &selection->ranges)
        first = first == 0 || range->first < first ? range->first : first;
    return first;
}

uint32_t selection_last_number(const struct selection *selection)
{
    uint32_t last = selection->ranges.count == 0 ? UINT32_MAX : 0;
    ARRAY_EACH (range, &selection->ranges)
        last = range->last > last ? range->last : last;
    return last;
}

bool selection_is_narrowed(const struct selection *selection)
{
    return selection->ranges.count > 0 || selection->excluded || looks_inside(selection);
}

struct matcher *matcher_new(const struct selection *selection)
{
    if (!looks_inside(selection))
        return NULL;
    struct matcher *matcher = memory_new(1, sizeof *matcher);
    matcher->selection = selection;
    ARRAY_EACH (search, &selection->searches)
        ARRAY_PUSH(&matcher->searchers, searcher_new(*search));
    matcher->excluded = selection->excluded ? matcher_new(selection->excluded) : NULL;
    return matcher;
}

void matcher_free(struct matcher *matcher)
{
    if (!matcher)
        return;
    ARRAY_EACH (searcher, &matcher->searchers)
        searcher_free(*searcher);
    ARRAY_FREE(&matcher->searchers);
    matcher_free(matcher->excluded);
    free(matcher);
}

/* Keeps the lowest number; 0 is none. */
static void note_first(_Atomic uint32_t *kept, uint32_t number)
{
    uint32_t first = atomic_load(kept);
    while ((first == 0 || number < first) && !atomic_compare_exchange_weak(kept, &first, number))
        continue;
}

/* Every list is asked, so that each knows which of its values the capture has. */
static bool is_in_all_lists(const struct selection *selection, struct message *message)
{
    bool is_listed = true;
    ARRAY_EACH (list, &selection->lists)
        is_listed &= value_list_has(*list, message);
    return is_listed;
}

static bool is_excluded(struct matcher *matcher, struct message *message)
{
    return matcher->excluded &&
           selection_has_number(matcher->excluded->selection, message->number) &&
           matcher_accepts(matcher->excluded, message);
}

static bool finds_all(struct matcher *matcher, struct message *message)
{
    bool is_undecided = false;
    ARRAY_EACH (searcher, &matcher->searchers) {
        enum search_result result = searcher_test(*searcher, message);
        if (result == SEARCH_MISS)
            return false;
        is_undecided |= result == SEARCH_GAVE_UP;
    }
    if (is_undecided)
        note_first(&matcher->selection->findings->first_undecided[BY_SEARCH], message->number);
    return !is_undecided;
}

static bool passes_selectors(const struct selection *selection, struct message *message)
{
    ARRAY_EACH (selector, &selection->selectors) {
        enum selector_result result = selector_test(*selector, message);
        if (result == SELECTOR_GAVE_UP)
            note_first(&selection->findings->first_undecided[BY_SELECTOR], message->number);
        if (result != SELECTOR_ACCEPTED)
            return false;
    }
    return true;
}

static bool passes_all(struct matcher *matcher, struct message *message)
{
    if (!is_in_all_lists(matcher->selection, message) || is_excluded(matcher, message) ||
        !passes_selectors(matcher->selection, message))
        return false;
    if (message->occurrence == 0 || message->number != matcher->searched_number)
        matcher->was_found = finds_all(matcher, message);
    matcher->searched_number = message->number;
    return matcher->was_found;
}

/* Where not all of a body could be tested, the result may be wrong. */
static void note_doubts(struct matcher *matcher, struct message *message, bool accepted)
{
    const struct selection *selection = matcher->selection;
    bool reads_fields = selection->selectors.count + selection->lists.count > 0;
    if (!message->body_cache && selection->searches.count == 0)
        return;
    if (message->is_partial) {
        if (!accepted)
            flag_set(&selection->findings->has_rejected_segment);
    } else if (!accepted && !message->body.page && body_is_string(message)) {
        note_first(&selection->findings->first_unconverted, message->number);
    } else if (reads_fields && body_fault(message)->why) {
        note_first(&selection->findings->first_malformed, message->number);
    }
}

bool matcher_accepts(struct matcher *matcher, struct message *message)
{
    struct findings *findings = matcher->selection->findings;
    bool accepted = passes_all(matcher, message);
    note_doubts(matcher, message, accepted);
    flag_set(accepted ? &findings->has_accepted : &findings->has_rejected);
    ARRAY_EACH (selector, &matcher->selection->selectors)
        selector_observe(*selector, message, atomic_load(&findings->has_accepted));
    return accepted;
}
