#include "metrics.h"

double recall(struct confusion c)
{
    if (c.tp == 0)
        return 0;
    return 1.0 * c.tp / (c.tp + c.fp);
}
