#include "core/export/rest.h"

#include <libgen.h>
#include <signal.h>
#include <unistd.h>

#include "core/base/number_set.h"
#include "core/capture/segments/sets.h"
#include "core/edit/edits.h"
#include "core/export/job.h"
#include "core/text/prose.h"

struct rest {
    const struct export_options *options;
    struct capture *capture;
    struct dump_style style;
    edit_array edits; /* only those without which a dump cannot hold the message */
    struct number_set written;
    struct cache_gap from_the_renderers;
    struct output_file output;
    size_t read, count;
    size_t completed; /* the messages that needed those edits */
    size_t changed;   /* those with own changes, which the rest does not make */
    size_t fault_count;
    struct buffer faults, failed_inputs;
    bool has_failed;
    struct error failure;
};

struct rendered {
    struct text fault; /* why the dump does not hold the message exactly; or empty */
    bool is_completed;
};

bool rest_open(struct rest **rest, const struct export_options *options, struct capture *capture,
               struct error *error)
{
    struct rest *made = *rest = memory_new(1, sizeof **rest);
    struct output_options output = options->output;
    output.path = options->rest;
    output.temp_files = output.temp_files->next;
    output.print = NULL;
    made->options = options;
    made->capture = capture;
    made->style = dump_style_for((enum dump_target)options->target, false);
    ARRAY_PUSH(&made->edits, edit_add_mqmd);
    ARRAY_PUSH(&made->edits, edit_embed_properties);
    return output_file_open(&made->output, &output, capture, false, error);
}

/*
 * The queue manager is named, so that an export of the rest knows which destinations are remote.
 * The queue is not, because the rest is only a part of it.
 */
static bool write_banner(struct rest *rest, struct error *error)
{
    struct route origin = {0};
    struct buffer banner = {0};
    if (rest->read > 0 && capture_input_count(rest->capture) == 1)
        origin.queue_manager = text_of(capture_input_info(rest->capture, 0)->queue_manager);
    dump_add_banner(&banner, &rest->style, origin);
    bool is_written = output_file_write(&rest->output, buffer_bytes(&banner), error);
    buffer_free(&banner);
    return is_written;
}

bool rest_met_existing(const struct rest *rest)
{
    return rest && rest->output.atomic.met_existing;
}

void rest_leave_out(struct rest *rest, uint32_t number)
{
    /* Only a dump is written in segments. Any other format has them all in the joined message. */
    const struct segment_set *set = capture_joined_set(rest->capture, number);
    if (set && !export_format_has(rest->options->format, FORMAT_IS_LOADABLE))
        ARRAY_EACH (member, &set->members)
            number_set_put(&rest->written, member->ref.number, true);
    number_set_put(&rest->written, number, true);
}

static void render(void *context, struct message *message, const struct result *result)
{
    const struct rest *rest = context;
    struct rendered *rendered = result->data;
    if (number_set_has(&rest->written, message->number))
        return;
    rendered->is_completed = !message_has_mqmd(message) || message->outside_property_count > 0;
    const char *refusal = edits_apply(&rest->edits, message, &(struct edit_result){0});
    const char *fault = dump_add(result->out, &rest->style, message);
    rendered->fault = arena_copy(result->arena, text_of(fault ? fault : refusal));
}

static bool deliver(void *context, const struct delivery *delivery)
{
    struct rest *rest = context;
    const struct rendered *rendered = delivery->data;
    const struct own_changes *own = &rest->options->own_changes;
    rest->has_failed = ++rest->read == 1 && !write_banner(rest, &rest->failure);
    if (rest->has_failed)
        return false;
    if (number_set_has(&rest->written, delivery->ref->number))
        return true;
    rest->count++;
    rest->completed += rendered->is_completed;
    rest->changed += own->find && own->find(own->context, delivery->ref->number);
    if (rendered->fault.length > 0 && ++rest->fault_count <= NAMED_FAULTS)
        buffer_format(&rest->faults, "message %lu, of the rest, is inexact: %.*s\n",
                      (unsigned long)delivery->ref->number, TEXT_ARGS(rendered->fault));
    if (rest->fault_count > 0 && !rest->options->allow_inexact)
        return true;
    rest->has_failed = !output_file_write(&rest->output, delivery->output, &rest->failure);
    return !rest->has_failed;
}

/* The export's own scan may have ended before it reached an input that fails. */
static void note_failure(void *context, const char *input, struct text text, bool is_failure)
{
    struct rest *rest = context;
    if (is_failure && rest->failed_inputs.length == 0)
        buffer_format(&rest->failed_inputs, "the rest is not complete: %s: %.*s\n", input,
                      TEXT_ARGS(text));
}

struct sink rest_sink(struct rest *rest)
{
    return (struct sink){.context = rest,
                         .render = render,
                         .deliver = deliver,
                         .notice = note_failure,
                         .data_size = sizeof(struct rendered),
                         .takes_segments = true};
}

bool rest_check(struct rest *rest, uint32_t failed_inputs, struct error *error)
{
    if (rest->has_failed) {
        *error = rest->failure;
        return false;
    }
    if (rest->read != rest->written.count + rest->count ||
        (failed_inputs > 0 && capture_find_rewritten(rest->capture)))
        return FAIL(error, "an input changed while it was read; nothing was written");
    if (rest->fault_count > NAMED_FAULTS)
        buffer_format(&rest->faults, "%zu more are inexact\n", rest->fault_count - NAMED_FAULTS);
    buffer_add_bytes(&rest->faults, buffer_bytes(&rest->failed_inputs));
    return rest->options->allow_inexact || (rest->fault_count == 0 && failed_inputs == 0) ||
           FAIL(error, "%snothing was written; --allow-inexact writes what could be read",
                buffer_string(&rest->faults));
}

/* The path without links or dots in its folder, since the file itself may not exist yet. */
static void add_real_path(struct buffer *out, const char *path)
{
    const char *slash = strrchr(path, '/');
    char *copy = memory_copy_string(path);
    char *folder = realpath(dirname(copy), NULL);
    out->length = 0;
    buffer_format(out, "%s/%s", folder ? folder : "", slash ? slash + 1 : path);
    free(folder);
    free(copy);
}

static bool is_also_output(const char *path, const struct output_file *output)
{
    struct stat status;
    if (output->kind == OUTPUT_STANDARD)
        return fstat(STDOUT_FILENO, &status) == 0 && path_names_file(path, &status);
    struct buffer own = {0};
    struct buffer other = {0};
    bool is_same = false;
    add_real_path(&own, path);
    ARRAY_EACH (file, &output->atomic.files) {
        add_real_path(&other, file->path);
        is_same |= bytes_equal(buffer_bytes(&own), buffer_bytes(&other));
    }
    buffer_free(&own);
    buffer_free(&other);
    return is_same;
}

/* All is on disk before either file gets its name, and no signal can come between the two. */
bool rest_commit(struct rest *rest, struct output_file *output, struct error *error)
{
    struct atomic_files *own = &rest->output.atomic;
    const char *path = own->files.items[0].path;
    if (is_also_output(path, output))
        return FAIL(error, "%s cannot hold both the export and the rest; nothing was written",
                    path);
    if (rest->read == 0 && !write_banner(rest, error))
        return false;
    if (!atomic_files_prepare(own, error) || !atomic_files_prepare(&output->atomic, error))
        return false;
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool has_rest = atomic_files_rename(own, error);
    bool has_both = has_rest && atomic_files_rename(&output->atomic, error);
    if (has_rest && !has_both)
        unlink(path);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return has_both;
}

void rest_report(const struct rest *rest, struct buffer *notes)
{
    const struct export_options *options = rest->options;
    buffer_format(notes, "%zu read = %zu written + %zu in the rest, %s\n", rest->read,
                  rest->written.count, rest->count, options->rest);
    buffer_add_bytes(notes, buffer_bytes(&rest->faults));
    if (rest->completed > 0)
        buffer_format(notes,
                      "%zu message%s of the rest got an MQMD, or an MQRFH2 for the properties\n",
                      rest->completed, prose_plural(rest->completed));
    if (rest->changed > 0)
        buffer_format(notes, "%s does not have the pending changes to %zu message%s in it\n",
                      options->rest, rest->changed, prose_plural(rest->changed));
    if (rest->count > 0 && (options->redact || options->headers_only))
        buffer_format(notes, "%s is not redacted\n", options->rest);
}

void rest_free(struct rest *rest)
{
    if (!rest)
        return;
    output_file_free(&rest->output);
    ARRAY_FREE(&rest->edits);
    number_set_clear(&rest->written);
    buffer_free(&rest->faults);
    buffer_free(&rest->failed_inputs);
    free(rest);
}
