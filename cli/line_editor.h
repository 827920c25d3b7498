/* Reading lines from a terminal through readline. History lasts only as long as the program. */
#ifndef CLI_LINE_EDITOR_H
#define CLI_LINE_EDITOR_H

#include "core/property/complete.h"

struct line_editor {
    const char *prompt;
    void *context;
    /* Fills the list for the line up to the caret. */
    void (*complete)(void *context, struct text line, struct completions *list);
};

/* Whether standard input and output are a terminal that readline can drive. */
bool line_editor_is_usable(void);

/* The next line, for the caller to free; NULL at the end of input. */
char *line_editor_read(const struct line_editor *editor);

#endif
