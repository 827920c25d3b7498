#include "tests/support/fixture.h"

#include <unistd.h>

#include "core/message/part.h"
#include "core/scan/scan.h"
#include "core/source/source.h"
#include "core/text/converter.h"

/* Keeps what tests make reachable, so that a leak checker reports only the library's leaks. */
static struct {
    struct arena arena;
    struct codepages pages;
} kept;

static const struct decode_options default_options;

void memory_exhausted(void)
{
    abort();
}

struct text fixture_part_text(const struct part *part, const char *name)
{
    return part_value(part, structure_field(part->structure, text_of(name)), fixture_arena()).text;
}

struct arena *fixture_arena(void)
{
    return &kept.arena;
}

struct buffer *fixture_buffer(void)
{
    return arena_new(&kept.arena, 1, sizeof(struct buffer));
}

void put_integer(struct buffer *out, struct coding coding, int32_t value)
{
    buffer_add_binary(out, (uint32_t)value, sizeof value, encoding_order(coding.encoding));
}

void put_text(struct buffer *out, struct coding coding, const char *text, size_t width)
{
    struct codepage *page =
        codepage_get(&kept.pages, coding.ccsid, encoding_order(coding.encoding));
    size_t end = out->length + width;
    cr_assert(page && codepage_encode(page, text_of(text), out));
    while (out->length < end)
        codepage_encode(page, TEXT(" "), out);
}

void put_link(struct buffer *out, struct coding coding, struct coding next, const char *format)
{
    put_integer(out, coding, next.encoding);
    put_integer(out, coding, next.ccsid);
    put_text(out, coding, format, 8);
}

static void put_integers(struct buffer *out, struct coding coding, const int32_t *values,
                         size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_integer(out, coding, values[i]);
}

void put_mqmd(struct buffer *out, struct coding coding, struct coding next, const char *format)
{
    put_text(out, coding, "MD", 4);
    put_integers(out, coding, (int32_t[]){2, 0, 8, -1, 0}, 5);
    put_link(out, coding, next, format);
    put_integers(out, coding, (int32_t[]){4, 1}, 2);
    buffer_add_bytes(out, BYTES("AMQ QM.TEST     \1\2\3\4\5\6\7\10"));
    buffer_add_repeated(out, 0, 24 + 4);
    put_text(out, coding, "REPLY.Q", 48);
    put_text(out, coding, "QM.TEST", 48);
    put_text(out, coding, "tester", 12);
    buffer_add_repeated(out, 0, 32);
    put_text(out, coding, "", 32);
    put_integer(out, coding, 6);
    put_text(out, coding, "fixture", 28);
    put_text(out, coding, "2026113009355902", 20);
    buffer_add_repeated(out, 0, 24);
    put_integers(out, coding, (int32_t[]){1, 0, 0, -1}, 4);
}

void put_dlh(struct buffer *out, struct coding coding, struct coding next, const char *format,
             int32_t reason, const char *queue)
{
    put_text(out, coding, "DLH", 4);
    put_integers(out, coding, (int32_t[]){1, reason}, 2);
    put_text(out, coding, queue, 48);
    put_text(out, coding, "QM.HUB", 48);
    put_link(out, coding, next, format);
    put_integer(out, coding, 7);
    put_text(out, coding, "amqrmppa", 28);
    put_text(out, coding, "2026120102000000", 16);
}

static void put_rfh_start(struct buffer *out, struct coding coding, struct coding next,
                          const char *format, int32_t version, struct bytes tail)
{
    put_text(out, coding, "RFH", 4);
    put_integers(out, coding, (int32_t[]){version, 32 + (int32_t)tail.length}, 2);
    put_link(out, coding, next, format);
    put_integer(out, coding, 0);
    buffer_add_bytes(out, tail);
}

void put_rfh(struct buffer *out, struct coding coding, struct coding next, const char *format,
             const char *string)
{
    struct buffer *tail = fixture_buffer();
    put_text(tail, coding, string, 0);
    put_rfh_start(out, coding, next, format, 1, buffer_bytes(tail));
}

void put_rfh2(struct buffer *out, struct coding coding, struct coding next, const char *format,
              const char *const *folders)
{
    struct buffer *tail = fixture_buffer();
    put_integer(tail, coding, CCSID_UTF8);
    for (; *folders; folders++) {
        size_t padding = -strlen(*folders) % 4;
        put_integer(tail, coding, (int32_t)(strlen(*folders) + padding));
        buffer_add_string(tail, *folders);
        buffer_add_repeated(tail, ' ', padding);
    }
    put_rfh_start(out, coding, next, format, 2, buffer_bytes(tail));
}

static struct message *new_message(const struct decode_options *options)
{
    struct message *message = arena_new(&kept.arena, 1, sizeof *message);
    message_init(message, options ? options : &default_options);
    return message;
}

struct message *fixture_message(const struct decode_options *options, struct coding coding,
                                const char *format, struct bytes data)
{
    struct message *message = new_message(options);
    message->number = 1;
    message->source = "fixture";
    put_mqmd(&message->mqmd, ON_AIX, coding, format);
    buffer_add_bytes(&message->data, data);
    message_decode(message);
    message_read_tails(message);
    return message;
}

struct message *fixture_folder(const char *folder)
{
    struct buffer *data = fixture_buffer();
    put_rfh2(data, ON_AIX, ON_AIX, "MQSTR", (const char *[]){folder, NULL});
    buffer_add_string(data, "body");
    return fixture_message(NULL, ON_AIX, "MQHRF2", buffer_bytes(data));
}

struct message *fixture_pairs(const char *string)
{
    struct buffer *data = fixture_buffer();
    put_rfh(data, ON_AIX, ON_AIX, "MQSTR", string);
    buffer_add_string(data, "body");
    return fixture_message(NULL, ON_AIX, "MQHRF", buffer_bytes(data));
}

static bool keep_ref(void *context, const struct delivery *delivery)
{
    struct fixture_file *file = context;
    ARRAY_PUSH(&file->refs, *delivery->ref);
    return true;
}

static void keep_notice(void *context, const char *input, struct text text, bool is_failure)
{
    struct fixture_file *file = context;
    (void)input;
    buffer_format(&file->notices, "%s%.*s\n", is_failure ? "failed: " : "", TEXT_ARGS(text));
}

static struct scan *start_scan(struct capture *capture, struct fixture_file **file)
{
    *file = arena_new(&kept.arena, 1, sizeof **file);
    (*file)->capture = capture;
    return scan_start(
        &(struct query){.capture = capture, .options = &default_options, .threads = 1},
        &(struct sink){.context = *file, .deliver = keep_ref, .notice = keep_notice});
}

static void finish_scan(struct scan *scan)
{
    while (scan_step(scan) != SCAN_DONE)
        continue;
    scan_free(scan);
}

struct fixture_file *fixture_scanned_file(struct capture *capture)
{
    struct fixture_file *file;
    finish_scan(start_scan(capture, &file));
    return file;
}

struct fixture_file *fixture_file(const struct capture_options *options, struct bytes bytes)
{
    struct capture *capture = capture_new(options ? options : &(struct capture_options){0});
    capture_add_memory(capture, "fixture",
                       text_bytes(arena_copy(&kept.arena, text_from_bytes(bytes))));
    return fixture_scanned_file(capture);
}

struct fixture_file *fixture_piped_file(struct bytes bytes, size_t step)
{
    struct capture *capture = capture_new(&(struct capture_options){0});
    struct fixture_file *file;
    int ends[2];
    cr_assert(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) >= 0 && close(ends[0]) == 0);
    capture_add_path(capture, "-");
    struct scan *scan = start_scan(capture, &file);
    for (; bytes.length > 0; bytes = bytes_from(bytes, step)) {
        cr_assert(descriptor_write(ends[1], bytes_slice(bytes, 0, step)));
        while (scan_step(scan) == SCAN_WORKED)
            continue;
    }
    close(ends[1]);
    finish_scan(scan);
    return file;
}

struct message *fixture_load(const struct fixture_file *file, uint32_t number)
{
    cr_assert(number >= 1 && number <= file->refs.count, "no message %u among %zu",
              (unsigned)number, file->refs.count);
    struct message *message = new_message(NULL);
    capture_load(file->capture, &file->refs.items[number - 1], message);
    message_read_tails(message);
    return message;
}

const struct problem *fixture_problem(const struct message *message, const char *rule)
{
    ARRAY_EACH (problem, &message->problems)
        if (strcmp(problem->rule.name, rule) == 0)
            return problem;
    return NULL;
}

uint32_t fixture_random(uint64_t *seed, uint32_t limit)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*seed >> 33) % limit;
}

void fixture_need_mixed_ebcdic(void)
{
#ifdef _LIBICONV_VERSION
    cr_skip_test("this iconv has no mixed EBCDIC");
#endif
}
