#include "core/capture/binary.h"

#include "core/message/sniff.h"

/* mqcapture says version 1, yet writes all of version 2 with its fields at their initial values. */
static size_t mqmd_length(struct bytes bytes, const struct sighting *seen)
{
    enum { GROUP_ID_SIZE = 24 };
    static const int32_t initial[] = {1, 0, 0, -1};
    struct bytes extra = bytes_slice(bytes, MQMD_V1_LENGTH, MQMD_V2_LENGTH - MQMD_V1_LENGTH);
    bool is_initial = bytes_all_equal(bytes_slice(extra, 0, GROUP_ID_SIZE), 0);
    for (size_t i = 0; i < COUNT_OF(initial); i++)
        is_initial &=
            bytes_i32(extra, GROUP_ID_SIZE + i * sizeof(int32_t), seen->order) == initial[i];
    return is_initial ? MQMD_V2_LENGTH : structure_length(&structure_mqmd, seen->version);
}

static bool detect_binary(struct head head, struct form *form)
{
    struct sighting seen;
    (void)form;
    return sniff_structure(head.bytes, &structure_mqmd, &seen) || sniff_header(head.bytes, &seen);
}

static void load_binary(const struct record *record, struct message *message)
{
    struct sighting seen;
    size_t length = sniff_structure(record->bytes, &structure_mqmd, &seen)
                        ? mqmd_length(record->bytes, &seen)
                        : 0;
    buffer_add_bytes(&message->mqmd, bytes_slice(record->bytes, 0, length));
    buffer_add_bytes(&message->data, bytes_from(record->bytes, length));
}

static bool detect_bare(struct head head, struct form *form)
{
    (void)form;
    return !head.is_partial;
}

static void load_bare(const struct record *record, struct message *message)
{
    buffer_add_bytes(&message->data, record->bytes);
}

const struct reader reader_binary = {"binary", "an MQMD or a header, then data", detect_binary,
                                     NULL, load_binary};
const struct reader reader_bare = {"bare", "one message's data", detect_bare, NULL, load_bare};
