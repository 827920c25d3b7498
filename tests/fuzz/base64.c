/* The input is a file in base64. */
#include "tests/fuzz/support/exercise.h"

void fuzz(struct bytes input)
{
    exercise_file(input, "base64");
}
