/*
 * A shell script that moves messages to a holding queue with dmpmqmsg. That tool empties the queue
 * when its -gxm is zero or malformed, and ends with status 0 whatever it found. Nothing of a
 * message reaches the script but its number and its ids, in hex.
 */
#include "core/base/hex.h"
#include "core/base/sort.h"
#include "core/export/plan.h"
#include "core/message/part.h"
#include "core/text/prose.h"

struct identity {
    uint8_t message_id[MQ_ID_SIZE], correl_id[MQ_ID_SIZE];
    uint32_t number;
    bool is_selected;
};

/* One command. */
struct move {
    const struct identity *first;
    size_t count;
    bool needs_correl_id;
};

struct removal {
    ARRAY(struct identity) identities;
    ARRAY(struct move) moves;
    size_t selected;
    struct named_messages unknown, zero, shared, in_the_way;
};

static const char script_functions[] =
    "# The braces keep a script that was cut short from running at all.\n"
    "{\n"
    "set -u\n"
    "moved=0 missing=0\n"
    "\n"
    "stop() {\n"
    "    echo \"$0: $1; stopped after moving $moved\" >&2\n"
    "    exit 2\n"
    "}\n"
    "\n"
    "# move COUNT COMMAND...: runs the command, and checks how many messages it moved.\n"
    "# An id that is zero, cut or not hex would empty the queue, so it is checked first.\n"
    "move() {\n"
    "    wanted=$1\n"
    "    shift\n"
    "    case $* in *' -gxm'000000000000000000000000000000000000000000000000*)\n"
    "        stop 'a MsgId is zero' ;;\n"
    "    esac\n"
    "    printf '%s\\n' \"$*\" |\n"
    "        grep -Eq ' -gxm[0-9A-F]{48}( -gxc[0-9A-F]{48})? -r1[.][.]9{9} -o [^ ]+$' ||\n"
    "        stop 'a command of this script is damaged'\n"
    "    report=$(\"$@\" 2>&1 </dev/null) || stop \"$report (status $?)\"\n"
    "    written=$(printf '%s\\n' \"$report\" |\n"
    "        sed -n 's/^Written.*Messages: *\\([0-9][0-9]*\\).*/\\1/p')\n"
    "    moved=$((moved + ${written:-0}))\n"
    "    [ \"${written:-0}\" -le \"$wanted\" ] ||\n"
    "        stop \"$written messages were moved, not $wanted, by: $*\"\n"
    "    [ \"${written:-0}\" -lt \"$wanted\" ] || return 0\n"
    "    missing=$((missing + wanted - ${written:-0}))\n"
    "    printf '%s\\n' \"$0: expected $wanted from: $*\" \"$report\" >&2\n"
    "}\n"
    "\n";

static const char script_end[] = "\n"
                                 "echo \"moved $moved, not found $missing\"\n"
                                 "[ \"$missing\" -eq 0 ]\n"
                                 "}\n";

/* Appends both ids, unless the file lacks them or a damaged line may have changed them. */
static void render(const void *state, struct message *message, struct buffer *out)
{
    (void)state;
    struct range both = {true, MQMD_MSG_ID_OFFSET, (size_t)2 * MQ_ID_SIZE};
    struct bytes ids = message_bytes(message, both);
    bool is_damaged = message->inexact && message->problems.count > 0;
    if (ids.length == both.length && !message_masks(message, both) && !is_damaged)
        buffer_add_bytes(out, ids);
}

static void add(void *state, uint32_t number, bool is_selected, struct bytes rendered)
{
    struct removal *removal = state;
    struct identity identity = {.number = number, .is_selected = is_selected};
    removal->selected += is_selected;
    if (rendered.length == 0) {
        named_messages_add(&removal->unknown, number);
        return;
    }
    memcpy(identity.message_id, rendered.at, MQ_ID_SIZE);
    memcpy(identity.correl_id, bytes_from(rendered, MQ_ID_SIZE).at, MQ_ID_SIZE);
    ARRAY_PUSH(&removal->identities, identity);
}

static bool is_zero(const uint8_t *id)
{
    return bytes_all_equal((struct bytes){id, MQ_ID_SIZE}, 0);
}

static int compare_identities(const void *first, const void *second)
{
    const struct identity *a = first, *b = second;
    int order = memcmp(a->message_id, b->message_id, MQ_ID_SIZE);
    order = order ? order : memcmp(a->correl_id, b->correl_id, MQ_ID_SIZE);
    return order ? order : COMPARE(a->number, b->number);
}

static int compare_moves(const void *first, const void *second)
{
    const struct move *a = first, *b = second;
    return COMPARE(a->first->number, b->first->number);
}

/* The messages from `first` on that one command would take. */
static struct move move_at(const struct identity *first, const struct identity *end,
                           bool needs_correl_id)
{
    const struct identity *next = first;
    while (next < end && memcmp(next->message_id, first->message_id, MQ_ID_SIZE) == 0 &&
           (!needs_correl_id || memcmp(next->correl_id, first->correl_id, MQ_ID_SIZE) == 0))
        next++;
    return (struct move){first, (size_t)(next - first), needs_correl_id};
}

static size_t count_selected(struct move move)
{
    size_t selected = 0;
    for (size_t i = 0; i < move.count; i++)
        selected += move.first[i].is_selected;
    return selected;
}

static void name_messages(struct named_messages *names, struct move move, bool is_selected)
{
    for (size_t i = 0; i < move.count; i++)
        if (move.first[i].is_selected == is_selected)
            named_messages_add(names, move.first[i].number);
}

/* A CorrelId of zeros matches every message, so it cannot tell any apart. */
static void split_by_correl_id(struct removal *removal, struct move all)
{
    const struct identity *end = all.first + all.count;
    bool is_refused = false;
    for (const struct identity *first = all.first; first < end;) {
        struct move move = move_at(first, end, true);
        size_t selected = count_selected(move);
        if (selected == move.count && !is_zero(first->correl_id)) {
            ARRAY_PUSH(&removal->moves, move);
        } else if (selected > 0) {
            name_messages(&removal->shared, move, true);
            is_refused = true;
        }
        first += move.count;
    }
    if (is_refused)
        name_messages(&removal->in_the_way, all, false);
}

static void choose_moves(struct removal *removal)
{
    struct identity *items = removal->identities.items;
    size_t count = removal->identities.count;
    qsort(items, count, sizeof *items, compare_identities);
    for (size_t i = 0; i < count;) {
        struct move move = move_at(items + i, items + count, false);
        if (is_zero(move.first->message_id))
            name_messages(&removal->zero, move, true);
        else if (count_selected(move) == move.count)
            ARRAY_PUSH(&removal->moves, move);
        else
            split_by_correl_id(removal, move);
        i += move.count;
    }
}

static bool check_moves(const struct removal *removal, struct error *error)
{
    struct buffer why = {0};
    buffer_add_string(&why, "the MsgId of ");
    named_messages_write(&why, &removal->shared);
    buffer_add_string(
        &why,
        " is shared, and no CorrelId tells them apart; these have it too, and are not selected");
    bool is_safe = named_messages_refuse(&removal->zero,
                                         "a MsgId of zeros would match the whole queue", error) &&
                   named_messages_refuse(&removal->in_the_way, buffer_string(&why), error);
    buffer_free(&why);
    return is_safe;
}

static bool names_source(const struct plan_request *request)
{
    return request->queue.length > 0 && request->queue_manager.length > 0;
}

static void add_heading(struct buffer *out, const struct plan_request *request, size_t count)
{
    buffer_format(out,
                  "#!/bin/sh\n"
                  "# Written by mqpeek. Moves %zu message%s, by MsgId, to the queue\n"
                  "# %.*s, which must exist. Nothing is deleted.\n"
                  "# Stop the dead-letter handler first. If you replay these messages, load the\n"
                  "# replay file and check it before you run this.\n",
                  count, prose_plural(count), TEXT_ARGS(request->target_queue));
    buffer_add_string(out, script_functions);
    if (names_source(request))
        buffer_add_string(out, "[ $# -eq 0 ] || stop 'this script takes no arguments'\n\n");
    else
        buffer_format(out,
                      "# Usage: sh SCRIPT QUEUE [QMGR]. The capture does not name both.\n"
                      "queue=${1:-%.*s} qmgr=${2:-%.*s}\n"
                      "case $queue in '' | %.*s)\n"
                      "    stop 'name the queue to move from: QUEUE [QMGR]' ;;\n"
                      "esac\n"
                      "case $queue$qmgr in *[!A-Za-z0-9._/%%]*)\n"
                      "    stop 'a name holds a character that MQ does not allow' ;;\n"
                      "esac\n\n",
                      TEXT_ARGS(request->queue), TEXT_ARGS(request->queue_manager),
                      TEXT_ARGS(request->target_queue));
}

/* With -r, the tool browses before it gets, and commits by itself. */
static void add_move(struct buffer *out, const struct plan_request *request, struct move move)
{
    buffer_format(out, "move %zu dmpmqmsg ", move.count);
    if (names_source(request))
        buffer_format(out, "-m %.*s -I %.*s", TEXT_ARGS(request->queue_manager),
                      TEXT_ARGS(request->queue));
    else
        buffer_add_string(out, "${qmgr:+-m \"$qmgr\"} -I \"$queue\"");
    buffer_add_string(out, " -gxm");
    hex_encode(out, (struct bytes){move.first->message_id, MQ_ID_SIZE});
    if (move.needs_correl_id) {
        buffer_add_string(out, " -gxc");
        hex_encode(out, (struct bytes){move.first->correl_id, MQ_ID_SIZE});
    }
    buffer_format(out, " -r1..999999999 -o %.*s\n", TEXT_ARGS(request->target_queue));
}

static void add_notes(struct buffer *notes, const struct plan_request *request, size_t count)
{
    buffer_format(notes, "the script moves %zu message%s to %.*s, and deletes none\n", count,
                  prose_plural(count), TEXT_ARGS(request->target_queue));
    buffer_add_string(notes, "stop the dead-letter handler, and load any replay file, before you "
                             "run it\n");
    if (request->queue.length == 0)
        buffer_add_string(notes, "the capture does not name its queue, so give the script the "
                                 "arguments QUEUE [QMGR]\n");
    else if (request->queue_manager.length == 0)
        buffer_add_string(notes, "the capture does not name its queue manager; unless that is the "
                                 "default one, give the script the arguments QUEUE QMGR\n");
}

static bool write_script(void *state, const struct plan_request *request, struct buffer *out,
                         struct buffer *notes, struct error *error)
{
    struct removal *removal = state;
    if (!named_messages_refuse(
            &removal->unknown,
            "every MsgId and CorrelId must be known, but the file lacks those of", error))
        return false;
    choose_moves(removal);
    if (!check_moves(removal, error))
        return false;
    ARRAY_SORT(&removal->moves, compare_moves);
    add_heading(out, request, removal->selected);
    ARRAY_EACH (move, &removal->moves)
        add_move(out, request, *move);
    buffer_add_string(out, script_end);
    add_notes(notes, request, removal->selected);
    return true;
}

static void free_removal(void *state)
{
    struct removal *removal = state;
    ARRAY_FREE(&removal->identities);
    ARRAY_FREE(&removal->moves);
}

const struct plan_format plan_removal = {
    .size = sizeof(struct removal),
    .render = render,
    .add = add,
    .write = write_script,
    .free = free_removal,
};
