#include "tui/listing.h"

#include "core/capture/demo.h"
#include "core/field/admin_names.h"
#include "core/query/selector/complete.h"
#include "core/report/field_survey.h"
#include "tui/advice.h"
#include "tui/task.h"

static struct capture *capture_of_paths(const struct browser *browser)
{
    struct capture *capture = capture_new(&browser->capture_options);
    ARRAY_EACH (path, &browser->paths)
        capture_add_path(capture, *path);
    return capture;
}

static void forget_paths(struct browser *browser)
{
    ARRAY_EACH (path, &browser->paths)
        free(*path);
    browser->paths.count = 0;
}

/* The filters and the search belong to the previous capture, if there was one. */
static void open_new(struct browser *browser, struct capture *capture)
{
    if (message_list_query(browser->list)->capture) {
        browser_stop(browser);
        message_list_drop_filters(browser->list);
        browser->selection_words = NULL;
        browser->options.each = NULL;
        browser->log.length = 0;
        search_state_clear(&browser->search);
    }
    browser->has_chosen_rows = false;
    browser_open(browser, capture);
    panes_show(&browser->panes, VIEW_LIST);
}

void listing_open(struct browser *browser, const char *const *paths, size_t count)
{
    if (message_list_query(browser->list)->capture)
        browser->capture_options.follows = false;
    forget_paths(browser);
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(&browser->paths, memory_copy_string(paths[i]));
    open_new(browser, capture_of_paths(browser));
}

void listing_open_capture(struct browser *browser, struct capture *capture, const char *path)
{
    forget_paths(browser);
    if (path)
        ARRAY_PUSH(&browser->paths, memory_copy_string(path));
    open_new(browser, capture);
}

void listing_open_demo(struct browser *browser)
{
    listing_open_capture(browser, demo_capture(&browser->capture_options), NULL);
}

const char *listing_about_marks(const struct browser *browser)
{
    return message_list_marks(browser->list)->count > 0 ? "; the marks are dropped" : "";
}

void listing_reload(struct browser *browser)
{
    const struct message_ref *ref = message_list_current(browser->list);
    uint32_t number = ref ? ref->number : 0;
    browser_say(browser, "Reloaded%s.", listing_about_marks(browser));
    browser_open(browser, capture_of_paths(browser));
    message_list_go_to(browser->list, number);
}

bool listing_is_following(const struct browser *browser)
{
    return message_list_work(browser->list) &&
           capture_follows(message_list_query(browser->list)->capture);
}

bool listing_require_end(struct browser *browser, const char *work)
{
    if (listing_is_following(browser))
        browser_fail(browser, "%s needs the end of the input; %s stops following", work,
                     browser_key(browser, "follow"));
    return !listing_is_following(browser);
}

bool listing_choose(struct browser *browser, struct text filter, struct text order)
{
    struct error error;
    if (text_trimmed(order).length > 0 && !listing_require_end(browser, "a sort"))
        return false;
    if (!message_list_choose(browser->list, text_trimmed(filter), text_trimmed(order), &error)) {
        browser_fail_move(browser, "%s", advice_with_keys(browser, text_of(error.message)).at);
        return false;
    }
    browser->is_marking = false;
    return true;
}

bool listing_narrow(struct browser *browser, struct text condition)
{
    struct text filter = message_list_filter(browser->list);
    if (filter.length > 0)
        condition = arena_format(&browser->scratch, "(%.*s) AND %.*s", TEXT_ARGS(filter),
                                 TEXT_ARGS(condition));
    return listing_choose(browser, condition, message_list_order(browser->list));
}

void listing_filter(struct browser *browser, const char *selector)
{
    if (!text_is(message_list_filter(browser->list), selector))
        listing_choose(browser, text_of(selector), message_list_order(browser->list));
}

void listing_undo_filter(struct browser *browser)
{
    for (size_t i = 0; i < VIEW_COUNT; i++)
        if (views[i]->resume && views[i]->resume(browser))
            return;
    listing_filter(browser, "");
}

void listing_each(struct browser *browser, const char *field)
{
    struct error error;
    if (!browser_set_each(browser, text_trimmed(text_of(field)), &error)) {
        browser_fail_move(browser, "%s", advice_with_keys(browser, text_of(error.message)).at);
        return;
    }
    browser->is_marking = false;
    browser_refresh(browser);
    panes_show(&browser->panes, VIEW_LIST);
}

bool listing_check_names(struct browser *browser, struct text list)
{
    struct error error;
    name_list names = {0};
    bool is_sound = name_parse_list(&names, list, &browser->options, &browser->scratch, &error);
    ARRAY_FREE(&names);
    if (is_sound)
        name_check_start(&browser->name_check, browser->list, list, FIRST_VALUE_USED);
    else
        advice_warn(browser, text_of(error.message));
    return is_sound;
}

void listing_add_columns(struct browser *browser, const char *names)
{
    struct table *table = &browser->table;
    if (!*names || !listing_check_names(browser, text_of(names)))
        return;
    buffer_format(&table->names, "%s%s", table->names.length > 0 ? "," : "", names);
    if (table->names_stand_alone)
        table->set = NULL;
    table_forget(table);
    panes_show(&browser->panes, VIEW_LIST);
}

/* The names come from the message under the cursor, and from the first of the capture. */
static void complete_with(struct browser *browser, struct completions *completions,
                          field_completer *complete)
{
    struct current_message *current = browser_current(browser);
    struct vocabulary vocabulary = {&browser->options,
                                    .message = current ? &current->message : NULL};
    if (message_list_query(browser->list)->capture)
        field_survey_sample(message_list_query(browser->list), &vocabulary.names,
                            &browser->scratch);
    complete(completions, completions->line, completions->line.length, &vocabulary);
    ARRAY_FREE(&vocabulary.names);
}

void listing_complete_selector(struct browser *browser, struct completions *completions)
{
    complete_with(browser, completions, complete_selector);
}

void listing_complete_fields(struct browser *browser, struct completions *completions)
{
    complete_with(browser, completions, complete_names);
}

static const struct job *read_job(const struct browser *browser)
{
    return message_list_work(browser->list);
}

/* Statistics and traces start with a row for each queue, channel or call. */
static void choose_rows(struct browser *browser)
{
    struct error error;
    if (browser->has_chosen_rows || message_list_all(browser->list)->count == 0)
        return;
    browser->has_chosen_rows = true;
    if (!browser->options.each && table_suits_items(browser->list) &&
        browser_set_each(browser, TEXT(ADMIN_ITEM_NAME), &error))
        browser_refresh(browser);
}

/* With its titles. A filter leaves it alone, so that the panes stay put while one is typed. */
static size_t list_limit(const struct browser *browser)
{
    size_t rows =
        size_max(message_list_all(browser->list)->count, message_list_count(browser->list));
    return read_job(browser) ? 0 : 1 + rows;
}

static void poll_list(struct browser *browser)
{
    struct error error;
    if (!message_list_poll(browser->list, &browser->log, &error))
        browser_fail_move(browser, "%s", error.message);
    choose_rows(browser);
    struct buffer warnings = {0};
    if (!prompt_is_open()) /* A filter is also run while it is being typed. */
        message_list_take_warnings(browser->list, &warnings);
    advice_warn(browser, buffer_text(&warnings));
    buffer_free(&warnings);
    browser->panes.list_limit = list_limit(browser);
    panes_follow_list(&browser->panes, message_list_count(browser->list) == 0,
                      read_job(browser) != NULL);
}

const struct task task_read = {"reading", read_job, .poll = poll_list};

static const struct job *filter_job(const struct browser *browser)
{
    return message_list_is_filtering(browser->list) ? read_job(browser) : NULL;
}

static void cancel_filter(struct browser *browser)
{
    browser_say(browser, "The filter is cancelled.");
    if (message_list_filter(browser->list).length > 0)
        listing_undo_filter(browser);
    else
        listing_each(browser, "");
}

const struct task task_filter = {"filtering", filter_job, .cancel = cancel_filter,
                                 .cancel_scope = "list"};

static const struct job *sort_job(const struct browser *browser)
{
    return message_list_is_sorting(browser->list) ? read_job(browser) : NULL;
}

static void cancel_sort(struct browser *browser)
{
    browser_say(browser, "The sort is cancelled.");
    listing_choose(browser, message_list_filter(browser->list), TEXT(""));
}

const struct task task_sort = {"sorting", sort_job, .cancel = cancel_sort, .cancel_scope = "list"};
