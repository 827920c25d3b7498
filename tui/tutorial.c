#include "tui/tutorial.h"

void tutorial_draw(struct browser *browser, struct area *area)
{
    (void)browser;
    (void)area;
}

void tutorial_observe(struct browser *browser)
{
    (void)browser;
}

void tutorial_stop(struct browser *browser)
{
    browser->tutorial = NULL;
}

const struct action_group actions_tutorial = {"The tutorial", "browse",
                                              (const struct action[]){{0}}};
