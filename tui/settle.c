#include "tui/settle.h"

#include "core/base/clock.h"

enum {
    /* How long after its start work may hold these back. */
    PICTURE_PATIENCE_MILLISECONDS = 30,
    KEY_PATIENCE_MILLISECONDS = 2000,
    STEP_NANOSECONDS = 100000,
};

bool settle_tick(struct browser *browser)
{
    bool awaits_preview = dialog_tick(browser);
    return browser_tick(browser) || awaits_preview;
}

/* The cursor is about to go to another message, or to its first. */
static bool is_in_flux(const struct browser *browser)
{
    const struct catalog *catalog = &browser->catalog;
    bool awaits_row = catalog->awaited != 0 && catalog->awaited != CATALOG_LAST;
    return browser->errand.step ||
           (catalog_work(catalog) && (catalog->sort || awaits_row || catalog_count(catalog) == 0));
}

static bool has_unseen_flux(const struct browser *browser, const struct burst *burst)
{
    return burst->has_begun && !burst->began_in_flux && is_in_flux(browser);
}

static bool is_about_to_show(const struct job *job)
{
    return job->progress.seen == 0 || job->progress.fraction >= 1;
}

/* A pipe that has stopped in the middle of its first message has shown all that it has. */
static bool holds_key(const struct browser *browser, const struct job *job,
                      const struct burst *burst)
{
    return (is_about_to_show(job) && !job->progress.has_open) || browser->catalog.awaited ||
           (burst->has_begun && job->started_at >= burst->began_at) ||
           has_unseen_flux(browser, burst);
}

/* For a key of the burst; without one, for a picture. */
static bool must_wait(const struct browser *browser, const struct burst *burst)
{
    int64_t patience = burst ? KEY_PATIENCE_MILLISECONDS : PICTURE_PATIENCE_MILLISECONDS;
    struct work work;
    for (size_t i = 0; browser_work(browser, i, &work); i++)
        if (work.doing && clock_milliseconds() - work.job->started_at < patience &&
            (burst ? holds_key(browser, work.job, burst) : is_about_to_show(work.job)))
            return true;
    return false;
}

static void settle(struct browser *browser, const struct burst *burst)
{
    while (settle_tick(browser) && must_wait(browser, burst))
        nanosleep(&(struct timespec){.tv_nsec = STEP_NANOSECONDS}, NULL);
}

void settle_for_picture(struct browser *browser)
{
    settle(browser, NULL);
}

/* Without threads a tick is a slice of the work, so a key that need not wait gets none. */
bool settle_for_key(struct browser *browser, struct burst *burst)
{
    if (burst->is_dropped)
        return false;
    if (must_wait(browser, burst))
        settle(browser, burst);
    burst->is_dropped = has_unseen_flux(browser, burst);
    if (burst->is_dropped)
        browser_fail(browser, "the list was not ready, so the keys typed ahead were dropped");
    if (!burst->has_begun)
        *burst = (struct burst){true, clock_milliseconds(), .began_in_flux = is_in_flux(browser)};
    return !burst->is_dropped;
}
