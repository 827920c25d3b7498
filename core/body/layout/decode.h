/* One field's bytes, as a value. */
#ifndef CORE_BODY_LAYOUT_DECODE_H
#define CORE_BODY_LAYOUT_DECODE_H

#include "core/body/layout/model.h"

/* How a body's fields are coded. */
struct decoder {
    struct message *message;
    struct codepage *page; /* never NULL */
    int32_t encoding;
};

struct field_reading {
    struct value value; /* null where it cannot be read */
    const char *fault;  /* as "bad sign", or NULL */
};

struct decoder decoder_of(struct message *message);

enum record_type storage_type(const struct storage *storage);

/*
 * The bytes must be the message's. Where they are too few, text is what there is of it, and
 * anything else is null. A masked field is null too.
 */
struct field_reading decode_field(const struct decoder *decoder, const struct storage *storage,
                                  struct bytes bytes);

/* The `fault` of decode_field(), without the cost of making a value. */
const char *decode_fault(const struct decoder *decoder, const struct storage *storage,
                         struct bytes bytes);

/* The offset of the first byte that gives a decimal field a "bad digit", or NOT_FOUND. */
size_t decode_bad_digit(const struct decoder *decoder, const struct storage *storage,
                        struct bytes bytes);

#endif
