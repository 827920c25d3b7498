#include "tests/support/calls.h"

#include "core/base/hex.h"

static struct handle handle;

struct handle *calls_open(struct message *message)
{
    handle_close(&handle);
    handle_open(&handle, message);
    return &handle;
}

struct message *calls_message(const char *const *folders)
{
    struct buffer *data = fixture_buffer();
    put_rfh2(data, ON_AIX, ON_AIX, "MQSTR", folders);
    return fixture_message(NULL, ON_AIX, "MQHRF2", buffer_bytes(data));
}

struct call calls_parse(const char *line)
{
    struct call call;
    struct call_error error;
    cr_assert(call_parse(text_of(line), fixture_arena(), &call, &error), "%s: %s", line,
              error.error.message);
    return call;
}

struct console_result calls_make(const char *line)
{
    struct call call = calls_parse(line);
    struct console_result result;
    console_call(&handle, &call, &result);
    return result;
}

struct text calls_answer(const char *line)
{
    struct console_result result = calls_make(line);
    struct buffer *out = fixture_buffer();
    buffer_format(out, "%d %d", (int)result.cc, (int)result.reason);
    if (result.reply.has_name)
        buffer_format(out, " %.*s", TEXT_ARGS(result.reply.match.name));
    if (result.reply.is_described)
        buffer_format(out, " %s %zu",
                      impo_type_name((int32_t)result.reply.match.value.type, NAMING_RPG),
                      result.reply.data_length);
    if (result.reply.has_value) {
        buffer_add_byte(out, ' ');
        value_format(out, result.reply.match.value);
    }
    return buffer_text(out);
}

static bool add_name(void *out, const struct console_result *result)
{
    if (result->reply.has_name)
        buffer_format(out, "%.*s ", TEXT_ARGS(result->reply.match.name));
    return true;
}

struct text calls_walk(const char *line)
{
    struct call call = calls_parse(line);
    struct buffer *out = fixture_buffer();
    console_run(&handle, &call, add_name, out);
    return buffer_text(out);
}

struct text calls_hex(struct bytes bytes)
{
    struct buffer *out = fixture_buffer();
    hex_encode(out, bytes);
    return buffer_text(out);
}
