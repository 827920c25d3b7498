/* Text forms that were saved in UTF-16 or EBCDIC. A message in either is left as it is. */
#ifndef CORE_CAPTURE_RECODED_H
#define CORE_CAPTURE_RECODED_H

#include "core/capture/reader.h"

/* Gives UTF-8. */
extern const struct wrapper wrapper_utf16;

/* Gives Latin-1, byte for byte, so that a reader can turn text back. */
extern const struct wrapper wrapper_ebcdic;

#endif
