#include "tests/support/records.h"

Test(rpg, free_form_types_have_their_sizes)
{
    expect_map("**free\ndcl-ds r; a char(3); b varchar(5); c VARCHAR(5 : 4); d zoned(5:2);\n"
               "e packed(6); f bindec(5:1); g int(3); h uns(20); i float(4); j ind; k date;\n"
               "l date(*ymd-); m time; n timestamp; o timestamp(0); *n char(1); p ucs2(2);\n"
               "dcl-subf select vargraph(1); q pointer; end-ds r;",
               "a:0+3 b:3+7 c:10+9 d:19+5 e:24+4 f:28+4 g:32+1 h:33+8 i:41+4 j:45+1 k:46+10 "
               "l:56+8 m:64+8 n:72+26 o:98+19 p:118+4 select:122+4 q:128+16 =144");
}

Test(rpg, fixed_form_by_length)
{
    expect_map(
        "     H DATFMT(*MDY)\n"
        "00010DREC              DS            70                                         note\n"
        "     D* a comment\n"
        "     D  A                             5\n"
        "     D  B                             5  2\n"
        "     d  c                             5p 0 inz(0)\n"
        "     D  D                             4B 0\n"
        "     D  AVeryLongSubfield...\n"
        "     D    Name                       10A   VARYING\n"
        "     D                                     DIM(2)\n"
        "      /EJECT\n"
        "     D  E                              D\n"
        "     D  F                            +2    LIKE(A)\n"
        "     D  G                              N\n"
        "     DPROC             PR\n"
        "     D  PARM                         10A\n"
        "     C                   RETURN\n",
        "A:0+5 B:5+5 c:10+3 D:13+2 AVeryLongSubfieldName:15+12 E:39+8 F:47+7 G:54+1 =70");
}

Test(rpg, fixed_form_by_position_needs_no_ds_line)
{
    expect_map("     D  A                      9     12I 0 INZ(32)\n"
               "     D  B                      1      4B 0\n"
               "     D  C                     13     24P 2 DIM(3)\n"
               "     D  D                     25     31A   VARYING\n"
               "     D  E                              Z\n",
               "A:8+4 B:0+4 C:12+4 D:24+7 E:31+26 =57");
}

Test(rpg, specs_pasted_without_their_first_columns)
{
    expect_map("DREC              DS\nD  A                      1      4\n", "A:0+4 =4");
}

Test(rpg, free_form_within_columns)
{
    expect_map("00010  dcl-c MAX const(2);  // it's two\n"
               "      * dcl-ds old;\n"
               "       dcl-s amount packed(7:2);\n"
               "       dcl-ds r;\n"
               "         long...\n"
               "           name like(amount) dim(MAX);\n"
               "         b char(9) inz('a;b+\n"
               "           c//');\n"
               "       end-ds;\n",
               "longname:0+4 b:8+9 =17");
}

Test(rpg, overlays_and_positions)
{
    expect_map("dcl-ds r len(40); line dim(3); a char(2) overlay(line);\n"
               "b packed(5) overlay(line:*next); c char(1) pos(20); d char(1);\n"
               "e char(2) overlay(r:3); f char(1) samepos(c); end-ds;",
               "line:0+5 a:0+2 b:2+3 c:19+1 d:20+1 e:2+2 f:19+1 =40");
}

Test(rpg, align_moves_integers_but_not_bindec)
{
    expect_map(
        "dcl-ds r align(*full); a char(1); b bindec(9); c int(10); d float(8); e ind; end-ds;",
        "a:0+1 b:1+4 c:8+4 d:16+8 e:24+1 =32");
    expect_map("dcl-ds r; dcl-ds t dim(2) align; a int(10); b ind; end-ds; c ind; end-ds;",
               "a:0+4 b:4+1 c:16+1 =17");
}

Test(rpg, like_finds_the_field_that_the_compiler_would)
{
    static const struct {
        const char *name, *expected;
    } cases[] = {
        {"x", "a:0+5 =5"},
        {"q.x", "a:0+1 =1"},
        {"q.in.x", "a:0+2 =2"},
        {"copy.x", "a:0+1 =1"},
        {"p.sub.in.x", "a:0+2 =2"},
        {"z", "a:0+9 =9"},
        {"y", "1: LIKE(y): no such field is declared"},
        {"q.z", "1: LIKE(q.z): no such field is declared"},
        {"loop.x", "1: LIKE(loop.x): no such field is declared"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer *source = fixture_buffer();
        buffer_format(source,
                      "dcl-ds r; a like(%s); end-ds;\n"
                      "dcl-ds q qualified; dcl-ds in; x char(2); end-ds;\n"
                      "  x char(1); y char(3); end-ds;\n"
                      "dcl-ds copy likeds(q); dcl-ds loop likeds(loop);\n"
                      "dcl-ds p qualified; sub likeds(q); y char(4); z char(9); end-ds;\n"
                      "dcl-s x char(5);",
                      cases[i].name);
        expect_text(records_map(buffer_bytes(source), "r"), cases[i].expected);
    }
}

Test(rpg, a_procedures_names_hide_the_global_ones_only_within_it)
{
    struct bytes source = BYTES("dcl-c N 2; dcl-c M 1;\ndcl-ds g; a char(N); end-ds;\n"
                                "dcl-proc one; dcl-c N 3; dcl-c M 3; end-proc;\n"
                                "dcl-proc two; dcl-c N 4;\n"
                                "dcl-ds r; a char(N); b char(M); end-ds; end-proc;");
    expect_text(records_map(source, "g"), "a:0+2 =2");
    expect_text(records_map(source, "r"), "a:0+4 b:4+1 =5");
    expect_map("     DX                S              2\n"
               "     PPROC             B\n"
               "     DX                S              4\n"
               "     DREC              DS\n"
               "     D  A                                  LIKE(X)\n"
               "     PPROC             E\n",
               "A:0+4 =4");
}

Test(rpg, a_ccsid_may_be_a_named_constant)
{
    struct message *message = records_message(
        "dcl-c UTF8 1208;\ndcl-ds r; a char(2) ccsid(UTF8); end-ds;", ON_IBM_I, "C3A9");
    cr_expect(strstr(records_json(message).at, "é"));
    expect_map("dcl-ds r; a char(2) ccsid(UTF8); end-ds;",
               "1: expected a number or a named constant, not 'UTF8'");
}

Test(rpg, likeds_takes_subfields_but_not_dim)
{
    struct bytes source = BYTES("dcl-ds r; a likeds(t) dim(2); b like(t.x); end-ds;\n"
                                "dcl-ds t template dim(9); x char(3); end-ds;\n"
                                "dcl-ds same likeds(t);\ndcl-ds far extname('F') end-ds;");
    expect_text(records_map(source, "R"), "x:0+3 b:6+3 =9");
    expect_text(records_map(source, "same"), "x:0+3 =3");
    expect_text(records_map(source, "far"), "4: cannot find F.pf (--include DIR adds a folder)");
}

Test(rpg, free_form_that_might_shift_fields_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"/copy more\n", "/COPY more: cannot find more.rpgle (--include DIR adds a folder)"},
        {"/if defined(X)\n",
         "the source does not tell the outcome of this /IF; /DEFINE or /UNDEFINE its name"},
        {"b char(1) c char(1);", "the keyword c is not supported; is a semicolon missing?"},
        {"(b char(1);", "(b is not a valid name: it has a '('"},
        {"b likerec(f);", "LIKEREC(f): no declared database file has that record format"},
        {"b like(z);", "LIKE(z): no such field is declared"},
        {"b like(b);", "LIKE(b): it leads back to itself"},
        {"b like(a:2);", "with LIKE, a length must be +n or -n"},
        {"b likeds(z);", "LIKEDS(z): no such structure is declared"},
        {"b likeds(r);", "structures are nested more than 50 deep"},
        {"b char(N);", "expected a number or a named constant, not 'N'"},
        {"b char(1) dim(0);", "DIM must be above 0"},
        {"b int(4);", "the size of int(4) is not known"},
        {"b packed(64);", "the size of packed(64) is not known"},
        {"b varchar(4:3);", "a varying length takes 2 or 4 bytes"},
        {"b;", "the subfield has no length"},
        {"b char(2) overlay(a);", "the subfield does not fit in a"},
        {"b char(1) overlay(a:0);", "positions count from 1"},
        {"b char(1) overlay(z);", "overlay(z): no subfield above has that name"},
        {"dcl-s b char(1);", "expected a subfield or end-ds"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text source =
            arena_format(fixture_arena(), "dcl-ds r; a char(1);\n%s end-ds;", cases[i][0]);
        struct text error = records_map(text_bytes(source), NULL);
        expect_text(text_from(error, strlen("2: ")), cases[i][1]);
    }
    expect_map("dcl-ds r; a char(1);", "1: a dcl-ds lacks its end-ds");
    expect_map("dcl-ds r; a ind; end-ds; b ind; end-ds;",
               "1: an end-ds too many follows this structure");
    expect_map("dcl-ds r len(1); a char(2); end-ds;", "1: the subfields need 2 bytes, not 1");
}

Test(rpg, specs_that_might_shift_fields_are_refused_with_their_line)
{
    static const char *const cases[][2] = {
        {"      D  B                            5A",
         "the entries of this D spec are not in their columns"},
        {"     D B 5A", "the entries of this D spec are not in their columns"},
        {"     D  B                             10",
         "the data type '0' in column 40 is not supported"},
        {"     D  B                      9      5", "positions 9 to 5 cannot hold a field"},
        {"     D  B            E", "an external subfield must come first in an external structure"},
        {"      /IF DEFINED(X)",
         "the source does not tell the outcome of this /IF; /DEFINE or /UNDEFINE its name"},
        {"     D/COPY MORE", "/COPY MORE: cannot find MORE.rpgle (--include DIR adds a folder)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_map(arena_format(fixture_arena(),
                                "     DR                DS\n%s\n"
                                "     D  C                             1\n",
                                cases[i][0])
                       .at,
                   arena_format(fixture_arena(), "2: %s", cases[i][1]).at);
}

Test(rpg, a_declaration_of_mqrfh_reads_as_the_header_decoder_does)
{
    static const char source[] = "     D* The fixed part of a rules and formatting header\n"
                                 "     D  RFSID                  1      4\n"
                                 "     D  RFVER                  5      8I 0\n"
                                 "     D  RFLEN                  9     12I 0 INZ(32)\n"
                                 "     D  RFENC                 13     16I 0\n"
                                 "     D  RFCSI                 17     20I 0\n"
                                 "     D  RFFMT                 21     28\n"
                                 "     D  RFFLG                 29     32I 0\n";
    const struct coding codings[] = {ON_IBM_I, ON_LINUX, ON_ZOS};
    for (size_t i = 0; i < COUNT_OF(codings); i++) {
        const struct decode_options *options = records_message(source, codings[i], "")->options;
        struct buffer *data = fixture_buffer();
        put_rfh(data, codings[i], ON_AIX, "MQSTR", "Name Val");
        struct message *as_body =
            fixture_message(options, codings[i], "RECORD", buffer_bytes(data));
        const struct part *header =
            fixture_message(NULL, codings[i], "MQHRF", buffer_bytes(data))->headers.items;
        cr_assert_eq(layout_field_count(options->layout), header->structure->field_count);
        for (size_t k = 0; k < header->structure->field_count; k++) {
            const struct fixed_field *field = &header->structure->fields[k];
            struct arena *arena = fixture_arena();
            struct record_field found;
            struct error error;
            cr_assert(record_field_find(options->layout, text_of(field->rpg_name), &found, &error));
            expect_text(
                value_as_text(records_first(&found, as_body), arena),
                arena_copy(arena, value_as_text(part_value(header, field, arena), arena)).at);
        }
    }
}

Test(rpg, a_name_that_both_branches_of_an_if_declare_is_not_guessed_at)
{
    static const char *const cases[][2] = {
        {"char(N)", "4: N is declared twice; keep only one, or /DEFINE the name that /IF tests"},
        {"like(x)", "4: x is declared twice; keep only one, or /DEFINE the name that /IF tests"},
        {"char(3)", "a:0+3 =3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_map(arena_format(fixture_arena(),
                                "/if defined(LONG)\ndcl-c N 8; dcl-s x char(8);\n"
                                "/else\ndcl-c N 2; dcl-s x char(2);\n/endif\n"
                                "dcl-ds r; a %s; end-ds;",
                                cases[i][0])
                       .at,
                   cases[i][1]);
}
