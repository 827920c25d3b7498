#include "core/export/split.h"

#include <dirent.h>

enum { STEM_LIMIT = 100, FILE_LIMIT = 1000000 };

bool split_start(struct split *split, struct atomic_files *atomic, const char *folder,
                 const char *extension, struct error *error)
{
    *split = (struct split){.atomic = atomic, .folder = text_of(folder), .extension = extension};
    while (text_last(split->folder) == '/')
        split->folder.length--;
    return atomic_files_start(atomic, folder, true, error);
}

/* Null is the empty key. A NUL, which no MQ name can hold, stands before a queue manager. */
void split_add_key(struct buffer *out, struct value value, struct text queue_manager)
{
    if (value.type == TYPE_NULL)
        return;
    buffer_add_byte(out, '=');
    value_format(out, value);
    if (queue_manager.length > 0) {
        buffer_add_byte(out, '\0');
        buffer_add_text(out, queue_manager);
    }
}

/* Keeps only characters that have no special meaning to a shell, a file system or dmpmqmsg. */
static size_t make_stem(char stem[STEM_LIMIT], struct text key)
{
    struct text value = key.length > 1 ? text_from(key, 1) : text_of(key.length ? "blank" : "none");
    size_t length = size_min(value.length, STEM_LIMIT);
    for (size_t i = 0; i < length; i++) {
        char c = value.at[i];
        if (ascii_is_alphanumeric(c) || (i > 0 && (c == '.' || c == '-')))
            stem[i] = c;
        else
            stem[i] = i > 0 && c == '\0' ? '@' : '_';
    }
    return length;
}

/* No stem has a "+", so a numbered name cannot clash with another, even where case is ignored. */
static bool add_file(struct split *split, struct bytes key, struct error *error)
{
    char stem[STEM_LIMIT];
    uint8_t capitals[STEM_LIMIT];
    size_t length = make_stem(stem, text_from_bytes(key));
    if (key_set_count(&split->values) > FILE_LIMIT)
        return FAIL(error, "splitting by that field would make over %d files", FILE_LIMIT);
    for (size_t i = 0; i < length; i++)
        capitals[i] = (uint8_t)ascii_upper(stem[i]);
    size_t name = key_set_add(&split->names, (struct bytes){capitals, length});
    if (name == split->name_uses.count)
        ARRAY_PUSH(&split->name_uses, 0);
    size_t uses = ++split->name_uses.items[name];
    struct buffer path = {0};
    buffer_format(&path, "%.*s/%.*s", TEXT_ARGS(split->folder), (int)length, stem);
    if (uses > 1)
        buffer_format(&path, "+%zu", uses);
    buffer_format(&path, ".%s", split->extension);
    bool added = atomic_files_add(split->atomic, buffer_string(&path), error);
    buffer_free(&path);
    return added;
}

bool split_file(struct split *split, struct bytes key, size_t *file, struct error *error)
{
    size_t count = key_set_count(&split->values);
    *file = key_set_add(&split->values, key);
    return *file < count || add_file(split, key, error);
}

size_t split_count_others(const struct split *split)
{
    struct buffer path = {0};
    size_t count = 0;
    buffer_format(&path, "%.*s/", TEXT_ARGS(split->folder));
    DIR *folder = opendir(buffer_string(&path));
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        count += dot && strcmp(dot + 1, split->extension) == 0;
    }
    if (folder)
        closedir(folder);
    buffer_free(&path);
    return size_less(count, key_set_count(&split->values));
}

void split_free(struct split *split)
{
    key_set_free(&split->values);
    key_set_free(&split->names);
    ARRAY_FREE(&split->name_uses);
}
