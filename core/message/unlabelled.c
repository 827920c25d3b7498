#include "core/message/unlabelled.h"

struct label unlabelled_guess(struct message *message)
{
    message->body.guess = "nothing labels this data, so it is shown as bytes";
    return (struct label){TEXT(""), ENCODING_NORMAL, CCSID_UNDEFINED};
}
