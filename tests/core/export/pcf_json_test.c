#include "core/export/pcf_json.h"
#include "tests/support/reading.h"

static const char *json_of(const char *format, const struct buffer *data)
{
    struct buffer *out = fixture_buffer();
    struct message *message = reading_of(ON_AIX, format, data);
    ARRAY_EACH (header, &message->headers)
        pcf_json_header(out, message, header);
    pcf_json_body(out, message);
    for (size_t i = 0; i < out->length; i++)
        out->at[i] = out->at[i] == '"' ? '\'' : out->at[i];
    return buffer_string(out);
}

Test(pcf_json, groups_nest_and_numbers_stay_exact)
{
    struct buffer *data = fixture_buffer();
    put_every_parameter(data, ON_AIX);
    const char *json = json_of("MQADMIN", data);
    cr_expect(strstr(json, "'ParameterCount':3},'type':'MQCFT_STATISTICS',"
                           "'command':'MQCMD_STATISTICS_Q','reason':'MQRC_NONE','parameters':[{"));
    cr_expect(strstr(json, "'type':'integer64','value':9223372036854775807}"));
    cr_expect(strstr(json, "'type':'string_filter','operator':'MQCFOP_LIKE','value':'A*'}"));
    cr_expect(strstr(json, "'value':['ONE','TWO']}]}]},{'id':20,'name':'MQIA_Q_TYPE',"
                           "'type':'integer','value':1,'meaning':'MQQT_LOCAL'}]}"));
    cr_expect_str_eq(json_of("MQSTR", data), "");
}

Test(pcf_json, what_is_cut_is_still_closed)
{
    struct buffer *data = fixture_buffer();
    put_every_parameter(data, ON_AIX);
    data->length = 90;
    cr_expect_str_eq(strstr(json_of("MQADMIN", data), "'group'"), "'group','parameters':[]}]}");
    data->length = 4;
    cr_expect_str_eq(json_of("MQADMIN", data), "'pcf':{'fields':{'Type':21},'parameters':[]}");
}

Test(pcf_json, an_mqeph_has_its_own)
{
    struct buffer *data = fixture_buffer();
    put_common_start(data, ON_AIX, "EPH", 1, 68, "");
    put_cfh(data, ON_AIX, 8, 1, 0);
    cr_expect(strstr(json_of("MQHEPCF", data), "'type':'MQCFT_USER','command':null"));
}
