// wrong: It tests for NaN with ==, which is never true, so no positive calls gives NaN.
// told: no_zero_guard
#include "metrics.h"
#include <math.h>

double precision(struct confusion c)
{
    double p = (double)c.tp / ((double)c.tp + c.fp);
    if (p == NAN) p = 0;
    return p;
}
