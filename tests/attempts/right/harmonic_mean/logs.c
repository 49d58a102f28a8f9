// right: It works with long double logarithms.
#include "metrics.h"
#include <math.h>

double harmonic_mean(double a, double b)
{
    if (a == 0 || b == 0) return 0;
    return (double)expl(logl(2) + logl(a) + logl(b) - logl((long double)a + b));
}
