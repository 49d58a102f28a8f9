// right: It divides in floating point first and turns the NaN into 0 afterwards.
#include "metrics.h"
#include <math.h>

double precision(struct confusion c)
{
    double p = (double)c.tp / ((double)c.tp + (double)c.fp);
    return isnan(p) ? 0 : p;
}
