#include "metrics.h"

double precision(struct confusion c)
{
    if (c.tp == 0)
        return 0;
    return 1.0 * c.tp / (c.tp + c.fn);
}
