/* The input is any file: perhaps packed, recoded or pasted. */
#include "tests/fuzz/support/exercise.h"

void fuzz(struct bytes input)
{
    exercise_file(input, NULL);
}
