/* The rules that `check` reports. tests/cli/explain.sh fails if one is missing here. */
#include "core/base/memory.h"
#include "core/explain/glossary.h"

static const struct term terms[] = {
    {"header-missing", NULL,
     "A Format names a header, but the data there does not start with one. Correct the Format in "
     "the structure before it."},
    {"header-id", NULL,
     "The StrucId of a header is wrong. The Format before it may be wrong, or the sender did not "
     "initialise the header."},
    {"header-version", NULL, "A header has a Version that MQ does not define for it."},
    {"header-length", NULL,
     "A header's StrucLength is too small, or does not match its Version. The next part cannot be "
     "found reliably."},
    {"header-cut", NULL,
     "The message ends inside a header. It was truncated, or StrucLength is too large."},
    {"header-replaced", NULL,
     "A program read a binary header as UTF-8 text, and replaced some bytes with EF BF BD. Copy "
     "the message again as binary."},
    {"header-order", NULL,
     "A header's integers are not in the byte order that the Encoding before it gives."},
    {"header-ccsid", NULL,
     "The CCSID before a header is UTF-16, or confuses ASCII and EBCDIC; or the header has a "
     "negative CCSID other than -2."},
    {"header-unannounced", NULL,
     "The body starts with a header that no Format names, so MQ treats the header as application "
     "data."},
    {"ccsid-embedded", NULL,
     "The MQMD has CCSID -1, which is only for PCF data, but a header follows it."},
    {"ccsid-undefined", NULL,
     "A header's CodedCharSetId is still 0, its initial value. The sender should set a CCSID, or "
     "CSINHT."},
    {"broker-inherit", NULL,
     "A header uses CSINHT, which is not allowed when the MQMD's PutApplType is ATBRKR."},
    {"chain-length", NULL,
     "The message has more than 1,000 headers. mqpeek does not read the rest as headers."},
    {"length-alignment", NULL,
     "A StrucLength or NameValueLength is not a multiple of four. Pad the text with blanks, so "
     "that the next part is aligned."},
    {"encoding-value", NULL,
     "An Encoding is not a valid value. Use 273, 546 or 785, or ENNAT in a program."},
    {"format-blank", NULL,
     "A Format has a blank at its start or in the middle. Blanks may only follow the name."},
    {"format-nul", NULL, "A Format is padded with NULs. Pad it with blanks to 8 characters."},
    {"rfh-flags", NULL, "The Flags of an MQRFH are not 0. No flags are defined, so use RFNONE."},
    {"rfh-quote", NULL,
     "In a NameValueString, a quote is not closed, is inside a word, or has no blank after it. Put "
     "the whole word in quotes, and double its own quotes."},
    {"rfh-no-value", NULL,
     "The last name in a NameValueString has no value. An earlier value may have a blank but no "
     "quotes. Write an empty value as \"\"."},
    {"rfh-text", NULL, "A NameValueString has bytes that are not valid in the header's code page."},
    {"rfh-name", NULL,
     "The name of a pair is not portable. Start it with a letter or _, then use only letters, "
     "digits, _, - and dots."},
    {"rfh-ignored", NULL, "Pairs follow the NUL that ends a NameValueString, so MQ ignores them."},
    {"rfh-command", NULL,
     "The first MQPS name in an MQRFH is not MQPSCommand, or the command is unknown."},
    {"rfh-repeat", NULL,
     "A publish/subscribe name such as MQPSQName is repeated. Only topics, options and data may be "
     "repeated."},
    {"rfh2-ccsid", NULL, "The NameValueCCSID of an MQRFH2 is neither UTF-8 nor UTF-16."},
    {"rfh2-folder-length", NULL,
     "A NameValueLength is negative, or goes past the end of its MQRFH2."},
    {"rfh2-folder", NULL,
     "A property folder cannot be parsed, or a value does not match its dt. None of the folder's "
     "properties can be read."},
    {"property-hidden", NULL,
     "MQ does not return this element as a property. Its name has a dot, starts with JMS, or is a "
     "keyword of selectors."},
    {"property-name", NULL,
     "A property has a name that MQSETMP refuses with 2442, so a program cannot set it on another "
     "message. Use letters, digits, _ and $, and do not start with a digit."},
    {"property-type", NULL,
     "A dt attribute is not a known type. MQINQMP returns the value as a string, with warning "
     "2467."},
    {"xqh-mqmd", NULL, "The MQMD inside an MQXQH has a wrong StrucId."},
    {"dh-records", NULL, "An MQDH has no destination records, or they are outside the header."},
    {"rmh-string", NULL, "The offset and length of a string put it outside its MQRMH."},
    {"pcf-header", NULL, "An MQCFH is cut, or has a wrong length or count."},
    {"pcf-parameter", NULL, "A PCF parameter is cut, or has a wrong length, count or Type."},
    {"pcf-length", NULL,
     "There are fewer PCF parameters than ParameterCount says, or bytes follow the last one."},
    {"pcf-depth", NULL, "PCF groups are nested more than 32 deep. mqpeek does not read deeper."},
    {"ims-segment", NULL,
     "The length LL of an IMS segment is too small, or does not match the data."},
    {"jms-body", NULL, "The body of a JMS map or stream message cannot be parsed."},
    {"body-label", NULL,
     "The bytes of the body do not match its CCSID or Encoding, so conversion would damage them. "
     "Try --ccsid to find the right one."},
    {"body-text", NULL,
     "A text body has bytes that are not valid in its CCSID, so MQGET cannot convert it."},
    {"body-compressed", NULL,
     "A gzip or zlib body is cut short or damaged, is followed by other data, or unpacks to more "
     "than 64 MiB. mqpeek reads only the part before that."},
    {"body-syntax", NULL,
     "A body starts like JSON, XML, FIX or EDI, but is cut or malformed. Filters and columns find "
     "only the fields before that place."},
    {"body-ccsid", NULL,
     "A text body is in a CCSID that mqpeek does not know, or that this system cannot convert."},
    {"decimal-data", NULL,
     "A zoned or packed field has a bad digit or sign. An RPG program that uses it gets a decimal "
     "data error."},
    {"layout-field", NULL,
     "In the layout, a field has a varying length that is too large, or a CCSID or float encoding "
     "that cannot be read."},
    {"layout-count", NULL,
     "A DEPENDING ON count is not valid or is too large, so the fields after its table cannot be "
     "found."},
    {"layout-short", NULL, "The body ends inside a record of the layout."},
    {"layout-long", NULL, "The body has extra bytes after the last whole record of the layout."},
    {"layout-padded", NULL,
     "Only blanks, NULs or unused table elements follow the last record of the layout."},
    {"layout-unrelated", NULL,
     "The body seems to be a different kind of data, so the layout is not applied to it."},
    {"layout-undecided", NULL,
     "A layout's --when had more than a million combinations of repeated fields to try, so that "
     "layout is not applied."},
    {"segment-gap", NULL,
     "Some bytes of a segmented message are in none of its segments. Those segments may have been "
     "delivered, or be on another queue."},
    {"segment-overlap", NULL, "A segment starts before the one before it ends."},
    {"segment-conflict", NULL,
     "Two different messages have the same GroupId, MsgSeqNumber and Offset."},
    {"segment-repeat", NULL,
     "Two messages have the same GroupId, MsgSeqNumber, Offset and data. Joining uses one."},
    {"segment-end", NULL,
     "No segment is flagged as the last, or another segment follows the one that is."},
    {"segment-empty", NULL, "A segment has no data. Only the last segment may be empty."},
    {"segment-label", NULL,
     "The segments of one message differ in CCSID or Encoding, so MQGET returns only the first of "
     "them. A channel may have converted some."},
    {"segment-length", NULL,
     "The Offsets of the segments meet only if lengths are counted in the way that is named."},
    {"segment-faulty", NULL,
     "The segment is not joined, because its message is incomplete or its segments disagree."},
    {"segment-unjoined", NULL,
     "The segment is not joined, because the whole message is too large, or it is a report that "
     "lacks some data."},
    {"group-id", NULL,
     "A segment or a message of a group has a GroupId of zeros, so nothing links it to the rest."},
    {"group-gap", NULL,
     "A message of a group is missing or incomplete. A program that waits for whole groups gets "
     "reason 2033, although the queue is not empty."},
    {"group-end", NULL,
     "No message of a group is flagged as the last, or another follows the one that is."},
    {"dump-line", NULL, "A line of a dmpmqmsg dump is damaged, so the message may not be exact."},
    {"property-line", NULL,
     "A property line in the file has a value that does not match its type. mqpeek reads the value "
     "as a string."},
    {"listing-line", NULL,
     "A line of an amqsbcg listing is damaged, so the message may not be exact."},
    {"listing-length", NULL,
     "The rows of an amqsbcg listing do not hold as many bytes as the listing states."},
    {"listing-stopped", NULL,
     "amqsbcg could not get the next message, so the queue may hold more than the listing shows."},
    {"message-size", NULL, "The message is larger than mqpeek's limit, so it is not read."},
    {"unreadable", NULL, "The message could not be read from its file. The file may have changed."},
};

const struct term_table rule_terms = {terms, COUNT_OF(terms)};
