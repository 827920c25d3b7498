#include "core/mq/object_name.h"

bool is_object_name(struct text name)
{
    for (size_t i = 0; i < name.length; i++) {
        char c = name.at[i];
        if (!ascii_is_alphanumeric(c) && text_find_char(TEXT("./_%"), 0, c) == NOT_FOUND)
            return false;
    }
    return name.length > 0 && name.length <= MQ_NAME_SIZE;
}
