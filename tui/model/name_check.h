/* Finds out in the background which names of a column, sort or summary are missing or repeat. */
#ifndef TUI_MODEL_NAME_CHECK_H
#define TUI_MODEL_NAME_CHECK_H

#include "tui/model/message_list.h"

/* All zeros has nothing to do. */
struct name_check {
    struct job job;
    struct tracker tracker;
    struct arena arena;
};

/* A column, sort or group takes only the first value of a field that repeats. */
enum values_used { FIRST_VALUE_USED, ALL_VALUES_USED };

/* `names` is a list as for columns or a sort. */
void name_check_start(struct name_check *check, const struct message_list *list, struct text names,
                      enum values_used use);
void name_check_stop(struct name_check *check);

/* When the job ends, appends lines to `complaint` for the names that are missing or repeat. */
void name_check_poll(struct name_check *check, const struct message_list *list,
                     struct buffer *complaint);

#endif
