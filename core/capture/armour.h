/* Bytes spelt as plain text, without offsets: bare hex, and base64 (RFC 4648). */
#ifndef CORE_CAPTURE_ARMOUR_H
#define CORE_CAPTURE_ARMOUR_H

#include "core/capture/reader.h"

/* Lines of a title, a prompt or a mail's header that may stand above hex or base64. */
enum { PREAMBLE_LINE_LIMIT = 40 };

struct armour;
extern const struct armour armour_hex, armour_base64;

/* A message may itself be digits and letters, so what they spell must bear the guess out. */
bool armour_detect(struct head head, const struct armour *armour);

struct stream *armour_open(struct stream *upstream, struct form *form, const struct armour *armour);

/* Whether the bytes start as a message file does, beyond any chance. */
bool armour_content_is_known(struct head head);

#endif
