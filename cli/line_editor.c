#include "cli/line_editor.h"

#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

/* readline's callbacks take no context. */
static const struct line_editor *active;
static struct completions candidates;
/* readline's word starts at a blank. A quoted one starts this many bytes earlier. */
static size_t prefix_length;

/* A 5250 session says that it is a terminal, but has no modes to set. */
bool line_editor_is_usable(void)
{
    struct termios modes;
    return tcgetattr(STDIN_FILENO, &modes) == 0 && isatty(STDOUT_FILENO);
}

static char *next_candidate(const char *word, int index)
{
    (void)word;
    if ((size_t)index >= candidates.words.count)
        return NULL;
    struct text candidate = candidates.words.items[index];
    rl_completion_suppress_append = text_last(candidate) == '=';
    return memory_copy_string(text_from(candidate, prefix_length).at);
}

static char **complete(const char *word, int start, int end)
{
    active->complete(active->context, (struct text){rl_line_buffer, (size_t)end}, &candidates);
    prefix_length = size_less((size_t)start, candidates.start);
    rl_attempted_completion_over = 1;
    return rl_completion_matches(word, next_candidate);
}

char *line_editor_read(const struct line_editor *editor)
{
    static char blank[] = " ";
    active = editor;
    rl_readline_name = "mqpeek";
    rl_completer_word_break_characters = blank;
    rl_attempted_completion_function = complete;
    char *line = readline(editor->prompt);
    completions_free(&candidates);
    if (line && text_trimmed(text_of(line)).length > 0)
        add_history(line);
    return line;
}
