#include "core/export/manifest.h"

#include "core/text/safe.h"

void manifest_add(struct manifest *manifest, size_t file, struct route route)
{
    if (file == manifest->files.count) {
        struct route kept = {arena_copy(&manifest->arena, route.queue),
                             arena_copy(&manifest->arena, route.queue_manager)};
        ARRAY_PUSH(&manifest->files, (struct manifest_file){0, kept});
    }
    struct manifest_file *entry = &manifest->files.items[file];
    if (!text_equal(entry->route.queue, route.queue) ||
        !text_equal(entry->route.queue_manager, route.queue_manager))
        entry->route = (struct route){0};
    entry->count++;
    manifest->count++;
}

static bool is_plain_word(struct text word)
{
    for (size_t i = 0; i < word.length; i++) {
        char c = word.at[i];
        if (!ascii_is_letter(c) && !ascii_is_digit(c) && (c == '\0' || !strchr("._/@+-", c)))
            return false;
    }
    return true;
}

static void add_option(struct buffer *out, const char *option, struct text word)
{
    bool quoted = !is_plain_word(word);
    buffer_format(out, " %s %s", option, quoted ? "'" : "");
    for (size_t quote; (quote = text_find_char(word, 0, '\'')) != NOT_FOUND;) {
        safe_add(out, text_slice(word, 0, quote));
        buffer_add_string(out, "'\\''");
        word = text_from(word, quote + 1);
    }
    safe_add(out, word);
    buffer_add(out, "'", quoted);
}

/* What is not known is a variable that the shell insists on, so a careless paste loads nothing. */
void manifest_add_command(struct buffer *out, struct route route, const char *path)
{
    buffer_add_string(out, "dmpmqmsg");
    if (route.queue_manager.length > 0)
        add_option(out, "-m", route.queue_manager);
    else
        buffer_add_string(out, " -m \"${QMGR:?}\"");
    if (route.queue.length > 0)
        add_option(out, "-o", route.queue);
    else
        buffer_add_string(out, " -o \"${QUEUE:?}\"");
    add_option(out, "-f", text_of(path));
    buffer_add_byte(out, '\n');
}

void manifest_free(struct manifest *manifest)
{
    arena_free(&manifest->arena);
    ARRAY_FREE(&manifest->files);
}
