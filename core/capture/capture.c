#include "core/capture/capture.h"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include "core/capture/bundle.h"
#include "core/capture/input_list.h"
#include "core/capture/segments/join.h"
#include "core/capture/watch.h"
#include "core/source/directory.h"
#include "core/source/path.h"
#include "core/source/read_log.h"

enum {
    CHUNK_SIZE = 512 * 1024,        /* fits a core's cache */
    ARCHIVE_STEP = 8 * 1024 * 1024, /* spooled in one claim, so that a scan can still be stopped */
    KEPT_OPEN_LIMIT = 64,           /* later files are opened for each read */
};

static const struct rule rule_size = {"message-size", 0, false};
static const struct rule rule_unreadable = {"unreadable", 0, false};

struct capture {
    struct capture_options options;
    struct input_list inputs;
    size_t path_count;           /* that were added */
    struct watch *watch;         /* NULL unless a folder or several files are followed */
    ARRAY(char *) folders;       /* that were named as inputs */
    struct segment_sets *joined; /* or NULL */
    struct read_log *reads;
    pthread_mutex_t lock; /* over the rest, and each input until it is whole */
    struct spool spool;
    size_t opened_count; /* of inputs, archives too */
    int awaited;         /* the pipe that last had nothing to give, or -1 */
    bool is_busy;        /* the last claim gave nothing only because it is spooling an archive */
};

struct capture *capture_new(const struct capture_options *options)
{
    struct capture *capture = memory_new(1, sizeof *capture);
    capture->options = *options;
    capture->reads = read_log_new();
    pthread_mutex_init(&capture->lock, NULL);
    return capture;
}

void capture_free(struct capture *capture)
{
    if (!capture)
        return;
    input_list_free(&capture->inputs);
    watch_free(capture->watch);
    ARRAY_EACH (folder, &capture->folders)
        free(*folder);
    ARRAY_FREE(&capture->folders);
    capture_join(capture, NULL);
    spool_close(&capture->spool);
    read_log_free(capture->reads);
    pthread_mutex_destroy(&capture->lock);
    free(capture);
}

static struct input *input_at(const struct capture *capture, size_t input)
{
    return input_list_at(&capture->inputs, input);
}

void capture_add_memory(struct capture *capture, const char *name, struct bytes bytes)
{
    struct input *input = input_new(name);
    input->memory = bytes;
    input_list_add(&capture->inputs, input);
}

static void add_entry(void *context, struct directory_entry entry)
{
    struct capture *capture = context;
    struct input *input = input_of_path(entry.path);
    input->is_followed = capture->options.follows;
    if (entry.skipped || entry.failure)
        input_pass_over(input, entry.skipped, entry.failure);
    input_list_add(&capture->inputs, input);
}

static void add_folder(struct capture *capture, const char *path)
{
    size_t first = capture->inputs.named.count;
    ARRAY_PUSH(&capture->folders, memory_copy_string(path));
    directory_walk(path, add_entry, capture);
    inputs_skip_bare(&capture->inputs.named, first, &capture->options);
}

/* The watch makes its own inputs. The named ones are kept only so that no export replaces them. */
static void watch_path(struct capture *capture, const char *path)
{
    if (!capture->watch) {
        capture->watch = watch_new(&capture->options);
        if (capture->path_count > 1) {
            const struct input *first = capture->inputs.named.items[0];
            watch_add(capture->watch, first->wanted ? first->wanted : first->name);
        }
    }
    watch_add(capture->watch, path);
    while (input_list_next(&capture->inputs))
        input_list_pass(&capture->inputs);
}

void capture_add_path(struct capture *capture, const char *path)
{
    bool is_folder = directory_exists(path);
    capture->path_count++;
    if (is_folder)
        add_folder(capture, path);
    else
        add_entry(capture, (struct directory_entry){.path = path});
    if (capture->options.follows && (is_folder || capture->path_count > 1))
        watch_path(capture, path);
}

bool capture_follows(const struct capture *capture)
{
    return capture->options.follows && capture->path_count > 0;
}

size_t capture_input_count(const struct capture *capture)
{
    return input_list_reached(&capture->inputs) + atomic_load(&capture->inputs.waiting_count);
}

const char *capture_input_name(const struct capture *capture, size_t input)
{
    const input_array *named = &capture->inputs.named;
    if (input < input_list_reached(&capture->inputs))
        return input_at(capture, input)->name;
    return named->items[size_min(input, named->count - 1)]->name;
}

size_t capture_file_count(const struct capture *capture)
{
    return atomic_load(&capture->inputs.file_count);
}

size_t capture_file_index(const struct capture *capture, size_t input)
{
    bool is_reached = input < input_list_reached(&capture->inputs);
    return is_reached ? input_at(capture, input)->file_index : input;
}

const struct file_info *capture_input_info(const struct capture *capture, size_t input)
{
    return &input_at(capture, input)->found->info;
}

const struct file_format *capture_input_format(const struct capture *capture, size_t input)
{
    return input_at(capture, input)->found->format;
}

bool capture_holds_file(const struct capture *capture, const struct stat *file)
{
    ARRAY_EACH (input, &capture->inputs.named)
        if (!(*input)->memory.at && path_names_file((*input)->name, file))
            return true;
    for (size_t i = 0; capture->watch && i < input_list_reached(&capture->inputs); i++)
        if (path_names_file(input_at(capture, i)->name, file))
            return true;
    return false;
}

const char *capture_find_folder(const struct capture *capture, const struct stat *folder)
{
    ARRAY_EACH (path, &capture->folders)
        if (path_names_file(*path, folder))
            return *path;
    return NULL;
}

bool capture_is_rewritten(struct capture *capture, size_t input)
{
    pthread_mutex_lock(&capture->lock);
    bool is_rewritten = input_is_rewritten(input_at(capture, input));
    pthread_mutex_unlock(&capture->lock);
    return is_rewritten;
}

const char *capture_find_rewritten(struct capture *capture)
{
    for (size_t input = 0; input < input_list_reached(&capture->inputs); input++)
        if (capture_is_rewritten(capture, input))
            return capture_input_name(capture, input);
    return NULL;
}

struct read_log *capture_read_log(const struct capture *capture)
{
    return capture->reads;
}

/* A followed file is always ready to read, so poll() cannot wait for it. */
static enum claim wait_for(struct capture *capture, const struct input *input, bool is_busy)
{
    capture->awaited = input && !input->is_followed ? input->descriptor : -1;
    capture->is_busy = is_busy;
    return CLAIM_WAIT;
}

static struct input *next_input(struct capture *capture)
{
    input_array found = {0};
    if (capture->watch && !input_list_next(&capture->inputs)) {
        watch_poll(capture->watch, &capture->spool, &found);
        input_list_insert(&capture->inputs, &found);
        ARRAY_FREE(&found);
    }
    return input_list_next(&capture->inputs);
}

static void replace_by_members(struct capture *capture, struct input *archive)
{
    input_array members = {0};
    bundle_open(archive, &capture->options, &members);
    input_list_pass(&capture->inputs);
    input_list_insert(&capture->inputs, &members);
    ARRAY_FREE(&members);
}

/* No thread is using the input's results yet, so they can still be shared. */
static void reach(struct capture *capture, struct input *input)
{
    size_t index = input_list_reached(&capture->inputs);
    if (index > 0)
        input_share_findings(input, input_at(capture, index - 1));
    input->source.log = capture->reads;
    input_list_reach(&capture->inputs);
}

/* Gives CLAIM_CHUNK once one more input has an index. An archive gives way to its members. */
static enum claim open_next(struct capture *capture)
{
    for (struct input *input; (input = next_input(capture));) {
        uint64_t wanted =
            input->size + (input->state == INPUT_SPOOLING ? ARCHIVE_STEP : CHUNK_SIZE);
        input_advance(input, &capture->options, wanted, &capture->spool);
        if (input->state == INPUT_DETECTING ||
            (input->state == INPUT_SPOOLING && input_is_archive(input)))
            return wait_for(capture, input, input->size >= wanted);
        if (++capture->opened_count > KEPT_OPEN_LIMIT)
            input_release(input);
        if (!input_is_archive(input)) {
            reach(capture, input);
            return CLAIM_CHUNK;
        }
        replace_by_members(capture, input);
    }
    return capture->watch ? wait_for(capture, NULL, false) : CLAIM_END;
}

static enum claim claim_from(struct capture *capture, struct claim_cursor *cursor,
                             struct chunk *chunk)
{
    struct input *input = input_at(capture, cursor->input);
    uint64_t wanted = cursor->offset + CHUNK_SIZE;
    input_advance(input, &capture->options, wanted, &capture->spool);
    bool is_whole = input->state == INPUT_WHOLE;
    if (!is_whole && input->size == cursor->offset)
        return wait_for(capture, input, false);
    *chunk = (struct chunk){
        .input = cursor->input,
        .start = cursor->offset,
        .end = input->size < wanted ? input->size : wanted,
        .input_size = is_whole || input->is_followed ? input->size : 0,
        .is_paused = !is_whole && input->size < wanted,
        .is_last = is_whole && input->size <= wanted,
    };
    cursor->offset = chunk->end;
    if (chunk->is_last) {
        chunk->failure = input->failure;
        chunk->notes = input->notes;
        chunk->was_followed = input->is_followed;
        chunk->mismatch =
            input->mismatch || input->notes ? input->mismatch : "no message was found in it";
        *cursor = (struct claim_cursor){cursor->input + 1, 0};
    }
    return CLAIM_CHUNK;
}

enum claim capture_claim(struct capture *capture, struct claim_cursor *cursor, struct chunk *chunk)
{
    pthread_mutex_lock(&capture->lock);
    enum claim claim =
        cursor->input < input_list_reached(&capture->inputs) ? CLAIM_CHUNK : open_next(capture);
    if (claim == CLAIM_CHUNK)
        claim = claim_from(capture, cursor, chunk);
    pthread_mutex_unlock(&capture->lock);
    return claim;
}

void capture_wait(struct capture *capture, int milliseconds)
{
    pthread_mutex_lock(&capture->lock);
    struct pollfd awaited = {.fd = capture->awaited, .events = POLLIN};
    bool is_busy = capture->is_busy;
    pthread_mutex_unlock(&capture->lock);
    poll(&awaited, 1, is_busy ? 0 : milliseconds);
}

bool capture_read(const struct capture *capture, size_t input, uint64_t offset, size_t length,
                  struct buffer *out, struct error *error)
{
    return length == 0 ||
           source_read(&input_at(capture, input)->source, offset, length, out, error);
}

static void begin(const struct capture *capture, const struct message_ref *ref,
                  struct message *message)
{
    message_clear(message);
    message->number = ref->number;
    message->occurrence = ref->occurrence;
    message->source = capture_input_name(capture, ref->input);
}

static void refuse_size(struct message *message)
{
    message->data.length = 0;
    message->unknown.count = 0;
    message->inexact = "it is too large to read";
    message->is_unread = true;
    message_report(message, &rule_size, 0,
                   "the message is over the limit of %d MiB, and is not read",
                   MESSAGE_SIZE_LIMIT >> 20);
}

static void refuse_unreadable(struct message *message, const struct error *error)
{
    message->inexact = "it could not be read";
    message->is_unread = true;
    message_report(message, &rule_unreadable, 0, "%s", error->message);
}

static void load_stored(const struct capture *capture, const struct message_ref *ref,
                        struct bytes bytes, struct pieces *pieces, struct message *message)
{
    const struct input *input = input_at(capture, ref->input);
    const struct detection *found = input->found;
    message->inexact = found->info.inexact;
    found->format->load(&(struct stored_message){bytes, input->part_offset + ref->offset,
                                                 ref->is_first, ref->is_last, &found->info, pieces},
                        message);
    if (message->data.length > MESSAGE_SIZE_LIMIT)
        refuse_size(message);
    else if (ref->is_cut && !found->format->is_framed)
        message->inexact = "part of the file could not be read, so this message may be cut";
    else if (ref->is_unclear)
        message->inexact = "the file does not show exactly where this message starts or ends";
}

void capture_join(struct capture *capture, struct segment_sets *sets)
{
    if (capture->joined)
        segment_sets_free(capture->joined);
    free(capture->joined);
    capture->joined = sets ? memory_new(1, sizeof *sets) : NULL;
    if (sets) {
        *capture->joined = *sets;
        *sets = (struct segment_sets){0};
    }
}

const struct segment_sets *capture_joined_sets(const struct capture *capture)
{
    return capture->joined;
}

static const struct segment_set *set_of(const struct capture *capture, uint32_t number)
{
    return capture->joined ? segment_sets_find(capture->joined, number) : NULL;
}

const struct segment_set *capture_joined_set(const struct capture *capture, uint32_t number)
{
    const struct segment_set *set = set_of(capture, number);
    return set && set_is_joinable(set) ? set : NULL;
}

void capture_decode(const struct capture *capture, const struct message_ref *ref,
                    struct bytes stored, struct message *message)
{
    if (set_of(capture, ref->number)) {
        capture_load(capture, ref, message);
        return;
    }
    begin(capture, ref, message);
    load_stored(capture, ref, stored, NULL, message);
    message_decode(message);
}

static bool load_whole(const struct capture *capture, const struct message_ref *ref,
                       struct message *message, struct error *error)
{
    struct buffer stored = {0};
    bool is_read = capture_read(capture, ref->input, ref->offset, ref->length, &stored, error);
    if (is_read)
        load_stored(capture, ref, buffer_bytes(&stored), NULL, message);
    buffer_free(&stored);
    return is_read;
}

static bool load_in_pieces(const struct capture *capture, const struct message_ref *ref,
                           struct message *message, struct error *error)
{
    struct pieces pieces = {&input_at(capture, ref->input)->source, ref->offset, ref->length,
                            .error = error};
    load_stored(capture, ref, pieces_next(&pieces), &pieces, message);
    pieces_free(&pieces);
    return !pieces.has_failed;
}

void capture_load_bytes(const struct capture *capture, const struct message_ref *ref,
                        struct message *message)
{
    bool is_in_pieces =
        ref->length > PIECE_SIZE && capture_input_format(capture, ref->input)->takes_pieces;
    struct error error;
    begin(capture, ref, message);
    if (ref->length > STORED_SIZE_LIMIT) {
        refuse_size(message);
    } else if (!(is_in_pieces ? load_in_pieces : load_whole)(capture, ref, message, &error)) {
        begin(capture, ref, message);
        refuse_unreadable(message, &error);
    }
}

void capture_load_alone(const struct capture *capture, const struct message_ref *ref,
                        struct message *message)
{
    capture_load_bytes(capture, ref, message);
    message_decode(message);
}

void capture_load(const struct capture *capture, const struct message_ref *ref,
                  struct message *message)
{
    const struct segment_set *set = set_of(capture, ref->number);
    if (set && set_is_joinable(set)) {
        join_load(capture, set, message);
        message->occurrence = ref->occurrence;
        return;
    }
    capture_load_bytes(capture, ref, message);
    if (set && set->fault)
        join_report_fault(set, message);
    message_decode(message);
}
