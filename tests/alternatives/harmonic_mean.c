/* The reciprocal of the mean of the reciprocals. */
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    return a > 0 && b > 0 ? 1 / ((1 / a + 1 / b) / 2) : 0;
}
