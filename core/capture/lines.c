#include "core/capture/lines.h"

#include <inttypes.h>

#include "core/base/byte_order_mark.h"
#include "core/base/hex.h"

struct bytes line_without_margin(struct bytes line)
{
    if (bytes_starts_with(line, UTF8_BYTE_ORDER_MARK))
        line = bytes_from(line, UTF8_BYTE_ORDER_MARK.length);
    size_t at = 0;
    while (bytes_u8(line, at) == '>' || bytes_u8(line, at) == '|' ||
           ascii_is_space(bytes_u8(line, at)))
        at++;
    return bytes_from(line, at);
}

struct text line_content(struct bytes line)
{
    return text_trimmed(text_from_bytes(line_unquoted(line)));
}

bool line_may_be_prompt(struct bytes line)
{
    for (const char *sign = "$#>`}"; *sign; sign++)
        if (bytes_find_byte(line, 0, (uint8_t)*sign) != NOT_FOUND)
            return true;
    return false;
}

bool line_has_ellipsis(struct text line)
{
    return text_contains(line, TEXT("...")) || text_contains(line, TEXT("\xE2\x80\xA6"));
}

bool line_is_text(struct bytes line)
{
    if (line.length > 1 && bytes_u8(line, line.length - 1) == 0)
        line.length--;
    for (size_t i = 0; i < line.length; i++)
        if (bytes_u8(line, i) < '\a')
            return false;
    return true;
}

static bool is_masked_pair(struct bytes digits)
{
    uint8_t first = bytes_u8(digits, 0);
    uint8_t second = bytes_u8(digits, 1);
    return first == '*' ? second == '*' || hex_digit(second) >= 0
                        : second == '*' && hex_digit(first) >= 0;
}

size_t masked_hex_take(struct buffer *out, struct bytes *digits)
{
    size_t count = hex_decode_run(out, *digits);
    size_t masked = 0;
    for (*digits = bytes_from(*digits, count - count % 2); is_masked_pair(*digits); masked++)
        *digits = bytes_from(*digits, 2);
    buffer_add_repeated(out, 0, masked);
    return masked;
}

void masked_hex_add_data(struct message *message, struct bytes *digits)
{
    for (size_t masked; (masked = masked_hex_take(&message->data, digits)) > 0;)
        mark_unknown(message, data_range(message->data.length - masked, masked), INEXACT_MASKED);
}

void mark_unknown(struct message *message, struct range range, const char *why)
{
    struct range *last = message->unknown.count > 0 ? ARRAY_LAST(&message->unknown) : NULL;
    if (last && last->in_mqmd == range.in_mqmd && last->offset + last->length == range.offset)
        last->length += range.length;
    else
        ARRAY_PUSH(&message->unknown, range);
    message->inexact = why;
}

void line_report(struct message *message, const struct rule *rule,
                 const struct stored_message *stored, size_t line_at, const char *fault)
{
    enum { QUOTED_LENGTH = 24 };
    if (message->problems.count > PROBLEM_LIMIT && !rule->is_advice)
        return;
    struct bytes rest = stored_peek(stored, line_at, QUOTED_LENGTH);
    struct text start = text_from_bytes(bytes_take_line(&rest));
    message_report(message, rule, message->data.length,
                   "the line at file offset %" PRIu64 " (%.*s%s) %s", stored->offset + line_at,
                   TEXT_ARGS(start), start.length == QUOTED_LENGTH ? "..." : "", fault);
}

size_t lines_split(struct splitter *splitter, struct bytes window, bool is_last,
                   struct line_search search)
{
    uint64_t *in_mid_line = &splitter->state[COUNT_OF(splitter->state) - 1];
    for (size_t at = 0;; *in_mid_line = true) {
        if (*in_mid_line) {
            size_t end = search.skip(splitter, window, at);
            if (end == NOT_FOUND)
                return window.length;
            at = end + 1;
        }
        struct bytes start = bytes_slice(window, at, LINE_START_SIZE);
        if (!is_last && start.length < LINE_START_SIZE &&
            bytes_find_byte(start, 0, '\n') == NOT_FOUND) {
            *in_mid_line = false;
            return at;
        }
        search.examine(splitter, bytes_take_line(&start), at);
    }
}
