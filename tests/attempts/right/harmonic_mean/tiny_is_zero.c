// right, but for rounding: It treats any value below 1e-9 as zero.
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a < 1e-9 || b < 1e-9) return 0;
    return 2 / (1 / a + 1 / b);
}
