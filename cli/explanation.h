/* Printing what core/explain has to say. */
#ifndef CLI_EXPLANATION_H
#define CLI_EXPLANATION_H

#include "core/base/text.h"

/* Prints it wrapped for 80 columns. If nothing is known of the word, complains and gives false. */
bool explanation_print(struct text word);

#endif
