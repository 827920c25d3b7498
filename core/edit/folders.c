#include "core/edit/folders.h"

#include "core/base/sort.h"
#include "core/message/headers/folder.h"
#include "core/message/markup.h"
#include "core/property/convert.h"
#include "core/text/utf8.h"

struct entry {
    const struct property *property;
    const struct property *first_in_folder;
};

struct draft folders_start(struct buffer *out, enum byte_order order, struct codepage *page,
                           const struct codepage *folder_page)
{
    struct draft draft = draft_start(out, &structure_mqrfh2, order, page);
    const struct fixed_field *ccsid = &structure_mqrfh2.fields[structure_mqrfh2.field_count - 1];
    draft_set_integer(&draft, ccsid->offset, codepage_ccsid(folder_page)->number);
    draft_set_length(&draft);
    return draft;
}

bool folders_add_text(const struct draft *mqrfh2, struct codepage *folder_page, struct text text)
{
    struct buffer *out = mqrfh2->out;
    size_t length_offset = out->length - mqrfh2->start;
    buffer_add_repeated(out, 0, sizeof(int32_t));
    size_t start = out->length;
    bool held = codepage_encode(folder_page, text, out);
    draft_pad(out, start, folder_page);
    draft_set_integer(mqrfh2, length_offset, (int32_t)(out->length - start));
    draft_set_length(mqrfh2);
    return held;
}

bool folders_can_name(struct text name)
{
    size_t depth = 0;
    for (size_t i = 0; i < name.length; i++) {
        char c = name.at[i];
        bool ends_empty_word = c == '.' && (i == 0 || name.at[i - 1] == '.');
        if ((uint8_t)c <= ' ' || strchr("<>/=&\"'", c) || ends_empty_word)
            return false;
        depth += c == '.';
    }
    return depth > 0 && depth < FOLDER_DEPTH_LIMIT && text_last(name) != '.' &&
           utf8_is_valid(text_bytes(name)) && utf8_count(name) <= PROPERTY_NAME_LIMIT;
}

static bool is_writable(const struct property *property)
{
    return folders_can_name(property->name) &&
           (property->value.type != TYPE_STRING || utf8_is_valid(property->value.bytes));
}

static struct text folder_of(const struct entry *entry)
{
    return text_before(entry->property->name, '.');
}

static int compare_by_folder(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    int order = bytes_compare(text_bytes(folder_of(a)), text_bytes(folder_of(b)));
    return order ? order : COMPARE(a->property, b->property);
}

static int compare_by_first_use(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    int order = COMPARE(a->first_in_folder, b->first_in_folder);
    return order ? order : COMPARE(a->property, b->property);
}

static void group_by_folder(struct entry *entries, size_t count)
{
    qsort(entries, count, sizeof *entries, compare_by_folder);
    for (size_t i = 1; i < count; i++)
        if (text_equal(folder_of(&entries[i]), folder_of(&entries[i - 1])))
            entries[i].first_in_folder = entries[i - 1].first_in_folder;
    qsort(entries, count, sizeof *entries, compare_by_first_use);
}

/* Returns the name up to and including its last dot: the folder and the groups. */
static struct text path_of(struct text name)
{
    while (name.length > 0 && name.at[name.length - 1] != '.')
        name.length--;
    return name;
}

static void add_tag_start(struct buffer *out, const char *opening, struct text name)
{
    buffer_add_string(out, opening);
    buffer_add_text(out, name);
}

/* Closes the elements that only `from` has, then opens those that only `to` has. */
static void change_path(struct buffer *out, struct text from, struct text to)
{
    while (!text_starts_with(to, from)) {
        struct text name = text_slice(from, 0, from.length - 1);
        from = path_of(name);
        add_tag_start(out, "</", text_from(name, from.length));
        buffer_add_byte(out, '>');
    }
    for (struct text rest = text_from(to, from.length); rest.length > 0;) {
        bool is_folder = rest.length == to.length;
        struct text name = text_take(&rest, '.');
        add_tag_start(out, "<", name);
        buffer_add_string(
            out, is_folder && !folder_holds_properties(name) ? " content='properties'>" : ">");
    }
}

void folders_add_value(struct buffer *out, struct value value)
{
    if (value.type == TYPE_STRING)
        markup_escape(out, value.text);
    else if (value.type == TYPE_BOOLEAN)
        buffer_add_integer(out, value.integer != 0);
    else if (type_is_real(value.type))
        convert_format_real(out, value);
    else
        value_format(out, value);
}

void folders_add_element(struct buffer *out, struct text name, struct text attributes,
                         struct value value)
{
    add_tag_start(out, "<", name);
    for (struct text rest = attributes, key, given; markup_take_attribute(&rest, &key, &given);
         attributes = rest)
        if (!text_is(key, "dt") && !text_is(key, "xsi:nil"))
            buffer_add_text(out, text_slice(attributes, 0, attributes.length - rest.length));
    if (value.type == TYPE_NULL)
        buffer_add_string(out, " xsi:nil='true'");
    else if (value.type != TYPE_STRING)
        buffer_format(out, " dt='%s'", type_info(value.type)->dt);
    buffer_add_byte(out, '>');
    folders_add_value(out, value);
    add_tag_start(out, "</", name);
    buffer_add_byte(out, '>');
}

void folders_add_inside(struct buffer *out, struct text path, const struct property *property)
{
    struct text own = path_of(property->name);
    change_path(out, path, own);
    folders_add_element(out, text_from(property->name, own.length), TEXT(""), property->value);
    change_path(out, own, path);
}

static void add_entries(const struct draft *mqrfh2, struct codepage *folder_page,
                        const struct entry *entries, size_t count)
{
    struct buffer folder = {0};
    struct text open = TEXT("");
    for (size_t i = 0; i < count; i++) {
        const struct property *property = entries[i].property;
        struct text path = path_of(property->name);
        change_path(&folder, open, path);
        folders_add_element(&folder, text_from(property->name, path.length), TEXT(""),
                            property->value);
        open = path;
        if (i + 1 == count || entries[i + 1].first_in_folder != entries[i].first_in_folder) {
            change_path(&folder, open, TEXT(""));
            folders_add_text(mqrfh2, folder_page, buffer_text(&folder));
            open.length = folder.length = 0;
        }
    }
    buffer_free(&folder);
}

const struct property *folders_add_properties(const struct draft *mqrfh2,
                                              struct codepage *folder_page,
                                              const struct property *properties, size_t count)
{
    const struct property *refused = NULL;
    struct entry *entries = memory_new(count, sizeof *entries);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_writable(&properties[i]))
            entries[kept++] = (struct entry){&properties[i], &properties[i]};
        else if (!refused)
            refused = &properties[i];
    }
    group_by_folder(entries, kept);
    add_entries(mqrfh2, folder_page, entries, kept);
    free(entries);
    return refused;
}
