/* Files that people take for message files, but that mqpeek can get no message out of. */
#ifndef CORE_CAPTURE_FOREIGN_H
#define CORE_CAPTURE_FOREIGN_H

#include "core/capture/reader.h"

/* What the file is, and what to do about it; or NULL. */
const char *foreign_refusal(struct head head);

#endif
