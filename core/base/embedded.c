#include "core/base/embedded.h"

const struct embedded_file *embedded_find(const char *folder, struct text name)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        struct text path = text_of(file->path);
        if (text_starts_with(path, text_of(folder)) &&
            text_equal(text_from(path, strlen(folder)), name))
            return file;
    }
    return NULL;
}

const char *embedded_name(const char *folder, size_t index)
{
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (text_starts_with(text_of(file->path), text_of(folder)) && index-- == 0)
            return file->path + strlen(folder);
    return NULL;
}
