/* The built-in examples. */
#ifndef CORE_CAPTURE_DEMO_H
#define CORE_CAPTURE_DEMO_H

#include "core/capture/capture.h"

#define DEMO_FOLDER "docs/demo/"

/* Of every dump in that folder. */
struct capture *demo_capture(const struct capture_options *options);

#endif
