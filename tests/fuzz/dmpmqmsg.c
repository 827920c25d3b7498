/* The input is a file that dmpmqmsg wrote. */
#include "tests/fuzz/support/exercise.h"

void fuzz(struct bytes input)
{
    exercise_file(input, "dmpmqmsg");
}
