/* Follows rfhutil's "Save Q" and mqcapture: [properties] [MQMD] data, with delimiters between. */
#include "core/capture/binary/binary.h"

#include "core/capture/binary/property_lines.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"
#include "core/message/sniff.h"

#define USUAL_DELIMITER BYTES("#@#@#")
#define MQCAPTURE_DELIMITER BYTES("#@%@#") /* in the parameter file that it comes with */
#define ASCII_MQMD_ID BYTES("MD  ")
#define EBCDIC_MQMD_ID BYTES("\xD4\xC4\x40\x40")

/* The file's flags. */
enum { HAS_MQMDS = 1, HAS_PROPERTIES = 2, IS_ONE_MESSAGE = 4 };

enum {
    SIGNATURE_SIZE = VERSION_OFFSET + sizeof(int32_t),
    MQMD_IN_MQXQH = 104,
    LOOK_BEHIND = MQMD_IN_MQXQH,
    LOOK_AHEAD = SPLIT_LOOKAHEAD - LOOK_BEHIND,
};

/* The splitter's state. */
enum {
    HAS_STARTED,
    SEARCHED, /* the file offset at which the search goes on */
    HAS_MQMD, /* the last message's own MQMD has been passed */
};

static bool starts_with_mqmd(struct bytes bytes)
{
    struct sighting seen;
    return sniff_structure(bytes, &structure_mqmd, &seen);
}

bool binary_starts_with_structure(struct bytes bytes)
{
    struct sighting seen;
    return starts_with_mqmd(bytes) || sniff_header(bytes, &seen);
}

struct bytes binary_delimiter(const struct capture_options *options)
{
    return options->delimiter.length > 0 ? options->delimiter : USUAL_DELIMITER;
}

static size_t find_delimiter(const struct file_info *info, struct bytes bytes, size_t from)
{
    if (info->options->delimiter.length > 0)
        return bytes_find(bytes, from, info->options->delimiter);
    for (; (from = bytes_find(bytes, from, BYTES("#@"))) != NOT_FOUND; from++)
        if (bytes_starts_with(bytes_from(bytes, from), USUAL_DELIMITER) ||
            bytes_starts_with(bytes_from(bytes, from), MQCAPTURE_DELIMITER))
            break;
    return from;
}

/* The next MQMD that starts in that range and is not the one inside an MQXQH, or NOT_FOUND. */
static size_t find_mqmd(struct bytes bytes, size_t from, size_t to)
{
    struct bytes ids = bytes_slice(bytes, 0, to + ID_SIZE - 1);
    for (; (from = bytes_find_mixed(ids, from, ASCII_MQMD_ID, EBCDIC_MQMD_ID)) != NOT_FOUND;
         from++) {
        struct bytes outer =
            from < MQMD_IN_MQXQH ? BYTES("") : bytes_from(bytes, from - MQMD_IN_MQXQH);
        if (starts_with_mqmd(bytes_from(bytes, from)) &&
            !sniff_id(outer, structure_mqxqh.id, false) &&
            !sniff_id(outer, structure_mqxqh.id, true))
            break;
    }
    return from;
}

/* An MQMD with no delimiter before it has more than one explanation, so the user is told. */
static const char *second_mqmd_notice(const struct file_info *info, struct bytes bytes)
{
    if (find_mqmd(bytes, 1, size_min(find_delimiter(info, bytes, 0), bytes.length)) == NOT_FOUND)
        return NULL;
    return info->options->delimiter.length > 0
               ? "a message has a second MQMD, with no delimiter before it; it is read as data"
               : "an MQMD with no delimiter before it starts a new message; if that is wrong, name "
                 "the delimiter with --delimiter";
}

static bool detect_binary(struct head head, struct file_info *info)
{
    if (head.is_partial)
        return false;
    struct property_block block = property_block_at(head.bytes, info->options);
    struct bytes rest = bytes_from(head.bytes, block.length);
    info->flags = (starts_with_mqmd(rest) ? HAS_MQMDS : 0U) | (block.length ? HAS_PROPERTIES : 0U);
    if (info->flags & HAS_MQMDS)
        info->notice = second_mqmd_notice(info, rest);
    return block.length > 0 || binary_starts_with_structure(rest);
}

static bool detect_bare(struct head head, struct file_info *info)
{
    info->flags = info->is_asked_for ? IS_ONE_MESSAGE : 0;
    info->refusal = info->is_asked_for ? NULL : probe_unsupported(head);
    return !head.is_partial;
}

/* Whether the bytes are the first few of an MQMD, as when a file is cut just after a delimiter. */
static bool is_cut_mqmd(struct bytes bytes)
{
    struct bytes id = bytes_slice(bytes, 0, ID_SIZE);
    return bytes.length > 0 && bytes.length < SIGNATURE_SIZE &&
           (bytes_starts_with(ASCII_MQMD_ID, id) || bytes_starts_with(EBCDIC_MQMD_ID, id));
}

/* Nothing is escaped, so where messages have MQMDs, a delimiter is real only if a message follows.
 */
static bool message_follows(const struct file_info *info, struct bytes after)
{
    if (!(info->flags & HAS_MQMDS) || starts_with_mqmd(after) || is_cut_mqmd(after))
        return true;
    if (info->flags & HAS_PROPERTIES && property_line_starts(after) &&
        line_is_text(bytes_before(after, '\n')) && after.length > SPLIT_LOOKAHEAD / 2 &&
        bytes_find_byte(after, 0, 0) == NOT_FOUND && find_delimiter(info, after, 0) == NOT_FOUND)
        return true; /* properties too long to see the end of */
    after = bytes_slice(after, 0, find_delimiter(info, after, 0));
    size_t length = property_block_at(after, info->options).length;
    after = bytes_from(after, length);
    return length > 0 && (starts_with_mqmd(after) || is_cut_mqmd(after) ||
                          (info->flags & HAS_PROPERTIES && after.length == 0));
}

/*
 * Where files were joined by cat, an MQMD follows the data with no delimiter. If property lines
 * come before it, nothing shows where the data ends and the first name starts.
 */
static void mark_joins(struct splitter *splitter, struct bytes window, size_t from, size_t to)
{
    const struct file_info *info = splitter->info;
    struct bytes after_properties = property_delimiter(info->options);
    if (!(info->flags & HAS_MQMDS) || info->options->delimiter.length > 0)
        return;
    for (; (from = find_mqmd(window, from, to)) != NOT_FOUND; from++) {
        struct bytes before = bytes_from(window, size_less(from, after_properties.length));
        if (splitter->state[HAS_MQMD]) {
            splitter_mark(splitter, from);
            ARRAY_LAST(&splitter->starts)->is_unclear = bytes_starts_with(before, after_properties);
        }
        splitter->state[HAS_MQMD] = true;
    }
}

static size_t split(struct splitter *splitter, struct bytes window, bool is_last)
{
    const struct file_info *info = splitter->info;
    size_t size = binary_delimiter(info->options).length;
    if (!splitter->state[HAS_STARTED])
        splitter_mark(splitter, 0);
    splitter->state[HAS_STARTED] = true;
    if (info->flags & IS_ONE_MESSAGE)
        return window.length;
    size_t end = is_last ? window.length : size_less(window.length, LOOK_AHEAD);
    size_t at = (size_t)(splitter->state[SEARCHED] - splitter->position);
    while (at < end) {
        size_t next = size_min(find_delimiter(info, window, at), end);
        mark_joins(splitter, window, at, next);
        if (next == end) {
            at = end;
        } else if (message_follows(info, bytes_from(bytes_slice(window, next, LOOK_AHEAD), size))) {
            at = next + size;
            splitter_mark(splitter, at);
            splitter->state[HAS_MQMD] = false;
        } else {
            at = next + 1;
        }
    }
    splitter->state[SEARCHED] = splitter->position + at;
    return size_less(at, LOOK_BEHIND);
}

/* mqcapture says version 1, yet writes all of version 2 with its fields at their initial values. */
static size_t mqmd_length(const struct file_info *info, struct bytes bytes)
{
    static const int32_t initial[] = {1, 0, 0, -1};
    struct sighting seen;
    if (!sniff_structure(bytes, &structure_mqmd, &seen))
        return info->flags & HAS_MQMDS && is_cut_mqmd(bytes) ? MQMD_V1_LENGTH : 0;
    struct bytes extra = bytes_slice(bytes, MQMD_V1_LENGTH, MQMD_V2_LENGTH - MQMD_V1_LENGTH);
    bool is_initial = bytes_all_equal(bytes_slice(extra, 0, MQ_ID_SIZE), 0);
    for (size_t i = 0; i < COUNT_OF(initial); i++)
        is_initial &= bytes_i32(extra, MQ_ID_SIZE + i * sizeof(int32_t), seen.order) == initial[i];
    return is_initial ? MQMD_V2_LENGTH : structure_length(&structure_mqmd, seen.version);
}

/* Marks what a hex dump masked of a part of the message, which starts at `start` of the file. */
static void mark_masked(const struct file_info *info, uint64_t start, struct range part,
                        struct message *message)
{
    ARRAY_EACH (masked, &info->masked) {
        size_t from = size_less(masked->offset, (size_t)start);
        size_t to =
            size_min(size_less(masked->offset + masked->length, (size_t)start), part.length);
        if (from < to)
            mark_unknown(message, (struct range){part.in_mqmd, from, to - from}, INEXACT_MASKED);
    }
}

static void load(const struct stored_message *stored, struct message *message)
{
    const struct file_info *info = stored->info;
    struct bytes bytes = stored->bytes;
    struct property_block block = {0};
    size_t length = 0;
    size_t end = size_less(bytes.length, binary_delimiter(info->options).length);
    if (!stored->is_last && find_delimiter(info, bytes, end) == end)
        bytes.length = end;
    if (!(info->flags & IS_ONE_MESSAGE)) {
        block = property_block_at(bytes, info->options);
        bytes = bytes_from(bytes, block.length);
        length = mqmd_length(info, bytes);
        property_block_load(block, message);
    }
    buffer_add_bytes(&message->mqmd, bytes_slice(bytes, 0, length));
    buffer_add_bytes(&message->data, bytes_from(bytes, length));
    if (bytes.length < length)
        message->inexact = "the file stops inside this message's MQMD";
    uint64_t start = stored->offset + block.length;
    mark_masked(info, start, (struct range){true, 0, message->mqmd.length}, message);
    mark_masked(info, start + length, data_range(0, message->data.length), message);
}

const struct file_format file_format_binary = {
    .name = "binary", .detect = detect_binary, .split = split, .load = load};
const struct file_format file_format_bare = {
    .name = "bare", .detect = detect_bare, .split = split, .load = load};
