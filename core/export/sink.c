/* Changing and writing each selected message of an export. */
#include "core/body/body.h"
#include "core/export/job.h"
#include "core/field/partner.h"

/* What deliver() needs of a message, beside its output. */
struct exported {
    struct bytes unique_key;
    struct text split_key;
    struct text fault; /* why the output is not exactly what was asked; or empty */
    struct route route;
    struct warning_facts facts;
    struct change_outcome changed;
    struct redaction_tally redacted;
    bool is_unread;
};

/* The destination of a message, if the export is split by that. */
static struct route split_route(const struct export_job *job, struct message *message)
{
    const struct name *name = &job->split_name;
    bool is_queue =
        route_is_in(name->structure) && name->field == route_queue_field(name->structure);
    return route_of(is_queue ? message_part(message, name->structure) : NULL, &message->arena);
}

static struct text split_key(const struct export_job *job, struct message *message,
                             struct route route)
{
    if (!job->options.split_by)
        return TEXT("");
    struct value value = name_value(&job->split_name, message);
    size_t start = message->arena.draft.length;
    split_add_key(&message->arena.draft, value, route.queue_manager);
    return arena_finish(&message->arena, start);
}

/* The warnings that follow from the message as it was read. */
static unsigned remarks_before_edits(const struct export_job *job, const struct message *message)
{
    bool has_properties = message->outside_property_count > 0;
    if (is_loadable(job))
        return (unsigned)!message_has_mqmd(message) << REMARK_MADE_UP |
               (unsigned)has_properties << REMARK_PROPERTIES_MOVED;
    return (unsigned)(has_properties && export_format_has(job->options.format, FORMAT_CAN_STRIP))
           << REMARK_PROPERTIES_LEFT;
}

/* The rows of --each share their message, so it may be redacted already. */
static struct redaction_tally redact(const struct export_job *job, struct message *message)
{
    struct redaction_tally tally = {0};
    bool writes_data = export_format_has(job->options.format, FORMAT_CAN_STRIP);
    if (!message->is_redacted)
        tally.gaps = writes_data ? redaction_apply_keeping_shape(job->redaction, message)
                                 : redaction_apply(job->redaction, message);
    tally.bodies = message->body.is_left_out && message->body.bytes.length > 0;
    tally.segments = tally.bodies > 0 && message->is_partial;
    return tally;
}

/* False if a change is refused. A name that a change adds is not reported as missing. */
static bool change_and_redact(const struct export_job *job, struct message *message,
                              const struct result *result)
{
    struct exported *exported = result->data;
    if (export_changes_exist(&job->changes)) {
        if (!export_changes_apply(&job->changes, message, &exported->changed, result->arena))
            return false;
        tracker_observe(&job->tracker, message);
    }
    if (checks_labels(job) && !export_changes_check_label(message, &job->options.own_reading,
                                                          &exported->changed, result->arena))
        return false;
    if (job->redaction)
        exported->redacted = redact(job, message);
    return true;
}

/* Returns NULL, or why the output is not exactly what was asked. */
static const char *strip_and_write(const struct export_job *job, struct message *message,
                                   const struct result *result)
{
    struct exported *exported = result->data;
    struct edit_result edited = {0};
    const char *refusal = edits_apply(&job->edits, message, &edited);
    const char *fault = NULL;
    if (edited.route.header) {
        exported->route = edited.route;
        export_changes_restore(&job->changes, message, &exported->changed, result->arena);
    }
    if (exported->changed.refusal.length > 0)
        return NULL;
    if (!job->is_dry_run || is_loadable(job))
        fault = job->options.format->write(&job->settings, message,
                                           job->is_dry_run ? NULL : result->out);
    exported->facts.remarks |= (unsigned)(strips(job) && !edited.route.header) << REMARK_UNSTRIPPED;
    if (is_loadable(job))
        replay_warnings_describe(&exported->facts, message);
    return fault ? fault : refusal;
}

static void render(void *context, struct message *message, const struct result *result)
{
    const struct export_job *job = context;
    struct exported *exported = result->data;
    struct route *route = &exported->route;
    exported->is_unread = message->is_unread;
    if (job->scan == SCAN_OF_SELECTED)
        exported->unique_key = unique_key(&job->unique, message, result->arena);
    if (message->options->partners)
        partners_of(message); /* before its key is changed or redacted */
    exported->facts.remarks = remarks_before_edits(job, message);
    if ((job->is_dry_run && !checks_messages(job)) || !change_and_redact(job, message, result))
        return;
    if (is_loadable(job) && strips(job))
        body_examine(message); /* so that damage is reported before it is put again */
    /* The field of a split may be in a header that is about to be stripped. */
    *route = split_route(job, message);
    exported->split_key = arena_copy(result->arena, split_key(job, message, *route));
    exported->fault = arena_copy(result->arena, text_of(strip_and_write(job, message, result)));
    route->queue = arena_copy(result->arena, route->queue);
    route->queue_manager = arena_copy(result->arena, route->queue_manager);
}

static bool write_to(struct export_job *job, size_t file, struct bytes bytes)
{
    return job->options.split_by
               ? atomic_files_write(&job->output.atomic, file, bytes, &job->failure)
               : output_file_write(&job->output, bytes, &job->failure);
}

static void add_route_name(struct buffer *out, struct route route)
{
    if (route.queue.length == 0)
        buffer_add_string(out, "no known queue");
    buffer_add_text(out, route.queue);
    if (route.queue_manager.length > 0)
        buffer_format(out, " on %.*s", TEXT_ARGS(route.queue_manager));
}

/* The options are spelt with "=", which both front ends accept. */
static void describe_conflict(struct export_job *job, struct route first, struct route other,
                              uint32_t number)
{
    const struct structure *header = other.header ? other.header : first.header;
    struct buffer *out = &job->conflict;
    buffer_format(out, "message %lu was going to ", (unsigned long)number);
    add_route_name(out, other);
    buffer_add_string(out, ",\nbut an earlier one in the same dump to ");
    add_route_name(out, first);
    buffer_format(out,
                  "\n--split-by=%s.%s writes a dump for each destination\n"
                  "--reroute=QUEUE[:QMGR] says that they all go to one queue\n",
                  header->name, route_queue_field(header)->name);
}

/* Counts a message into its file, which is the next one if it is new. */
static void count_message(struct export_job *job, size_t file, const struct message_ref *ref,
                          struct route route)
{
    const char *origin = capture_input_info(job->query.capture, ref->input)->queue_manager;
    if (file == job->targets.count)
        ARRAY_PUSH(&job->targets, (struct load_target){0});
    struct load_target *target = &job->targets.items[file];
    if (job->options.reroute)
        route = route_parse(text_of(job->options.reroute));
    if (job->redaction) /* the input's banner may repeat a name that was redacted */
        origin = NULL;
    load_target_add(target, route, text_of(origin), &job->arena);
    if (target->is_mixed && must_share_route(job) && job->conflict.length == 0)
        describe_conflict(job, target->route, route, ref->number);
    if (job->rest)
        rest_leave_out(job->rest, ref->number);
    job->count++;
}

static bool is_duplicate(struct export_job *job, struct bytes key, uint32_t number)
{
    size_t index;
    if (key.length == 0)
        return false;
    bool is_first = unique_keeps(&job->unique, key, &index);
    if (is_first)
        export_changes_note_first(&job->changes, number);
    else
        export_changes_note_duplicate(&job->changes, number, index);
    return !is_first;
}

/* After a check has failed, the scan goes on only to count the other faults. */
static bool deliver(void *context, const struct delivery *delivery)
{
    struct export_job *job = context;
    const struct exported *exported = delivery->data;
    size_t file = 0;
    if (exported->is_unread && capture_find_rewritten(job->query.capture))
        return false;
    job->redacted.gaps.has_short_value |= exported->redacted.gaps.has_short_value;
    if (is_duplicate(job, exported->unique_key, delivery->ref->number))
        return true;
    if (exported->fault.length > 0 && ++job->fault_count <= NAMED_FAULTS)
        buffer_format(&job->faults, "message %lu is inexact: %.*s\n",
                      (unsigned long)delivery->ref->number, TEXT_ARGS(exported->fault));
    export_changes_count(&job->changes, &exported->changed, delivery->ref->number);
    if ((job->fault_count > 0 && must_be_exact(job)) || job->changes.refusal_count > 0)
        return true;
    job->has_failed =
        job->options.split_by &&
        !split_file(&job->split, text_bytes(exported->split_key), &file, &job->failure);
    if (job->has_failed)
        return false;
    count_message(job, file, delivery->ref, exported->route);
    if (job->is_dry_run)
        ARRAY_PUSH(&job->checked, *delivery->ref);
    if (job->is_dry_run || job->conflict.length > 0)
        return true;
    bool is_first = job->targets.items[file].count == 1;
    job->has_failed = (is_first && !write_to(job, file, buffer_bytes(&job->opening))) ||
                      !write_to(job, file, delivery->output);
    if (exported->changed.has_own)
        export_changes_note_written(&job->changes, delivery->ref->number, file);
    if (exported->redacted.gaps.lacked && job->redacted.lacking++ == 0)
        job->redacted.gaps.lacked = exported->redacted.gaps.lacked;
    job->redacted.bodies += exported->redacted.bodies;
    job->redacted.segments += exported->redacted.segments;
    replay_warnings_add(&job->warnings, &exported->facts, delivery->ref->number, file);
    return !job->has_failed;
}

struct sink export_message_sink(struct export_job *job)
{
    return (struct sink){.context = job,
                         .render = render,
                         .deliver = deliver,
                         .tracker = &job->tracker,
                         .data_size = sizeof(struct exported),
                         .takes_segments = is_loadable(job)};
}
