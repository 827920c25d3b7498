/* One place to write to: a file that appears only when whole, or else a stream. */
#ifndef CORE_EXPORT_OUTLET_H
#define CORE_EXPORT_OUTLET_H

#include "core/export/staging.h"

struct outlet_options {
    const char *path; /* NULL or "-" for standard output */
    bool force;       /* a file that exists may be replaced, unless it is an input */
    struct litter *litter;
    /* Writes to standard output. Where it is NULL, only files will do: no FIFO, no device. */
    bool (*print)(struct bytes bytes);
};

bool outlet_is_standard(const struct outlet_options *options);

enum outlet_kind { OUTLET_FILE, OUTLET_STANDARD, OUTLET_DEVICE };

struct outlet {
    enum outlet_kind kind;
    struct outlet_options options;
    struct staging staging; /* of a file */
    int descriptor;         /* of a device or FIFO */
    bool is_terminal;
};

/* It must be freed even if this fails. `inputs` may be NULL. */
bool outlet_open(struct outlet *outlet, const struct outlet_options *options,
                 const struct capture *inputs, bool is_binary, struct error *error);

/* When `print` fails the error is empty, since only the front end knows why. */
bool outlet_write(struct outlet *outlet, struct bytes bytes, struct error *error);

bool outlet_commit(struct outlet *outlet, struct error *error);
void outlet_free(struct outlet *outlet);

#endif
