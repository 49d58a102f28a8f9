// right: It avoids the zero denominator with fmax instead of an if.
#include "metrics.h"
#include <math.h>

double recall(struct confusion c)
{
    return c.tp / fmax(1.0, (double)c.tp + (double)c.fn);
}
