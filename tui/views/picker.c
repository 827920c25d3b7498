/* Choosing a file to open. */
#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "core/base/sort.h"
#include "tui/listing.h"
#include "tui/unwritten.h"

struct entry {
    struct text name;
    bool is_folder;
    off_t size;
    time_t changed;
};

struct state {
    struct buffer folder;
    ARRAY(struct entry) entries;
    struct arena arena;
    struct scroll scroll;
};

static void reset(struct browser *browser)
{
    struct state *state = browser->states[VIEW_PICKER];
    buffer_free(&state->folder);
    ARRAY_FREE(&state->entries);
    arena_free(&state->arena);
}

static const char *path_of(struct state *state, struct text name)
{
    const char *folder = buffer_string(&state->folder);
    return arena_format(&state->arena, "%s/%.*s", strcmp(folder, "/") == 0 ? "" : folder,
                        TEXT_ARGS(name))
        .at;
}

static int compare_entries(const void *a, const void *b)
{
    const struct entry *first = a;
    const struct entry *second = b;
    if (first->is_folder != second->is_folder)
        return first->is_folder ? -1 : 1;
    return strcmp(first->name.at, second->name.at);
}

static void add_entry(struct state *state, const char *name)
{
    struct stat status;
    bool is_hidden = name[0] == '.' && strcmp(name, "..") != 0;
    if (is_hidden || stat(path_of(state, text_of(name)), &status) != 0 ||
        !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
        return;
    struct text copy = arena_copy(&state->arena, text_of(name));
    ARRAY_PUSH(&state->entries,
               (struct entry){copy, S_ISDIR(status.st_mode), status.st_size, status.st_mtime});
}

static void list_folder(struct browser *browser, const char *path)
{
    struct state *state = browser->states[VIEW_PICKER];
    char *real = realpath(path, NULL);
    DIR *folder = real ? opendir(real) : NULL;
    if (!folder) {
        browser_fail(browser, "%s: %s", path, strerror(errno));
        free(real);
        return;
    }
    reset(browser);
    buffer_add_string(&state->folder, real);
    for (const struct dirent *entry; (entry = readdir(folder));)
        add_entry(state, entry->d_name);
    ARRAY_SORT(&state->entries, compare_entries);
    state->scroll = (struct scroll){.cursor = state->entries.count > 1};
    closedir(folder);
    free(real);
}

static void open_picker(struct browser *browser, const char *argument)
{
    (void)argument;
    list_folder(browser, ".");
    panes_show(&browser->panes, VIEW_PICKER);
}

static void draw_entry(struct pen pen, const struct entry *entry, struct arena *scratch)
{
    enum { FACTS_WIDTH = 34, NAME_WIDTH_LIMIT = 60 };
    char changed[sizeof "2026-11-30 09:35"] = "";
    struct tm time;
    pen_string(&pen, pen.is_selected ? "> " : "  ", STYLE_ACCENT);
    pen_cell(&pen, arena_format(scratch, "%s%s", entry->name.at, entry->is_folder ? "/" : ""),
             size_min(size_max(size_less(pen_room(&pen), FACTS_WIDTH), pen_room(&pen) / 2),
                      NAME_WIDTH_LIMIT),
             entry->is_folder ? STYLE_NAME : STYLE_PLAIN);
    if (!entry->is_folder && gmtime_r(&entry->changed, &time) &&
        strftime(changed, sizeof changed, "%Y-%m-%d %H:%M", &time))
        pen_format(&pen, STYLE_FAINT, "%11lld  %s UTC", (long long)entry->size, changed);
    pen_finish(&pen);
}

static void draw(struct browser *browser, struct frame *frame)
{
    struct state *state = browser->states[VIEW_PICKER];
    buffer_add_string(&frame->title, "Open a file");
    buffer_add_bytes(&frame->remark, buffer_bytes(&state->folder));
    frame->extent = scroll_fit(&state->scroll, frame->area.height, state->entries.count);
    for (size_t i = 0; i < frame->extent.shown; i++) {
        struct pen pen = pen_on(frame->area, i);
        pen.is_selected = frame->extent.first + i == state->scroll.cursor;
        draw_entry(pen, &state->entries.items[frame->extent.first + i], &browser->scratch);
    }
    area_take_rows(&frame->area, state->entries.count);
    if (state->entries.count <= 1)
        view_draw_empty(frame->area,
                        "This folder is empty. %s takes a path, and %s opens some examples.",
                        browser_key(browser, "open"), browser_key(browser, "demo"));
}

static void go_in(struct browser *browser)
{
    struct state *state = browser->states[VIEW_PICKER];
    if (state->scroll.cursor >= state->entries.count)
        return;
    const struct entry *entry = &state->entries.items[state->scroll.cursor];
    const char *path = arena_copy(&browser->scratch, text_of(path_of(state, entry->name))).at;
    if (entry->is_folder)
        list_folder(browser, path);
    else if (unwritten_may_drop(browser, "enter", ""))
        listing_open(browser, &path, 1);
}

static void go_up(struct browser *browser)
{
    list_folder(browser, path_of(browser->states[VIEW_PICKER], TEXT("..")));
}

static void open_folder(struct browser *browser)
{
    struct state *state = browser->states[VIEW_PICKER];
    const char *path = arena_copy(&browser->scratch, buffer_text(&state->folder)).at;
    if (unwritten_may_drop(browser, "open-folder", ""))
        listing_open(browser, &path, 1);
}

static void move(struct browser *browser, struct motion motion)
{
    struct state *state = browser->states[VIEW_PICKER];
    if (motion.unit != BY_COLUMN)
        scroll_move(&state->scroll, motion, state->entries.count);
    else if (motion.count < 0)
        go_up(browser);
    else
        go_in(browser);
}

static void click(struct browser *browser, size_t row, size_t column)
{
    struct state *state = browser->states[VIEW_PICKER];
    (void)column;
    if (scroll_click(&state->scroll, row, state->entries.count))
        go_in(browser);
}

const struct action_group actions_picker = {
    "The file picker",
    "picker",
    (const struct action[]){
        {"enter", "open", "open the file, or list the folder", .run = go_in},
        {"parent", "up", "list the folder above", .run = go_up},
        {"open-folder", "all files", "open all the files of this folder", .run = open_folder},
        {0},
    },
};

const struct view view_picker = {
    .name = "picker",
    .bar = "enter parent open-folder open demo",
    .state_size = sizeof(struct state),
    .draw = draw,
    .move = move,
    .click = click,
    .open = open_picker,
    .reset = reset,
};
