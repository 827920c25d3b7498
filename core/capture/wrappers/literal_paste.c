#include "core/capture/wrappers/literal_paste.h"

#include "core/capture/binary/binary.h"
#include "core/capture/lines.h"
#include "core/capture/probe.h"
#include "core/capture/wrappers/hex_base64.h"
#include "core/capture/wrappers/literal.h"
#include "core/source/line_stream.h"

enum { LONGEST_REREAD = 1024 };

/* The literals of a file, and what stands around them. It starts with the delimiter set. */
struct paste {
    struct bytes delimiter;
    struct literal all; /* joined by the delimiter */
    size_t count;
    size_t other_lines;
    bool has_code;      /* another line, or the text before a literal, is source code or a log */
    bool must_be_alone; /* the evidence is weak, so the file may have no other lines */
    bool may_continue;  /* the last line read was of a literal that does not show its end */
};

static bool contains_any(struct text text, const char *characters)
{
    while (*characters && !text_has_char(text, *characters))
        characters++;
    return *characters != '\0';
}

/* A title, a prompt or a mail's header may stand beside a paste. A statement may not. */
static bool is_code(struct bytes whole_line)
{
    struct text line = line_content(whole_line);
    bool is_prompt = bytes_starts_with(whole_line, BYTES(">>> ")) ||
                     text_contains(line, TEXT("$ ")) || text_starts_with(line, TEXT("PS ")) ||
                     text_contains(line, TEXT(":\\"));
    bool is_header = text_last(text_before(line, ' ')) == ':' && !text_contains(line, TEXT("\\"));
    bool is_punctuation = text_longest_run(line, ascii_is_alphanumeric).length == 0;
    if (is_prompt || is_header || is_punctuation)
        return text_is(line, "[") || text_is(line, "{");
    return contains_any(line, "=;{}") || text_contains(line, TEXT("()")) ||
           text_contains(line, TEXT("):")) || text_starts_with(line, TEXT("import ")) ||
           text_starts_with(line, TEXT("#include"));
}

/* Such as `byte[] data = new byte[]`, `bytes.fromhex(` or `[]byte`. */
static bool is_declaration(struct text lead)
{
    if (ascii_is_digit(text_char(lead, 0)) || contains_any(text_before(lead, '='), ",-|"))
        return false;
    if (text_contains(lead, TEXT(" =")) || text_contains(lead, TEXT(" :=")) ||
        text_starts_with(lead, TEXT("new ")))
        return true;
    return !contains_any(lead, " :") &&
           (ascii_is_one_of(text_last(lead), "=(") || text_contains(lead, TEXT("[]")));
}

/* Such as `Message:`. With digits, it is more likely the time in a log. */
static bool is_label(struct text lead)
{
    return text_last(lead) == ':' &&
           (text_starts_with(lead, TEXT("Out[")) || !contains_any(lead, "0123456789"));
}

/* Whether the line has escapes or numbers from its start, without quotes or brackets. */
static bool starts_bare_literal(struct text line, size_t quote)
{
    enum { SAMPLE_SIZE = 16 };
    struct text start = text_slice(line, 0, size_min(quote, SAMPLE_SIZE));
    struct text number = text_before(text_before(start, ','), ' ');
    int64_t value;
    return text_contains(start, TEXT("\\")) ||
           (number.length < start.length && text_to_integer(number, &value));
}

static void mark_inexact(struct paste *paste, const char *reason)
{
    if (!paste->all.inexact)
        paste->all.inexact = reason;
}

static void add_message(struct paste *paste, const struct literal *literal)
{
    struct literal *all = &paste->all;
    if (paste->count++ > 0)
        buffer_add_bytes(&all->bytes, paste->delimiter);
    for (size_t i = 0; i < literal->unknown.count && all->unknown.count < MASKED_RUN_LIMIT; i++) {
        struct range range = literal->unknown.items[i];
        ARRAY_PUSH(&all->unknown, data_range(all->bytes.length + range.offset, range.length));
    }
    buffer_add_bytes(&all->bytes, buffer_bytes(&literal->bytes));
    all->form = literal->form;
    paste->may_continue = literal->is_open_ended;
    mark_inexact(paste, literal->inexact);
}

/* Takes the rest of a literal's last line. Only closing signs and a comment are harmless there. */
static void take_line_end(struct paste *paste, struct bytes *rest)
{
    struct text end = text_before(text_before(text_from_bytes(bytes_take_line(rest)), '#'), '/');
    while (ascii_is_one_of(text_last(end), " \t\r)]};,`"))
        end.length--;
    if (end.length > 0)
        mark_inexact(paste, line_has_ellipsis(end)
                                ? INEXACT_ELIDED
                                : "the text after its bytes may be a part of them");
}

/* Without an MQ structure in it, only a literal that says it is bytes counts as a message. */
static bool is_message(struct paste *paste, const struct literal *literal, bool takes_any)
{
    struct bytes bytes = buffer_bytes(&literal->bytes);
    if (hex_base64_content_is_known((struct head){bytes_slice(bytes, 0, HEAD_SIZE), false, false}))
        return true;
    if (takes_any)
        return bytes.length > 0;
    paste->must_be_alone |= literal->is_typed;
    return literal->is_typed && (paste->count > 0 || hex_base64_is_long_enough(bytes));
}

static void note_other_line(struct paste *paste, struct bytes whole_line)
{
    struct text line = line_content(whole_line);
    if (line.length > 0 && paste->count > 0) {
        if (line_has_ellipsis(line))
            mark_inexact(paste, INEXACT_ELIDED);
        else if (paste->may_continue || text_contains(line, TEXT("\\x")) || literal_find(line) == 0)
            mark_inexact(paste, "a later line of the paste may be a part of its bytes");
    }
    paste->may_continue = false;
    paste->other_lines += line.length > 0 && !text_starts_with(line, TEXT("```"));
    paste->has_code |= !line_is_text(whole_line) || is_code(whole_line);
}

/* Where the literal starts whose declaration is on this line: there, or on the next line. */
static size_t find_start(struct text text, struct text line)
{
    size_t start = literal_find(text);
    bool has_label = start != NOT_FOUND && is_label(text_trimmed(text_slice(line, 0, start)));
    if (!has_label && starts_bare_literal(line, start))
        return 0;
    if (start != NOT_FOUND || !ascii_is_one_of(text_last(line), "=(\\") || !is_declaration(line))
        return start;
    struct bytes next = text_bytes(text);
    bytes_take_line(&next);
    next = line_unquoted(next);
    return literal_find(text_from_bytes(next)) == 0 ? text.length - next.length : NOT_FOUND;
}

/* Takes a literal that starts on the first line, or else takes that line. */
static void take_item(struct paste *paste, struct bytes *rest, bool takes_any)
{
    struct bytes after_line = *rest;
    struct bytes whole_line = bytes_take_line(&after_line);
    struct text line = line_content(whole_line);
    struct text text = text_from_bytes(line.length > 0 ? line_unquoted(*rest) : BYTES(""));
    size_t start = line_is_text(whole_line) ? find_start(text, line) : NOT_FOUND;
    struct text lead = text_trimmed(text_slice(text_slice(text, 0, start), 0, line.length));
    bool is_declared = start != NOT_FOUND && lead.length > 0 && is_declaration(lead);
    struct literal literal = {0};
    text = text_from(text, start);
    if (start != NOT_FOUND)
        literal_read(&literal, &text, is_declared);
    if (literal.bytes.length > 0 && is_message(paste, &literal, takes_any)) {
        paste->has_code |=
            lead.length > 0 && (paste->count > 0 || !(is_declared || is_label(lead)));
        paste->must_be_alone |= lead.length > 0 && !is_declared;
        add_message(paste, &literal);
        *rest = text_bytes(text);
        take_line_end(paste, rest);
    } else {
        note_other_line(paste, whole_line);
        /* Other data of many lines is not read again from each of them. */
        bool is_long = literal.form && text.length + LONGEST_REREAD < after_line.length;
        *rest = is_long ? text_bytes(text) : after_line;
        paste->has_code |= is_long;
    }
    literal_free(&literal);
}

static bool is_other_text(const struct paste *paste)
{
    return paste->has_code || paste->other_lines > PREAMBLE_LINE_LIMIT;
}

static bool detect(struct head head)
{
    /* Node.js prints "<Buffer 52 46>", which starts like XML. */
    if (head.is_partial ||
        (probe_is_document(head) && literal_find(text_from_bytes(line_unquoted(head.bytes))) != 0))
        return false;
    struct paste paste = {0};
    for (struct bytes rest = head.bytes; rest.length > 0 && !is_other_text(&paste);)
        take_item(&paste, &rest, false);
    literal_free(&paste.all);
    return paste.count > 0 && !is_other_text(&paste) &&
           !(paste.must_be_alone && paste.other_lines > 0) && probe_text(head) == PROBE_NOTHING;
}

static struct paste read_all(struct bytes text, struct bytes delimiter, bool takes_any)
{
    struct paste paste = {.delimiter = delimiter};
    while (text.length > 0)
        take_item(&paste, &text, takes_any);
    return paste;
}

/* A literal may run over any number of lines, so the whole text is read first. */
static enum stream_status fill(struct stream *stream)
{
    struct file_info *info = *(struct file_info **)stream->state;
    struct bytes text = stream_ready(stream->upstream);
    if (text.length > LINE_LENGTH_LIMIT)
        return stream_fail(stream, "the paste is over the limit of %d MiB",
                           LINE_LENGTH_LIMIT >> 20);
    if (!stream_is_over(stream->upstream))
        return stream_pull(stream);
    struct paste paste = read_all(text, binary_delimiter(info->options), false);
    if (paste.count == 0) /* so the user has named this wrapper */
        paste = read_all(text, paste.delimiter, true);
    if (paste.count == 0)
        return stream_fail(stream, "it has no string and no list of bytes");
    buffer_format(&stream->notes, "read as %s; --input bare shows the text itself\n",
                  paste.all.form);
    buffer_add_bytes(&stream->ready, buffer_bytes(&paste.all.bytes));
    ARRAY_EACH (range, &paste.all.unknown)
        ARRAY_PUSH(&info->masked, *range);
    info->inexact = paste.all.inexact ? paste.all.inexact : info->inexact;
    literal_free(&paste.all);
    stream_take(stream->upstream, text.length);
    return stream_pull(stream);
}

static struct stream *open_literal(struct stream *upstream, struct file_info *info)
{
    static const struct stream_type type = {fill, NULL, sizeof(struct file_info *)};
    struct stream *stream = stream_new(&type, upstream);
    *(struct file_info **)stream->state = info;
    return stream;
}

const struct wrapper wrapper_literal = {"literal", detect, open_literal, NULL};
