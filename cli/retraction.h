/* Taking back what was printed, where standard output is a file: half a dump would load. */
#ifndef CLI_RETRACTION_H
#define CLI_RETRACTION_H

#include <stdbool.h>

/* From now on, a signal takes back what is printed. False where that could harm other output. */
bool retraction_begin(void);

/* Takes it back, unless it is to be kept and could all be written. */
void retraction_end(bool is_kept);

#endif
