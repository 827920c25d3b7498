#include "tests/core/query/selector/verdict.h"

#include "core/body/layout/layout.h"

static const char *verdict_of(struct message *message, const char *text)
{
    struct selector_error error;
    struct selector *selector = selector_compile(text_of(text), message->options, &error);
    if (!selector)
        return arena_format(fixture_arena(), "%d", (int)error.reason).at;
    bool holds = selector_accepts(selector, message);
    selector_free(selector);
    if (holds)
        return "TRUE";
    selector =
        selector_compile(arena_format(fixture_arena(), "NOT (%s)", text), message->options, &error);
    holds = selector && selector_accepts(selector, message);
    selector_free(selector);
    return holds ? "FALSE" : "UNKNOWN";
}

void expect_verdict(struct message *message, const char *verdict, const char *const *selectors)
{
    for (; *selectors; selectors++) {
        const char *found = verdict_of(message, *selectors);
        cr_expect(strcmp(found, verdict) == 0, "%.200s: expected %s, got %s", *selectors, verdict,
                  found);
    }
}

void expect_advice(const struct message *message, const char *selector, const char *place,
                   const char *advice)
{
    struct selector_error error;
    cr_assert_null(selector_compile(text_of(selector), message->options, &error), "%s", selector);
    expect_text(text_slice(text_of(selector), error.offset, error.length), place);
    cr_expect(strstr(error.error.message, advice), "%s: %s", selector, error.error.message);
}

struct message *dead_letter(const struct decode_options *options)
{
    static const char *const folders[] = {
        "<usr><Region>EU</Region><Limit dt='i4'>100</Limit></usr>", NULL};
    struct buffer *data = fixture_buffer();
    put_dlh(data, ON_IBM_I, ON_IBM_I, "MQHRF2", 2053, "ORDERS.IN");
    put_rfh2(data, ON_IBM_I, ON_IBM_I, "MQSTR", folders);
    put_text(data, ON_IBM_I, "Zürich 4711", 0);
    return fixture_message(options, ON_IBM_I, "MQDEAD", buffer_bytes(data));
}

struct message *order_record(const char *price, const char *total)
{
    static const char source[] = "       01  ORDER-REC.\n"
                                 "           05  CUST-NAME  PIC X(8).\n"
                                 "           05  PRICE      PIC 9(3)V99.\n"
                                 "           05  TOTAL      PIC 9(31).\n"
                                 "           05  QTY        PIC 9(2) OCCURS 2.\n";
    static struct decode_options options;
    struct error error;
    if (!options.layout)
        options.layout = layout_read(
            &(struct layout_request){"order.cpy", .source = text_bytes(text_of(source))}, &error);
    cr_assert(options.layout, "%s", error.message);
    struct buffer *data = fixture_buffer();
    buffer_format(data, "ACME    %s%s0307", price, total);
    return fixture_message(&options, ON_AIX, "MQSTR", buffer_bytes(data));
}
