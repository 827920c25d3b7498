#include "core/text/ccsid.h"

#include "core/base/memory.h"
#include "core/base/sort.h"
#include "core/text/converter.h"

#if defined(_AIX)
#define NAMED(glibc, libiconv, aix) aix
#elif defined(_LIBICONV_VERSION)
#define NAMED(glibc, libiconv, aix) libiconv
#else
#define NAMED(glibc, libiconv, aix) glibc
#endif

const struct ccsid ccsids[] = {
    {37, FAMILY_EBCDIC, NAMED("IBM037", "IBM-037", "IBM-037"),
     "US, Canada, Netherlands, Portugal, Brazil"},
    {273, FAMILY_EBCDIC, NAMED("IBM273", "IBM-273", "IBM-273"), "Germany, Austria"},
    {277, FAMILY_EBCDIC, NAMED("IBM277", "IBM-277", "IBM-277"), "Denmark, Norway"},
    {278, FAMILY_EBCDIC, NAMED("IBM278", "IBM-278", "IBM-278"), "Finland, Sweden"},
    {280, FAMILY_EBCDIC, NAMED("IBM280", "IBM-280", "IBM-280"), "Italy"},
    {284, FAMILY_EBCDIC, NAMED("IBM284", "IBM-284", "IBM-284"), "Spain, Latin America"},
    {285, FAMILY_EBCDIC, NAMED("IBM285", "IBM-285", "IBM-285"), "United Kingdom"},
    {290, FAMILY_EBCDIC, NAMED("IBM930", NULL, "IBM-290"),
     "Japanese Katakana (single-byte part of 930 and 5026)"},
    {297, FAMILY_EBCDIC, NAMED("IBM297", "IBM-297", "IBM-297"), "France"},
    {367, FAMILY_ASCII, NAMED("US-ASCII", "US-ASCII", "ISO8859-1"), "US-ASCII"},
    {420, FAMILY_EBCDIC, NAMED("IBM420", NULL, "IBM-420"), "Arabic"},
    {424, FAMILY_EBCDIC, NAMED("IBM12712", "IBM-424", "IBM-424"), "Hebrew"},
    {437, FAMILY_ASCII, NAMED("IBM437", "CP437", "IBM-437"), "PC US"},
    {500, FAMILY_EBCDIC, NAMED("IBM500", "IBM-500", "IBM-500"), "International Latin-1"},
    {813, FAMILY_ASCII, NAMED("ISO-8859-7", "ISO-8859-7", "ISO8859-7"), "ISO 8859-7 Greek"},
    {819, FAMILY_ASCII, NAMED("ISO-8859-1", "ISO-8859-1", "ISO8859-1"), "ISO 8859-1 Latin-1"},
    {838, FAMILY_EBCDIC, NAMED("IBM9030", "IBM-838", "IBM-838"), "Thai"},
    {850, FAMILY_ASCII, NAMED("IBM850", "CP850", "IBM-850"), "PC Latin-1"},
    {852, FAMILY_ASCII, NAMED("IBM852", "CP852", "IBM-852"), "PC Latin-2"},
    {855, FAMILY_ASCII, NAMED("IBM855", "CP855", "IBM-855"), "PC Cyrillic"},
    {857, FAMILY_ASCII, NAMED("IBM857", "CP857", "IBM-857"), "PC Turkish"},
    {858, FAMILY_ASCII, NAMED("IBM858", "CP858", "IBM-858"), "850 with euro"},
    {862, FAMILY_ASCII, NAMED("IBM862", "CP862", "IBM-862"), "PC Hebrew"},
    {864, FAMILY_ASCII, NAMED("IBM864", "CP864", "IBM-864"), "PC Arabic"},
    {866, FAMILY_ASCII, NAMED("IBM866", "CP866", "IBM-866"), "PC Russian"},
    {870, FAMILY_EBCDIC, NAMED("IBM870", "IBM-870", "IBM-870"), "Latin-2"},
    {871, FAMILY_EBCDIC, NAMED("IBM871", "IBM-871", "IBM-871"), "Iceland"},
    {874, FAMILY_ASCII, NAMED("IBM874", "CP874", "TIS-620"), "Thai"},
    {875, FAMILY_EBCDIC, NAMED("IBM875", "IBM-875", "IBM-875"), "Greek"},
    {880, FAMILY_EBCDIC, NAMED("IBM880", "IBM-880", "IBM-880"), "Cyrillic (older)"},
    {912, FAMILY_ASCII, NAMED("ISO-8859-2", "ISO-8859-2", "ISO8859-2"), "ISO 8859-2 Latin-2"},
    {915, FAMILY_ASCII, NAMED("ISO-8859-5", "ISO-8859-5", "ISO8859-5"), "ISO 8859-5 Cyrillic"},
    {916, FAMILY_ASCII, NAMED("ISO-8859-8", "ISO-8859-8", "ISO8859-8"), "ISO 8859-8 Hebrew"},
    {920, FAMILY_ASCII, NAMED("ISO-8859-9", "ISO-8859-9", "ISO8859-9"), "ISO 8859-9 Turkish"},
    {921, FAMILY_ASCII, NAMED("ISO-8859-13", "ISO-8859-13", "IBM-921"), "ISO 8859-13 Baltic"},
    {923, FAMILY_ASCII, NAMED("ISO-8859-15", "ISO-8859-15", "ISO8859-15"), "ISO 8859-15 Latin-9"},
    {924, FAMILY_EBCDIC, NAMED(NULL, "IBM-924", "IBM-924"), "Latin-9"},
    {930, FAMILY_MIXED, NAMED("IBM930", NULL, "IBM-930"), "Japanese Katakana and Kanji"},
    {932, FAMILY_MBCS, NAMED("IBM932", "CP932", "IBM-932"), "Japanese PC Shift-JIS"},
    {933, FAMILY_MIXED, NAMED("IBM933", NULL, "IBM-933"), "Korean"},
    {935, FAMILY_MIXED, NAMED("IBM935", NULL, "IBM-935"), "Simplified Chinese"},
    {937, FAMILY_MIXED, NAMED("IBM937", NULL, "IBM-937"), "Traditional Chinese"},
    {939, FAMILY_MIXED, NAMED("IBM939", NULL, "IBM-939"), "Japanese Latin and Kanji"},
    {943, FAMILY_MBCS, NAMED("IBM943", "CP943", "IBM-943"), "Japanese Windows Shift-JIS"},
    {949, FAMILY_MBCS, NAMED("EUC-KR", "EUC-KR", "IBM-949"), "Korean PC"},
    {950, FAMILY_MBCS, NAMED("BIG5", "CP950", "big5"), "Traditional Chinese Big5"},
    {954, FAMILY_MBCS, NAMED("EUC-JP", "EUC-JP", "IBM-eucJP"), "Japanese EUC"},
    {964, FAMILY_MBCS, NAMED("EUC-TW", "EUC-TW", "IBM-eucTW"), "Traditional Chinese EUC"},
    {970, FAMILY_MBCS, NAMED("EUC-KR", "EUC-KR", "IBM-eucKR"), "Korean EUC"},
    {1025, FAMILY_EBCDIC, NAMED("IBM1025", "IBM-1025", "IBM-1025"), "Cyrillic"},
    {1026, FAMILY_EBCDIC, NAMED("IBM1026", "IBM-1026", "IBM-1026"), "Turkish"},
    {1027, FAMILY_EBCDIC, NAMED("IBM939", NULL, "IBM-1027"),
     "Japanese Latin (single-byte part of 939 and 5035)"},
    {1047, FAMILY_EBCDIC, NAMED("IBM1047", "IBM-1047", "IBM-1047"),
     "Latin-1 open systems (z/OS UNIX)"},
    {1051, FAMILY_ASCII, NAMED("HP-ROMAN8", "HP-ROMAN8", "IBM-1051"), "HP Roman-8"},
    {1089, FAMILY_ASCII, NAMED("ISO-8859-6", "ISO-8859-6", "ISO8859-6"), "ISO 8859-6 Arabic"},
    {1112, FAMILY_EBCDIC, NAMED("IBM1112", "IBM-1112", "IBM-1112"), "Latvia, Lithuania"},
    {1122, FAMILY_EBCDIC, NAMED("IBM1122", "IBM-1122", "IBM-1122"), "Estonia"},
    {1123, FAMILY_EBCDIC, NAMED("IBM1123", "IBM-1123", "IBM-1123"), "Ukraine"},
    {1140, FAMILY_EBCDIC, NAMED("IBM1140", "IBM-1140", "IBM-1140"), "37 with euro"},
    {1141, FAMILY_EBCDIC, NAMED("IBM1141", "IBM-1141", "IBM-1141"), "273 with euro"},
    {1142, FAMILY_EBCDIC, NAMED("IBM1142", "IBM-1142", "IBM-1142"), "277 with euro"},
    {1143, FAMILY_EBCDIC, NAMED("IBM1143", "IBM-1143", "IBM-1143"), "278 with euro"},
    {1144, FAMILY_EBCDIC, NAMED("IBM1144", "IBM-1144", "IBM-1144"), "280 with euro"},
    {1145, FAMILY_EBCDIC, NAMED("IBM1145", "IBM-1145", "IBM-1145"), "284 with euro"},
    {1146, FAMILY_EBCDIC, NAMED("IBM1146", "IBM-1146", "IBM-1146"), "285 with euro"},
    {1147, FAMILY_EBCDIC, NAMED("IBM1147", "IBM-1147", "IBM-1147"), "297 with euro"},
    {1148, FAMILY_EBCDIC, NAMED("IBM1148", "IBM-1148", "IBM-1148"), "500 with euro"},
    {1149, FAMILY_EBCDIC, NAMED("IBM1149", "IBM-1149", "IBM-1149"), "871 with euro"},
    {1153, FAMILY_EBCDIC, NAMED("IBM1153", "IBM-1153", "IBM-1153"), "870 with euro"},
    {1154, FAMILY_EBCDIC, NAMED("IBM1154", "IBM-1154", "IBM-1154"), "1025 with euro"},
    {1155, FAMILY_EBCDIC, NAMED("IBM1155", "IBM-1155", "IBM-1155"), "1026 with euro"},
    {1156, FAMILY_EBCDIC, NAMED("IBM1156", "IBM-1156", "IBM-1156"), "1112 with euro"},
    {1157, FAMILY_EBCDIC, NAMED("IBM1157", "IBM-1157", "IBM-1157"), "1122 with euro"},
    {1158, FAMILY_EBCDIC, NAMED("IBM1158", "IBM-1158", "IBM-1158"), "1123 with euro"},
    {1160, FAMILY_EBCDIC, NAMED("IBM1160", "IBM-1160", "IBM-1160"), "838 with euro"},
    {1200, FAMILY_UTF16, NAMED("UTF-16BE", "UTF-16BE", "UTF-16BE"), "UTF-16"},
    {1208, FAMILY_UTF8, NAMED("UTF-8", "UTF-8", "UTF-8"), "UTF-8"},
    {1250, FAMILY_ASCII, NAMED("CP1250", "CP1250", "IBM-1250"), "Windows Latin-2"},
    {1251, FAMILY_ASCII, NAMED("CP1251", "CP1251", "IBM-1251"), "Windows Cyrillic"},
    {1252, FAMILY_ASCII, NAMED("CP1252", "CP1252", "IBM-1252"), "Windows Latin-1"},
    {1253, FAMILY_ASCII, NAMED("CP1253", "CP1253", "IBM-1253"), "Windows Greek"},
    {1254, FAMILY_ASCII, NAMED("CP1254", "CP1254", "IBM-1254"), "Windows Turkish"},
    {1255, FAMILY_ASCII, NAMED("CP1255", "CP1255", "IBM-1255"), "Windows Hebrew"},
    {1256, FAMILY_ASCII, NAMED("CP1256", "CP1256", "IBM-1256"), "Windows Arabic"},
    {1257, FAMILY_ASCII, NAMED("CP1257", "CP1257", "IBM-1257"), "Windows Baltic"},
    {1363, FAMILY_MBCS, NAMED("CP949", "CP949", "IBM-1363"), "Korean Windows"},
    {1364, FAMILY_MIXED, NAMED("IBM1364", NULL, "IBM-1364"), "Korean, extended 933"},
    {1371, FAMILY_MIXED, NAMED("IBM1371", NULL, "IBM-1371"), "Traditional Chinese, 937 with euro"},
    {1381, FAMILY_MBCS, NAMED("GB2312", "GB2312", "IBM-1381"), "Simplified Chinese PC"},
    {1383, FAMILY_MBCS, NAMED("GB2312", "GB2312", "IBM-eucCN"), "Simplified Chinese EUC"},
    {1386, FAMILY_MBCS, NAMED("GBK", "GBK", "GBK"), "Simplified Chinese GBK"},
    {1388, FAMILY_MIXED, NAMED("IBM1388", NULL, "IBM-1388"), "Simplified Chinese, extended 935"},
    {1390, FAMILY_MIXED, NAMED("IBM1390", NULL, "IBM-1390"),
     "Japanese Katakana and Kanji, extended, with euro"},
    {1399, FAMILY_MIXED, NAMED("IBM1399", NULL, "IBM-1399"),
     "Japanese Latin and Kanji, extended, with euro"},
    {4971, FAMILY_EBCDIC, NAMED("IBM4971", "IBM-4971", "IBM-4971"), "875 with euro"},
    {5026, FAMILY_MIXED, NAMED("IBM930", NULL, "IBM-5026"),
     "Japanese Katakana and Kanji, subset of 930"},
    {5035, FAMILY_MIXED, NAMED("IBM939", NULL, "IBM-5035"),
     "Japanese Latin and Kanji, subset of 939"},
    {5050, FAMILY_MBCS, NAMED("EUC-JP", "EUC-JP", "IBM-eucJP"), "Japanese EUC, subset of 954"},
    {5346, FAMILY_ASCII, NAMED("CP1250", "CP1250", "IBM-5346"), "1250 with euro"},
    {5347, FAMILY_ASCII, NAMED("CP1251", "CP1251", "IBM-5347"), "1251 with euro"},
    {5348, FAMILY_ASCII, NAMED("CP1252", "CP1252", "IBM-1252"), "1252 with euro"},
    {5488, FAMILY_MBCS, NAMED("GB18030", "GB18030", "GB18030"), "Chinese GB18030"},
    {13488, FAMILY_UTF16, NAMED("UTF-16BE", "UTF-16BE", "UTF-16BE"), "UTF-16, Unicode 2.0 subset"},
    {17584, FAMILY_UTF16, NAMED("UTF-16BE", "UTF-16BE", "UTF-16BE"), "UTF-16, Unicode 3.0 subset"},
};

const size_t ccsid_count = COUNT_OF(ccsids);

static int compare_number(const void *number, const void *row)
{
    int32_t wanted = *(const int32_t *)number;
    int32_t found = ((const struct ccsid *)row)->number;
    return COMPARE(wanted, found);
}

const struct ccsid *ccsid_find(int32_t number)
{
    return bsearch(&number, ccsids, COUNT_OF(ccsids), sizeof ccsids[0], compare_number);
}

/* Where glibc differs from the tables of IBM i. It is right to apply them to any converter. */
static const struct {
    int32_t number;
    uint8_t byte;
    uint32_t code;
} corrections[] = {
    {278, 0x71, 0x005C},  {278, 0xE0, 0x00C9},  {285, 0xA1, 0x00AF},  {290, 0x0E, 0x000E},
    {290, 0x0F, 0x000F},  {420, 0x45, 0x200B},  {870, 0xB0, 0x02D9},  {871, 0x4A, 0x00DE},
    {871, 0xC0, 0x00FE},  {875, 0x6A, 0x007C},  {875, 0x74, 0x00A0},  {875, 0xDD, 0x0387},
    {1026, 0x9D, 0x00B8}, {1026, 0xBC, 0x00AF}, {1027, 0x0E, 0x000E}, {1027, 0x0F, 0x000F},
};

void ccsid_correct(int32_t number, uint32_t codes[256])
{
    for (size_t i = 0; i < COUNT_OF(corrections); i++)
        if (corrections[i].number == number)
            codes[corrections[i].byte] = corrections[i].code;
}

bool ccsid_has_trail_byte(const struct ccsid *ccsid, uint8_t byte, size_t index)
{
    if (ccsid->family == FAMILY_MIXED)
        return byte >= EBCDIC_BLANK;
    switch (ccsid->number) {
    case 932:
    case 943:
    case 950:
    case 1363:
    case 1386:
        return byte >= '@';
    case 5488:
        return index == 3 ? byte >= '0' && byte <= '9' : byte >= (index == 1 ? '@' : 0x80);
    default: /* EUC, in which ASCII is always itself */
        return byte >= 0x80;
    }
}
