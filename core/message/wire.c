#include "core/message/wire.h"

const struct wire_fact_info wire_facts[WIRE_FACT_COUNT] = {
    [WIRE_TIME] = {"Time", TYPE_STRING, NULL, "when it was captured, in UTC"},
    [WIRE_FRAME] = {"Frame", TYPE_INT64, NULL, "the number of the packet that completed it"},
    [WIRE_CALL] = {"Call", TYPE_STRING, NULL, "the flow that carried it, as MQPUT"},
    [WIRE_DIRECTION] = {"Direction", TYPE_STRING, NULL, "to or from the queue manager"},
    [WIRE_SOURCE] = {"Source", TYPE_STRING, NULL, "the sender's address and port"},
    [WIRE_DESTINATION] = {"Destination", TYPE_STRING, NULL, "the receiver's address and port"},
    [WIRE_CHANNEL] = {"Channel", TYPE_STRING, NULL, "the channel's name"},
    [WIRE_QUEUE] = {"Queue", TYPE_STRING, NULL, "the queue that it was put to or got from"},
    [WIRE_QUEUE_MANAGER] = {"QueueManager", TYPE_STRING, NULL,
                            "that queue's manager, or else the channel's"},
    [WIRE_COMP_CODE] = {"CompCode", TYPE_INT32, "MQCC", "the call's completion code"},
    [WIRE_REASON] = {"Reason", TYPE_INT32, "MQRC", "the call's reason code"},
};
