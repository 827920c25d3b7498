#include "core/body/layout/member.h"

#include <dirent.h>
#include <errno.h>

#include "core/base/file.h"
#include "core/body/layout/layout.h"

enum {
    PART_LIMIT = 8,   /* of a longer path, only the last parts are used */
    LISTED_LIMIT = 3, /* folders in an error */
};

struct folder_listing {
    const char *path; /* as the user would write it: empty, or ending in a slash */
    struct text real; /* without symbolic links, ending in a slash */
    text_array names;
};

/* The first extension that matches wins. */
static const struct file_naming {
    const char *extensions;
    bool may_have_title; /* as in ORDERS-Order_file.pf; a COBOL name has hyphens of its own */
    const char *usual;
} namings[] = {
    [MEMBER_RPG] = {".rpgleinc .rpginc .rpgle .sqlrpgle .rpg .inc .cpy .mbr .txt", true, ".rpgle"},
    [MEMBER_COBOL] = {".cpy .copy .cpb .cblinc .cbl .cblle .sqlcblle .cob .mbr .txt", false,
                      ".cpy"},
    [MEMBER_DDS] = {".pf .pf38 .dds .lf .mbr .txt .dspf .prtf", true, ".pf"},
};

struct search {
    struct members *members;
    const struct member *from;
    enum member_kind kind;
    struct text parts[PART_LIMIT]; /* folders, then the member's name */
    size_t part_count;
    bool met_outside_link;
    struct folder_listing *folder; /* of the best match */
    const char *path, *rival;      /* the best match, and one that is just as good */
    struct stat status;
};

/* The path without symbolic links, and with a slash after it. Empty on failure, with errno set. */
static struct text real_path(struct arena *arena, const char *path)
{
    char *real = realpath(*path ? path : ".", NULL);
    if (!real)
        return TEXT("");
    struct text text = arena_format(arena, "%s%s", real, real[1] ? "/" : "");
    free(real);
    return text;
}

/* A folder that cannot be listed has no names. */
static struct folder_listing *listing_of(struct members *members, const char *path)
{
    struct text real = real_path(members->arena, path);
    ARRAY_EACH (listing, &members->listings)
        if (text_equal((*listing)->real, real))
            return *listing;
    struct folder_listing *listing = arena_new(members->arena, 1, sizeof *listing);
    bool needs_slash = *path && path[strlen(path) - 1] != '/';
    listing->path = arena_format(members->arena, "%s%s", path, needs_slash ? "/" : "").at;
    listing->real = real;
    ARRAY_PUSH(&members->listings, listing);
    DIR *directory = real.length > 0 ? opendir(real.at) : NULL;
    if (!directory)
        return listing;
    for (const struct dirent *entry; (entry = readdir(directory));)
        if (entry->d_name[0] != '.')
            ARRAY_PUSH(&listing->names, arena_copy(members->arena, text_of(entry->d_name)));
    closedir(directory);
    listing->names.count = text_sort_unique(listing->names.items, listing->names.count);
    return listing;
}

bool members_allow_folder(struct members *members, const char *path, struct error *error)
{
    DIR *directory = opendir(path);
    if (!directory)
        return FAIL(error, "%s: %s", path, strerror(errno));
    closedir(directory);
    struct folder_listing *listing = listing_of(members, path);
    ARRAY_EACH (allowed, &members->allowed)
        if (*allowed == listing)
            return true;
    ARRAY_PUSH(&members->allowed, listing);
    return true;
}

bool members_add_text(struct members *members, const char *label, struct bytes source,
                      struct error *error)
{
    struct member *member = arena_new(members->arena, 1, sizeof *member);
    const struct member *last = members->all.count > 0 ? *ARRAY_LAST(&members->all) : NULL;
    member->path = arena_copy(members->arena, text_of(label)).at;
    member->size = source.length;
    member->line_base = last ? last->line_base + last->lines.count : 0;
    if (source.length > LAYOUT_SOURCE_LIMIT)
        return FAIL(error, "%s: it is over the limit of %d KiB", label, LAYOUT_SOURCE_LIMIT >> 10);
    if (!lines_read(source, members->arena, &member->lines))
        return FAIL(error, "%s: it is not text, so it is not RPG, COBOL or DDS source", label);
    ARRAY_PUSH(&members->all, member);
    return true;
}

static struct member *read_member(struct members *members, const char *path,
                                  struct folder_listing *folder, struct error *error)
{
    struct buffer source = {0};
    struct stat status;
    bool is_read = (stat(path, &status) == 0 || FAIL(error, "%s: %s", path, strerror(errno))) &&
                   file_read(path, LAYOUT_SOURCE_LIMIT, &source, error) &&
                   members_add_text(members, path, buffer_bytes(&source), error);
    buffer_free(&source);
    if (!is_read)
        return NULL;
    struct member *member = *ARRAY_LAST(&members->all);
    member->folder = folder;
    member->status = status;
    return member;
}

bool members_add_file(struct members *members, const char *path, struct error *error)
{
    const char *slash = strrchr(path, '/');
    struct text folder = text_slice(text_of(path), 0, slash ? (size_t)(slash + 1 - path) : 0);
    struct folder_listing *listing = listing_of(members, arena_copy(members->arena, folder).at);
    ARRAY_PUSH(&members->allowed, listing);
    return read_member(members, path, listing, error) != NULL;
}

static bool is_file(const struct member *member, const struct stat *status)
{
    return member->folder && member->status.st_dev == status->st_dev &&
           member->status.st_ino == status->st_ino;
}

/* The path of a folder's entry. NULL if it is gone, or is a link that leaves the allowed folders.
 */
static const char *allowed_path(struct search *search, const struct folder_listing *folder,
                                struct text entry, struct stat *status)
{
    struct arena *arena = search->members->arena;
    const char *path = arena_format(arena, "%s%s", folder->path, entry.at).at;
    struct text real = real_path(arena, path);
    ARRAY_EACH (allowed, &search->members->allowed)
        if ((*allowed)->real.length > 0 && text_starts_with(real, (*allowed)->real))
            return stat(path, status) == 0 ? path : NULL;
    search->met_outside_link |= real.length > 0;
    return NULL;
}

/* What follows the name in the entry. False if the entry does not start with the name. */
static bool split_entry(struct text entry, struct text name, struct text *ending)
{
    *ending = text_from(entry, name.length);
    return text_starts_with_any_case(entry, name);
}

/* In QSYS.LIB, and in copies of it, the folder of a source file is NAME.FILE. */
static struct folder_listing *subfolder(struct search *search, const struct folder_listing *folder,
                                        struct text name)
{
    ARRAY_EACH (entry, &folder->names) {
        struct text ending;
        struct stat status;
        if (!split_entry(*entry, name, &ending) ||
            (ending.length > 0 && !text_is_any_case(ending, ".FILE") &&
             !text_is_any_case(ending, ".LIB")))
            continue;
        const char *path = allowed_path(search, folder, *entry, &status);
        if (path && S_ISDIR(status.st_mode))
            return listing_of(search->members, path);
    }
    return NULL;
}

/* How well an entry matches a member's name: lower is better, and NOT_FOUND is no match. */
static size_t rank_of(const struct file_naming *naming, struct text entry, struct text name)
{
    struct text ending, extensions = text_of(naming->extensions);
    size_t worst = extensions.length;
    if (!split_entry(entry, name, &ending))
        return NOT_FOUND;
    if (ending.length == 0)
        return text_has_char(name, '.') ? 0 : 2 * worst;
    bool has_title = naming->may_have_title && ending.at[0] == '-';
    if (has_title)
        ending = text_of(strrchr(ending.at, '.'));
    for (size_t rank = 1; extensions.length > 0; rank++)
        if (text_equal_any_case(text_take_word(&extensions), ending))
            return rank + has_title * worst;
    return NOT_FOUND;
}

/* A program often has the same name as the member that it copies, so that is never itself. */
static bool search_folder(struct search *search, struct folder_listing *folder)
{
    struct text name = search->parts[search->part_count - 1];
    size_t best = NOT_FOUND;
    ARRAY_EACH (entry, &folder->names) {
        struct stat status;
        size_t rank = rank_of(&namings[search->kind], *entry, name);
        if (rank == NOT_FOUND)
            continue;
        rank = 2 * rank + !text_starts_with(*entry, name);
        const char *path = rank <= best ? allowed_path(search, folder, *entry, &status) : NULL;
        if (!path || !S_ISREG(status.st_mode) || is_file(search->from, &status))
            continue;
        search->rival = rank == best ? search->path : NULL;
        search->path = path;
        search->folder = folder;
        search->status = status;
        best = rank;
    }
    return best != NOT_FOUND;
}

static bool search_below(struct search *search, struct folder_listing *folder, size_t first_part)
{
    if (first_part + 1 == search->part_count)
        return search_folder(search, folder);
    struct folder_listing *below = subfolder(search, folder, search->parts[first_part]);
    return below && search_below(search, below, first_part + 1);
}

/* Tries "a/b/name" in every folder, then "b/name", then "name". */
static bool search_all(struct search *search)
{
    for (size_t first = 0; first < search->part_count; first++) {
        if (search->from->folder && search_below(search, search->from->folder, first))
            return true;
        ARRAY_EACH (folder, &search->members->allowed)
            if (search_below(search, *folder, first))
                return true;
    }
    return false;
}

static void split_name(struct search *search, struct text name)
{
    size_t start = 0;
    for (size_t at = 0; at <= name.length; at++) {
        if (at < name.length && !strchr("/\\,", name.at[at]))
            continue;
        struct text part = text_trimmed(text_slice(name, start, at - start));
        start = at + 1;
        if (part.length == 0)
            continue;
        if (search->part_count == PART_LIMIT)
            memmove(search->parts, search->parts + 1, --search->part_count * sizeof part);
        search->parts[search->part_count++] = part;
    }
}

static void explain_not_found(const struct search *search, struct error *error)
{
    struct text name = search->part_count > 0 ? search->parts[search->part_count - 1] : TEXT("''");
    struct buffer text = {0};
    buffer_format(&text, "cannot find %.*s%s", TEXT_ARGS(name),
                  !text_has_char(name, '.') ? namings[search->kind].usual : "");
    size_t count = search->members->allowed.count;
    for (size_t i = 0; i < size_min(count, LISTED_LIMIT); i++) {
        const char *path = search->members->allowed.items[i]->path;
        buffer_format(&text, "%s%s", i == 0 ? " in " : " or ", *path ? path : "./");
    }
    if (count > LISTED_LIMIT)
        buffer_format(&text, " or %zu more", count - LISTED_LIMIT);
    if (search->met_outside_link)
        buffer_add_string(&text, " (a link leads to another folder)");
    error_format(error, "%s (--include DIR adds a folder)", buffer_string(&text));
    buffer_free(&text);
}

const struct member *members_find(struct members *members, const struct member *from,
                                  enum member_kind kind, struct text name, struct error *error)
{
    struct search search = {.members = members, .from = from, .kind = kind};
    split_name(&search, name);
    if (!search_all(&search)) {
        explain_not_found(&search, error);
        return NULL;
    }
    if (search.rival) {
        error_format(error, "%.*s could be %s or %s", TEXT_ARGS(name), search.rival, search.path);
        return NULL;
    }
    ARRAY_EACH (member, &members->all)
        if (is_file(*member, &search.status))
            return *member;
    return read_member(members, search.path, search.folder, error);
}

const struct member *members_at_line(const struct members *members, size_t line)
{
    size_t index = members->all.count - 1;
    while (index > 0 && members->all.items[index]->line_base >= line)
        index--;
    return members->all.items[index];
}

void members_free(struct members *members)
{
    ARRAY_EACH (member, &members->all)
        ARRAY_FREE(&(*member)->lines);
    ARRAY_EACH (listing, &members->listings)
        ARRAY_FREE(&(*listing)->names);
    ARRAY_FREE(&members->all);
    ARRAY_FREE(&members->allowed);
    ARRAY_FREE(&members->listings);
}
