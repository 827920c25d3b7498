/* The input is messages behind binary MQMDs. */
#include "tests/fuzz/support/exercise.h"

void fuzz(struct bytes input)
{
    exercise_file(input, "binary");
}
