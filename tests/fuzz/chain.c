/* The input is a label, then the data: any headers and a body. */
#include "tests/fuzz/support/exercise.h"
#include "tests/fuzz/support/sample.h"

void fuzz(struct bytes input)
{
    struct sample *sample = sample_start(&input);
    buffer_add_bytes(&sample->message.data, input);
    struct message *message = sample_finish(sample);
    REQUIRE(message->data.length == input.length);
    REQUIRE(message->secrets.count > 0 || bytes_equal(message_data(message), input));
    exercise_message(message);
}
