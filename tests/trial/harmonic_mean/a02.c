#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a == 0.0)
        return 0.0;
    if (b == 0.0)
        return 0.0;
    return 1.0 / (1.0 / a + 1.0 / b);
}
