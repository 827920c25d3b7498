#include "core/text/converter.h"

#include <errno.h>

#include "core/base/embedded.h"

/* More than any one character or shift sequence needs. */
enum { SLACK = 32 };

/* A table has a row for each byte: the length of its result, which is 0 for none, and the result.
 */
enum { ROW_SIZE = 8 };

static struct bytes find_table(const char *to, const char *from)
{
    struct buffer name = {0};
    buffer_format(&name, CONVERTER_TABLE_NAME, from, to);
    const struct embedded_file *file = embedded_find("iconv/", buffer_text(&name));
    buffer_free(&name);
    return file ? file->bytes : (struct bytes){0};
}

bool converter_open(struct converter *converter, const char *to, const char *from)
{
    *converter = (struct converter){.table = find_table(to, from)};
    if (converter->table.length == 0)
        converter->descriptor = iconv_open(to, from);
    converter->is_open = converter->table.length > 0 || (intptr_t)converter->descriptor != -1;
    return converter->is_open;
}

void converter_close(struct converter *converter)
{
    if (converter->is_open && converter->table.length == 0)
        iconv_close(converter->descriptor);
    converter->is_open = false;
}

/* One call of iconv(). Gives 0 or its errno. */
static int convert(struct converter *converter, char **from, size_t *left, struct buffer *out)
{
    size_t offered = *left + SLACK;
    size_t room = offered;
    char *to = (char *)buffer_reserve(out, room);
    bool failed = iconv(converter->descriptor, from, left, &to, &room) == (size_t)-1;
    out->length += offered - room;
    return failed ? errno : 0;
}

static enum conversion run_table(struct bytes table, struct bytes *rest, struct buffer *out)
{
    for (; rest->length > 0; *rest = bytes_from(*rest, 1)) {
        size_t row = (size_t)bytes_u8(*rest, 0) * ROW_SIZE;
        if (bytes_u8(table, row) == 0)
            return CONVERSION_INVALID;
        buffer_add_bytes(out, bytes_slice(table, row + 1, bytes_u8(table, row)));
    }
    return CONVERSION_DONE;
}

enum conversion converter_run(struct converter *converter, struct bytes *rest, struct buffer *out)
{
    if (converter->table.length > 0)
        return run_table(converter->table, rest, out);
    char *from = (char *)rest->at;
    size_t left = rest->length;
    int failure = left > 0 ? E2BIG : 0;
    while (failure == E2BIG)
        failure = convert(converter, &from, &left, out);
    *rest = bytes_from(*rest, rest->length - left);
    if (failure == 0)
        return CONVERSION_DONE;
    return failure == EINVAL ? CONVERSION_INCOMPLETE : CONVERSION_INVALID;
}

void converter_finish(struct converter *converter, struct buffer *out)
{
    size_t left = 0;
    if (converter->table.length == 0)
        convert(converter, NULL, &left, out);
}

void converter_tabulate(struct converter *converter, struct buffer *table)
{
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        size_t row = table->length;
        buffer_add_byte(table, 0);
        converter_run(converter, &(struct bytes){&(uint8_t){(uint8_t)byte}, 1}, table);
        converter_finish(converter, table);
        table->at[row] = (uint8_t)(table->length - row - 1);
        buffer_add_repeated(table, 0, row + ROW_SIZE - table->length);
    }
}
