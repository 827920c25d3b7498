#include "cli/writing.h"

#include "cli/cleanup.h"
#include "cli/output.h"

const struct option_info option_output = {"output", 'o', "PATH",
                                          "write there, not to standard output", NULL};
const struct option_info option_force = {"force", 0, NULL,
                                         "replace a file that exists, unless it is an input", NULL};
const struct option_info option_target = {"target", 0, "SYSTEM", "where a dump will be loaded",
                                          dump_target_name};

static struct litter litter;

static void sweep(void)
{
    litter_sweep(&litter);
}

struct litter *writing_litter(void)
{
    cleanup_add(sweep);
    return &litter;
}

struct outlet_options writing_outlet(const struct arguments *arguments)
{
    return (struct outlet_options){
        .path = arguments_value(arguments, &option_output),
        .force = arguments_have(arguments, &option_force),
        .litter = writing_litter(),
        .print = output_write,
    };
}

bool writing_target(const struct arguments *arguments, enum dump_target *target,
                    struct error *error)
{
    size_t index = TARGET_UNIX;
    bool known = arguments_choice(arguments, &option_target, &index, error);
    *target = (enum dump_target)index;
    return known;
}

/* An empty error is a failure of standard output, which output_finish() deals with. */
enum status writing_failed(const struct error *error, bool file_exists)
{
    if (!file_exists)
        return error->message[0] != '\0' ? complain_of(error) : STATUS_OK;
    complain("%s; --force replaces it", error->message);
    return STATUS_TROUBLE;
}
