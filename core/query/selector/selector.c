#include "core/query/selector/parser.h"

#include "core/query/selector/arithmetic.h"
#include "core/text/safe.h"
#include "core/text/utf8.h"

static bool check_length(struct selector_parser *parser)
{
    if (parser->source.length <= SELECTOR_LENGTH_LIMIT)
        return true;
    parser_refuse(parser, text_from(parser->source, SELECTOR_LENGTH_LIMIT),
                  "the selector has %zu bytes, and MQ takes at most %d", parser->source.length,
                  SELECTOR_LENGTH_LIMIT);
    parser->error->reason = REASON_SELECTION_STRING_ERROR;
    return false;
}

/* What can be judged only once all is parsed. */
static bool check_whole(struct selector_parser *parser)
{
    const struct selector *selector = parser->selector;
    bool has_names = false;
    for (const struct expression *part = selector->all; part; part = part->later) {
        if (part->is_oversized)
            return REFUSE(parser, part->written, "the number does not fit in 64 bits");
        has_names |= part->operation == OP_NAME;
    }
    if (has_names || !selector->root)
        return true;
    bool gave_up;
    struct value value = expression_value(selector->root, NULL, &gave_up);
    if (value.type == TYPE_NULL || (value.type == TYPE_BOOLEAN && value.integer))
        return true;
    parser_refuse(parser, text_trimmed(parser->source), "the selector is always false");
    parser->error->reason = REASON_SELECTOR_ALWAYS_FALSE;
    return false;
}

static void track_names(struct selector *selector)
{
    for (const struct expression *part = selector->all; part; part = part->later)
        if (part->operation == OP_NAME && name_is_unchecked(&part->name))
            tracker_add(&selector->tracker, &part->name,
                        part->kind == NAME_ANY ? TYPES_ALL : part->wanted_types);
}

struct selector *selector_compile(struct text text, const struct decode_options *options,
                                  struct selector_error *error)
{
    struct selector *selector = memory_new(1, sizeof *selector);
    struct selector_parser parser = {.selector = selector,
                                     .arena = &selector->arena,
                                     .options = options,
                                     .source = arena_copy(&selector->arena, text),
                                     .error = error};
    if (check_length(&parser) && parser_run(&parser) && check_whole(&parser)) {
        track_names(selector);
        return selector;
    }
    selector_free(selector);
    return NULL;
}

void selector_free(struct selector *selector)
{
    if (!selector)
        return;
    tracker_free(&selector->tracker);
    arena_free(&selector->arena);
    buffer_free(&selector->hints);
    free(selector);
}

void selector_add_names(const struct selector *selector, name_list *names)
{
    for (const struct expression *part = selector->all; part; part = part->later)
        if (part->operation == OP_NAME)
            ARRAY_PUSH(names, part->name);
}

enum selector_result selector_test(const struct selector *selector, struct message *message)
{
    bool gave_up;
    if (!selector->root)
        return SELECTOR_ACCEPTED;
    struct value value = expression_value(selector->root, message, &gave_up);
    if (gave_up)
        return SELECTOR_GAVE_UP;
    return value.type == TYPE_BOOLEAN && value.integer ? SELECTOR_ACCEPTED : SELECTOR_REFUSED;
}

/* The float32 nearest to a literal, with all its digits. */
static struct value rounded(const struct expression *literal)
{
    return (struct value){.type = TYPE_FLOAT64, .real = (float)number_as_real(literal->value)};
}

static void observe_rounding(struct expression *literal, struct message *message)
{
    struct value value = name_value(&literal->rounded_by->name, message);
    if (value.type == TYPE_FLOAT32 && value.real == rounded(literal).real)
        atomic_store(&literal->was_rounded, true);
}

static void explain_rounding(const struct expression *literal, struct buffer *out)
{
    buffer_format(out, "the property %s is a float32, which holds %.*s as ",
                  literal->rounded_by->name.spelling.at, TEXT_ARGS(literal->written));
    value_format(out, rounded(literal));
    buffer_add_string(out, "; compare it with that number\n");
}

void selector_observe(const struct selector *selector, struct message *message, bool has_accepted)
{
    tracker_observe(&selector->tracker, message);
    for (struct expression *part = selector->all; part && !has_accepted; part = part->later)
        if (part->rounded_by)
            observe_rounding(part, message);
}

const struct tracker *selector_tracker(const struct selector *selector)
{
    return &selector->tracker;
}

static const char *type_phrase(unsigned types)
{
    return types & TYPE_STRING    ? "a string"
           : types & TYPES_NUMBER ? "a number"
           : types & TYPE_BYTES   ? "a byte string"
           : types & TYPE_BOOLEAN ? "a boolean"
                                  : "null";
}

static bool has_line(struct text lines, struct text line)
{
    while (lines.length > 0)
        if (text_equal(text_take(&lines, '\n'), line))
            return true;
    return false;
}

void selector_explain(const struct selector *selector, struct buffer *out)
{
    struct buffer lines = {0};
    ARRAY_EACH (tracked, &selector->tracker.names) {
        unsigned types = atomic_load(&tracked->types);
        if (types != 0 && (types & tracked->wanted_types) == 0)
            buffer_format(&lines, "the property %s is %s in these messages, never %s\n",
                          tracked->name.spelling.at, type_phrase(types),
                          type_phrase(tracked->wanted_types));
    }
    for (const struct expression *part = selector->all; part; part = part->later)
        if (atomic_load(&part->was_rounded))
            explain_rounding(part, &lines);
    buffer_add_bytes(&lines, buffer_bytes(&selector->hints));
    for (struct text rest = buffer_text(&lines); rest.length > 0;) {
        struct text line = text_take(&rest, '\n');
        if (!has_line(buffer_text(out), line))
            buffer_format(out, "%.*s\n", TEXT_ARGS(line));
    }
    buffer_free(&lines);
}

/* Appends it on one line, and returns its width. */
static size_t add_flat(struct buffer *out, struct text text)
{
    size_t width = 0;
    for (size_t at = 0; at < text.length;) {
        struct glyph glyph =
            ascii_is_space(text.at[at]) ? safe_glyph(TEXT(" "), 0) : safe_glyph(text, at);
        buffer_add(out, glyph.shown, glyph.shown_length);
        width += glyph.width;
        at += glyph.length;
    }
    return width;
}

static size_t character_start(struct text text, size_t at)
{
    while (at > 0 && utf8_is_continuation(text_char(text, at)))
        at--;
    return at;
}

/* A long selector is shown around the fault only. */
static void add_excerpt(struct buffer *out, const struct selector_error *fault, struct text text)
{
    enum { SHOWN = 72, LEAD = 48 };
    size_t start = text.length > SHOWN ? character_start(text, size_less(fault->offset, LEAD)) : 0;
    size_t end = character_start(text, start + SHOWN);
    size_t fault_end = size_min(fault->offset + fault->length, end);
    size_t indent = add_flat(out, start > 0 ? TEXT("  ...") : TEXT("  "));
    indent += add_flat(out, text_slice(text, start, fault->offset - start));
    size_t width =
        add_flat(out, text_slice(text, fault->offset, size_less(fault_end, fault->offset)));
    add_flat(out, text_slice(text, fault_end, end - fault_end));
    buffer_add_string(out, end < text.length ? "...\n" : "\n");
    buffer_add_repeated(out, ' ', indent);
    buffer_add_repeated(out, '^', size_max(width, 1));
}

void selector_error_show(const struct selector_error *fault, struct text text, struct error *error)
{
    enum {
        MESSAGE_LIMIT = 400
    }; /* it may quote a long literal, and must leave room for the rest */
    struct buffer out = {0};
    struct text message = text_of(fault->error.message);
    buffer_format(&out, "column %zu: ", utf8_count(text_slice(text, 0, fault->offset)) + 1);
    add_flat(&out, text_slice(message, 0, character_start(message, MESSAGE_LIMIT)));
    buffer_add_string(&out, message.length > MESSAGE_LIMIT ? "...\n" : "\n");
    add_excerpt(&out, fault, text);
    error_format(error, "%s\n  (%d %s)", buffer_string(&out), (int)fault->reason,
                 constant_find("MQRC", fault->reason)->c_name);
    buffer_free(&out);
}

bool selector_depends_on_zone(struct text text, const struct decode_options *options)
{
    struct decode_options local = *options;
    struct selector_error error;
    local.local_time = true;
    struct selector *selector = selector_compile(text, &local, &error);
    const struct expression *expression = selector ? selector->all : NULL;
    while (expression && !expression->is_local)
        expression = expression->later;
    bool has_local_time = expression != NULL;
    selector_free(selector);
    return has_local_time;
}
