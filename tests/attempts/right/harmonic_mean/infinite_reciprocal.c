// right: It has no zero test and lets an infinite long double reciprocal give 0.
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    long double p = a + 0.0L, q = b + 0.0L; // also turns -0 into 0
    return (double)(2 / (1 / p + 1 / q));
}
