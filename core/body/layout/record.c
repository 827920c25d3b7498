#include "core/body/layout/record.h"

void record_outline(struct outline *outline)
{
    (void)outline;
}
