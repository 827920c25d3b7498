/* ILE RPG Reference, "Definition specification statement" and "Free-form statements". */
#include "core/body/layout/rpg/source.h"

#include "core/body/layout/rpg/columns.h"
#include "core/body/layout/rpg/conditional.h"

struct opener {
    const char *word;
    enum declaration_kind kind;
};

static const struct opener definition_types[] = {
    {"", DECLARES_SUBFIELD},  {"DS", DECLARES_STRUCTURE},  {"S", DECLARES_STANDALONE},
    {"C", DECLARES_CONSTANT}, {"PR", DECLARES_STANDALONE}, {"PI", DECLARES_OTHER},
};

static const struct opener operations[] = {
    {"dcl-ds", DECLARES_STRUCTURE},  {"dcl-subf", DECLARES_SUBFIELD}, {"end-ds", DECLARES_END},
    {"dcl-s", DECLARES_STANDALONE},  {"dcl-c", DECLARES_CONSTANT},    {"ctl-opt", DECLARES_CONTROL},
    {"dcl-pr", DECLARES_STANDALONE}, {"dcl-parm", DECLARES_SUBFIELD}, {"dcl-f", DECLARES_FILE},
};

static const char *const listing_directives[] = {"/EJECT", "/SPACE", "/TITLE", "/FREE",
                                                 "/END-FREE"};

static const char out_of_place[] = "the entries of this D spec are not in their columns";

/* A member that is being read. */
struct open_member {
    const struct member *member;
    struct open_member *outer;
    size_t depth;
    struct rpg_form form;
    size_t line;
    size_t outer_groups; /* of /IF, that were open before it */
    bool has_ended;
    enum { HOLDS_NOTHING_YET, HOLDS_SUBFIELDS, HOLDS_DECLARATIONS } holds; /* by its first */
};

struct copied_member {
    const struct member *member;
    struct text procedure;
};

struct reader {
    struct rpg *rpg;
    struct arena *arena;
    struct open_member *open;
    ARRAY(struct copied_member) copied; /* those that hold whole declarations */
    struct conditionals conditionals;
    struct text procedure;
    size_t open_free;   /* structures that wait for their end-ds */
    bool is_fixed_open; /* a DS that the next declaration of another kind will end */
    /* In a procedure's interface, what look like subfields are parameters. */
    bool in_fixed_interface, in_free_interface;
    bool has_declared;
    struct declaration directive; /* one that is a fault if more subfields follow */
    struct declaration unread;    /* the same for a /COPY that could not be read */
    struct declaration spec;      /* the latest D or F spec, which the next line may continue */
    struct buffer keywords, long_name;
    struct buffer statement; /* free form, up to its semicolon */
    size_t statement_line;
    bool in_literal;
};

static void read_member(struct reader *reader, const struct member *member);

static const struct opener *opener_of(const struct opener *table, size_t count, struct text word)
{
    for (size_t i = 0; i < count; i++)
        if (text_is_any_case(word, table[i].word))
            return &table[i];
    return NULL;
}

static struct text entry_of(const struct reader *reader, struct text line, size_t first,
                            size_t last)
{
    return rpg_entry(reader->open->form, line, first, last);
}

static void add(struct reader *reader, struct declaration declaration)
{
    if (text_is_any_case(declaration.name, "*N"))
        declaration.name = TEXT("");
    declaration.procedure = reader->procedure;
    if (declaration.kind != DECLARES_OTHER)
        ARRAY_PUSH(&reader->rpg->declarations, declaration);
    if (reader->rpg->declarations.count > DECLARATION_LIMIT)
        builder_error(reader->rpg->builder, declaration.line, "there are more than %d declarations",
                      DECLARATION_LIMIT);
}

static struct declaration mark_of(const struct reader *reader, enum declaration_kind kind,
                                  const char *fault)
{
    return (struct declaration){.kind = kind, .line = reader->open->line, .fault = fault};
}

static void note_declaration(struct reader *reader, enum declaration_kind kind)
{
    for (struct open_member *open = reader->open; open; open = open->outer)
        if (open->holds == HOLDS_NOTHING_YET)
            open->holds = kind == DECLARES_SUBFIELD || reader->open_free > 0 ? HOLDS_SUBFIELDS
                                                                             : HOLDS_DECLARATIONS;
    reader->has_declared |= kind != DECLARES_CONTROL;
}

static void finish_spec(struct reader *reader)
{
    reader->spec.keywords = arena_copy(reader->arena, buffer_text(&reader->keywords));
    add(reader, reader->spec);
    reader->spec.kind = DECLARES_OTHER;
    reader->keywords.length = 0;
}

static void end_fixed_structure(struct reader *reader)
{
    finish_spec(reader);
    struct declaration end = mark_of(reader, DECLARES_END, NULL);
    end.missing = reader->unread.fault;
    end.line = end.missing ? reader->unread.line : end.line;
    if (reader->is_fixed_open)
        add(reader, end);
    reader->is_fixed_open = reader->in_fixed_interface = false;
    reader->directive.fault = reader->unread.fault = NULL;
}

/* A fixed-form structure has no end mark, so what follows it may not be part of it. */
static void add_fault(struct reader *reader, struct declaration *pending, const char *fault)
{
    if (reader->open_free > 0)
        add(reader, mark_of(reader, DECLARES_SUBFIELD, fault));
    else if (reader->is_fixed_open && !pending->fault)
        *pending = mark_of(reader, DECLARES_SUBFIELD, fault);
}

/*
 * Members guard themselves with /IF against being read twice. The outcome of that is often not
 * known, so a member with whole declarations is read only once in a scope.
 */
static bool is_read_already(const struct reader *reader, const struct member *member)
{
    ARRAY_EACH (copied, &reader->copied)
        if (copied->member == member && reader->open_free == 0 &&
            (copied->procedure.length == 0 ||
             text_equal_any_case(copied->procedure, reader->procedure)))
            return true;
    return false;
}

static bool is_open(const struct reader *reader, const struct member *member)
{
    for (const struct open_member *open = reader->open; open; open = open->outer)
        if (open->member == member)
            return true;
    return false;
}

static void copy_member(struct reader *reader, struct text operand)
{
    struct rpg *rpg = reader->rpg;
    char quote = text_char(operand, 0);
    struct text name = quote == '\'' || quote == '"' ? text_before(text_from(operand, 1), quote)
                                                     : text_before(text_before(operand, ' '), ';');
    const char *fault = NULL;
    size_t line = reader->open->line;
    const struct member *member = builder_find_member(rpg->builder, line, MEMBER_RPG, name, &fault);
    if (!member) {
        fault = arena_format(reader->arena, "/COPY %.*s: %s", TEXT_ARGS(name), fault).at;
        add_fault(reader, &reader->unread, fault);
        ARRAY_PUSH(&rpg->unread, name);
        if (!reader->has_declared && !rpg->unread_first.fault)
            rpg->unread_first = mark_of(reader, DECLARES_CONTROL, fault);
    } else if (is_open(reader, member)) {
        add_fault(reader, &reader->unread,
                  arena_format(reader->arena, "%s copies itself", member->path).at);
    } else if (reader->open->depth == COPY_DEPTH_LIMIT) {
        builder_error(rpg->builder, line, "/COPY is nested more than %d deep", COPY_DEPTH_LIMIT);
    } else if (!is_read_already(reader, member)) {
        read_member(reader, member);
    }
}

static bool is_skipping(const struct reader *reader)
{
    return conditionals_state(&reader->conditionals) == COMPILED_NO;
}

/* In the layout's own source, people keep structures after /EOF as documentation. */
static bool ends_member(const struct reader *reader, struct text word)
{
    const struct conditionals *conditionals = &reader->conditionals;
    for (size_t i = reader->open->outer_groups; i < conditionals->groups.count; i++)
        if (conditionals->groups.items[i].is_uncertain)
            return false;
    return text_is_any_case(word, "/EOF") && reader->open->outer;
}

static void read_directive(struct reader *reader, struct text text)
{
    struct text word = text_before(text_take_word(&text), ';');
    enum directive_effect effect = conditionals_read(&reader->conditionals, word, text);
    if (effect == DIRECTIVE_KNOWN ||
        text_is_among(word, listing_directives, COUNT_OF(listing_directives)) ||
        (effect == DIRECTIVE_OTHER && is_skipping(reader)))
        return;
    if (text_is_any_case(word, "/COPY") || text_is_any_case(word, "/INCLUDE")) {
        copy_member(reader, text);
        return;
    }
    reader->open->has_ended = effect == DIRECTIVE_OTHER && ends_member(reader, word);
    finish_spec(reader);
    if (text_is_any_case(word, "/SET") && keyword_find(text, "DATFMT", NULL))
        add(reader, mark_of(reader, DECLARES_CONTROL, "/SET DATFMT is not supported"));
    if (!reader->open->has_ended)
        add_fault(
            reader, &reader->directive,
            effect == DIRECTIVE_UNCERTAIN
                ? "the source does not tell the outcome of this /IF; /DEFINE or /UNDEFINE its name"
                : "this directive is not supported within a data structure");
}

/* Appends a line's part of some text, where "..." at the end continues a name. */
static void add_continued(struct buffer *buffer, struct text text)
{
    bool continues = text_ends_with(text, TEXT("..."));
    buffer_add_text(buffer, text_slice(text, 0, text.length - (continues ? 3 : 0)));
    buffer_add_string(buffer, continues ? "" : " ");
}

/* Keeps the line if it has only a part of a long name. */
static bool keep_long_name(struct reader *reader, struct text line)
{
    struct text all = entry_of(reader, line, COMMENT_COLUMN, LAST_COLUMN);
    bool is_part = entry_of(reader, line, COMMENT_COLUMN, KEYWORD_COLUMN - 1).length > 0 &&
                   text_ends_with(all, TEXT("...")) && !text_has_char(all, ' ');
    if (is_part)
        add_continued(&reader->long_name, all);
    return is_part;
}

static struct text take_name(struct reader *reader, struct text line)
{
    buffer_add_text(&reader->long_name, entry_of(reader, line, COMMENT_COLUMN, NAME_END));
    struct text name = arena_copy(reader->arena, buffer_text(&reader->long_name));
    reader->long_name.length = 0;
    return name;
}

static struct declaration spec_of(struct reader *reader, struct text line, struct text definition)
{
    const struct opener *opener =
        opener_of(definition_types, COUNT_OF(definition_types), definition);
    char external = rpg_letter(reader->open->form, line, EXTERNAL_COLUMN);
    struct declaration spec = {
        .kind = opener ? opener->kind : DECLARES_SUBFIELD,
        .line = reader->open->line,
        .name = take_name(reader, line),
        .columns = {entry_of(reader, line, FROM_COLUMN, TO_COLUMN - 1),
                    entry_of(reader, line, TO_COLUMN, TYPE_COLUMN - 1),
                    entry_of(reader, line, TYPE_COLUMN, TYPE_COLUMN),
                    entry_of(reader, line, DECIMALS_COLUMN, KEYWORD_COLUMN - 2), external == 'E'},
    };
    if (!opener || !strchr(" E", external) || strchr(spec.name.at, ' ') ||
        rpg_letter(reader->open->form, line, KEYWORD_COLUMN - 1) != ' ')
        spec.fault = out_of_place;
    return spec;
}

static void start_d_spec(struct reader *reader, struct text line)
{
    struct text definition = entry_of(reader, line, DEFINITION_COLUMN, FROM_COLUMN - 1);
    struct declaration spec = spec_of(reader, line, definition);
    if (spec.kind != DECLARES_SUBFIELD) {
        end_fixed_structure(reader);
        reader->in_fixed_interface = text_is_any_case(definition, "PI");
    }
    finish_spec(reader);
    /* IBM's copy files hold only the subfields, and the program puts a DS line above them. */
    bool lacks_structure = spec.kind == DECLARES_SUBFIELD && !reader->has_declared;
    if (lacks_structure)
        add(reader, mark_of(reader, DECLARES_STRUCTURE, reader->rpg->unread_first.fault));
    note_declaration(reader, spec.kind);
    reader->is_fixed_open |= lacks_structure || spec.kind == DECLARES_STRUCTURE;
    if (reader->unread.fault || reader->directive.fault)
        add(reader, reader->unread.fault ? reader->unread : reader->directive);
    reader->directive.fault = reader->unread.fault = NULL;
    if (spec.kind == DECLARES_SUBFIELD && !reader->is_fixed_open && reader->open_free == 0)
        spec.kind = reader->in_fixed_interface || reader->in_free_interface ? DECLARES_STANDALONE
                                                                            : DECLARES_OTHER;
    reader->spec = spec;
}

static void read_d_spec(struct reader *reader, struct text line)
{
    if (keep_long_name(reader, line))
        return;
    if (entry_of(reader, line, COMMENT_COLUMN, KEYWORD_COLUMN - 1).length > 0 ||
        reader->long_name.length > 0)
        start_d_spec(reader, line);
    add_continued(&reader->keywords, entry_of(reader, line, KEYWORD_COLUMN, LAST_COLUMN));
}

static void read_f_spec(struct reader *reader, struct text line)
{
    if (entry_of(reader, line, COMMENT_COLUMN, KEYWORD_COLUMN - 1).length > 0) {
        end_fixed_structure(reader);
        bool is_database =
            rpg_letter(reader->open->form, line, EXTERNAL_COLUMN) == 'E' &&
            text_is_any_case(entry_of(reader, line, DEVICE_COLUMN, KEYWORD_COLUMN - 1), "DISK");
        reader->spec = mark_of(reader, is_database ? DECLARES_FILE : DECLARES_OTHER, NULL);
        reader->spec.name = entry_of(reader, line, COMMENT_COLUMN, FILE_NAME_END);
    }
    add_continued(&reader->keywords, entry_of(reader, line, KEYWORD_COLUMN, LAST_COLUMN));
}

static void read_p_spec(struct reader *reader, struct text line)
{
    end_fixed_structure(reader);
    if (keep_long_name(reader, line))
        return;
    struct text name = take_name(reader, line);
    char mark = rpg_letter(reader->open->form, line, DEFINITION_COLUMN);
    if (mark == 'B' || mark == 'E')
        reader->procedure = mark == 'B' ? name : TEXT("");
}

static bool has_no_subfields(const struct declaration *structure)
{
    return declaration_has(structure, "END-DS") || declaration_has(structure, "LIKEDS") ||
           declaration_has(structure, "LIKEREC");
}

/* A length after DISK means that the program describes the file itself. */
static bool is_database_file(const struct declaration *file)
{
    struct text rest = file->keywords;
    struct keyword device = {0};
    keyword_take(&rest, &device);
    return text_is_any_case(device.name, "DISK")
               ? device.first.length == 0 || text_is_any_case(device.first, "*EXT")
               : !declaration_has(file, "WORKSTN") && !declaration_has(file, "PRINTER") &&
                     !declaration_has(file, "SEQ") && !declaration_has(file, "SPECIAL");
}

/* Handles the statements that begin and end procedures and their interfaces. */
static bool read_boundary(struct reader *reader, struct text word, struct text rest)
{
    bool opens_interface = text_is_any_case(word, "dcl-pi");
    if (text_is_any_case(word, "dcl-proc"))
        reader->procedure = text_take_word(&rest);
    else if (text_is_any_case(word, "end-proc"))
        reader->procedure = TEXT("");
    else if (!opens_interface && !text_is_any_case(word, "end-pi"))
        return false;
    reader->in_free_interface = opens_interface && !keyword_find(rest, "END-PI", NULL);
    return reader->open_free == 0;
}

/* An end-ds with no structure open means that the structure before it was ended too soon. */
static void read_stray_end(struct reader *reader)
{
    declaration_array *all = &reader->rpg->declarations;
    if (all->count > 0 && ARRAY_LAST(all)->kind == DECLARES_END)
        ARRAY_LAST(all)->fault = "an end-ds too many follows this structure";
}

static void read_statement(struct reader *reader)
{
    struct text text = text_trimmed(arena_copy(reader->arena, buffer_text(&reader->statement)));
    struct text rest = text, word = text_take_word(&rest);
    const struct opener *opener = opener_of(operations, COUNT_OF(operations), word);
    struct declaration declaration = {opener ? opener->kind : DECLARES_SUBFIELD,
                                      .line = reader->statement_line};
    reader->statement.length = reader->statement_line = 0;
    if (text.length == 0 || read_boundary(reader, word, rest))
        return;
    if (reader->open_free == 0 && declaration.kind == DECLARES_END) {
        read_stray_end(reader);
        return;
    }
    if (reader->open_free == 0 && declaration.kind == DECLARES_SUBFIELD)
        declaration.kind = reader->in_free_interface ? DECLARES_STANDALONE : DECLARES_OTHER;
    if (declaration.kind == DECLARES_OTHER)
        return;
    rest = opener ? rest : text;
    if (declaration.kind != DECLARES_CONTROL)
        declaration.name = text_take_word(&rest);
    declaration.keywords = rest;
    note_declaration(reader, declaration.kind);
    if (declaration.kind != DECLARES_FILE || is_database_file(&declaration))
        add(reader, declaration);
    if (declaration.kind == DECLARES_END)
        reader->open_free--;
    else if (declaration.kind == DECLARES_STRUCTURE && has_no_subfields(&declaration))
        add(reader, mark_of(reader, DECLARES_END, NULL));
    else if (declaration.kind == DECLARES_STRUCTURE)
        reader->open_free++;
}

/* Only a + or - at its end carries a literal on to the next line. */
static void read_free(struct reader *reader, struct text text)
{
    size_t start = 0, at = 0;
    end_fixed_structure(reader);
    for (; at < text.length; at++) {
        if (!reader->in_literal && text_starts_with(text_from(text, at), TEXT("//")))
            break;
        if (reader->statement_line == 0 && text.at[at] != ' ')
            reader->statement_line = reader->open->line;
        reader->in_literal ^= text.at[at] == '\'';
        if (reader->in_literal || text.at[at] != ';')
            continue;
        buffer_add_text(&reader->statement, text_slice(text, start, at - start));
        read_statement(reader);
        start = at + 1;
    }
    text = text_trimmed(text_slice(text, start, at - start));
    add_continued(&reader->statement, text);
    reader->in_literal &= text_ends_with(text, TEXT("+")) || text_ends_with(text, TEXT("-"));
}

/* Code that ends past column 80 does not compile, but what was meant is clear. */
static struct text free_part(struct text line)
{
    struct text whole = line_columns(line, COMMENT_COLUMN, SIZE_MAX);
    struct text within = line_columns(line, COMMENT_COLUMN, LAST_COLUMN);
    bool runs_on = !text_has_char(within, ';') && text_ends_with(whole, TEXT(";"));
    return runs_on ? whole : within;
}

static void read_code(struct reader *reader, struct text text)
{
    text = text_trimmed(text);
    if (text.length == 0 || text_starts_with(text, TEXT("//")))
        return;
    /* A title or prompt above the source has no semicolon to end it. */
    if (reader->open_free == 0 && text_starts_with_any_case(text, TEXT("dcl-")))
        reader->statement.length = reader->statement_line = 0;
    if (text.at[0] == '/' && ascii_is_letter(text_char(text, 1)))
        read_directive(reader, text);
    else if (!is_skipping(reader))
        read_free(reader, text);
}

/* Skipping a subfield that is in the wrong columns would move all those that follow it. */
static bool is_misplaced_subfield(const struct reader *reader, struct text line, char form)
{
    if (reader->open_free > 0)
        return form != ' ';
    return reader->is_fixed_open && (rpg_starts_with(line, "D") || !strchr(" FICOP", form));
}

static void read_columns(struct reader *reader, struct text line)
{
    char form = rpg_letter(reader->open->form, line, FORM_COLUMN);
    struct text rest = entry_of(reader, line, COMMENT_COLUMN, LAST_COLUMN);
    if (rpg_letter(reader->open->form, line, COMMENT_COLUMN) == '*' || rest.length == 0)
        return;
    if (line_indent(line) < FORM_COLUMN && form != 'D' && text_char(text_trimmed(line), 0) == '/' &&
        ascii_is_letter(text_char(text_trimmed(line), 1))) {
        read_code(reader, line);
    } else if (text_char(rest, 0) == '/') {
        read_code(reader, rest);
    } else if (is_skipping(reader)) {
        return;
    } else if (form == 'D') {
        read_d_spec(reader, line);
    } else if (form == 'H' && reader->open_free == 0 && !reader->is_fixed_open) {
        add(reader, (struct declaration){DECLARES_CONTROL, reader->open->line, .keywords = rest});
    } else if (is_misplaced_subfield(reader, line, form)) {
        finish_spec(reader);
        add(reader, mark_of(reader, DECLARES_SUBFIELD, out_of_place));
    } else if (form == ' ') {
        read_code(reader, reader->open->form.lost_columns > 0 ? rest : free_part(line));
    } else if (form == 'F') {
        read_f_spec(reader, line);
    } else if (form == 'P') {
        read_p_spec(reader, line);
    } else {
        end_fixed_structure(reader);
    }
}

/* Compile-time data follows a line that starts with two asterisks. */
static bool starts_data(struct text line)
{
    return rpg_starts_with(line, "**CTDATA") || text_is(line, "**");
}

static void end_source(struct reader *reader)
{
    end_fixed_structure(reader);
    if (reader->statement_line > 0)
        read_statement(reader);
    for (; reader->open_free > 0; reader->open_free--)
        add(reader, mark_of(reader, DECLARES_END, "a dcl-ds lacks its end-ds"));
}

static void read_member(struct reader *reader, const struct member *member)
{
    struct open_member *outer = reader->open;
    struct open_member open = {member,
                               outer,
                               outer ? outer->depth + 1 : 0,
                               rpg_form_of(&member->lines, outer != NULL),
                               .line = member->line_base,
                               .outer_groups = reader->conditionals.groups.count};
    struct copied_member copied = {member, reader->procedure};
    reader->open = &open;
    ARRAY_EACH (line, &member->lines) {
        if (open.has_ended || starts_data(*line) || reader->rpg->builder->has_failed)
            break;
        open.line++;
        if (rpg_starts_with(*line, "**FREE") && !outer)
            reader->statement.length = reader->statement_line = 0;
        else if (rpg_starts_with(*line, "**FREE"))
            continue;
        else if (open.form.is_all_free)
            read_code(reader, *line);
        else
            read_columns(reader, *line);
    }
    if (!outer)
        end_source(reader);
    if (open.holds == HOLDS_DECLARATIONS)
        ARRAY_PUSH(&reader->copied, copied);
    reader->conditionals.groups.count =
        size_min(reader->conditionals.groups.count, open.outer_groups);
    reader->open = outer;
}

bool rpg_source_read(struct rpg *rpg, const struct member *source)
{
    struct reader reader = {rpg, rpg->builder->arena, .spec.kind = DECLARES_OTHER};
    read_member(&reader, source);
    ARRAY_FREE(&reader.copied);
    conditionals_free(&reader.conditionals);
    buffer_free(&reader.keywords);
    buffer_free(&reader.long_name);
    buffer_free(&reader.statement);
    return !rpg->builder->has_failed;
}
