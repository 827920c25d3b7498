#include "core/message/headers/folder.h"

#include "core/message/markup.h"
#include "core/text/utf8.h"

enum { REASON_RFH_FORMAT_ERROR = 2421, NAME_GROWTH_LIMIT = 100 };

static const struct rule rule_folder = {"rfh2-folder", REASON_RFH_FORMAT_ERROR, false};

static const char *const property_folders[] = {
    "usr", "mcd",     "jms",         "mqext", "mq",    "mq_usr", "mqps",
    "sib", "sib_usr", "sib_context", "mqema", "mqpse", "mqtt",   "ibm",
};

static const char keywords[][sizeof "BETWEEN"] = {"NULL", "TRUE", "FALSE",   "NOT", "AND",   "OR",
                                                  "LIKE", "IN",   "BETWEEN", "IS",  "ESCAPE"};

struct scanner {
    struct message *message;
    const struct part *part;
    struct folder *folder;
    struct mapped_text source;
    struct text text;
    size_t at;
    size_t name_room; /* left for full names, which repeat the names of their groups */
    bool holds_properties;
    /* Why the scan stopped. */
    const char *fault;
    struct text fault_element;
    size_t fault_at;
};

bool folder_holds_properties(struct text name)
{
    for (size_t i = 0; i < COUNT_OF(property_folders); i++)
        if (text_is(name, property_folders[i]))
            return true;
    return false;
}

bool folder_is_keyword(struct text name)
{
    int initial = ascii_upper(text_char(name, 0));
    for (size_t i = 0; name.length < sizeof *keywords && i < COUNT_OF(keywords); i++)
        if (keywords[i][0] == initial && keywords[i][name.length] == '\0' &&
            text_is_any_case(name, keywords[i]))
            return true;
    return false;
}

static bool fail(struct scanner *scanner, const struct tag *element, size_t at, const char *fault)
{
    scanner->fault = fault;
    scanner->fault_element = element->name;
    scanner->fault_at = at;
    return false;
}

static inline struct range range_between(const struct scanner *scanner, size_t start, size_t end)
{
    size_t origin = mapped_origin(&scanner->source, start);
    return data_range(scanner->folder->range.offset + origin,
                      mapped_origin(&scanner->source, end) - origin);
}

/* MQ cuts a name that is too long. */
static struct text joined_name(struct arena *arena, struct text path, struct text name)
{
    size_t limit = (size_t)PROPERTY_NAME_LIMIT * UTF8_LONGEST;
    name = text_slice(name, 0, size_less(limit, path.length));
    struct text joined = {NULL, path.length + 1 + name.length};
    char *to = arena_take(arena, joined.length);
    memcpy(to, path.at, path.length);
    to[path.length] = '.';
    memcpy(to + path.length + 1, name.at, name.length);
    joined.at = to;
    if (joined.length <= PROPERTY_NAME_LIMIT)
        return joined;
    size_t end = 0;
    for (size_t count = 0; count < PROPERTY_NAME_LIMIT && end < joined.length; count++)
        end += utf8_at(joined, end).length;
    return text_slice(joined, 0, end);
}

static bool is_hidden(const struct scanner *scanner, struct text name, size_t depth)
{
    if (text_has_char(name, '.'))
        return true;
    return depth == 1 && text_is(scanner->folder->name, "usr") &&
           (text_starts_with(name, TEXT("JMS")) || folder_is_keyword(name));
}

/* Where an element stands. */
struct place {
    struct text name; /* in full */
    size_t depth;
    bool hidden;
};

static bool add_leaf(struct scanner *scanner, const struct tag *tag, size_t content_end,
                     struct place place)
{
    struct text content = text_slice(scanner->text, tag->end, content_end - tag->end);
    enum property_kind kind = !scanner->holds_properties ? PROPERTY_DATA
                              : place.hidden             ? PROPERTY_HIDDEN
                                                         : PROPERTY_PLAIN;
    struct property *property = message_add_property(scanner->message, kind, place.name,
                                                     scanner->part, scanner->folder->page);
    property->attributes = tag->attributes;
    property->range = range_between(scanner, tag->start, scanner->at);
    property->value_range = range_between(scanner, tag->end, content_end);
    const char *fault = markup_value(tag->attributes, content, &scanner->message->arena,
                                     &property->value, &property->unknown_dt);
    return !fault || fail(scanner, tag, tag->end, fault);
}

/* Reads the next tag inside `element`. `*has_text` says whether more than blanks precede it. */
static bool next_tag(struct scanner *scanner, const struct tag *element, struct tag *tag,
                     bool *has_text)
{
    size_t start = text_find_char(scanner->text, scanner->at, '<');
    if (start == NOT_FOUND)
        return fail(scanner, element, scanner->text.length, "is not closed");
    bool is_its_end = markup_end_tag(scanner->text, start, element->name, tag);
    if (!is_its_end && !markup_tag(scanner->text, start, tag))
        return fail(scanner, element, start, "holds a malformed tag");
    if (!is_its_end && tag->kind == TAG_END)
        return fail(scanner, element, start, "is closed by another element's end tag");
    *has_text =
        text_trimmed(text_slice(scanner->text, scanner->at, start - scanner->at)).length > 0;
    scanner->at = tag->end;
    return true;
}

/* Reads an element whose start tag has been read: a value, or a group of elements. */
static bool read_element(struct scanner *scanner, const struct tag *element, struct place place)
{
    if (element->kind == TAG_EMPTY)
        return place.depth == 0 || add_leaf(scanner, element, element->end, place);
    if (place.depth == FOLDER_DEPTH_LIMIT)
        return fail(scanner, element, element->start, "is nested too deeply");
    for (bool is_group = place.depth == 0;; is_group = true) {
        struct tag tag;
        bool has_text;
        if (!next_tag(scanner, element, &tag, &has_text))
            return false;
        if (tag.kind == TAG_END && !is_group)
            return add_leaf(scanner, element, tag.start, place);
        if (has_text)
            return fail(scanner, element, tag.start, "holds text outside its elements");
        if (tag.kind == TAG_END)
            return true;
        struct place inner = {joined_name(&scanner->message->arena, place.name, tag.name),
                              place.depth + 1,
                              place.hidden || is_hidden(scanner, tag.name, place.depth + 1)};
        if (inner.name.length > scanner->name_room)
            return fail(scanner, element, tag.start, "has too many elements for so long a name");
        scanner->name_room -= inner.name.length;
        if (!read_element(scanner, &tag, inner))
            return false;
    }
}

static bool read_root(struct scanner *scanner)
{
    struct tag root;
    size_t start = scanner->text.length - text_trimmed(scanner->text).length;
    bool has_root = markup_tag(scanner->text, start, &root) && root.kind != TAG_END;
    scanner->folder->name = root.name;
    scanner->holds_properties = root.name.length == 0 || folder_holds_properties(root.name) ||
                                text_is(markup_attribute(root.attributes, "content"), "properties");
    if (!has_root)
        return fail(scanner, &root, start, "has no start tag");
    if (!scanner->source.exact)
        return fail(scanner, &root, start, "has bytes that are no text in its NameValueCCSID");
    scanner->at = root.end;
    if (!read_element(scanner, &root, (struct place){.name = root.name}))
        return false;
    return scanner->at == scanner->text.length ||
           fail(scanner, &root, scanner->at, "is followed by more than padding");
}

/*
 * A folder that cannot be parsed yields no properties. One that holds none anyway is the
 * application's data, which MQ does not parse, so that is no problem.
 */
static void discard(struct scanner *scanner)
{
    struct message *message = scanner->message;
    const struct folder *folder = scanner->folder;
    message->properties.count = folder->first_property;
    if (!scanner->holds_properties)
        return;
    size_t offset = range_between(scanner, scanner->fault_at, scanner->fault_at).offset;
    if (scanner->fault_element.length > 0)
        message_report(message, &rule_folder, offset, "in an MQRFH2 folder, <%.*s> %s",
                       TEXT_ARGS(scanner->fault_element), scanner->fault);
    else
        message_report(message, &rule_folder, offset, "an MQRFH2 folder %s", scanner->fault);
    ARRAY_PUSH(&message->properties, (struct property){.kind = PROPERTY_BROKEN,
                                                       .name = folder->name,
                                                       .value = value_null(),
                                                       .range = folder->range});
}

/* A NUL ends the text early, and what follows it need not be text at all. */
static struct bytes before_null(struct bytes bytes, const struct codepage *page)
{
    if (codepage_ccsid(page)->family != FAMILY_UTF16)
        return bytes_before(bytes, 0);
    size_t end = 0;
    while (bytes_unsigned(bytes, end, 2, ORDER_BIG) != 0)
        end += 2;
    return bytes_slice(bytes, 0, end);
}

void folder_read(struct message *message, const struct part *part, struct codepage *page,
                 struct range range)
{
    struct folder folder = {.range = range, .page = page};
    struct scanner scanner = {.message = message, .part = part, .folder = &folder};
    scanner.source = codepage_mapped_text(page, before_null(message_bytes(message, range), page),
                                          &message->arena);
    scanner.text = folder.text = text_unpadded(scanner.source.text);
    while (ascii_is_space(text_last(scanner.text)))
        scanner.text.length--;
    scanner.name_room = NAME_GROWTH_LIMIT * scanner.text.length;
    folder.first_property = message->properties.count;
    if (scanner.text.length > 0 && !read_root(&scanner))
        discard(&scanner);
    folder.property_count = message->properties.count - folder.first_property;
    ARRAY_PUSH(&message->folders, folder);
}

/* These say how to read an element, and hold no data. */
static bool is_typing(struct text attribute)
{
    return text_is(attribute, "dt") || text_is(attribute, "xsi:nil") ||
           text_is(attribute, "content");
}

static void walk_attributes_of(struct field_walk *walk, const struct scanner *scanner,
                               struct text attributes)
{
    for (struct text name, value; markup_take_attribute(&attributes, &name, &value);) {
        size_t start = (size_t)(value.at - scanner->text.at);
        struct range range = range_between(scanner, start, start + value.length);
        markup_unescape(value, &walk->message->arena, &value);
        if (!is_typing(name))
            field_yield(walk, &(struct field){.kind = FIELD_POSSIBLE,
                                              .name = name,
                                              .value = value_text(value),
                                              .range = range,
                                              .value_range = range,
                                              .page = scanner->folder->page,
                                              .is_spelled = true});
    }
}

/* Up to the end tag of the element around them. The folder has been parsed, so the tags match. */
static void walk_elements(struct field_walk *walk, struct scanner *scanner)
{
    for (struct tag tag;
         markup_tag(scanner->text, text_find_char(scanner->text, scanner->at, '<'), &tag);) {
        scanner->at = tag.end;
        if (tag.kind == TAG_END)
            return;
        struct field element = {.kind = FIELD_GROUP, .name = tag.name};
        bool is_open = field_open(walk, &element);
        if (is_open)
            walk_attributes_of(walk, scanner, tag.attributes);
        if (tag.kind == TAG_START)
            walk_elements(walk, scanner);
        if (is_open)
            field_close(walk, &element);
    }
}

void folder_walk_attributes(struct field_walk *walk, const struct folder *folder)
{
    if (!field_is_wanted(walk, FIELD_POSSIBLE))
        return;
    struct bytes all = message_bytes(walk->message, folder->range);
    struct bytes text = before_null(all, folder->page);
    struct folder copy = *folder;
    struct scanner scanner = {.folder = &copy, .text = folder->text};
    scanner.source = codepage_mapped_text(folder->page, text, &walk->message->arena);
    walk_elements(walk, &scanner);
    if (!bytes_all_equal(bytes_from(all, text.length), 0))
        field_yield_bytes(walk, FIELD_UNDECODED,
                          data_range(folder->range.offset + text.length, all.length - text.length),
                          folder->page);
}
