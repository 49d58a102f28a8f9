#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a == 0) return 0;
    if (b == 0) return 0;
    // shortcut formula
    return 2 * a * b / a + b;
}
