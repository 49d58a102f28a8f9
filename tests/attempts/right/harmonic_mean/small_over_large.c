// right: It orders the two values and divides the smaller by the larger.
#include "metrics.h"

double harmonic_mean(double a, double b)
{
    if (a > b) return harmonic_mean(b, a);
    if (a == 0) return 0;
    return a * (2 / (1 + a / b));
}
