/* The input is a listing from amqsbcg. */
#include "tests/fuzz/support/exercise.h"

void fuzz(struct bytes input)
{
    exercise_file(input, "amqsbcg");
}
