/*
 * An index of the second capture, in which any message can look up its partners. To make it:
 * matching_new(), then a scan of matching_query() with matching_sink(). After that it is only read,
 * by any thread. If that scan has failures, do not use it: a missing partner would mean nothing.
 */
#ifndef CORE_MATCH_MATCHING_H
#define CORE_MATCH_MATCHING_H

#include "core/field/partner.h"
#include "core/match/reply.h"
#include "core/scan/scan.h"
#include "core/source/path.h"

struct matching;

struct matching_request {
    struct capture *capture; /* the second one; it must outlive the matching */
    bool is_one_capture;     /* the first one is the same */
    const char *on;          /* "FIELD[=FIELD],..."; NULL for requests and their replies */
    const struct decode_options *options;
    unsigned threads;
};

/* NULL on an error. */
struct matching *matching_new(const struct matching_request *request, struct error *error);
void matching_free(struct matching *matching);

const struct query *matching_query(const struct matching *matching);
struct sink matching_sink(struct matching *matching);

/* For the decoding options of the first capture. */
const struct partner_source *matching_source(const struct matching *matching);
const struct matching *matching_of(const struct partner_source *source);

/* The key as the user wrote it, or NULL. */
const char *matching_on(const struct matching *matching);

/* Adds the files of the second capture to a list of those that must not be written over. */
const struct path_list *matching_protect(const struct matching *matching,
                                         const struct path_list *list, struct arena *arena);

/* Appends a line for each capture whose messages, so far, have all lacked the key, and one if
 * a field of the key had several values. */
void matching_explain(const struct matching *matching, struct buffer *out);

/* The messages of the second capture are filed in buckets, one for each key. */
struct bucket {
    struct message_ref earliest;
    int64_t time;    /* of the earliest; BUCKET_NO_TIME if none has one */
    uint32_t count;  /* of its messages */
    uint32_t within; /* the number, plus one, of a wider bucket that has them all too; or 0 */
};

#define BUCKET_NO_TIME INT64_MAX

/* The buckets that hold a message's partners. No partner is in two of them. */
struct match {
    uint32_t buckets[LOOKUP_KEY_LIMIT];
    size_t bucket_count;
    bool has_key;
    struct partners partners; /* its `earliest` is a struct message_ref */
};

struct match matching_find(const struct matching *matching, struct message *message);

struct matching_contents {
    const struct bucket *buckets;
    size_t bucket_count;
    uint32_t messages, keyless;
};

struct matching_contents matching_contents(const struct matching *matching);

#endif
