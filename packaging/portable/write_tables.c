/* Writes this machine's iconv results for each single-byte page, as files in the current folder. */
#include <stdio.h>

#include "core/text/ccsid.h"
#include "core/text/converter.h"

_Noreturn void memory_exhausted(void)
{
    abort();
}

static bool write_table(const char *to, const char *from)
{
    struct converter converter;
    if (!converter_open(&converter, to, from))
        return false;
    struct buffer table = {0};
    converter_tabulate(&converter, &table);
    converter_close(&converter);

    struct buffer name = {0};
    buffer_format(&name, CONVERTER_TABLE_NAME, from, to);
    FILE *file = fopen(buffer_string(&name), "wb");
    bool is_written = file && fwrite(table.at, table.length, 1, file) == 1;
    buffer_free(&name);
    buffer_free(&table);
    return file && fclose(file) == 0 && is_written;
}

/* A single-byte page may borrow the converter of a mixed one, which no table can replace. */
static bool is_single_byte(const char *converter)
{
    for (const struct ccsid *page = ccsids; page < ccsids + ccsid_count; page++)
        if (page->family != FAMILY_ASCII && page->family != FAMILY_EBCDIC && page->converter &&
            strcmp(page->converter, converter) == 0)
            return false;
    return true;
}

int main(void)
{
    /* A dump in EBCDIC is read as Latin-1. All else is decoded to UTF-8. */
    bool is_written =
        write_table(ccsid_find(CCSID_LATIN1)->converter, ccsid_find(CCSID_EBCDIC_FILE)->converter);
    for (const struct ccsid *page = ccsids; is_written && page < ccsids + ccsid_count; page++)
        if (page->converter && is_single_byte(page->converter))
            is_written = write_table("UTF-8", page->converter);
    if (!is_written)
        perror("a code page cannot be tabulated");
    return is_written ? EXIT_SUCCESS : EXIT_FAILURE;
}
