#include "cli/form.h"

#include "core/base/memory.h"

static const char *form_of_table(size_t index)
{
    static const char *const names[] = {
        [FORM_TEXT] = "text", [FORM_JSONL] = "jsonl", [FORM_CSV] = "csv"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

const char *form_of_report(size_t index)
{
    return index < FORM_CSV ? form_of_table(index) : NULL;
}

const struct option_info option_report_to = {"to", 0, "FORMAT", "what to write", form_of_report};
const struct option_info option_table_to = {"to", 0, "FORMAT", "what to write", form_of_table};
