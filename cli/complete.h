/* The words that the shells' completion scripts offer, from the tables of commands and options. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

#include "cli/command.h"

/* Prints what could complete the last operand, given the operands before it. */
void complete_print(const struct arguments *arguments);

#endif
