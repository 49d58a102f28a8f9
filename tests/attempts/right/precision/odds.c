// right: It goes by the ratio of false to true positives.
#include "metrics.h"

double precision(struct confusion c)
{
    if (c.tp == 0) return 0;
    return 1 / (1 + (double)c.fp / c.tp);
}
