/* The input is bare hex, or the output of xxd, hexdump or od. */
#include "tests/fuzz/support/exercise.h"

void fuzz(struct bytes input)
{
    exercise_file(input, "hex");
}
