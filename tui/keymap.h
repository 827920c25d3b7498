/* Which keys run which commands, in which scope. */
#ifndef TUI_KEYMAP_H
#define TUI_KEYMAP_H

#include "tui/action.h"

/* One key, or two in turn. */
struct chord {
    int first, second; /* `second` is 0 for one key */
};

/* Keys as "C-x", or as "C-x C-c". */
bool chord_parse(struct text names, struct chord *chord);
void chord_format(struct buffer *out, struct chord chord);

struct binding {
    const char *scope;
    struct chord chord;
    char *command;  /* a line for the ":" prompt */
    unsigned layer; /* counts the files loaded */
};

/* All zeros binds nothing. */
struct keymap {
    ARRAY(struct binding) bindings;
    unsigned layer;
};

void keymap_bind(struct keymap *keymap, const char *scope, struct chord chord, struct text command);

/* Also drops the chords that start with a single key. */
void keymap_unbind(struct keymap *keymap, const char *scope, struct chord chord);
void keymap_clear(struct keymap *keymap);

/* What the chord does, or NULL. Given one key, that may be a chord that only starts with it. */
const struct binding *keymap_lookup(const struct keymap *keymap, struct scopes scopes,
                                    struct chord chord);

/*
 * The bindings in force that run exactly this command: the latest file's first, each file's in
 * order. NULL past the last.
 */
const struct binding *keymap_binding_for(const struct keymap *keymap, struct scopes scopes,
                                         const char *command, size_t index);

#endif
