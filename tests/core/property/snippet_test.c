#include "core/property/snippet.h"
#include "tests/support/calls.h"

static void expect_code(void (*write)(struct buffer *, const struct call *), const char *line,
                        const char *piece)
{
    struct call call = calls_parse(line);
    struct buffer *out = fixture_buffer();
    write(out, &call);
    cr_expect(strstr(buffer_string(out), piece), "%s lacks %s", buffer_string(out), piece);
    for (struct text rest = buffer_text(out); rest.length > 0;) {
        struct text row = text_take(&rest, '\n');
        cr_expect_leq(row.length, 80, "%.*s", TEXT_ARGS(row));
        cr_expect_eq(bytes_ascii_run(text_bytes(row)), row.length);
    }
}

Test(snippet, both_languages_show_what_the_call_asks)
{
    static const char *const cases[][3] = {
        {"next % IPCVAL IPCTYP IPQLEN", "IPOPT = IPINQN + IPCTYP + IPCVAL + IPQLEN;",
         "= MQIMPO_INQ_NEXT |"},
        {"all % type=int32", "IPOPT = IPINQN;\n       enddo;", "    Type = MQTYPE_INT32;"},
        {"first A IPCTYP type=int32", "dcl-s Value int(10);", "MQINT32 Value;"},
        {"first A IPCTYP type=int16", "Type : 2 :", "&Type, 2, &Value,"},
        {"first A IPCTYP type=float64", "dcl-s Value float(8);", "MQFLOAT64 Value;"},
        {"first A IPCTYP type=int32 valuelen=2", "Value char(2);", "MQBYTE Value[2];"},
        {"first A type=int32", "Value char(32000);", "MQBYTE Value[32000];"},
        {"first A", "// ILE RPG\n", "/* C */\n"},
        {"first A ccsid=37 encoding=546", "IPREQCSI = 37;", "RequestedEncoding = 546;"},
        {"first A valuelen=0 type=3", "Type : 0 :", "Type = 3;"},
        {"first A namelen=9", "IPRETNAMVSBS = 9;", "char ReturnedName[9];"},
        {"first A version=2 strucid=X", "IPSID = 'X   ';", "Version = 2;"},
        {"set A 1 type=boolean at=after", "SPOPT = 2;", "MQBOOL Value = 1;"},
        {"set A -9223372036854775808 type=int64", "int(20)", "-9223372036854775807 - 1;"},
        {"set A 1.5 type=float32", "float(4) inz(1.50000000E+00);", "MQFLOAT32 Value = 1.5;"},
        {"set A 0.1 type=float64", "float(8) inz(1.000000000000000E-01);", "Value = 0.1;"},
        {"set A 0.30000000000000004 type=float64", "inz(x'3FD3333333333334');",
         "Value = 0.30000000000000004;"},
        {"set A -inf type=float32", "inz(x'FF800000');", "= -INFINITY;"},
        {"set A 41FF type=TYPBST", "Value = x'41FF';", "\"\\101\\377\""},
        {"set A x type=null", "Value = '';", "MQTYPE_NULL"},
        {"delete A at=cursor", "DPOPT = DPDELC;", "MQDMPO_DEL_PROP_UNDER_CURSOR;"},
        {"reset", "// An MQGET", "/* An MQGET"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_code(snippet_rpg, cases[i][0], cases[i][1]);
        expect_code(snippet_c, cases[i][0], cases[i][2]);
    }
}

Test(snippet, a_name_stays_text)
{
    const char *line = "first \"';\"\"\\?\n1\xF0\x9F\x98\x80\"";
    expect_code(snippet_c, line, "= \"';\\\"\\\\\\?\\0121\\360\\237\\230\\200\";");
    expect_code(snippet_rpg, line,
                "= ''';\"\\?' +\n         %char(u'000A') +\n         '1' +\n"
                "         %char(u'D83DDE00');");
}

Test(snippet, a_long_name_is_split_over_lines)
{
    struct buffer *line = fixture_buffer();
    buffer_add_string(line, "first ");
    buffer_add_repeated(line, '\'', 200);
    expect_code(snippet_rpg, buffer_string(line), "varchar(200)");
    expect_code(snippet_c, buffer_string(line), "'\"\n    \"'");
}
