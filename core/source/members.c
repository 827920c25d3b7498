#include "core/source/members.h"

#include "core/base/sort.h"
#include "core/source/directory.h"
#include "core/source/zip_directory.h"

enum { TAR_BLOCK = 512 };

struct listing {
    struct archive_members *members;
    size_t room;
};

/* Only the first failure is kept. */
static void fail(struct archive_members *members, const char *failure)
{
    if (!members->failure)
        members->failure = arena_copy(&members->arena, text_of(failure)).at;
}

static const char *reason_to_skip(struct packed_entry entry)
{
    for (struct text rest = entry.name; rest.length > 0;) {
        struct text part = text_take(&rest, '/');
        if (text_starts_with(part, TEXT(".")) && !text_is(part, ".") && !text_is(part, ".."))
            return SKIPPED_HIDDEN;
    }
    if (entry.type == ENTRY_LINK)
        return "skipped: it is a link";
    return entry.type == ENTRY_SPECIAL ? SKIPPED_SPECIAL : NULL;
}

static const char *shown_name(struct text name, struct arena *arena)
{
    if (text_starts_with(name, TEXT("./")))
        name = text_from(name, 2);
    return arena_format(arena, "%.*s%s", TEXT_ARGS(text_slice(name, 0, MEMBER_NAME_LIMIT)),
                        name.length > MEMBER_NAME_LIMIT ? "..." : "")
        .at;
}

static bool add_entry(void *context, struct packed_entry entry)
{
    const struct listing *listing = context;
    struct archive_members *members = listing->members;
    if (entry.type == ENTRY_DIRECTORY)
        return true;
    if (members->list.count == listing->room) {
        members->failure =
            arena_format(&members->arena, "it is over the limit of %d members; unpack it first",
                         MEMBER_LIMIT)
                .at;
        return false;
    }
    ARRAY_PUSH(&members->list, (struct archive_member){shown_name(entry.name, &members->arena),
                                                       reason_to_skip(entry), entry.offset});
    return true;
}

/* The offset of the next block that looks like a tar header, or the size of the file. */
static uint64_t next_tar_header(const struct packed_file *file, uint64_t offset)
{
    struct buffer block = {0};
    struct error error;
    bool is_read;
    do {
        offset += TAR_BLOCK;
        block.length = 0;
        is_read = offset + TAR_BLOCK <= file->size &&
                  source_read(&file->source, offset, TAR_BLOCK, &block, &error);
    } while (is_read && packing_of(buffer_bytes(&block)) != PACKING_TAR);
    buffer_free(&block);
    return is_read ? offset : file->size;
}

/* libarchive gets past a damaged tar header by itself, unless it is the first. */
static struct unpacker *open_first_entry(struct archive_members *members,
                                         const struct packed_file *file)
{
    struct error error;
    for (uint64_t offset = 0; offset < file->size; offset = next_tar_header(file, offset)) {
        struct unpacker *unpacker = unpacker_open(file, offset, &error);
        if (unpacker)
            return unpacker;
        fail(members, error.message);
        if (file->packing != PACKING_TAR)
            break;
    }
    return NULL;
}

static void list_from_start(struct listing *listing, const struct packed_file *file)
{
    struct error error;
    struct packed_entry entry = {0};
    struct unpacker *unpacker = open_first_entry(listing->members, file);
    enum unpacker_step step;
    if (!unpacker)
        return;
    do {
        step = unpacker_next(unpacker, &entry, &error);
        if (step == UNPACKER_SKIPPED || step == UNPACKER_FAILED)
            fail(listing->members, error.message);
    } while (step == UNPACKER_SKIPPED || (step == UNPACKER_ENTRY && add_entry(listing, entry)));
    /* libarchive accepts a tar that stops between two members, without its block of zeros. */
    if (step == UNPACKER_END && file->packing == PACKING_TAR &&
        entry.offset + TAR_BLOCK > file->size)
        fail(listing->members, "the tar archive is cut short");
    unpacker_free(unpacker);
}

static void list_zip(struct listing *listing, const struct packed_file *file)
{
    if (zip_directory_list(file, add_entry, listing))
        return;
    listing->members->list.count = 0;
    fail(listing->members, "the zip archive is cut short or damaged, so members may be missing");
    list_from_start(listing, file);
}

/* A tar may hold several versions of one file. */
static int compare_members(const void *left, const void *right)
{
    const struct archive_member *a = left;
    const struct archive_member *b = right;
    int order = directory_compare(a->name, b->name);
    return order ? order : COMPARE(a->offset, b->offset);
}

void archive_members_read(struct archive_members *members, const struct packed_file *file,
                          size_t room)
{
    struct listing listing = {members, room};
    if (file->packing == PACKING_ZIP)
        list_zip(&listing, file);
    else
        list_from_start(&listing, file);
    ARRAY_SORT(&members->list, compare_members);
}

void archive_members_free(struct archive_members *members)
{
    ARRAY_FREE(&members->list);
    arena_free(&members->arena);
}
