/* As the correlation of two variables that are 0 or 1. */
#include "metrics.h"

#include <math.h>

double matthews(struct confusion c)
{
    double n = (double)(c.tp + c.fp + c.fn + c.tn);
    double ill = (double)(c.tp + c.fn) / n;
    double called = (double)(c.tp + c.fp) / n;
    double variances = ill * (1 - ill) * called * (1 - called);
    return variances > 0 ? ((double)c.tp / n - ill * called) / sqrt(variances)
                         : 0;
}
