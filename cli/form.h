/* The --to of the commands that print a report. */
#ifndef CLI_FORM_H
#define CLI_FORM_H

#include "core/text/option.h"

/* The places of its choices, as arguments_choice() gives them. */
enum { FORM_TEXT, FORM_JSONL, FORM_CSV };

/* Only a report that is a table has FORM_CSV. */
extern const struct option_info option_report_to, option_table_to;

const char *form_of_report(size_t index);

#endif
