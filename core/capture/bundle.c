#include "core/capture/bundle.h"

#include "core/source/members.h"
#include "core/source/path.h"

/* How well a member answers to the name that the user gave. Only the best are read. */
enum fit { FIT_NONE, FIT_HOLDS_IT, FIT_IN_FOLDER, FIT_EXACT };

static const char *wanted_member(const struct input *archive)
{
    return archive->wanted + strlen(archive->name) + strlen(":");
}

static enum fit fit_of(const struct input *archive, const struct archive_member *member)
{
    if (!archive->wanted)
        return FIT_IN_FOLDER;
    struct text wanted = text_of(wanted_member(archive));
    struct text name = text_of(member->name);
    if (text_is(wanted, member->name))
        return FIT_EXACT;
    if (path_holds(wanted, name))
        return FIT_IN_FOLDER;
    return path_holds(name, wanted) && text_char(wanted, name.length) == ':' ? FIT_HOLDS_IT
                                                                             : FIT_NONE;
}

static enum fit best_fit(const struct input *archive, const struct archive_members *members)
{
    enum fit best = FIT_NONE;
    ARRAY_EACH (member, &members->list) {
        enum fit fit = fit_of(archive, member);
        best = fit > best ? fit : best;
    }
    return best;
}

static void add_member(const struct input *archive, const struct archive_member *member,
                       input_array *inputs)
{
    struct buffer name = {0};
    buffer_format(&name, "%s:%s",
                  strcmp(archive->name, "-") == 0 ? "standard input" : archive->name, member->name);
    struct input *input = input_new(buffer_string(&name));
    buffer_free(&name);
    input->archive = archive;
    input->member_offset = member->offset;
    input->totals = archive->totals;
    input->depth = (uint8_t)(archive->depth + 1);
    input->skips_bare = archive->skips_bare;
    if (fit_of(archive, member) == FIT_HOLDS_IT)
        input->wanted = memory_copy_string(archive->wanted);
    if (member->skipped)
        input_pass_over(input, member->skipped, NULL);
    ARRAY_PUSH(inputs, input);
}

static void add_report(const struct input *archive, const char *note, const char *failure,
                       input_array *inputs)
{
    struct input *report = input_new(archive->name);
    report->same_file = archive;
    input_pass_over(report, note, failure);
    ARRAY_PUSH(inputs, report);
}

void bundle_open(struct input *archive, const struct capture_options *options, input_array *inputs)
{
    struct archive_members members = {0};
    struct packed_file file = input_packed_file(archive);
    size_t first = inputs->count;
    if (!archive->totals) {
        archive->totals = memory_new(1, sizeof *archive->totals);
        archive->totals->file_size = archive->file_size;
    }
    archive_members_read(&members, &file, MEMBER_LIMIT - archive->totals->members);
    archive->totals->members += members.list.count;
    enum fit fit = best_fit(archive, &members);
    ARRAY_EACH (member, &members.list)
        if (fit != FIT_NONE && fit_of(archive, member) == fit)
            add_member(archive, member, inputs);
    if (fit == FIT_IN_FOLDER)
        inputs_skip_bare(inputs, first, options);
    const char *failure = archive->failure ? archive->failure : members.failure;
    if (!failure && archive->wanted && fit == FIT_NONE)
        failure = arena_format(&members.arena, "it has no member %s", wanted_member(archive)).at;
    if (failure || members.list.count == 0)
        add_report(archive, failure ? NULL : "the archive is empty", failure, inputs);
    archive_members_free(&members);
}
