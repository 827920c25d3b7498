/* A summary written out: as text for people, or as rows for programs. */
#ifndef CORE_QUERY_SUMMARY_DIGEST_H
#define CORE_QUERY_SUMMARY_DIGEST_H

#include "core/query/summary.h"

struct digest {
    const struct summary *summary;
    size_t top;   /* the most groups to list of each section */
    size_t width; /* of text */
    /* Takes the output a piece at a time. */
    bool (*write)(struct bytes bytes);
};

void digest_text(const struct digest *digest);
void digest_jsonl(const struct digest *digest);
void digest_csv(const struct digest *digest);

/* A value as the text shows it, not yet made safe: "2053 Q_FULL", "(none)". */
struct text digest_value(const struct name *field, struct value value, struct arena *arena);

#endif
