#include "tests/support/segments.h"

#include "core/scan/segment_index.h"

enum { FEEDBACK_OFFSET = 20, MQMDE_LENGTH = 72 };

static void put_place(struct buffer *out, struct coding coding, struct piece piece)
{
    buffer_add_byte(out, piece.has_no_group_id ? 0 : (uint8_t)('G' + piece.group));
    buffer_add_repeated(out, 0, 23);
    put_integer(out, coding, piece.sequence ? piece.sequence : 1);
    put_integer(out, coding, piece.offset);
    put_integer(out, coding, piece.flags);
    put_integer(out, coding, piece.original_length ? piece.original_length : -1);
}

static void put_mqmd_1(struct buffer *out, struct coding coding, struct piece piece,
                       const char *format)
{
    size_t start = out->length;
    enum byte_order order = encoding_order(coding.encoding);
    put_mqmd(out, coding, piece.coding, format);
    out->length = start + MQMD_V1_LENGTH;
    if (piece.feedback) {
        bytes_store(out->at + start + MQMD_MSG_TYPE_OFFSET, MQMT_REPORT, 4, order);
        bytes_store(out->at + start + FEEDBACK_OFFSET, (uint32_t)piece.feedback, 4, order);
    }
}

static void put_xqh_and_mde(struct buffer *out, struct piece piece)
{
    struct coding coding = piece.coding;
    put_text(out, coding, "XQH", 4);
    put_integer(out, coding, 1);
    put_text(out, coding, piece.queue, 48);
    put_text(out, coding, "QM.HUB", 48);
    size_t mqmd = out->length;
    put_mqmd_1(out, coding, piece, "MQHMDE");
    bytes_store(out->at + mqmd + 4, 1, 4, encoding_order(coding.encoding));
    put_text(out, coding, "MDE", 4);
    put_integer(out, coding, 2);
    put_integer(out, coding, MQMDE_LENGTH);
    put_link(out, coding, coding, piece.format);
    put_integer(out, coding, 0);
    put_place(out, coding, piece);
}

struct sample sample_of_piece(struct piece piece)
{
    struct buffer *mqmd = fixture_buffer();
    struct buffer *data = fixture_buffer();
    piece.coding = piece.coding.ccsid ? piece.coding : ON_LINUX;
    piece.format = piece.format ? piece.format : "MQSTR";
    piece.queue = piece.queue ? piece.queue : "APP.IN";
    if (piece.transit == TRANSMITTED) {
        /* These outer values must be ignored. */
        put_mqmd_1(mqmd, ON_AIX, (struct piece){.coding = piece.coding}, "MQXMIT");
        put_place(mqmd, ON_AIX, (struct piece){.flags = LAST_IN_GROUP, .sequence = 9, .group = 99});
        put_xqh_and_mde(data, piece);
    } else {
        put_mqmd_1(mqmd, ON_AIX, piece, piece.transit == DEAD_LETTER ? "MQDEAD" : piece.format);
        put_place(mqmd, ON_AIX, piece);
    }
    if (piece.transit == DEAD_LETTER)
        put_dlh(data, piece.coding, piece.coding, piece.format, 2053, piece.queue);
    buffer_add_bytes(data, piece.text ? text_bytes(text_of(piece.text)) : piece.data);
    return (struct sample){buffer_bytes(mqmd), buffer_bytes(data)};
}

struct fixture_file *file_of_pieces(const struct piece *pieces, size_t count)
{
    struct samples samples = {arena_new(fixture_arena(), count, sizeof(struct sample)), count};
    for (size_t i = 0; i < count; i++)
        samples.items[i] = sample_of_piece(pieces[i]);
    return fixture_file(NULL, as_dump(samples));
}

static struct segment_sets *index_of(const struct fixture_file *file, bool has_groups)
{
    struct segment_index *index = arena_new(fixture_arena(), 1, sizeof *index);
    *index = (struct segment_index){file->capture, .has_groups = has_groups};
    struct sink sink = segment_index_sink(index);
    scan_run(&(struct query){file->capture, &(struct decode_options){0}, .threads = 1}, &sink);
    return &index->sets;
}

struct segment_sets *sets_of(const struct fixture_file *file)
{
    return index_of(file, true);
}

struct fixture_file *joined(const struct fixture_file *file)
{
    capture_join(file->capture, index_of(file, false));
    return fixture_scanned_file(file->capture);
}
