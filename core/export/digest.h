/* A summary written out: as text for people, or as rows for programs. */
#ifndef CORE_EXPORT_DIGEST_H
#define CORE_EXPORT_DIGEST_H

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

#endif
