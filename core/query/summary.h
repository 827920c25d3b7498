/*
 * Messages in groups, by the values of some fields. Made for a scan's sink: summary_render() may
 * run in any thread at any time; all else must be called by one thread at a time.
 */
#ifndef CORE_QUERY_SUMMARY_H
#define CORE_QUERY_SUMMARY_H

#include "core/base/hash.h"
#include "core/field/name.h"
#include "core/query/summary/changes.h"
#include "core/query/summary/histogram.h"
#include "core/query/summary/statistics.h"

enum {
    SUMMARY_FIELD_LIMIT = 16,
    SUMMARY_SECTION_LIMIT = 7,
    SUMMARY_TOTAL_LIMIT = 7,
    SUMMARY_HISTOGRAM_LIMIT = 4096, /* groups of a section that have their own */
};

/* Messages of one kind, such as dead letters, and the fields that they are grouped by. */
struct section {
    const char *title; /* NULL where the user chose the fields */
    const struct name *fields[SUMMARY_FIELD_LIMIT];
    const struct period *periods[SUMMARY_FIELD_LIMIT]; /* by which a time is grouped, or NULL */
    size_t field_count;
    bool goes_by_item;                /* each queue, channel or call in a message is a row */
    name_list totals;                 /* Admin. names that are added up for each group */
    ARRAY(struct value) total_values; /* group by group, in the order of their indexes */
    bool has_total[SUMMARY_TOTAL_LIMIT];
    struct tally tally; /* it counts rows, as a group's does */
    uint32_t message_count;
    uint32_t largest; /* the count of the largest group */
    struct group_table table;
    ARRAY(struct time_counts) times; /* by the index of a group */
    ARRAY(uint32_t) statistics_rows; /* likewise, if the summary has statistics */
    /* A field of any type is grouped by its text, since its selector compares that. */
    uint16_t with_text, with_others; /* a bit for each such field that had text, or another type */
    ARRAY(struct bytes) typed_keys;  /* by the index of a group whose first row had another type */
};

/* Outside this module it is only read. */
struct summary {
    struct section sections[SUMMARY_SECTION_LIMIT]; /* any may be empty */
    size_t section_count;
    struct tally tally; /* it counts rows, but the bytes of each message once */
    uint32_t message_count, last_number;
    struct time_counts times[CLOCK_COUNT];
    bool is_local; /* times are grouped and shown in the local zone */
    struct statistics statistics;
    struct changes changes;
    struct each *items; /* for sections that go by item */
    /* Where MQDLH.Reason is among the fields: all the messages again, by that alone. */
    struct section reasons;
    struct hash_key key;
    struct arena arena;
};

/* Each is field names with commas between, and may be empty. */
struct summary_request {
    struct text by; /* without it, each kind of message gets a section, with fields that suit it */
    struct text stats;
};

/* NULL if a name is wrong. */
struct summary *summary_new(struct summary_request request, const struct decode_options *options,
                            struct error *error);
void summary_free(struct summary *summary);

/* What summary_add() needs of a message, beside its keys. */
struct summary_entry {
    struct tally tally;
    struct summary_entry *next; /* for the message's next item */
    struct value *totals;
    uint32_t number;
    uint32_t reason_hash, hash, key_length, typed_length, change_length, statistics_length;
    uint16_t with_text, with_others; /* as in a section */
    uint8_t reason_length, section;
    bool is_occurrence;
};

/* Fills the entry, and appends its keys and numbers. What the entry points to is in the arena. */
void summary_render(const struct summary *summary, struct message *message,
                    struct summary_entry *entry, struct buffer *out, struct arena *arena);
void summary_add(struct summary *summary, const struct summary_entry *entry, struct bytes keys);

/* After the last summary_add(): frees memory for the ranking, and completes the statistics. */
bool summary_close(struct summary *summary, struct error *error);

/* Whether its counts are of occurrences, several of which may be in one message. */
static inline bool summary_counts_rows(const struct section *section)
{
    return section->tally.count != section->message_count;
}

static inline struct value summary_total(const struct section *section, const struct group *group,
                                         size_t total)
{
    return section->total_values.items[group->index * section->totals.count + total];
}

/* For statistics_at(). The groups of `reasons` have none of their own, and get that of all. */
static inline uint32_t summary_statistics_row(const struct section *section,
                                              const struct group *group)
{
    return group->index < section->statistics_rows.count
               ? section->statistics_rows.items[group->index]
               : 0;
}

/* The field's name as it was given, with any period. */
struct text summary_field_title(const struct section *section, size_t field, struct arena *arena);

/* A value for each field; for a period, the time at which it starts. They last with the summary. */
void summary_values(const struct section *section, const struct group *group,
                    struct value values[SUMMARY_FIELD_LIMIT]);

/* It has no bars past SUMMARY_HISTOGRAM_LIMIT. */
struct histogram summary_histogram(const struct section *section, const struct group *group);

/* The value of one of the groups of `reasons`: null for the messages that have none. */
struct value summary_reason_of(const struct group *group);

#endif
