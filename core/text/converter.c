#include "core/text/converter.h"

#include <errno.h>

/* More than any one character or shift sequence needs. */
enum { SLACK = 32 };

bool converter_open(struct converter *converter, const char *to, const char *from)
{
    converter->descriptor = iconv_open(to, from);
    converter->is_open = (intptr_t)converter->descriptor != -1;
    return converter->is_open;
}

void converter_close(struct converter *converter)
{
    if (converter->is_open)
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

enum conversion converter_run(struct converter *converter, struct bytes *rest, struct buffer *out)
{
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
    convert(converter, NULL, &left, out);
}
