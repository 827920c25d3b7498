/* What to export and how, from a line such as "marked dmpmqmsg replay.dump strip-dlh". */
#ifndef TUI_MODEL_EXPORT_REQUEST_H
#define TUI_MODEL_EXPORT_REQUEST_H

#include "core/export/export.h"
#include "tui/screen/prompt.h"

enum export_scope {
    EXPORT_LISTED,
    EXPORT_MARKED,
    EXPORT_CURRENT,
    EXPORT_UNLISTED,
    EXPORT_GROUP,
    EXPORT_SCOPE_COUNT
};

extern const char *const export_scope_names[EXPORT_SCOPE_COUNT];

struct export_request {
    enum export_scope scope;
    struct export_options options;
};

/* Returns the rest of the line, trimmed. It sets the scope only if the line starts with one. */
struct text export_request_take_scope(struct text line, enum export_scope *scope);

/* Leaves the scope alone if the line names none. The request's strings go in the arena. */
bool export_request_parse(struct export_request *request, struct text line, struct arena *arena,
                          struct error *error);

void export_request_complete(struct completions *completions);

/* If the line ends in an option that takes names of fields, where they start; else NOT_FOUND. */
size_t export_request_find_fields(struct text line);

#endif
