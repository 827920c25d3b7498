/* The input is a label, whose Format is ignored, then an MQCFH and its parameters. */
#include "core/message/pcf_body.h"
#include "tests/fuzz/support/exercise.h"
#include "tests/fuzz/support/sample.h"

void fuzz(struct bytes input)
{
    struct sample *sample = sample_start(&input);
    sample->label.format = TEXT("MQADMIN");
    buffer_add_bytes(&sample->message.data, input);
    struct message *message = sample_finish(sample);
    struct pcf_reader reader = pcf_body_open(message);
    struct pcf_parameter parameter;
    for (size_t end = MQCFH_LENGTH; pcf_next(&reader, &parameter);) {
        REQUIRE(parameter.range.offset >= end && parameter.range.length > 0);
        end = parameter.range.offset + parameter.range.length;
        REQUIRE(end <= input.length && parameter.depth <= PCF_DEPTH_LIMIT);
    }
    exercise_message(message);
}
