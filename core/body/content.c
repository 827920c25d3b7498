#include "core/body/content.h"

#define ZLIB_CONST
#include <zlib.h>

#include "core/source/gzip.h"
#include "core/text/utf8.h"

enum {
    SAMPLE_SIZE = 4096, /* the code page is judged by so many bytes */
    STEP = 64 * 1024,
    GZIP_OR_ZLIB = 32, /* added to zlib's window size */
};

/* RFC 1950: the deflate method, a window of at most 32 KiB, a check, and no dictionary. */
static bool zlib_starts(struct bytes bytes)
{
    enum { METHOD_MASK = 0x8F20, DEFLATE = 0x0800, DIVISOR = 31 };
    uint64_t header = bytes_unsigned(bytes, 0, 2, ORDER_BIG);
    return (header & METHOD_MASK) == DEFLATE && header % DIVISOR == 0;
}

/* Returns zlib's last result, which is Z_OK if there is more than `limit`. Follows gzip members. */
static int unpack(z_stream *zlib, struct buffer *out, size_t limit)
{
    size_t start = out->length;
    int result = Z_OK;
    while (result == Z_OK && out->length - start <= limit) {
        size_t room = size_min(STEP, limit + 1 - (out->length - start));
        zlib->next_out = buffer_reserve(out, room);
        zlib->avail_out = (uInt)room;
        result = inflate(zlib, Z_NO_FLUSH);
        out->length += room - zlib->avail_out;
        if (result == Z_STREAM_END && gzip_starts((struct bytes){zlib->next_in, zlib->avail_in}))
            result = inflateReset(zlib);
    }
    if (result == Z_MEM_ERROR)
        memory_exhausted();
    return result;
}

/* `rest` is what zlib did not read. */
static const char *fault_of(int result, struct bytes rest, size_t length)
{
    if (length > UNPACKED_LIMIT)
        return "unpacks to more than 64 MiB";
    if (result == Z_STREAM_END)
        return bytes_all_equal(rest, 0) ? NULL : "is followed by other data";
    return result == Z_OK ? NULL : result == Z_BUF_ERROR ? "is cut short" : "is damaged";
}

/*
 * The CCSID of a binary body is mostly just the queue manager's. Text in another code page is
 * hardly ever valid UTF-8, but for UTF-16 with its NULs.
 */
static struct codepage *page_of(struct message *message, struct bytes unpacked)
{
    struct bytes sample = bytes_slice(unpacked, 0, SAMPLE_SIZE);
    struct codepage *own = message->body.page;
    size_t cut = unpacked.length > SAMPLE_SIZE ? UTF8_LONGEST - 1 : 0;
    bool is_utf8 = utf8_valid_length(sample) + cut >= sample.length &&
                   bytes_find_byte(sample, 0, 0) == NOT_FOUND;
    if (own && (message->options->ccsid || !is_utf8))
        return own;
    return codepage_get(&message->pages, CCSID_UTF8, ORDER_BIG);
}

/*
 * Two bytes are weak evidence, and "x^" is text, so other data must unpack well to count as zlib.
 * Encrypted data that starts like it gives a few bytes, and then an error.
 */
static bool is_surely_zlib(struct bytes packed, int result, size_t length)
{
    enum { USUAL_FIRST = 0x78, BY_CHANCE = 64 };
    bool is_usual = bytes_u8(packed, 0) == USUAL_FIRST && bytes_u8(packed, 1) != '^';
    size_t least = result == Z_DATA_ERROR ? BY_CHANCE : 0;
    return result == Z_STREAM_END || length > SAMPLE_SIZE || (is_usual && length > least);
}

struct content content_read(struct message *message, size_t needed)
{
    const struct body *body = &message->body;
    struct content stored = {.bytes = body->bytes, .page = body->page};
    bool is_gzip = gzip_starts(body->bytes);
    if (!is_gzip && !zlib_starts(body->bytes))
        return stored;
    z_stream zlib = {.next_in = body->bytes.at, .avail_in = (uInt)body->bytes.length};
    if (inflateInit2(&zlib, MAX_WBITS + GZIP_OR_ZLIB) != Z_OK)
        memory_exhausted();
    struct arena *arena = &message->arena;
    size_t start = arena->draft.length;
    int result =
        unpack(&zlib, &arena->draft, needed ? size_max(needed, SAMPLE_SIZE) : UNPACKED_LIMIT);
    struct bytes rest = {zlib.next_in, zlib.avail_in};
    inflateEnd(&zlib);
    struct bytes bytes = text_bytes(arena_finish(arena, start));
    if (!is_gzip && !is_surely_zlib(body->bytes, result, bytes.length))
        return stored;
    return (struct content){.bytes = bytes_slice(bytes, 0, UNPACKED_LIMIT),
                            .page = page_of(message, bytes),
                            .compression = is_gzip ? "gzip" : "zlib",
                            .fault = fault_of(result, rest, bytes.length),
                            .is_partial = needed && result == Z_OK};
}
