#include "core/explain/explain.h"

#include "core/explain/describe.h"
#include "core/mq/literal.h"
#include "core/property/name.h"

static const char code_groups[] = "MQRC+MQFB+MQRCCF";

static bool has_any(const struct explain_page *page)
{
    return page->out->length > page->start;
}

static void explain_number(const struct explain_page *page, int64_t number)
{
    describe_code(page, code_groups, number);
    describe_ccsid(page, number);
    describe_encoding(page, number);
}

/* Logs write hex without a prefix: 00000805, or 7F5. */
static void try_number(const struct explain_page *page, struct text word)
{
    enum { FULL_HEX_DIGITS = 8 };
    char marked[sizeof "0x" + FULL_HEX_DIGITS] = "0x";
    int64_t number;
    bool is_padded = word.length == FULL_HEX_DIGITS && text_starts_with(word, TEXT("00"));
    if (!is_padded && literal_number(word, &number)) {
        explain_number(page, number);
    } else if (word.length <= FULL_HEX_DIGITS && ascii_is_digit(text_char(word, 0))) {
        memcpy(marked + 2, word.at, word.length);
        if (literal_number((struct text){marked, 2 + word.length}, &number))
            explain_number(page, number);
    }
}

static void try_structure(const struct explain_page *page, struct text word)
{
    const struct structure *structure;
    for (size_t at = 0; (structure = described_structure(at)); at++)
        if (text_is_any_case(word, structure->name))
            describe_structure(page, structure);
}

static void try_constant(const struct explain_page *page, struct text word)
{
    const struct constant *constant = literal_constant(word, NULL);
    if (constant)
        describe_constant(page, constant);
}

/* A C name that several structures share gets the first one's text, and a list of the others. */
static void try_field(const struct explain_page *page, struct text word)
{
    if (text_starts_with(word, DESCRIPTOR_PREFIX))
        text_take(&word, '.');
    bool is_qualified = text_has_char(word, '.');
    struct text owner = is_qualified ? text_take(&word, '.') : TEXT("");
    size_t count = 0;
    const struct structure *structure;
    for (size_t at = 0; (structure = described_structure(at)); at++) {
        const struct fixed_field *field = structure_field(structure, word);
        if (!field || (is_qualified && !text_is_any_case(owner, structure->name)))
            continue;
        if (count++ == 0)
            describe_field(page, structure, field);
        else
            buffer_format(page->out, "%s %s.%s", count == 2 ? "See also" : ",", structure->name,
                          field->name);
    }
    if (count > 1)
        buffer_add_string(page->out, ".\n");
}

/* Takes "Owner." off the word if that is how it starts. */
static struct text without_owner(struct text word, const char *owner)
{
    struct text rest = word;
    return text_is_any_case(text_take(&rest, '.'), owner) && rest.length > 0 ? rest : word;
}

static void try_impo_field(const struct explain_page *page, struct text word)
{
    word = without_owner(word, "MQIMPO");
    bool is_whole_name =
        text_is_any_case(word, "ReturnedName") || text_is_any_case(word, "IPRETNAM");
    for (const struct impo_field *field = impo_fields; field < impo_fields + IMPO_FIELD_COUNT;
         field++) {
        const char *dot = strchr(field->name, '.');
        if (text_is_any_case(word, field->name) || text_is_any_case(word, field->rpg_name) ||
            (dot && (text_is_any_case(word, dot + 1) || is_whole_name)))
            describe_impo_field(page, field);
    }
}

static void try_term(const struct explain_page *page, struct text word)
{
    struct text rest = word;
    if (structure_named(text_take(&rest, '.')) && rest.length > 0)
        word = rest;
    const struct term *term = glossary_term(word);
    const struct constant *constant = term ? literal_constant(text_of(term->name), NULL) : NULL;
    if (constant)
        describe_constant(page, constant);
    else if (term)
        describe_term(page, term);
}

/* Explains each parameter or option field that has this name without its owner. */
static void try_member(const struct explain_page *page, struct text word)
{
    const struct term *term;
    for (size_t at = 0; (term = glossary_term_at(at)); at++) {
        const char *dot = strchr(term->name, '.');
        if (dot && text_is_any_case(word, dot + 1))
            describe_term(page, term);
    }
}

/* Each structure has a C macro and an RPG copy file, as MQMD_DEFAULT and CMQMDG. */
static void try_declaration(const struct explain_page *page, struct text word)
{
    struct text suffix = word;
    struct text name = text_take(&suffix, '_');
    bool is_macro = text_is_any_case(suffix, "DEFAULT");
    bool is_copy_file =
        text_is_any_case(text_slice(word, 0, 3), "CMQ") && ascii_upper(text_last(word)) == 'G';
    const struct term *term = is_macro       ? glossary_term(name)
                              : is_copy_file ? glossary_term(text_slice(word, 1, word.length - 2))
                                             : NULL;
    if (!term || !text_starts_with(text_of(term->name), TEXT("MQ")))
        return;
    if (is_macro)
        describe_title(page, "%s_DEFAULT\nThe C macro with the initial values of an %s.\n",
                       term->name, term->name);
    else
        describe_title(page,
                       "C%sG\nThe RPG copy file that declares an %s, with its initial values.\n",
                       term->name, term->name);
}

static void try_synonym(const struct explain_page *page, struct text word)
{
    for (const struct synonym *synonym = synonyms; synonym < synonyms + synonym_count; synonym++)
        if (text_is_any_case(word, synonym->name) ||
            (synonym->element && text_is_any_case(word, synonym->element)))
            describe_synonym(page, synonym);
}

/* Finds a code without its prefix, as Q_FULL, or a Format by its value, as MQSTR. */
static void try_short_name(const struct explain_page *page, struct text word)
{
    for (const struct constant *row = constants; row < constants + constant_count; row++) {
        bool is_format = strcmp(row->group, "MQFMT") == 0;
        if (is_format ? text_is_any_case(word, row->text)
                      : text_is_any_case(word, constant_short_name(row)) &&
                            (constant_find(code_groups, row->value) == row ||
                             strcmp(row->group, "MQIMPO") == 0))
            describe_constant(page, row);
    }
}

bool explain_word(struct text word, struct buffer *out)
{
    static void (*const attempts[])(const struct explain_page *, struct text) = {
        try_number, try_structure, try_constant,   try_field,       try_impo_field,
        try_term,   try_synonym,   try_short_name, try_declaration,
    };
    struct explain_page page = {out, out->length};
    word = text_trimmed(word);
    for (size_t i = 0; word.length > 0 && i < COUNT_OF(attempts) && !has_any(&page); i++)
        attempts[i](&page, word);
    try_member(&page, word);
    return has_any(&page);
}

static void explain_field_value(const struct explain_page *page, const struct fixed_field *field,
                                struct text value)
{
    int64_t number;
    const struct constant *constant = NULL;
    if (field->kind == FIXED_TEXT)
        constant = constant_find_text(field->groups, value);
    else if (field->kind != FIXED_INTEGER || !text_to_integer(value, &number))
        return;
    else if (field->sense == SENSE_REASON)
        describe_code(page, field->groups, number);
    else if (field->sense == SENSE_CCSID)
        describe_ccsid(page, number);
    else if (field->sense == SENSE_ENCODING)
        describe_encoding(page, number);
    else
        constant = constant_find(field->groups, number);
    if (constant && glossary_term(text_of(constant->c_name)))
        describe_constant(page, constant);
}

static void explain_property(const struct explain_page *page, const struct property *property)
{
    static const char *const kinds[] = {
        [PROPERTY_PLAIN] = "A message property. MQINQMP and selectors find it by this name.",
        [PROPERTY_PAIR] = "A name/value pair of an MQRFH. To a queue manager it is only data; "
                          "mqpeek treats it as a string property, unless --strict is given.",
        [PROPERTY_HIDDEN] = "An element that MQ does not return as a property: its name has a dot, "
                            "starts with JMS, or is a keyword of selectors.",
        [PROPERTY_DATA] = "An element of a folder that holds no properties, so MQINQMP and "
                          "selectors do not see it.",
        [PROPERTY_BROKEN] = "A folder that cannot be parsed, so it gives no properties.",
    };
    buffer_add_text(page->out, property->name);
    buffer_format(page->out, "\n%s\n", kinds[property->kind]);
    const struct synonym *synonym = synonym_of_element(property->name);
    if (property->kind == PROPERTY_PAIR && text_starts_with(property->name, TEXT("MQPS")))
        try_term(page, property->name);
    if (property->kind != PROPERTY_PLAIN)
        return;
    if (synonym)
        describe_synonym(page, synonym);
    if (property->unknown_dt.length > 0)
        describe_code(page, code_groups, RC_PROP_TYPE_NOT_SUPPORTED);
    else
        describe_constant(page, constant_find("MQTYPE", property->value.type));
}

static void explain_by_kind(const struct explain_page *page, const struct node *node)
{
    const char *text = "mqpeek has no explanation for this line.";
    if (node->kind == NODE_BODY)
        text = "The application's data. The Format, Encoding and CodedCharSetId of the last header "
               "describe it, or those of the MQMD if there is no header.";
    else if (node->kind == NODE_PROBLEM)
        text = "The program that gets this message could fail on this, and so could a queue "
               "manager if it is in a header. "
               "mqpeek check lists each problem, with any reason code that MQ would give.";
    else if (node->kind == NODE_NOTE)
        text = "A remark about the message or its file. It is not damage.";
    describe_title(page, "%.*s\n", TEXT_ARGS(node->name));
    struct text fault = node->meaning.length > 0 ? node->meaning : node->value;
    if (node->kind == NODE_PROBLEM)
        buffer_format(page->out, "%.*s\n", TEXT_ARGS(fault));
    buffer_format(page->out, "%s\n", text);
}

/* A folder's node is named as its tag, and a PCF parameter's as its constant. */
static void explain_by_name(const struct explain_page *page, const struct node *node)
{
    bool is_folder = text_char(node->name, 0) == '<';
    if (is_folder)
        try_term(page, text_before(text_from(node->name, 1), '>'));
    if (is_folder && !has_any(page))
        try_term(page, TEXT("NameValueData"));
    else if (node->structure || node->rpg_name)
        try_term(page, node->name);
    else if (text_starts_with(node->name, TEXT("MQ")))
        try_constant(page, node->name);
}

void explain_node(const struct node *node, struct buffer *out)
{
    struct explain_page page = {out, out->length};
    if (node->structure && node->field) {
        describe_field(&page, node->structure, node->field);
        explain_field_value(&page, node->field, node->value);
    } else if (node->property) {
        explain_property(&page, node->property);
    } else if (node->structure && node->kind == NODE_PART) {
        describe_structure(&page, node->structure);
    } else {
        explain_by_name(&page, node);
    }
    if (!has_any(&page))
        explain_by_kind(&page, node);
}

struct visitor {
    void (*visit)(void *context, struct text word);
    void *context;
    struct buffer word;
};

static void visit_names(struct visitor *visitor, const char *owner, const char *name,
                        const char *rpg_name)
{
    visitor->word.length = 0;
    buffer_format(&visitor->word, "%s%s%s", owner, *owner ? "." : "", name);
    visitor->visit(visitor->context, buffer_text(&visitor->word));
    if (rpg_name)
        visitor->visit(visitor->context, text_of(rpg_name));
}

void explain_each_word(void (*visit)(void *context, struct text word), void *context)
{
    struct visitor visitor = {.visit = visit, .context = context};
    for (const struct constant *row = constants; row < constants + constant_count; row++)
        visit_names(&visitor, "", row->c_name, row->rpg_name);
    for (size_t i = 0; i < program_constant_count; i++)
        visit_names(&visitor, "", program_constants[i].c_name, program_constants[i].rpg_name);
    const struct term *term;
    for (size_t at = 0; (term = glossary_term_at(at)); at++)
        visit_names(&visitor, "", term->name, term->rpg_name);
    const struct structure *structure;
    for (size_t at = 0; (structure = described_structure(at)); at++)
        for (size_t i = 0; i < structure->field_count; i++)
            visit_names(&visitor, structure->name, structure->fields[i].name,
                        structure->fields[i].rpg_name);
    for (size_t i = 0; i < IMPO_FIELD_COUNT; i++)
        visit_names(&visitor, "MQIMPO", impo_fields[i].name, impo_fields[i].rpg_name);
    for (size_t i = 0; i < synonym_count; i++)
        visit_names(&visitor, "", synonyms[i].name, NULL);
    buffer_free(&visitor.word);
}
