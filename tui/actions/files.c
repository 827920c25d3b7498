#include "tui/actions/files.h"

#include <errno.h>

#include "core/capture/demo.h"
#include "core/source/path.h"
#include "tui/actions/exporting.h"
#include "tui/actions/layout.h"
#include "tui/dialog.h"
#include "tui/listing.h"
#include "tui/page.h"
#include "tui/unwritten.h"

bool files_may_leave(struct browser *browser)
{
    if (exporting_job(browser))
        browser_fail(browser, "an export of this capture is still running");
    return !exporting_job(browser);
}

static void open_path(struct browser *browser, const char *argument)
{
    char *path = prompt_expand_path(argument);
    if (!*path)
        views[VIEW_PICKER]->open(browser, "");
    else if (!path_is_readable(path))
        browser_fail(browser, "%s: %s", path, strerror(errno));
    else if (files_may_leave(browser) && unwritten_may_drop(browser, "open", argument))
        listing_open(browser, (const char *[]){path}, 1);
    free(path);
}

static void open_demo(struct browser *browser)
{
    if (files_may_leave(browser) && unwritten_may_drop(browser, "demo", ""))
        listing_open_demo(browser);
}

static bool can_be_read_again(const struct browser *browser)
{
    struct stat status;
    ARRAY_EACH (path, &browser->paths)
        if (strcmp(*path, "-") == 0 || (stat(*path, &status) == 0 && S_ISFIFO(status.st_mode)))
            return false;
    return browser->paths.count > 0;
}

static void reload(struct browser *browser)
{
    if (!can_be_read_again(browser))
        browser_fail(browser, "only files can be read again");
    else if (files_may_leave(browser) && unwritten_may_drop(browser, "reload", ""))
        listing_reload(browser);
}

static bool can_follow(struct browser *browser)
{
    if (message_list_order(browser->list).length > 0)
        browser_fail(browser, "a sorted list cannot be followed; drop the sort first");
    else if (browser->joining.is_wanted)
        browser_fail(browser, "joined segments cannot be followed; %s ends joining",
                     browser_key(browser, "join"));
    else
        return true;
    return false;
}

static void toggle_following(struct browser *browser)
{
    bool follows = !browser->capture_options.follows;
    const char *about_marks = listing_about_marks(browser);
    if (!can_be_read_again(browser)) {
        browser_fail(browser, "only files and folders can be followed");
        return;
    }
    if ((follows && !can_follow(browser)) || !files_may_leave(browser) ||
        !unwritten_may_drop(browser, "follow", ""))
        return;
    browser->capture_options.follows = follows;
    listing_reload(browser);
    if (follows)
        message_list_move(browser->list, (struct motion){.unit = TO_END, .count = 1});
    browser_say(browser, "%s%s.",
                follows ? "New messages are listed as they are written" : "Following has stopped",
                about_marks);
}

static void show_notices(struct browser *browser)
{
    struct text log = buffer_text(&browser->log);
    buffer_add_text(&page_open(browser, "Notices")->text,
                    log.length > 0 ? log : TEXT("There is nothing to report."));
}

const struct action_group actions_files = {
    "Files",
    "global",
    (const struct action[]){
        {"open", "path", "open a file or folder; empty to pick one", .run_with = open_path,
         .argument = "PATH", .skips_wait = true,
         ASKS("Open: ", "A file or a folder; Tab completes. Empty shows the file picker.",
              .complete = dialog_complete_path)},
        {"demo", "demo", "open the built-in examples", .run = open_demo},
        {"reload", "refresh", "read the files again, and stay in place", .run = reload},
        {"follow", "follow", "keep reading as files grow, or stop", .run = toggle_following,
         .skips_wait = true},
        {"layout", "layout", "read bodies by RPG, COBOL or DDS", .run_with = layout_action,
         .argument = "FILE [RECORD]",
         ASKS("Layout: ",
              "FILE [RECORD] [include=DIR] [dialect=ile] [when=SELECTOR]; empty for none.",
              .complete = dialog_complete_path)},
        {"notices", "notices", "list what was wrong with files", .run = show_notices},
        {0},
    },
};
