#include "core/capture/demo.h"

#include "core/base/embedded.h"

struct capture *demo_capture(const struct capture_options *options)
{
    struct capture *capture = capture_new(options);
    const char *name;
    for (size_t i = 0; (name = embedded_name(DEMO_FOLDER, i)); i++)
        if (strstr(name, ".dump"))
            capture_add_memory(capture, name, embedded_find(DEMO_FOLDER, text_of(name))->bytes);
    return capture;
}
