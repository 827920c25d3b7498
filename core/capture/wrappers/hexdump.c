/*
 * The bytes are held back until the file ends. Only then is it known which are masked, and whether
 * the groups are words that a little-endian host has reversed.
 */
#include "core/capture/wrappers/hexdump.h"

#include "core/capture/binary/binary.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"
#include "core/capture/wrappers/hex_base64.h"
#include "core/capture/wrappers/hexdump_shape.h"
#include "core/message/sniff.h"
#include "core/source/line_stream.h"

/* MQ Explorer shows only this many bytes of a message, unless it is set to show more. */
enum { EXPLORER_USUAL_LIMIT = 1000 };

/* One dump. A file may have several, each starting at offset 0. */
struct dump {
    size_t start;        /* in the file's bytes */
    size_t first_masked; /* the index of its first masked range */
    size_t origin;       /* its first offset */
    size_t word_size;
    size_t row_length; /* of the last row */
    size_t padding;    /* of the last word, past the final offset */
    size_t missing;    /* bytes in gaps that are not repeats */
    bool is_folded;    /* a "*" stands for repeats of the last row */
    bool is_unlike_od; /* so that only a text column can show reversed words */
    bool is_elided;    /* its last row is cut, or a later line says that more was left out */
    bool is_by_address;
    bool has_capitals, has_final_offset;
    bool text_denies[2]; /* the printed order; the reversed order */
};

struct hexdump {
    struct line_cursor cursor;
    struct file_info *info;
    struct hexdump_shape shape;
    struct buffer bytes;
    struct dump dump;
    enum hexdump_style style;
    bool is_data_next;   /* the last line was a trace's title for a message's data */
    bool is_skipping;    /* the rows are of another parameter in a trace, or follow a bad offset */
    size_t broken_dumps; /* those with an offset that is out of place */
    unsigned long first_bad_line; /* of such an offset */
};

bool hexdump_detect(struct head head)
{
    return !head.is_partial && !probe_is_document(head) && hexdump_shape_of(head).radix != 0 &&
           probe_text(head) == PROBE_NOTHING;
}

static void mask(struct hexdump *file, size_t offset, size_t length)
{
    struct range *last = file->info->masked.count > 0 ? ARRAY_LAST(&file->info->masked) : NULL;
    if (last && last->offset + last->length == offset)
        last->length += length;
    else
        ARRAY_PUSH(&file->info->masked, data_range(offset, length));
}

static struct bytes dump_bytes(const struct hexdump *file)
{
    return bytes_from(buffer_bytes(&file->bytes), file->dump.start);
}

static void reverse_words(struct hexdump *file)
{
    for (size_t at = file->dump.start; at < file->bytes.length; at += file->dump.word_size) {
        uint8_t *low = file->bytes.at + at;
        uint8_t *high = low + size_min(file->dump.word_size, file->bytes.length - at) - 1;
        for (; low < high; low++, high--) {
            uint8_t byte = *low;
            *low = *high;
            *high = byte;
        }
    }
}

/* In a reversed word, a masked byte is not where it was printed. */
static void mask_whole_words(struct hexdump *file)
{
    const struct dump *dump = &file->dump;
    for (size_t i = dump->first_masked; i < file->info->masked.count; i++) {
        struct range *range = &file->info->masked.items[i];
        size_t lead = (range->offset - dump->start) % dump->word_size;
        size_t words = (lead + range->length + dump->word_size - 1) / dump->word_size;
        *range = data_range(range->offset - lead, words * dump->word_size);
    }
}

/* How strongly the bytes, as they now stand, look right. od pads the last word with zeros. */
static int plausibility(const struct hexdump *file)
{
    struct bytes bytes = dump_bytes(file);
    struct head head = {bytes_slice(bytes, 0, HEAD_SIZE), false, false};
    return 2 * bytes_all_equal(bytes_from(bytes, bytes.length - file->dump.padding), 0) +
           hex_base64_content_is_known(head);
}

/* od and plain hexdump print words in their host's byte order, and nothing says which host. */
static bool od_has_reversed(struct hexdump *file)
{
    int as_printed = plausibility(file);
    reverse_words(file);
    int reversed = plausibility(file);
    reverse_words(file);
    bool is_reversed = reversed == as_printed ? file->dump.has_final_offset : reversed > as_printed;
    if (reversed == as_printed)
        file->info->inexact = "the byte order of the hex dump's words is not known; use od -t x1";
    else if (is_reversed && !file->dump.has_final_offset)
        file->info->inexact = "the hex dump lacks its final offset, so its length is not known";
    return is_reversed;
}

static bool has_reversed_words(struct hexdump *file)
{
    const struct dump *dump = &file->dump;
    if (dump->word_size < 2)
        return false;
    if (dump->text_denies[false] != dump->text_denies[true])
        return dump->text_denies[false];
    return !dump->is_unlike_od && (dump->has_final_offset || !dump->has_capitals) &&
           od_has_reversed(file);
}

static void finish_dump(struct hexdump *file)
{
    const struct dump *dump = &file->dump;
    if (has_reversed_words(file)) {
        reverse_words(file);
        mask_whole_words(file);
    }
    file->bytes.length -= dump->padding;
    if (dump->text_denies[false] && dump->text_denies[true])
        file->info->inexact = "the hex dump's text column does not agree with its digits";
    if (file->shape.is_radix_in_doubt)
        file->info->inexact = "its offsets were read as od's octal, but could be hexdump's hex";
    if (file->style == HEXDUMP_OF_EXPLORER && dump_bytes(file).length == EXPLORER_USUAL_LIMIT)
        file->info->inexact = "MQ Explorer shows only 1000 bytes by default, so it may be cut";
    if (dump->is_elided)
        file->info->inexact = "the hex dump leaves out its last bytes";
    if (dump->is_by_address)
        file->info->inexact = "a dump of storage does not show where the message ends";
    else if (dump->origin > 0)
        file->info->inexact = "the hex dump lacks its start";
    else if (dump->is_folded)
        file->info->inexact = "the hex dump stops at a \"*\", so its length is not known";
}

/* Whether the dump is of an MQMD alone, and the row starts something else: its data. */
static bool awaits_data(const struct hexdump *file, const struct hexdump_row *row)
{
    struct sighting seen;
    return sniff_structure(dump_bytes(file), &structure_mqmd, &seen) &&
           dump_bytes(file).length <= MQMD_V2_LENGTH &&
           !sniff_structure((struct bytes){row->bytes, row->length}, &structure_mqmd, &seen);
}

static void start_dump(struct hexdump *file, const struct hexdump_row *row, size_t offset)
{
    if (file->bytes.length > 0) {
        finish_dump(file);
        if (awaits_data(file, row))
            file->info->inexact = "its MQMD and its data are separate dumps, which were joined";
        else
            buffer_add_bytes(&file->bytes, binary_delimiter(file->info->options));
    }
    file->dump = (struct dump){.start = file->bytes.length,
                               .first_masked = file->info->masked.count,
                               .origin = offset,
                               .is_by_address = row->is_address,
                               .word_size = row->group_size};
}

static void unfold(struct hexdump *file, size_t length)
{
    uint8_t *to = buffer_reserve(&file->bytes, length);
    const uint8_t *from = to - file->dump.row_length;
    for (size_t i = 0; i < length; i++)
        to[i] = from[i];
    file->bytes.length += length;
}

static size_t next_offset(const struct hexdump *file)
{
    return file->dump.origin + dump_bytes(file).length;
}

/* The bytes before that offset that no row gives and no "*" repeats. */
static size_t missing_before(const struct hexdump *file, size_t offset)
{
    bool repeats = file->dump.is_folded && file->dump.row_length > 0;
    return repeats ? 0 : size_less(offset, next_offset(file));
}

static bool is_in_place(const struct hexdump *file, const struct hexdump_row *row, size_t offset)
{
    const struct dump *dump = &file->dump;
    size_t padding = row->length == 0 && !dump->is_unlike_od
                         ? size_min(size_less(dump->word_size, 1), dump->row_length)
                         : 0;
    return offset != NOT_FOUND && offset + padding >= next_offset(file) &&
           missing_before(file, offset) <= GAP_LIMIT - dump->missing;
}

/* The file fails only at its end, so that its later dumps are still read. */
static void skip_rest_of_dump(struct hexdump *file)
{
    if (file->broken_dumps++ == 0)
        file->first_bad_line = file->cursor.number;
    file->is_skipping = file->dump.is_elided = true;
}

/* Fills any gap before the row: with repeats after a "*", and otherwise with masked zeros. */
static bool reach_row(struct stream *stream, size_t offset)
{
    struct hexdump *file = stream->state;
    struct dump *dump = &file->dump;
    size_t here = next_offset(file);
    size_t gap = size_less(offset, here);
    size_t missing = missing_before(file, offset);
    if (file->bytes.length + gap > HEXDUMP_SIZE_LIMIT ||
        file->info->masked.count > MASKED_RUN_LIMIT)
        return FAIL(&stream->error,
                    "at line %lu the hex dump is over the limit of %d MiB or %d gaps",
                    file->cursor.number, HEXDUMP_SIZE_LIMIT >> 20, MASKED_RUN_LIMIT);
    if (missing > 0) {
        mask(file, file->bytes.length, gap);
        buffer_add_repeated(&file->bytes, 0, gap);
    } else if (gap > 0) {
        unfold(file, gap);
    }
    dump->missing += missing;
    dump->padding = size_less(here, offset);
    return true;
}

static bool has_capitals(struct text digits)
{
    for (size_t i = 0; i < digits.length; i++)
        if (text_char(digits, i) >= 'A' && text_char(digits, i) <= 'F')
            return true;
    return false;
}

/* Notes what the row says about the order of the bytes. od's text column is ">...<". */
static void weigh_row(struct dump *dump, const struct hexdump_row *row)
{
    for (int is_reversed = 0; is_reversed <= 1; is_reversed++)
        dump->text_denies[is_reversed] =
            dump->text_denies[is_reversed] || hexdump_row_match(row, is_reversed) == TEXT_DIFFERS;
    dump->is_unlike_od |= !hexdump_row_has_od_offset(row) || row->length % dump->word_size != 0 ||
                          (row->text.length > 0 && text_char(row->text, 0) != '>');
    dump->has_capitals = dump->has_capitals || (!dump->is_unlike_od && has_capitals(row->groups));
}

/* In a short row, a text column that looks like hex may have been taken for more groups. */
static void give_back_text(struct text line, struct hexdump_layout layout, struct hexdump_row *row)
{
    struct hexdump_row shorter = *row;
    while (!hexdump_row_is_proved(&shorter)) {
        layout.length = shorter.length - 1;
        if (!hexdump_row_parse(line, layout, &shorter))
            return;
    }
    *row = shorter;
}

static void read_other_line(struct hexdump *file, struct text line)
{
    file->is_data_next = hexdump_line_names_data(line);
    if (file->is_skipping)
        return;
    file->dump.is_folded |= hexdump_line_is_fold(line);
    /* The last two are how MQ traces and IPCS say that rows are left out. */
    file->dump.is_elided |= line_has_ellipsis(line) ||
                            text_contains(line, TEXT("duplicate line")) ||
                            text_contains(line, TEXT("bytes contain"));
}

/* A trace dumps each parameter of a call. Only the MQMD and the data are wanted. */
static bool is_skipped(struct hexdump *file, const struct hexdump_row *row, size_t offset)
{
    if (offset == 0 && row->length > 0)
        file->is_skipping = file->bytes.length > 0 && row->style == HEXDUMP_OF_TRACE &&
                            !file->is_data_next && !hexdump_row_starts_message(row);
    file->is_data_next = false;
    return file->is_skipping;
}

/* In a dump with a text column, only a row of blanks can have lost its text to trimming. */
static bool is_cut_row(const struct hexdump *file, const struct hexdump_row *row)
{
    struct bytes bytes = {row->bytes, row->length};
    if (row->text.length > 0)
        return row->text.length != row->length && text_is(row->text, "...");
    return file->shape.has_text && !bytes_all_equal(bytes, ' ') &&
           !bytes_all_equal(bytes, EBCDIC_BLANK);
}

static bool read_line(struct stream *stream, struct bytes whole_line)
{
    struct hexdump *file = stream->state;
    struct hexdump_layout layout = file->shape.layout;
    struct text line = line_content(whole_line);
    struct hexdump_row row;
    if (file->cursor.number <= file->shape.lines_above)
        return true;
    if (!hexdump_row_parse(line, layout, &row)) {
        read_other_line(file, line);
        return true;
    }
    if (file->shape.has_text && row.length > 0 &&
        (row.length < layout.length || row.text.length == 0))
        give_back_text(line, layout, &row);
    size_t offset = hexdump_row_offset(&row, file->shape.radix);
    if (is_skipped(file, &row, offset))
        return true;
    if (row.style != HEXDUMP_OF_ANY_TOOL)
        file->style = row.style;
    if (file->bytes.length == 0 || (offset == 0 && row.length > 0))
        start_dump(file, &row, offset);
    if (!is_in_place(file, &row, offset)) {
        skip_rest_of_dump(file);
        return true;
    }
    if (!reach_row(stream, offset))
        return false;
    if (row.length > 0)
        weigh_row(&file->dump, &row);
    for (size_t i = 0; row.has_masks && i < row.length; i++)
        if (row.is_masked[i])
            mask(file, file->bytes.length + i, 1);
    buffer_add(&file->bytes, row.bytes, row.length);
    file->dump.row_length = row.length;
    file->dump.has_final_offset = row.length == 0;
    file->dump.is_folded = false;
    file->dump.is_elided = is_cut_row(file, &row);
    return true;
}

static void say_how_it_was_read(struct stream *stream)
{
    static const char *const names[] = {
        [HEXDUMP_OF_ANY_TOOL] = "a hex dump",
        [HEXDUMP_OF_EXPLORER] = "hex from MQ Explorer",
        [HEXDUMP_OF_TRACE] = "hex from a trace, of which only MQMDs and message data are kept",
        [HEXDUMP_OF_MAINFRAME] = "a dump of storage",
    };
    const struct hexdump *file = stream->state;
    const char *name = names[file->dump.is_by_address ? HEXDUMP_OF_MAINFRAME : file->style];
    if (name != names[HEXDUMP_OF_ANY_TOOL] || !file->info->options->format)
        buffer_format(&stream->notes, "read as %s; --input bare shows the text itself\n", name);
}

static enum stream_status fail_for_offsets(struct stream *stream)
{
    const struct hexdump *file = stream->state;
    if (file->broken_dumps > 1)
        return stream_fail(
            stream, "%zu dumps stop at an offset that is out of place, the first on line %lu",
            file->broken_dumps, file->first_bad_line);
    return stream_fail(stream, "the offset on line %lu is out of place", file->first_bad_line);
}

static enum stream_status fill(struct stream *stream)
{
    struct hexdump *file = stream->state;
    enum stream_status status = line_stream_fill(stream, &file->cursor, read_line);
    if (status != STREAM_END && status != STREAM_FAILED)
        return status;
    finish_dump(file);
    say_how_it_was_read(stream);
    if (file->style == HEXDUMP_OF_TRACE && !file->info->inexact)
        file->info->inexact = "a trace may hold only the start of a message";
    if (file->info->masked.count > 0)
        buffer_add_string(&stream->notes, "bytes that the hex dump masks or lacks read as 0\n");
    buffer_free(&stream->ready);
    stream->ready = file->bytes;
    file->bytes = (struct buffer){0};
    return status == STREAM_END && file->broken_dumps > 0 ? fail_for_offsets(stream) : status;
}

static void close_hexdump(struct stream *stream)
{
    struct hexdump *file = stream->state;
    buffer_free(&file->bytes);
}

struct stream *hexdump_open(struct stream *upstream, struct file_info *info)
{
    static const struct stream_type type = {fill, close_hexdump, sizeof(struct hexdump)};
    struct stream *stream = stream_new(&type, upstream);
    struct hexdump *file = stream->state;
    file->info = info;
    file->shape = hexdump_shape_of(head_of(upstream));
    return stream;
}
