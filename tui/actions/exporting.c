#include "tui/actions/exporting.h"
const struct job *exporting_job(const struct browser *browser)
{
    (void)browser;
    return NULL;
}
bool exporting_tick(struct browser *browser)
{
    (void)browser;
    return false;
}
void exporting_stop(struct browser *browser)
{
    (void)browser;
}
const struct action_group actions_exporting = {
    "Export", "browse",
    (const struct action[]){{"export", "export", "export", .run = exporting_stop}, {0}}};
