/* The browser's options, each a choice among a few words. The first is the default. */
#ifndef TUI_PREFERENCE_H
#define TUI_PREFERENCE_H

#include "core/base/text.h"

enum preference {
    PREFER_RPG_NAMES,
    PREFER_LOCAL_TIMES,
    PREFER_NO_COLOUR,
    PREFER_ASCII,
    PREFER_MOUSE,
    PREFER_5250_LEGEND,
    PREFER_MATCH_CASE,
    PREFERENCE_COUNT,
};

/* A preference is false for its first word and true for its second. */
struct preference_info {
    const char *name;
    const char *words[2];
    const char *help;
};

extern const struct preference_info preference_infos[PREFERENCE_COUNT];

#endif
