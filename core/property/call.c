#include "core/property/call.h"

#include "core/message/headers/words.h"
#include "core/mq/literal.h"
#include "core/text/safe.h"

const struct verb_info call_verbs[VERB_COUNT] = {
    [VERB_FIRST] = {"first", "NAME [OPTIONS]", "IPINQF: the first match; NAME may end in %"},
    [VERB_NEXT] = {"next", "NAME [OPTIONS]", "IPINQN: the match after the cursor"},
    [VERB_CURRENT] = {"current", "NAME [OPTIONS]", "IPINQC: the match under the cursor, again"},
    [VERB_ALL] = {"all", "NAME [OPTIONS]", "first, then next until a call fails"},
    [VERB_SET] = {"set", "NAME VALUE [type=] [at=]", "MQSETMP, on the handle in memory"},
    [VERB_DELETE] = {"delete", "NAME [at=]", "MQDLTMP, on the handle in memory"},
    [VERB_RESET] = {"reset", "", "the file's properties again, and no cursor"},
    [VERB_PUT] = {"put", "", "MQPUT with the handle: resets the cursor"},
    [VERB_APP] = {"app", "[ccsid=] [keep=]", "describe the program that makes the calls"},
};

const struct switch_info call_switches[SWITCH_COUNT] = {
    {IMPO_CONVERT_TYPE, "convert to type=, and as IPCVAL does"},
    {IMPO_CONVERT_VALUE, "convert to ccsid= and encoding="},
    {IMPO_QUERY_LENGTH, "give the type and the lengths, but no data"},
};

const struct place_info call_places[PLACE_COUNT] = {
    {"first", AT_FIRST, {"MQSMPO_SET_FIRST", "SPSETF"}, {"MQDMPO_DEL_FIRST", "DPDELF"}},
    {"cursor",
     AT_CURSOR,
     {"MQSMPO_SET_PROP_UNDER_CURSOR", "SPSETC"},
     {"MQDMPO_DEL_PROP_UNDER_CURSOR", "DPDELC"}},
    /* The RPG names of two options are not confirmed, so their numbers are used. */
    {"before", AT_BEFORE, {"MQSMPO_SET_PROP_BEFORE_CURSOR", "8"}, {0}},
    {"after", AT_AFTER, {"MQSMPO_SET_PROP_AFTER_CURSOR", "SPSETA"}, {0}},
    {"append", AT_APPEND, {"MQSMPO_APPEND_PROPERTY", "4"}, {0}},
};

const struct place_info *place_info(enum property_place place)
{
    const struct place_info *info = call_places;
    while (info->place != place)
        info++;
    return info;
}

bool verb_named(struct text word, enum verb *verb)
{
    for (*verb = 0; *verb < VERB_COUNT; ++*verb)
        if (text_is_any_case(word, call_verbs[*verb].name))
            return true;
    return false;
}

struct call call_of(enum verb verb, struct text name)
{
    return (struct call){
        .verb = verb,
        .name = name,
        .type = verb == VERB_SET ? TYPE_STRING : TYPE_AS_SET,
        .ccsid = impo_initial.requested_ccsid,
        .encoding = impo_initial.requested_encoding,
        .value_length = BUFFER_AMPLE,
        .name_length = BUFFER_AMPLE,
        .version = impo_initial.version,
        .struc_id = {impo_initial.struc_id, sizeof impo_initial.struc_id},
        .value = value_text(TEXT("")),
    };
}

static bool read_number(struct text text, int32_t *number)
{
    return literal_integer(text, "", number);
}

static bool read_type(struct text text, struct call *call)
{
    return literal_integer(text, "MQTYPE", &call->type);
}

static bool read_ccsid(struct text text, struct call *call)
{
    return literal_integer(text, "MQCCSI", &call->ccsid);
}

static bool read_encoding(struct text text, struct call *call)
{
    return literal_integer(text, "MQENC", &call->encoding);
}

static bool read_value_length(struct text text, struct call *call)
{
    return read_number(text, &call->value_length);
}

static bool read_name_length(struct text text, struct call *call)
{
    call->name_length = NO_NAME_BUFFER;
    return text_is_any_case(text, "none") ||
           (read_number(text, &call->name_length) && call->name_length >= USE_VSLENGTH);
}

static bool read_name_offset(struct text text, struct call *call)
{
    return read_number(text, &call->name_offset) &&
           (call->name_offset == 0 || call->name_offset >= IMPO_SIZE);
}

static bool read_application_ccsid(struct text text, struct call *call)
{
    const struct ccsid *known = read_number(text, &call->ccsid) ? ccsid_find(call->ccsid) : NULL;
    return known && known->family != FAMILY_UTF16;
}

static bool read_keep(struct text text, struct call *call)
{
    call->keeps_variables = text_is_any_case(text, "on");
    return call->keeps_variables || text_is_any_case(text, "off");
}

static bool read_options(struct text text, struct call *call)
{
    int32_t options = 0;
    bool is_valid = literal_integer(text, "MQIMPO", &options);
    call->options |= options;
    return is_valid;
}

static bool read_version(struct text text, struct call *call)
{
    return literal_integer(text, "Version", &call->version);
}

static bool read_struc_id(struct text text, struct call *call)
{
    const struct constant *constant = literal_constant(text, "StrucId");
    call->struc_id = constant ? text_of(constant->text) : text;
    return call->struc_id.length <= sizeof impo_initial.struc_id;
}

static bool read_place(struct text text, struct call *call)
{
    for (size_t i = 0; i < (call->verb == VERB_SET ? PLACE_COUNT : DELETE_PLACE_COUNT); i++) {
        call->place = call_places[i].place;
        if (text_is_any_case(text, call_places[i].name))
            return true;
    }
    return false;
}

enum {
    INQUIRIES = 1 << VERB_FIRST | 1 << VERB_NEXT | 1 << VERB_CURRENT | 1 << VERB_ALL,
    SET = 1 << VERB_SET,
    DELETE = 1 << VERB_DELETE,
    APP = 1 << VERB_APP,
};

const struct call_setting call_settings[] = {
    {"type", "T", "Type: for IPCTYP, or of the value to set", INQUIRIES | SET, VARIABLE_TYPE,
     read_type, "a type, as TYPI32, MQTYPE_INT32, int32 or 64"},
    {"ccsid", "N", "IPREQCSI; CSAPL by default", INQUIRIES, VARIABLE_CCSID, read_ccsid, "a CCSID"},
    {"encoding", "N", "IPREQENC; ENNAT is 273", INQUIRIES, VARIABLE_ENCODING, read_encoding,
     "an Encoding, as 273, 546 or 785"},
    {"valuelen", "N", "ValueLength, the size of the value buffer", INQUIRIES, 0, read_value_length,
     "a number of bytes"},
    {"namelen", "N|none", "VSBufSize, the size of the name buffer", INQUIRIES, VARIABLE_NAME_LENGTH,
     read_name_length, "a number of bytes, -1 or none"},
    {"nameoffset", "N", "VSOffset of the name buffer, instead of VSPtr", INQUIRIES,
     VARIABLE_NAME_OFFSET, read_name_offset, "0, or an offset after the 72 bytes of the MQIMPO"},
    {"options", "N", "more bits for IPOPT, valid or not", INQUIRIES, 0, read_options, "a number"},
    {"version", "N", "IPVER", INQUIRIES, VARIABLE_VERSION, read_version, "a number"},
    {"strucid", "TEXT", "IPSID", INQUIRIES, VARIABLE_STRUC_ID, read_struc_id, "up to 4 characters"},
    {"at", "PLACE", "set: first, cursor, before, after or append", SET, 0, read_place,
     "first, cursor, before, after or append"},
    {"at", "PLACE", "delete: first or cursor", DELETE, 0, read_place, "first or cursor"},
    {"ccsid", "N", "app: what CSAPL means; 1208 at first", APP, VARIABLE_CCSID,
     read_application_ccsid, "a known CCSID that is not UTF-16, as 37"},
    {"keep", "on|off", "app: keep MQIMPO and Type between calls", APP, VARIABLE_KEEP, read_keep,
     "on or off"},
};

const size_t call_setting_count = COUNT_OF(call_settings);

unsigned call_variable_of(const char *key)
{
    for (size_t i = 0; i < call_setting_count; i++)
        if (strcmp(call_settings[i].key, key) == 0)
            return call_settings[i].variable;
    return 0;
}

struct parser {
    struct text line;
    size_t at;
    struct arena *arena;
    struct word word; /* the one read last */
    struct call_error *error;
};

#define REFUSE(parser, ...) (point_at_word(parser), FAIL(&(parser)->error->error, __VA_ARGS__))

static void point_at_word(struct parser *parser)
{
    parser->error->at = parser->word.start;
    parser->error->length = parser->word.end - parser->word.start;
}

static bool next_word(struct parser *parser)
{
    if (words_next(parser->line, &parser->at, parser->arena, &parser->word))
        return true;
    parser->word = (struct word){.start = parser->line.length, .end = parser->line.length};
    return false;
}

static bool is_well_quoted(struct parser *parser)
{
    return parser->word.fault == WORD_SOUND ||
           REFUSE(parser, "%s", word_fault_text(parser->word.fault));
}

static bool need_word(struct parser *parser, const char *verb, const char *what)
{
    return next_word(parser) ? is_well_quoted(parser) : REFUSE(parser, "%s needs %s", verb, what);
}

static bool parse_option(struct parser *parser, struct call *call)
{
    struct text rest = parser->word.text;
    bool is_setting = text_has_char(rest, '=');
    struct text key = text_take(&rest, '=');
    /* Options may be joined as in RPG, with or without blanks around the "+". */
    bool may_be_options = ascii_is_letter(text_char(key, 0)) && !is_setting;
    if (verb_inquires(call->verb) &&
        (text_is(parser->word.text, "+") || (may_be_options && read_options(key, call))))
        return true;
    for (const struct call_setting *row = call_settings; row < call_settings + call_setting_count;
         row++) {
        if (!(row->verbs & 1U << call->verb) || !text_is_any_case(key, row->key))
            continue;
        call->assigned |= row->variable;
        return row->read(rest, call) || REFUSE(parser, "%s= takes %s", row->key, row->expected);
    }
    if (call->verb == VERB_SET && !is_setting)
        return REFUSE(parser, "set takes one value; quote it if it holds blanks");
    return REFUSE(parser, "'%.*s' is not an option of %s", TEXT_ARGS(parser->word.text),
                  call_verbs[call->verb].name);
}

/* An invalid Type is not a mistake in the line, because the call itself reports it. */
static bool parse_value(struct parser *parser, struct call *call)
{
    const struct type_info *type = type_info(call->type);
    struct text text = parser->word.text;
    if (!type || type->type == TYPE_NULL) {
        call->value = (struct value){.type = (enum value_type)call->type};
        return true;
    }
    if (type->type == TYPE_BYTES)
        text = text_without_prefix(text, "0x");
    return value_parse(type->type, text, parser->arena, &call->value) ||
           REFUSE(parser, "'%.*s' is not a value of type %s", TEXT_ARGS(parser->word.text),
                  type->name);
}

static bool parse_operands(struct parser *parser, struct call *call)
{
    const char *verb = call_verbs[call->verb].name;
    if (verb_takes_name(call->verb) &&
        !need_word(parser, verb, verb_inquires(call->verb) ? "a name, as Color or %" : "a name"))
        return false;
    call->name = verb_takes_name(call->verb) ? parser->word.text : TEXT("");
    if (call->verb == VERB_SET && !need_word(parser, verb, "a value after the name"))
        return false;
    struct word value = parser->word;
    while (next_word(parser))
        if (!is_well_quoted(parser) || !parse_option(parser, call))
            return false;
    parser->word = value;
    return call->verb != VERB_SET || parse_value(parser, call);
}

bool call_parse(struct text line, struct arena *arena, struct call *call, struct call_error *error)
{
    struct parser parser = {.line = line, .arena = arena, .error = error};
    enum verb verb;
    if (!need_word(&parser, "a call", "a verb, as first"))
        return false;
    if (!verb_named(parser.word.text, &verb))
        return REFUSE(&parser, "there is no verb '%.*s'; try first, next, current or all",
                      TEXT_ARGS(parser.word.text));
    *call = call_of(verb, TEXT(""));
    return parse_operands(&parser, call);
}

static void add_number(struct buffer *out, const char *key, int32_t value, int32_t usual)
{
    if (value != usual)
        buffer_format(out, " %s=%d", key, (int)value);
}

static void add_word(struct buffer *out, struct text word)
{
    buffer_add_byte(out, ' ');
    words_quote(out, word);
}

static void format_inquiry(struct buffer *out, const struct call *call, const struct call *usual)
{
    add_number(out, "ccsid", call->ccsid, usual->ccsid);
    add_number(out, "encoding", call->encoding, usual->encoding);
    add_number(out, "valuelen", call->value_length, usual->value_length);
    if (call->name_length == NO_NAME_BUFFER)
        buffer_add_string(out, " namelen=none");
    else
        add_number(out, "namelen", call->name_length, usual->name_length);
    add_number(out, "nameoffset", call->name_offset, 0);
    add_number(out, "options", call->options & ~IMPO_ALL_OPTIONS, 0);
    add_number(out, "version", call->version, usual->version);
    if (!text_equal(call->struc_id, usual->struc_id)) {
        char word[sizeof "strucid=IMPO"] = "strucid=";
        strncat(word, call->struc_id.at, size_min(call->struc_id.length, usual->struc_id.length));
        add_word(out, text_of(word));
    }
}

static void format_application(struct buffer *out, const struct call *call)
{
    if (call->assigned & VARIABLE_CCSID)
        buffer_format(out, " ccsid=%d", (int)call->ccsid);
    if (call->assigned & VARIABLE_KEEP)
        buffer_format(out, " keep=%s", call->keeps_variables ? "on" : "off");
}

void call_format(struct buffer *out, const struct call *call)
{
    struct call usual = call_of(call->verb, call->name);
    buffer_add_string(out, call_verbs[call->verb].name);
    if (call->verb == VERB_APP)
        format_application(out, call);
    if (!verb_takes_name(call->verb))
        return;
    add_word(out, call->name);
    if (call->verb == VERB_SET) {
        struct arena arena = {0};
        add_word(out, type_info(call->type) ? value_as_text(call->value, &arena) : TEXT(""));
        arena_free(&arena);
    }
    for (int32_t bit = 1; verb_inquires(call->verb) && bit <= IMPO_CONVERT_VALUE; bit *= 2)
        if (call->options & bit & IMPO_ALL_OPTIONS)
            buffer_format(out, " %s", constant_find("MQIMPO", bit)->rpg_name);
    if (verb_inquires(call->verb) && call->type == TYPE_AS_SET && call->assigned & VARIABLE_TYPE) {
        buffer_add_string(out, " type=TYPAST");
    } else if (call->type != usual.type) {
        buffer_add_string(out, " type=");
        impo_add_type(out, call->type, NAMING_RPG);
    }
    if (verb_inquires(call->verb))
        format_inquiry(out, call, &usual);
    else if (call->place != usual.place)
        buffer_format(out, " at=%s", place_info(call->place)->name);
}

struct inquiry call_inquiry(const struct call *call)
{
    struct inquiry inquiry = {impo_initial, call->name, call->type, call->value_length};
    struct mqimpo *impo = &inquiry.impo;
    for (size_t i = 0; i < sizeof impo->struc_id; i++)
        impo->struc_id[i] = (char)(i < call->struc_id.length ? call->struc_id.at[i] : ' ');
    impo->version = call->version;
    impo->options = call->options | (call->verb == VERB_NEXT      ? IMPO_NEXT
                                     : call->verb == VERB_CURRENT ? IMPO_UNDER_CURSOR
                                                                  : IMPO_FIRST);
    impo->requested_ccsid = call->ccsid;
    impo->requested_encoding = call->encoding;
    if (call->name_length != NO_NAME_BUFFER) {
        impo->returned_name.has_pointer = call->name_offset == 0;
        impo->returned_name.offset = call->name_offset;
        impo->returned_name.buffer_size = call->name_length;
    }
    return inquiry;
}

void call_error_point(struct buffer *out, struct text line, const struct call_error *error)
{
    buffer_add_string(out, "  ");
    safe_add(out, line);
    buffer_add_string(out, "\n  ");
    buffer_add_repeated(out, ' ', safe_width(text_slice(line, 0, error->at)));
    buffer_add_repeated(out, '^',
                        size_max(1, safe_width(text_slice(line, error->at, error->length))));
    buffer_add_byte(out, '\n');
}
