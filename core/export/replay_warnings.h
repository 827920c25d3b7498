/* What someone should know before loading a dump: repeats, incomplete groups, and the like. */
#ifndef CORE_EXPORT_REPLAY_WARNINGS_H
#define CORE_EXPORT_REPLAY_WARNINGS_H

#include "core/base/key_order.h"
#include "core/capture/segments/sets.h"

enum { NAMED_LIMIT = 8 };

/* The warnings that can apply to one message. */
enum remark {
    REMARK_PUT_FAILED,
    REMARK_EXPIRES,
    REMARK_WRAPPED,
    REMARK_UNSTRIPPED,
    REMARK_MADE_UP,
    REMARK_PROPERTIES_MOVED,
    REMARK_PROPERTIES_LEFT,
    REMARK_COUNT,
};

/* What the warnings need of a message. It has no pointers, so it can pass between threads. */
struct warning_facts {
    unsigned remarks; /* a bit for each */
    uint8_t id[MQ_ID_SIZE];
    bool is_member; /* of a group, or a segment */
    struct set_member member;
};

/* Fills in what follows from a message as it is written to a dump. */
void replay_warnings_describe(struct warning_facts *facts, struct message *message);

/* Some messages: how many, and the numbers of the first few. */
struct message_numbers {
    size_t count;
    uint32_t numbers[NAMED_LIMIT];
};

/* All zeros is empty. */
struct replay_warnings {
    struct message_numbers remarks[REMARK_COUNT];
    struct key_list ids;
    ARRAY(uint32_t) id_messages; /* the number of each id's message */
    struct segment_sets sets;
};

/* A group is complete only if all of it is in one `file`. */
void replay_warnings_add(struct replay_warnings *warnings, const struct warning_facts *facts,
                         uint32_t number, size_t file);

/* Appends a line for each finding. */
void replay_warnings_report(struct replay_warnings *warnings, struct buffer *out);
void replay_warnings_free(struct replay_warnings *warnings);

#endif
