#include "tests/fuzz/support/exercise.h"

#include "core/base/hex.h"
#include "core/body/body.h"
#include "core/capture/lines.h"
#include "core/capture/wrappers/hexdump_row.h"
#include "core/edit/edits.h"
#include "core/edit/redact.h"
#include "core/export/format.h"
#include "core/export/jsonl.h"
#include "core/export/page.h"
#include "core/export/replay_warnings.h"
#include "core/field/tree.h"
#include "core/message/part.h"
#include "core/query/search.h"
#include "core/text/utf8.h"
#include "tests/fuzz/support/sample.h"

enum { NEEDLE_LENGTH = 6, PIPE_STEPS = 5, MOST_FILLED = 1 << 20 };

static void require_inside(const struct message *message, struct range range)
{
    REQUIRE(message_bytes(message, range).length == range.length);
}

static void check_decoding(struct message *message)
{
    size_t end = 0;
    body_advise(message);
    ARRAY_EACH (header, &message->headers) {
        REQUIRE(header->range.offset == end);
        require_inside(message, header->range);
        end += header->range.length;
    }
    REQUIRE(message->body.offset == end);
    REQUIRE(message->body.offset + message->body.bytes.length == message->data.length);
    ARRAY_EACH (folder, &message->folders)
        require_inside(message, folder->range);
    ARRAY_EACH (property, &message->properties) {
        require_inside(message, property->range);
        require_inside(message, property->value_range);
    }
    ARRAY_EACH (range, &message->unknown) {
        require_inside(message, *range);
        REQUIRE(range->length == 0 || message_masks(message, *range));
    }
    ARRAY_EACH (problem, &message->problems)
        REQUIRE(problem->offset <= message->data.length && problem->message.length > 0);
    REQUIRE(utf8_is_valid(text_bytes(body_text(message, NULL))));
}

static void check_tree(struct message *message)
{
    struct outline outline = {0};
    size_t deepest = 0;
    tree_build(&outline, message, message->data.length % 2 ? NAMING_C : NAMING_RPG);
    ARRAY_EACH (node, &outline.nodes) {
        require_inside(message, node->range);
        REQUIRE(node->depth <= deepest);
        deepest = node->depth + 1;
    }
    REQUIRE(outline.depth == 0);
    outline_free(&outline);
}

static void check_views(struct message *message)
{
    for (const struct body_view *const *view = body_views; *view; view++) {
        struct styled_text styled = {0};
        uint32_t reached = 0;
        if ((*view)->render && (*view)->detect(message))
            (*view)->render(message, &styled);
        ARRAY_EACH (run, &styled.runs) {
            REQUIRE(run->offset >= reached && run->offset <= styled.text.length);
            reached = run->offset;
        }
        styled_text_free(&styled);
    }
}

static void require_found(struct message *message, enum search_kind kind, struct text pattern)
{
    struct error error;
    range_array hits = {0};
    if (pattern.length == 0)
        return;
    struct search *search = search_new(kind, pattern, message->data.length % 2, &error);
    REQUIRE(search);
    struct searcher *searcher = searcher_new(search);
    REQUIRE(searcher_test(searcher, message) == SEARCH_HIT);
    searcher_hits(searcher, message, &hits);
    ARRAY_EACH (hit, &hits)
        require_inside(message, *hit);
    ARRAY_FREE(&hits);
    searcher_free(searcher);
    search_free(search);
}

/* A few whole characters from the middle of the text; none if they stand for lost bytes. */
static struct text needle_from(struct text text)
{
    size_t start = text.length / 2;
    while (utf8_is_continuation(text_char(text, start)))
        start++;
    struct bytes needle = bytes_slice(text_bytes(text), start, NEEDLE_LENGTH);
    needle.length = utf8_valid_length(needle);
    return bytes_find(needle, 0, BYTES("\xEF\xBF\xBD")) == NOT_FOUND ? text_from_bytes(needle)
                                                                     : TEXT("");
}

static void check_search(struct message *message)
{
    struct buffer digits = {0};
    hex_encode(&digits,
               bytes_slice(message_data(message), message->data.length / 2, NEEDLE_LENGTH));
    if (message->unknown.count == 0)
        require_found(message, SEARCH_HEX, buffer_text(&digits));
    buffer_free(&digits);
    if (body_is_string(message))
        require_found(message, SEARCH_TEXT, needle_from(body_text(message, NULL)));
    if (message->properties.count > 0 &&
        ARRAY_LAST(&message->properties)->value.type == TYPE_STRING)
        require_found(message, SEARCH_TEXT,
                      needle_from(ARRAY_LAST(&message->properties)->value.text));
}

static void check_text_exports(struct message *message)
{
    struct buffer out = {0};
    jsonl_add(&out, message);
    require_json_line(&out);
    page_add(&out, message);
    require_safe(&out);
    buffer_free(&out);
}

/* Names are left out: a dump does not say which code page they are in. */
static void require_same_descriptor(const struct part *read, const struct part *written)
{
    for (size_t i = 1; i < structure_mqmd.field_count; i++) {
        const struct fixed_field *field = &structure_mqmd.fields[i];
        if (field->kind == FIXED_TEXT || !part_has(read, field) || !part_has(written, field))
            continue;
        struct bytes one = part_bytes(read, field);
        struct bytes other = part_bytes(written, field);
        REQUIRE(field->kind == FIXED_INTEGER
                    ? bytes_i32(one, 0, read->order) == bytes_i32(other, 0, written->order)
                    : bytes_equal(one, other));
    }
}

static void require_dump_holds(struct bytes dump, const struct message *message)
{
    static const struct decode_options options = {.show_secrets = true};
    static struct message loaded;
    struct file file;
    if (!loaded.options)
        message_init(&loaded, &options);
    file_open(&file, dump, NULL, 0);
    REQUIRE(file_message_count(&file) == 1);
    file_load(&file, 0, &loaded);
    REQUIRE(!loaded.inexact);
    REQUIRE(bytes_equal(message_data(&loaded), message_data(message)));
    require_same_descriptor(&loaded.descriptor, &message->descriptor);
    file_close(&file);
}

/* The data's length picks the options, so that the fuzzer reaches each. */
static void check_dump(struct message *message)
{
    static struct dump_style styles[TARGET_COUNT];
    enum dump_target target = (enum dump_target)(message->data.length / 2 % COUNT_OF(styles));
    struct edit steps[] = {edit_add_mqmd, edit_embed_properties, edit_strip_xqh, edit_strip_dlh};
    edit_array edits = {steps, message->data.length % 2 ? COUNT_OF(steps) : 2, COUNT_OF(steps)};
    struct edit_result result = {0};
    struct warning_facts facts = {0};
    struct buffer dump = {0};
    if (styles[target].target != target)
        styles[target] = dump_style_for(target, false);
    edits_apply(&edits, message, &result);
    replay_warnings_describe(&facts, message);
    dump_add_banner(&dump, &styles[target], result.route);
    if (!dump_add(&dump, &styles[target], message) && dump.length < HEAD_SIZE)
        require_dump_holds(buffer_bytes(&dump), message);
    buffer_free(&dump);
}

static void check_redaction(struct message *message)
{
    static const struct decode_options options;
    struct error error;
    struct redaction *redaction = redaction_new(TEXT("a,usr.b,MQMD.UserIdentifier"),
                                                message->data.length % 2, &options, &error);
    REQUIRE(redaction);
    redaction_apply(redaction, message);
    check_text_exports(message);
    redaction_free(redaction);
}

void exercise_message(struct message *message)
{
    check_search(message); /* first, while most is still undecoded, as in a scan */
    check_decoding(message);
    check_tree(message);
    check_views(message);
    check_text_exports(message);
    check_dump(message);
    if (message->data.length % 5 == 0)
        check_redaction(message);
}

void exercise_messages(const struct file *file)
{
    struct message *message = &sample_empty()->message;
    for (size_t i = 0; i < file_message_count(file); i++)
        file_load(file, i, message);
    if (file_message_count(file) > 0)
        exercise_message(message);
}

/*
 * A hex dump fills the gap up to each offset: within its limit, but too slowly to fuzz. Offsets
 * read as hex give the widest gaps.
 */
static bool has_wide_gaps(struct bytes rest)
{
    size_t previous = NOT_FOUND, total = 0;
    struct hexdump_row row;
    while (rest.length > 0 && total <= MOST_FILLED) {
        if (!hexdump_row_parse(line_content(bytes_take_line(&rest)), HEXDUMP_ANY_LAYOUT, &row))
            continue;
        size_t offset = hexdump_row_offset(&row, 16);
        total += size_less(offset, previous);
        previous = offset;
    }
    return total > MOST_FILLED;
}

static void require_same_records(const struct file *a, const struct file *b)
{
    REQUIRE(bytes_equal(buffer_bytes(&a->content), buffer_bytes(&b->content)));
    REQUIRE(file_message_count(a) == file_message_count(b));
    for (size_t i = 0; i < file_message_count(a); i++)
        REQUIRE(a->splitter.starts.items[i].offset == b->splitter.starts.items[i].offset);
}

static bool are_wrapped_alike(const struct stream *a, const struct stream *b)
{
    if (!a->upstream || !b->upstream)
        return a->upstream == b->upstream;
    return a->type == b->type && are_wrapped_alike(a->upstream, b->upstream);
}

void exercise_file(struct bytes bytes, const char *format)
{
    struct file file;
    struct file piped;
    if (has_wide_gaps(bytes))
        return;
    file_open(&file, bytes, format, 0);
    file_open(&piped, bytes, format, bytes.length / PIPE_STEPS + 1);
    /* In a mixture of forms, a pipe is judged by the first evidence, and a file by all its head. */
    if (file.found.format == piped.found.format &&
        are_wrapped_alike(file.found.stream, piped.found.stream))
        require_same_records(&file, &piped);
    exercise_messages(&file);
    file_close(&piped);
    file_close(&file);
}
